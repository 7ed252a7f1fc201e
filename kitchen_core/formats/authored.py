"""TOML and Python files that people write by hand. A fault names its file and line."""

import re
import tomllib
import traceback
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from kitchen_core.errors import BadInput, printable
from kitchen_core.formats import sheets, stored
from kitchen_core.words import WORDS, prepared

say = WORDS.under("formats.authored").say

MOST_KILOBYTES = 200
#: The names that lead to a value, with a number for each place in a list.
Key = Sequence[str | int]

_NAME = r"""(?:[\w-]+|"[^"]*"|'[^']*')"""
_DOTTED = rf"{_NAME}(?:\s*\.\s*{_NAME})*"
_HEADING, _ENTRY = re.compile(rf"\s*(\[\[?)\s*({_DOTTED})\s*]"), re.compile(rf"\s*({_DOTTED})\s*=")


class Fault(BadInput):
    """Its message has a line for each fault, in the form that editors jump to."""

    @classmethod
    def at(cls, path: Path, line: int, why: object) -> "Fault":
        # A student may see it, and has no business with the teacher's folders.
        where, plain = (f"{name}:{line}: {why}" for name in (path, path.name))
        return cls(printable(where), plain=printable(plain))

    @classmethod
    def of_all(cls, faults: Iterable[BadInput]) -> "Fault":
        once = {str(fault): fault.plain for fault in faults}
        return cls("\n".join(once), plain="\n".join(once.values()))


class TomlFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.text = text_of(path)
        try:
            self.data: dict[str, Any] = prepared.found(path) or tomllib.loads(self.text)
        except (ValueError, RecursionError) as error:
            raise self._not_toml(error) from None

    def fault(self, key: Key, why: object) -> Fault:
        return Fault.at(self.path, self.line_of(key), why)

    @contextmanager
    def blaming(self, *key: str | int) -> Iterator[None]:
        """Bad input within the block is this key's fault."""
        try:
            yield
        except Fault:
            raise
        except BadInput as problem:
            raise self.fault(key, problem) from None

    def line_of(self, key: Key) -> int:
        """The line that sets it, or else the nearest table around it. tomllib keeps no lines."""
        wanted, best = list(map(str, key)), (0, 1)
        for number, names in self._keys():
            shared = min(len(names), len(wanted))
            if names[:shared] == wanted[:shared] and shared > best[0]:
                best = shared, number
        return best[1]

    def _keys(self) -> Iterator[tuple[int, list[str]]]:
        table, repeats, in_text = list[str](), dict[str, int](), False
        for number, line in enumerate(self.text.split("\n"), 1):
            if not in_text and (heading := _HEADING.match(line)):
                table = _names(heading[2])
                if heading[1] == "[[":
                    repeats[heading[2]] = repeats.get(heading[2], -1) + 1
                    table.append(str(repeats[heading[2]]))
                yield number, table
            elif not in_text and (entry := _ENTRY.match(line)):
                yield number, table + _names(entry[1])
            in_text ^= (line.count('"""') + line.count("'''")) % 2 == 1

    def _not_toml(self, error: Exception) -> Fault:
        lines = self.text.split("\n")
        why, _, where = str(error).partition(" (at ")
        found = re.match(r"line (\d+)", where)
        number = int(found[1]) if found else len(lines)
        curly = re.search(r"[=\[,]\s*[“”‘’]|[”’]\s*$", lines[number - 1])
        return Fault.at(self.path, number, say("curly" if curly else "not_toml", why=why))


def text_of(path: Path) -> str:
    # Option and space, on a Mac, types one that looks the same.
    return lines_of(path, MOST_KILOBYTES).replace("\N{NO-BREAK SPACE}", " ")


def lines_of(path: Path, most_kilobytes: int) -> str:
    """Its text, with each line ended alike."""
    try:
        content = stored.read_bytes(path)
    except BadInput as problem:
        raise Fault.at(path, 1, problem) from None
    if len(content) > most_kilobytes * 1000:
        raise Fault.at(path, 1, say("too_big", most=most_kilobytes))
    with suppress(BadInput):
        text = sheets.decoded(content, lambda guess: None)
        if not text.startswith(("{\\rtf", "PK\x03")):
            return re.sub("\r\n?", "\n", text)
    raise Fault.at(path, 1, say("not_text"))


@contextmanager
def running(path: Path) -> Iterator[None]:
    """Whatever goes wrong within the block is this Python file's fault."""
    try:
        yield
    except Fault:
        raise
    except (Exception, SystemExit) as error:
        why = error if isinstance(error, BadInput) else f"{type(error).__name__}: {error}"
        raise Fault.at(path, line_in(path, error) or 1, why) from None


def line_in(path: Path, error: BaseException | None) -> int | None:
    """The line of this file at which an error, or one that caused it, arose."""
    while error is not None:
        places = [(f.filename, f.lineno) for f in traceback.extract_tb(error.__traceback__)]
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno))
        if lines := [line for name, line in places if Path(name).resolve() == path.resolve()]:
            return lines[-1]
        error = error.__cause__ or error.__context__
    return None


def files_in(folder: Path, *suffixes: str) -> list[Path]:
    """Without those that a Mac, Office or Jupyter leaves beside them."""
    found = sorted(folder.iterdir()) if folder.is_dir() else []
    return [p for p in found if p.suffix.lower() in suffixes and p.name[0] not in "._~"]


def _names(dotted: str) -> list[str]:
    return [name.strip("\"'") for name in re.findall(_NAME, dotted)]

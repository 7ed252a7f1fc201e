"""Who enters: the files of a folder, or the bots of a mapping, in a form that can be sent."""

import marshal
import os
import sys
from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import dataclass, field
from importlib.util import decode_source
from io import BytesIO
from pathlib import Path
from types import CodeType
from typing import Any

from kitchen_core import registry
from kitchen_core.bots import Bot
from kitchen_core.errors import BadInput, printable, quoted
from kitchen_core.lab import faults
from kitchen_core.lab.contests import told_apart
from kitchen_core.lab.match import bot_class
from kitchen_core.lab.variants import Variant
from kitchen_core.lab.words import WORDS

say = WORDS.under("arena.errors").say

PathName = str | os.PathLike[str]
#: A folder, or for each name a bot, the name of one of the game's own, or a file.
Entries = PathName | Mapping[str, type[Bot] | PathName]

MAX_BYTES = 1_000_000


@dataclass(frozen=True)
class Entry:
    name: str
    #: A file's name and its source; or no name, and a pickled class.
    file: str = ""
    code: str | bytes = field(default="", repr=False)
    #: Why its file could not be read.
    trouble: str = ""


def entries_of(given: Entries, variant: Variant) -> list[Entry]:
    listed = list(given.items()) if isinstance(given, Mapping) else _files_in(Path(given))
    names = told_apart([printable(str(name)) or "?" for name, _ in listed])
    entries = []
    for name, (_, bot) in zip(names, listed, strict=True):
        if isinstance(bot, os.PathLike) or (isinstance(bot, str) and bot.lower().endswith(".py")):
            if isinstance(given, Mapping) and not Path(bot).is_file():
                raise BadInput(say("no_file", given=quoted(bot, 200)))
            entries.append(_from_file(name, Path(bot)))
        else:
            kind = bot_class(registry.find(variant.game.id), bot)
            entries.append(Entry(name, code=_pickled(name, kind, variant)))
    return entries


def _files_in(folder: Path) -> list[tuple[str, type[Bot] | PathName]]:
    try:
        paths = [path for path in folder.expanduser().iterdir() if path.suffix.lower() == ".py"]
    except OSError as error:
        raise BadInput(say("no_folder", given=quoted(folder, 200), why=error.strerror)) from None
    # A Mac leaves a ._ twin of each file on a memory stick or in a zip file.
    files = [path for path in paths if path.is_file() and not path.name.startswith((".", "__"))]
    if len(files) < 2:
        raise BadInput(say("too_few_files", given=quoted(folder, 200), count=len(files)))
    files.sort(key=lambda path: (printable(path.stem).casefold(), path.name))
    return [(path.stem, path) for path in files]


def _from_file(name: str, path: Path) -> Entry:
    """A file that cannot be read is one student's trouble, and must not stop the others."""
    file = printable(path.name)
    try:
        if path.stat().st_size > MAX_BYTES:
            return Entry(name, file, trouble=say("too_big", megabytes=MAX_BYTES // 10**6))
        return Entry(name, file, decode_source(path.read_bytes()))
    except OSError as error:
        return Entry(name, file, trouble=say("unreadable", why=error.strerror))
    except (SyntaxError, UnicodeError, LookupError):
        return Entry(name, file, trouble=say("not_utf8"))


def _pickled(name: str, bot: type[Bot], variant: Variant) -> bytes:
    """With its code, since another process may not find its module."""
    import cloudpickle

    class Pickler(cloudpickle.Pickler):  # type: ignore[misc]
        def reducer_override(self, thing: object) -> Any:
            # Cloudpickle drops the name of the code's file, by which a fault's line is found.
            if isinstance(thing, CodeType):
                return marshal.loads, (marshal.dumps(thing),)
            return super().reducer_override(thing)

    # A second copy of the game's own module would have moves that equal none of the game's.
    by_name = {each.__module__ for each in (*variant.game.__mro__, *variant.game.move_types)}
    by_name |= cloudpickle.list_registry_pickle_by_value()
    with ExitStack() as undo:
        for module in map(sys.modules.get, {each.__module__ for each in bot.__mro__} - by_name):
            if faults.is_theirs(getattr(module, "__file__", None) or "<string>"):
                cloudpickle.register_pickle_by_value(module)
                undo.callback(cloudpickle.unregister_pickle_by_value, module)
        try:
            Pickler(pickled := BytesIO()).dump(bot)
        except Exception as error:
            raise BadInput(say("bot_not_sent", name=name, error=error)) from None
    return pickled.getvalue()

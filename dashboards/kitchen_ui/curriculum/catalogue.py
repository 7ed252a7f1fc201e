"""The list of lessons, ours and a teacher's. It loads no game, so the home page can show it."""

import re
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple

from kitchen_core.errors import BadInput, quoted
from kitchen_core.formats import course_folder
from kitchen_core.formats.authored import Fault, TomlFile, files_in
from kitchen_core.words import cached_by_language, translation
from kitchen_ui.curriculum.words import SHARED

say = SHARED.under("catalogue").say

#: The kit's own course folder.
OURS = Path(__file__).parent
FORMAT, VERSION = "kitchen-school/lesson file", 1
#: A result code has room for two digits.
HIGHEST = 99
#: The keys of a lesson's file that hold sentences. The rest hold ids, numbers and code.
SENTENCES = re.compile(
    r"(lesson\.(title|puzzle|idea|concept|practice)|(notes|measures|slips|teacher)\.[^.]+"
    r"|(question|predict|play|measure|change|exercise|discuss|further\[\d+])"
    r"\.(text|ask|footnote|button|hints|solution)|paper\.(?!rules)\w+"
    r"|keys\.\w+\.(label|ask|after|bots)|plays\.\w+\.(title|text|reviewed)"
    r"|(experiment\.trials|dials|blanks)\.\w+\.label|(keys|dials|blanks)\.\w+\.options\..+)(\[\d+])*"
)


class Entry(NamedTuple):
    number: int
    title: str
    #: What the lesson sets out to answer.
    puzzle: str
    game: str
    idea: str
    file: TomlFile

    @property
    def name(self) -> str:
        """What its notebook is called, and for one of ours its Python."""
        return re.sub(r"^[0-9]+\W*", "", self.file.path.stem) or course_folder.LESSONS

    @property
    def is_ours(self) -> bool:
        return self.file.path.parents[1] == OURS


@cached_by_language()
def ours() -> tuple[Entry, ...]:
    return tuple(sorted(map(read, files(OURS)), key=lambda each: each.number))


def entries() -> tuple[Entry, ...]:
    """A teacher's file that has a fault is left out, and `entry` says why."""
    return (*ours(), *survey(course_folder.in_use)[0])


def files(folder: Path | None) -> list[Path]:
    return files_in(folder / course_folder.LESSONS, ".toml") if folder else []


def survey(folder: Path | None) -> tuple[list[Entry], list[Fault]]:
    """A teacher's lessons as their files are now, and the faults of those that cannot be listed."""
    found, faults = dict[int, Entry](), []
    for path in files(folder):
        try:
            each = read(path)
            if each.number <= len(ours()):
                why = say("our_number", last=len(ours()))
                raise each.file.fault(("lesson", "number"), why)
            if (other := found.setdefault(each.number, each)) is not each:
                why = say("same_number", number=each.number, file=other.file.path.name)
                raise each.file.fault(("lesson", "number"), why)
        except Fault as fault:
            faults.append(fault)
    return [found[number] for number in sorted(found)], faults


def titles() -> list[tuple[int, str]]:
    """Each lesson's number and title."""
    return [(each.number, each.title) for each in entries()]


def entry(number: object) -> Entry:
    wanted = str(number).strip().lstrip("0")
    if kits := [each for each in ours() if str(each.number) == wanted]:
        return kits[0]
    own, faults = survey(course_folder.in_use)
    for each in own:
        if str(each.number) == wanted:
            return each
    last = max(each.number for each in (*ours(), *own))
    if faults and wanted in map(str, range(len(ours()), HIGHEST + 1)):
        raise Fault.of_all(faults)
    said = [say("no_such_lesson", given=quoted(number), last=last)]
    if course_folder.in_use is None and wanted in map(str, range(last, HIGHEST + 1)):
        said.append(say("needs_folder"))
    raise BadInput(" ".join(said))


def book_of(number: int) -> str:
    """What the files of a lesson's translations are called."""
    return f"lesson-{number}"


def read(path: Path) -> Entry:
    return _read(path, changed_at(path))


def changed_at(path: Path) -> tuple[int, int] | None:
    """Differs once a file has been saved again. None if there is no such file."""
    try:
        return path.stat().st_mtime_ns, path.stat().st_size
    except OSError:
        return None


@cached_by_language(2 * HIGHEST)
def _read(path: Path, changed: object) -> Entry:
    file = TomlFile(path)
    version = file.data.get("version")
    if file.data.get("format") != FORMAT or type(version) is not int:
        raise file.fault(["format"], say("no_format", format=FORMAT, version=VERSION))
    if version > VERSION:
        raise file.fault(["version"], say("newer"))

    def text(table: str, key: str, needed: bool = True) -> str:
        found = file.data.get(table)
        value = found.get(key, "") if isinstance(found, dict) else ""
        if not isinstance(value, str) or (needed and not value.strip()):
            typed = get_close_matches(key, found if isinstance(found, dict) else (), n=1)
            raise file.fault((table, *typed), say("needs_text", table=table, key=key))
        return value

    text("lesson", "title")
    number = file.data["lesson"].get("number")
    if type(number) is not int or not 1 <= number <= HIGHEST:
        raise file.fault(("lesson", "number"), say("bad_number", highest=HIGHEST))
    file.data = translation.translated(file.data, book_of(number), SENTENCES.fullmatch)
    title, idea = text("lesson", "title"), text("lesson", "idea", needed=False)
    return Entry(number, title, text("lesson", "puzzle"), text("game", "id"), idea, file)

"""A class's gradebook: its own work, the pages dropped on it, and the teacher's marks."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import Any

from kitchen_core import BadInput
from kitchen_core.errors import quoted
from kitchen_core.formats import stored
from kitchen_ui.curriculum.answers import read_number
from kitchen_ui.curriculum.gradebook import Gradebook, Line, OwnMark
from kitchen_ui.curriculum.lessons import load
from kitchen_ui.curriculum.marking import Marker
from kitchen_ui.curriculum.pages import Page, lines_of
from kitchen_ui.curriculum.work import read_work
from kitchen_ui.hosts.classroom.room import Room
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.marks").say

LONGEST_COMMENT, MOST_PAGES, HIGHEST_MARK = 2000, 3000, 1000
USUAL_OUT_OF = 5
_PAGE, _OWN = "page/", "own_mark"


@dataclass(frozen=True)
class _StoredPage:
    file: str
    work: str


class Marks:
    """A line's key is "student/lesson" for work done in class, or else "page/digest/name"."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self.marker = Marker()
        self._pages: dict[str, Page] = {}
        #: Why some lessons are left out.
        self.faults: list[str] = []

    def gradebook(self, only: int | None = None) -> Gradebook:
        lessons = [number for number in self.lessons() if only in (None, number)]
        lines = [line for number in lessons for line in self._lines(number)]
        return Gradebook(lines, self.marker, {number: self.out_of(number) for number in lessons})

    def lessons(self) -> list[int]:
        """Those that the class has been given, has begun, or has handed in."""
        room, found, self.faults = self._room, [], []
        numbers = set(room.lessons_given())
        numbers.update(*map(room.lessons.lessons_begun, room.roll.students))
        for number in sorted(numbers | {page.work.lesson for page in self.pages().values()}):
            try:
                found.append(load(number).number)
            except BadInput as problem:
                self.faults.append(say("left_out", number=number, problem=problem))
        return found

    def pages(self) -> dict[str, Page]:
        kept = self._room.store.under(_PAGE)
        for digest in kept.keys() - self._pages.keys():
            try:
                page = stored.parsed(_StoredPage, kept[digest], "")
                self._pages[digest] = Page(page.file, read_work(page.work))
            except BadInput:
                self._room.store.damaged_tables.add("settings")
        return {digest: self._pages[digest] for digest in kept if digest in self._pages}

    def add_page(self, page: Page) -> None:
        pages = self.pages()
        if first := pages.get(page.digest):
            raise BadInput(say("duplicate", file=first.file))
        if len(pages) >= MOST_PAGES:
            raise BadInput(say("too_many", most=MOST_PAGES))
        self._room.store.set(
            {_PAGE + page.digest: asdict(_StoredPage(page.file, page.work.to_json()))}
        )

    def remove_page(self, digest: str) -> None:
        own = self._room.store.under(f"{_OWN}/{_PAGE}{digest}/")
        self._room.store.set(
            dict.fromkeys([_PAGE + digest, *(f"{_OWN}/{_PAGE}{digest}/{n}" for n in own)])
        )
        self._pages.pop(digest, None)

    def out_of(self, lesson: int) -> float:
        kept = self._room.store.settings.get(f"out_of/{lesson}")
        return kept if isinstance(kept, int | float) else USUAL_OUT_OF

    def set_out_of(self, lesson: int, typed: str) -> None:
        given = [line.own.mark or 0 for line in self._lines(lesson)]
        most = _number(typed, max([1, *given]), HIGHEST_MARK)
        self._room.store.set({f"out_of/{lesson}": most})

    def mark(self, lesson: int, key: str, typed: str) -> None:
        """A partner who has the same work, and no mark yet, gets it too."""
        mark, lines = (
            _number(typed, 0, self.out_of(lesson)) if typed.strip() else None,
            self._lines(lesson),
        )
        for line in (each for each in lines if each.key == key):
            for other in lines:
                is_partner = other.own.mark is None and line.student in other.partners
                if other is line or (is_partner and _is_the_same_work(line, other)):
                    self._keep(other.key, mark=mark)

    def comment(self, key: str, text: str) -> None:
        self._keep(key, comment=text[:LONGEST_COMMENT])

    def _own(self, key: str) -> OwnMark:
        student, _, lesson = key.partition("/")
        kept = self._room.store.settings.get(f"{_OWN}/{key}")
        if student.isdecimal():
            kept = self._room.roll.notes(int(student), _OWN).get(lesson)
        with suppress(BadInput):
            return stored.parsed(OwnMark, kept, "") if kept else OwnMark()
        return OwnMark()

    def _keep(self, key: str, **changes: Any) -> None:
        (student, _, rest), own = key.partition("/"), asdict(replace(self._own(key), **changes))
        if student.isdecimal():
            # As a note, it goes when the student does.
            self._room.roll.note(int(student), _OWN, rest[:3], own)
        elif key.startswith(_PAGE) and rest.partition("/")[0] in self.pages():
            self._room.store.set({f"{_OWN}/{key[:40]}": own})

    def _lines(self, lesson: int) -> list[Line]:
        roll, pages = self._room.roll, self.pages()
        lines = []
        for line in lines_of({d: page for d, page in pages.items() if page.work.lesson == lesson}):
            known = roll.by_nickname(line.student)
            lines.append(
                replace(
                    line, key=_PAGE + line.key, student=known.nickname if known else line.student
                )
            )
        for line in self._in_class(lesson):
            theirs = [each for each in lines if each.file and each.student == line.student]
            # A page of the very work that the class has adds nothing, unless it has been marked.
            unmarked = (each for each in theirs if self._own(each.key) == OwnMark())
            twins = [each for each in unmarked if _is_the_same_work(each, line)]
            lines = [each for each in lines if all(each is not twin for twin in twins)]
            if len(theirs) == len(twins):
                lines.append(line)
            elif line.work or self._own(line.key) != OwnMark():
                lines.append(replace(line, remarks=[*line.remarks, say("also_a_page")]))
        return [replace(line, own=self._own(line.key)) for line in lines]

    def _in_class(self, lesson: int) -> Iterator[Line]:
        room = self._room
        for student in room.roll.students.values():
            line = Line(student.nickname, lesson, key=f"{student.id}/{lesson}")
            own = room.lessons.attempts(student.id, lesson)
            begun = room.lessons.attempts_begun(student.id, lesson)
            if not own or own[0].work is None:
                yield replace(line, remarks=[say("unreadable" if own else "no_work")])
                continue
            # Starting again must not hide the help that they had.
            works, thing = [each.work for each in own if each.work], own[0].thing
            helped = replace(
                works[0],
                hints=max(w.hints for w in works),
                saw_solution=any(w.saw_solution for w in works),
            )
            others = [
                room.roll.students[s].nickname for s in room.lessons.partners(student.id, lesson)
            ]
            remarks = {
                say("attempts", count=begun): begun > 1,
                say("late"): room.lessons.predicted_late(student.id, lesson),
            }
            yield replace(
                line,
                work=helped,
                changed=thing.changed,
                partners=others,
                remarks=[r for r in remarks if remarks[r]],
            )


def _is_the_same_work(one: Line, other: Line) -> bool:
    return one.work is not None and other.work is not None and one.work.texts == other.work.texts


def _number(typed: str, least: float, most: float) -> float:
    reading = read_number(typed)
    if (
        reading is None
        or reading.has_percent_sign
        or "/" in typed
        or not least <= reading.value <= most
    ):
        raise BadInput(say("bad_mark", least=least, most=most, given=quoted(typed)))
    return int(reading.value) if reading.value.denominator == 1 else round(float(reading.value), 2)

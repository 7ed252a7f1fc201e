"""A class's designs, and what their testers said. Both are notes on the students who wrote them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from itertools import chain, repeat
from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import Field

from kitchen_core import BadInput
from kitchen_core.formats import stored
from kitchen_ui.hosts.classroom.changes import changes
from kitchen_ui.hosts.classroom.plan import StoredPlace
from kitchen_ui.hosts.classroom.roll import Roll
from kitchen_ui.hosts.classroom.store import Store
from kitchen_ui.page.place import Place
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.playtest").say

MOST_VERSIONS = 30
LONGEST_AIM, LONGEST_COMMENT = 200, 500
RATINGS = range(1, 6)
#: The questions that are answered with a rating. The third is the comment.
Rated = Literal["clear", "fun"]
RATED: tuple[Rated, ...] = get_args(Rated)
_DESIGN, _ANSWERS = "design", "answers"
Rating = Annotated[int, Field(ge=0, le=RATINGS[-1])]


@dataclass(frozen=True)
class Version:
    game: str
    stored: StoredPlace
    #: What its authors hope that it does.
    aim: str = ""

    @cached_property
    def place(self) -> Place:
        return self.stored.place(self.game)


class Edition(NamedTuple):
    """One version of one design. Versions count from 0."""

    design: int
    version: int


@dataclass(frozen=True)
class Design:
    id: int
    authors: list[int]
    versions: Annotated[list[Version], Field(min_length=1)]
    hidden: bool = False
    #: For one that branched off when a pair parted, the design that each earlier version was of.
    origins: list[int] = field(default_factory=list)

    @property
    def editions(self) -> list[Edition]:
        owners = chain(self.origins, repeat(self.id))
        return [
            Edition(owner, n) for n, owner in zip(range(len(self.versions)), owners, strict=False)
        ]


@dataclass(frozen=True)
class Answers:
    """One tester's or one pair's, about one table's game. Each of a pair has a copy."""

    edition: Edition
    by: list[int]
    ratings: dict[Rated, Rating] = field(default_factory=dict)
    comment: str = ""
    #: True once they have left the game for the questions, and once they have sent their answers.
    stopped: bool = False
    sent: bool = False
    hidden: bool = False


class Said(NamedTuple):
    #: The task and the table.
    key: str
    answers: Answers


class Shelf:
    def __init__(self, store: Store, roll: Roll) -> None:
        self._store, self._roll = store, roll
        self.designs: dict[int, Design] = {}
        self._said: dict[tuple[int, str], Answers] = {}
        #: By task and table.
        self._dealt: dict[tuple[int, int], Edition] = {}
        with self._reading():
            rows = stored.parsed(
                list[tuple[int, int, int, int]], store.settings.get("dealt", []), ""
            )
            self._dealt = {(task, table): Edition(*edition) for task, table, *edition in rows}
        for student in roll.students:
            for data in roll.notes(student, _DESIGN).values():
                with self._reading():
                    design = stored.parsed(Design, data, "")
                    _ = [version.place for version in design.versions]
                    authors = [each for each in design.authors if each in roll.students]
                    self.designs[design.id] = replace(design, authors=authors or [student])
            for key, data in roll.notes(student, _ANSWERS).items():
                with self._reading():
                    self._said[student, key] = stored.parsed(Answers, data, "")

    def design_of(self, student: int) -> Design | None:
        """Their own, or else their partner's."""
        team = self._roll.team(student)
        return next((d for each in team for d in self.designs.values() if each in d.authors), None)

    def version(self, edition: Edition) -> Version | None:
        design = self.designs.get(edition.design)
        return (
            design.versions[edition.version]
            if design and 0 <= edition.version < len(design.versions)
            else None
        )

    def authors_of(self, answers: Answers | None) -> list[int]:
        design = answers and self.designs.get(answers.edition.design)
        return design.authors if design else []

    def hand_in(self, student: int, place: Place, aim: str) -> None:
        """It takes the place of a version that nobody has been dealt."""
        if not place.title.strip():
            raise BadInput(say("needs_title"))
        if not changes(place):
            raise BadInput(say("needs_change"))
        place.new_game()
        version, team = Version(place.spec.id, StoredPlace.of(place), aim), self._roll.team(student)
        design = self.design_of(student) or Design(self._new_id(), team, [])
        earlier, origins = list(design.versions), design.origins
        if earlier and _is_same(earlier[-1], version):
            raise BadInput(say("same_version"))
        if earlier and not self.tables_of(design.editions[-1]):
            earlier.pop()
        if len(earlier) >= MOST_VERSIONS:
            raise BadInput(say("too_many_versions", most=MOST_VERSIONS))
        if not set(design.authors) <= set(team):
            # A former partner keeps the design as it was.
            origins = [edition.design for edition in design.editions[: len(earlier)]]
            self._leave(design, team)
            design = replace(design, id=self._new_id())
        for other in [each for each in self.designs.values() if each.id != design.id]:
            if set(team) & set(other.authors) and set(other.authors) - set(team):
                self._leave(other, team)
        authors = list(dict.fromkeys([*(each for each in design.authors if each in team), *team]))
        self._keep(replace(design, authors=authors, versions=[*earlier, version], origins=origins))

    def hide(self, design: int, hidden: bool) -> None:
        if design in self.designs:
            self._keep(replace(self.designs[design], hidden=hidden))

    def forget(self, student: int) -> None:
        """A design stays if it has another author."""
        self._said = {key: said for key, said in self._said.items() if key[0] != student}
        for design in [each for each in self.designs.values() if student in each.authors]:
            self._leave(design, [student])

    def dealt(self, task: int, table: int) -> Edition | None:
        return self._dealt.get((task, table))

    def note_deal(self, task: int, table: int, edition: Edition) -> None:
        self._dealt[task, table] = edition
        self._store.set({"dealt": [[*where, *each] for where, each in self._dealt.items()]})

    def tables_of(self, edition: Edition) -> list[tuple[int, int]]:
        """The task and the number of each table that it was dealt to."""
        return [where for where, each in self._dealt.items() if each == edition]

    def answers(self, student: int, key: str) -> Answers | None:
        found = (self._said.get((each, key)) for each in self._roll.team(student))
        return next(filter(None, found), None)

    def answer(self, key: str, answers: Answers) -> None:
        for student in filter(self._roll.students.__contains__, answers.by):
            self._said[student, key] = answers
            self._roll.note(student, _ANSWERS, key, asdict(answers))

    def said(self) -> list[Said]:
        """A tester has answers from the moment that they are ready to play, sent or not."""
        once = {(key, *answers.by): Said(key, answers) for (_, key), answers in self._said.items()}
        return list(once.values())

    def _new_id(self) -> int:
        return 1 + max([0, *self.designs, *(each.design for each in self._dealt.values())])

    def _leave(self, design: Design, leaving: list[int]) -> None:
        del self.designs[design.id]
        self._roll.note(design.authors[0], _DESIGN, str(design.id), None)
        if others := [each for each in design.authors if each not in leaving]:
            self._keep(replace(design, authors=others))

    def _keep(self, design: Design) -> None:
        self.designs[design.id] = design
        self._roll.note(design.authors[0], _DESIGN, str(design.id), asdict(design))

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except BadInput:
            self._store.damaged_tables.add("notes")


def _is_same(one: Version, other: Version) -> bool:
    return (one.place, one.place.title, one.aim) == (other.place, other.place.title, other.aim)

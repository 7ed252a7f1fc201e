"""Students seated together at live games. The server is their referee, and keeps their clocks."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from kitchen_core import BadInput, Game
from kitchen_core.formats.replays import Record
from kitchen_ui.hosts.classroom.roll import Roll
from kitchen_ui.hosts.classroom.store import Store, StoredGame
from kitchen_ui.hosts.classroom.task import TOGETHER, Task
from kitchen_ui.page.place import Place
from kitchen_ui.page.saved_game import PERSON
from kitchen_ui.parts.play.match import Match
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.store").say


class ClassTable:
    """`students` has an id for each seat, or None where a bot sits. A pair has one seat."""

    def __init__(
        self, number: int, place: Place, game: Game[Any], students: list[int | None]
    ) -> None:
        self.number = number
        #: Without its deal, since whoever knew that could work out the hidden cards.
        self.place = replace(place, seed=None)
        self.students = students
        #: Those who keep their seats while a bot plays for them.
        self._elsewhere: set[int] = set()
        self._stand_in = "expert" if game.cooperative else "novice"
        self.match = Match(place.spec, game, self._seats())
        self.match.paused = True
        self._saved: object = None

    @property
    def people(self) -> list[int]:
        return [student for student in self.students if student is not None]

    @property
    def has_begun(self) -> bool:
        return bool(self.match.game.history or self.match.game.clock)

    @property
    def is_running(self) -> bool:
        return bool(self.people) and self.has_begun and not self.match.game.over

    @property
    def has_room(self) -> bool:
        return None in self.students and not self.match.game.over

    @property
    def final_scores(self) -> list[float]:
        """The students' scores, once the game is over. A team has one between them."""
        game = self.match.game
        seats = [seat for seat, student in enumerate(self.students) if student is not None]
        counted = seats[:1] if game.cooperative else seats
        return [game.scores()[seat] for seat in counted] if game.over else []

    def sit(self, seat: int, student: int | None, roll: Roll) -> None:
        self.students[seat] = student
        self.name_seats(roll)
        self.match.reseat(self._seats())

    def stand_in_for(self, students: set[int]) -> None:
        if students != self._elsewhere:
            self._elsewhere = students
            self.match.reseat(self._seats())

    def name_seats(self, roll: Roll) -> None:
        seated = enumerate(self.students)
        self.match.given_names = {
            seat: roll.name(each) for seat, each in seated if each is not None
        }

    def save(self, store: Store, task: int) -> None:
        game = self.match.game
        state = len(game.history), len(game.events), self.match.paused, list(self.students)
        if state != self._saved:
            replay = Record.of(game).to_json()
            store.write_game(StoredGame(task, self.number, list(self.students), replay))
            self._saved = state

    def _seats(self) -> list[str]:
        playing = set(self.people) - self._elsewhere
        return [PERSON if student in playing else self._stand_in for student in self.students]


class Tables:
    """All the tables of one task, each on the same deal. `changed` hears of every change to one."""

    def __init__(
        self, store: Store, roll: Roll, task: Task, changed: Callable[[ClassTable], None]
    ) -> None:
        self.all: list[ClassTable] = []
        #: Why each stored game that is not among them could not be read.
        self.faults: list[str] = []
        self._store, self._roll, self._task, self._changed = store, roll, task, changed
        self._paused = True
        self._unsaved: set[ClassTable] = set()
        #: The table and seat that each student last had.
        self._former: dict[int, tuple[ClassTable, int]] = {}
        self._last_number = store.tables_used(task.number)
        for stored in store.games(task.number):
            try:
                self._restore(stored)
            except BadInput as problem:
                self.faults.append(say("damaged_game", number=stored.number, problem=problem))

    def table_of(self, student: int) -> ClassTable | None:
        found = self.seat_of(student)
        return found[0] if found else None

    def seat_of(self, student: int) -> tuple[ClassTable, int] | None:
        for each in self._roll.team(student):
            table, seat = self._former.get(each, (None, 0))
            if table and table.students[seat] == each:
                return table, seat
        return None

    def seat(self, student: int) -> None:
        """They go back to their seat, or take over from a bot, or else start a new table."""
        if self.table_of(student):
            return
        table, seat = self._former.get(student, (None, 0))
        if table and table.students[seat] is None and self._is_open(table):
            self._sit(table, seat, student)
        elif table := self._table_for(student):
            self._sit(table, table.students.index(None), student)

    def seat_all(self, students: list[int]) -> None:
        for student in students:
            self.seat(student)

    def unseat(self, student: int) -> None:
        if found := self.seat_of(student):
            self._sit(*found, None)

    def move(self, student: int, to: ClassTable | None) -> None:
        """To a table that has room, or else to a new one like their own."""
        if to is not None and not to.has_room:
            raise BadInput(say("no_room", number=to.number))
        to = to or self._another(self.table_of(student))
        self.unseat(student)
        self._sit(to, to.students.index(None), student)

    def swap(self, one: int, other: int) -> None:
        ours, theirs = self.seat_of(one), self.seat_of(other)
        if theirs and ours != theirs:
            self._sit(*theirs, one)
            if ours:
                self._sit(*ours, other)

    def rename(self) -> None:
        for table in self.all:
            table.name_seats(self._roll)
            self._changed(table)

    def pause(self, paused: bool) -> None:
        self._paused = paused
        for table in self.all:
            self._hold(table)

    def run_clocks(self) -> None:
        for table in self.all:
            due = table.match.wake_in()
            if due is not None and due < 0.01:
                table.match.sync()

    def save(self) -> None:
        while self._unsaved:
            self._unsaved.pop().save(self._store, self._task.number)

    def _table_for(self, student: int) -> ClassTable | None:
        open_tables = (table for table in self.all if table.has_room)
        return (next(open_tables, None) if self._task.kind == TOGETHER else None) or self._another(
            None
        )

    def _another(self, like: ClassTable | None) -> ClassTable:
        return self._new_table(self._task.place)

    def _place_of(self, number: int) -> Place:
        return self._task.place

    def count_running(self) -> int:
        return sum(table.is_running and self._may_run(table) for table in self.all)

    def _is_open(self, table: ClassTable) -> bool:
        return True

    def _may_run(self, table: ClassTable) -> bool:
        """Bots alone would finish the game of a student who has only stepped out."""
        return bool(table.people)

    def _hold(self, table: ClassTable) -> None:
        if (paused := self._paused or not self._may_run(table)) != table.match.paused:
            table.match.pause(paused)

    def _sit(self, table: ClassTable, seat: int, student: int | None) -> None:
        # Whoever leaves the seat must hear of it too.
        self._changed(table)
        if student is not None:
            self._former[student] = table, seat
        table.sit(seat, student, self._roll)
        self._hold(table)

    def _restore(self, stored: StoredGame) -> None:
        present = [each if each in self._roll.students else None for each in stored.seats]
        game = Record.from_json(stored.replay).replay()
        if len(present) != game.players:
            raise BadInput(say("wrong_seats", players=game.players, count=len(present)))
        place = self._place_of(stored.number)
        if game.id != place.spec.id:
            raise BadInput(say("other_game"))
        table = self._add(ClassTable(stored.number, place, game, present))
        self._former |= {s: (table, seat) for seat, s in enumerate(present) if s is not None}

    def _new_table(self, place: Place) -> ClassTable:
        self._last_number += 1
        seats: list[int | None] = [None] * place.players
        return self._add(ClassTable(self._last_number, place, place.new_game(), seats))

    def _add(self, table: ClassTable) -> ClassTable:
        def changed() -> None:
            self._unsaved.add(table)
            self._changed(table)

        table.name_seats(self._roll)
        table.match.listeners.append(changed)
        self.all.append(table)
        return table

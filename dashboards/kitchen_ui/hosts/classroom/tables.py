"""Students seated together at live games. The server is their referee, and keeps their clocks."""

from collections.abc import Callable, Mapping
from typing import Any

from kitchen_core import BadInput, Game
from kitchen_core.formats.replays import Record
from kitchen_ui.hosts.classroom.store import Store, Student
from kitchen_ui.page.place import Place
from kitchen_ui.page.saved_game import PERSON
from kitchen_ui.parts.play.match import Match
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.store").say


class ClassTable:
    """`students` has a student's id for each seat, or None where a bot sits."""

    def __init__(self, number: int, game: Game[Any], students: list[int | None]) -> None:
        self.number = number
        self.students = students
        self._stand_in = "expert" if game.cooperative else "novice"
        self.match = Match(Place.of(game).spec, game, self._seats())
        self.match.paused = True
        self._saved: object = None

    @property
    def final_scores(self) -> list[float]:
        """The students' scores, once the game is over. A team has one between them."""
        game = self.match.game
        seats = [seat for seat, student in enumerate(self.students) if student is not None]
        counted = seats[:1] if game.cooperative else seats
        return [game.scores()[seat] for seat in counted] if game.over else []

    def sit(self, seat: int, student: int | None, roll: Mapping[int, Student]) -> None:
        self.students[seat] = student
        self.name_seats(roll)
        self.match.reseat(self._seats())

    def name_seats(self, roll: Mapping[int, Student]) -> None:
        self.match.names = [
            usual if student is None else roll[student].nickname
            for student, usual in zip(self.students, self.match.game.seat_names, strict=False)
        ]

    def save(self, store: Store, task: int) -> None:
        game = self.match.game
        state = len(game.history), len(game.events), self.match.paused, list(self.students)
        if state != self._saved:
            store.write_game(task, self.number, self.students, Record.of(game).to_json())
            self._saved = state

    def _seats(self) -> list[str]:
        return [self._stand_in if student is None else PERSON for student in self.students]


class Tables:
    """All the tables of one task, each on the same deal."""

    def __init__(
        self,
        place: Place,
        together: bool,
        roll: Mapping[int, Student],
        changed: Callable[[ClassTable], None],
    ) -> None:
        self.all: list[ClassTable] = []
        self._place = place
        self._together = together
        self._roll = roll
        self._changed = changed

    def restore(self, students: list[int | None], replay: str) -> None:
        present = [student if student in self._roll else None for student in students]
        game = Record.from_json(replay).replay()
        if len(students) != game.players:
            raise BadInput(say("wrong_seats", players=game.players, count=len(students)))
        self._add(game, present)

    def table_of(self, student: int) -> ClassTable | None:
        return next((table for table in self.all if student in table.students), None)

    def seat(self, student: int) -> ClassTable:
        """The student's table. A newcomer takes over from a bot, or else starts a new table."""
        if table := self.table_of(student):
            return table
        open_tables = (t for t in self.all if None in t.students and not t.match.game.over)
        table = next(open_tables, None) if self._together else None
        table = table or self._add(self._place.new_game(), [None] * self._place.players)
        table.sit(table.students.index(None), student, self._roll)
        return table

    def unseat(self, student: int) -> None:
        if table := self.table_of(student):
            table.sit(table.students.index(student), None, self._roll)

    def run_clocks(self) -> None:
        for table in self.all:
            due = table.match.wake_in()
            if due is not None and due < 0.01:
                table.match.sync()

    def _add(self, game: Game[Any], students: list[int | None]) -> ClassTable:
        table = ClassTable(len(self.all) + 1, game, students)
        table.name_seats(self._roll)
        table.match.listeners.append(lambda: self._changed(table))
        self.all.append(table)
        return table

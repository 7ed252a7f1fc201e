"""Tables that each play a design by somebody else."""

import secrets
from collections.abc import Callable
from dataclasses import replace
from itertools import filterfalse
from math import inf

from kitchen_core import BadInput
from kitchen_ui.hosts.classroom.playtest.shelf import Design, Edition, Shelf
from kitchen_ui.hosts.classroom.roll import Roll
from kitchen_ui.hosts.classroom.store import Store
from kitchen_ui.hosts.classroom.tables import ClassTable, Tables
from kitchen_ui.hosts.classroom.task import Task
from kitchen_ui.page.place import Place
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.playtest").say


class DealtTables(Tables):
    """A table starts once all who are at it have read what is new."""

    def __init__(
        self,
        shelf: Shelf,
        is_here: Callable[[int], bool],
        store: Store,
        roll: Roll,
        task: Task,
        changed: Callable[[ClassTable], None],
    ) -> None:
        self._shelf, self._is_here = shelf, is_here
        super().__init__(store, roll, task, changed)

    def edition(self, table: ClassTable) -> Edition:
        edition = self._shelf.dealt(self._task.number, table.number)
        assert edition is not None
        return edition

    def key(self, table: ClassTable) -> str:
        """What its testers' answers are kept under."""
        return f"{self._task.number}/{table.number}"

    def not_ready(self, table: ClassTable) -> list[int]:
        here = filter(self._is_here, table.people)
        return [each for each in here if self._shelf.answers(each, self.key(table)) is None]

    def seat_all(self, students: list[int]) -> None:
        # Each author takes the design after their own, so that none is left with only that.
        own = {each: self._shelf.design_of(each) for each in students}
        super().seat_all(sorted(students, key=lambda s: (d.id,) if (d := own[s]) else (inf, s)))

    def clear_hidden(self) -> None:
        """Whoever was at a design that is now hidden, or gone, is dealt another."""
        for table in filterfalse(self._is_open, self.all):
            for student in table.people:
                self.unseat(student)

    def run_clocks(self) -> None:
        for table in self.all:
            self._hold(table)
            is_on = not table.match.paused
            table.stand_in_for(set(table.people) - self._playing(table) if is_on else set())
        super().run_clocks()

    def _table_for(self, student: int) -> ClassTable | None:
        team, own = self._roll.team(student), self._shelf.design_of(student)
        tried = {
            s.answers.edition.design for s in self._shelf.said() if set(s.answers.by) & set(team)
        }
        others = [
            design
            for design in self._shelf.designs.values()
            if not design.hidden and all(each not in design.authors for each in team)
        ]

        def tables_of(design: Design) -> list[ClassTable]:
            return [t for t in self.all if t.people and self.edition(t).design == design.id]

        def rank(design: Design) -> tuple[int, ...]:
            tables = tables_of(design)
            is_full = not any(table.has_room for table in tables)
            comes_before = own is not None and design.id < own.id
            return bool(tables), is_full, len(tables), design.id in tried, comes_before, design.id

        if (design := min(others, key=rank, default=None)) is None:
            return None
        with_room = (table for table in tables_of(design) if table.has_room)
        return next(with_room, None) or self._deal(design.editions[-1])

    def _another(self, like: ClassTable | None) -> ClassTable:
        if like is None:
            raise BadInput(say("no_table"))
        return self._deal(self.edition(like))

    def _deal(self, edition: Edition) -> ClassTable:
        version = self._shelf.version(edition)
        assert version is not None
        self._shelf.note_deal(self._task.number, self._last_number + 1, edition)
        # A deal of its own, which the authors have not seen.
        return self._new_table(replace(version.place, seed=secrets.randbelow(10**15)))

    def _place_of(self, number: int) -> Place:
        edition = self._shelf.dealt(self._task.number, number)
        if edition is None or (version := self._shelf.version(edition)) is None:
            raise BadInput(say("design_gone"))
        return version.place

    def _is_open(self, table: ClassTable) -> bool:
        design = self._shelf.designs.get(self.edition(table).design)
        return design is not None and not design.hidden

    def _may_run(self, table: ClassTable) -> bool:
        """Nor do bots play on once everybody has gone to the questions."""
        return bool(self._playing(table)) and (table.has_begun or not self.not_ready(table))

    def _playing(self, table: ClassTable) -> set[int]:
        """Not those who are still reading what is new, or have gone to the questions."""
        answers = {each: self._shelf.answers(each, self.key(table)) for each in table.people}
        return {student for student, own in answers.items() if own and not own.stopped}

"""One seat of a shared table."""

import htpy as h

from kitchen_ui.hosts.classroom.room import Room
from kitchen_ui.hosts.classroom.store import Student
from kitchen_ui.hosts.classroom.tables import ClassTable
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.play.match_screen import MatchScreen


class SeatScreen(MatchScreen):
    """The server runs its clock, so the page need not."""

    def __init__(
        self, visit: Visit, room: Room, student: Student, at: tuple[ClassTable, int]
    ) -> None:
        super().__init__(visit, at[0].match, at[1], in_charge=False)
        self._room, self._student = room, student

    def render(self) -> h.Node:
        while self.slips:
            # The class's list of missed rules outlasts a task, and so its house rules.
            if (rule := self.slips.pop()) not in self.match.game.rules.house_book():
                self._room.roll.note_miss(self._student.id, self.match.spec.id, rule)
        return super().render()

    def wake_in(self) -> float | None:
        return 0.0 if self.advice_is_due else None

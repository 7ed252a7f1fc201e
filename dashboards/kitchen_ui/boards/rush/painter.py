"""What the parts of one drawing of the board share."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from typing import TypeVarTuple

from kitchen_core.rush import Kitchen
from kitchen_core.rush.words import WORDS
from kitchen_core.words import cached_by_language
from kitchen_ui.boards.base import Sight
from kitchen_ui.boards.rush.hand import OFFICE, VAN, Hand
from kitchen_ui.boards.rush.plan import plan_for
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.palette import INK, WHITE
from kitchen_ui.drawing.scene import Scene, Spot, Tap

Facts = TypeVarTuple("Facts")


class Painter:
    """`shows` says which parts are on the table yet, and `points_at` which to point at."""

    def __init__(
        self,
        sight: Sight[Kitchen],
        hand: Hand,
        shows: Callable[[str], bool] = lambda part: True,
        points_at: frozenset[Tap] = frozenset(),
    ) -> None:
        self.sight = sight
        self.hand = hand
        self.shows = shows
        self.kitchen = sight.view
        self.board = self.kitchen.boards[sight.seat]
        self.plan = plan_for(self.kitchen, len(self.board.dishes), sight.narrow)
        self.scene = Scene(self.plan.width, self.plan.height, WORDS.say("board.title"))
        self.pointed = points_at | hand.next_taps(self.kitchen, sight.seat, sight.hint)
        if self.counter_is_open and any(map(under_the_counter, self.pointed)):
            self.pointed = frozenset({("cancel",)})
        self._glowing: list[Spot] = []

    @property
    def counter_is_open(self) -> bool:
        """True while the van's or the Office's counter covers the dining room."""
        return self.hand.at == VAN or (self.hand.at == OFFICE and OFFICE in self.kitchen.spaces)

    def spot(self, area: Area, label: str, tap: Tap, key: str = "") -> None:
        self.scene.spot(*area, label, tap, key)
        if tap in self.pointed:
            self._glowing.append(self.scene.spots[-1])

    def stamp(self, draw: Callable[[Scene, *Facts], None], *facts: *Facts) -> None:
        """Add what `draw` makes of these facts. Most of a kitchen is as it was, and is reused."""
        scene, part = self.scene, _drawn(draw, *facts)
        scene.marks += part.marks
        scene.spots += part.spots
        scene.icons |= part.icons
        scene.pieces |= part.pieces
        if self.pointed:
            self._glowing += [spot for spot in part.spots if spot.tap in self.pointed]

    def pill(self, area: Area, label: str, tap: Tap, spoken: str = "", on: bool = False) -> None:
        """A small button on the board."""
        self.scene.box(*area, 7, fill=INK if on else WHITE, stroke="#9a8c78")
        self.scene.text(*area.centre, label, 12, WHITE if on else INK, bold=True, align="center")
        self.spot(area, spoken or label, tap)

    def point(self) -> None:
        """Draw the outlines that are due, over all that has been drawn so far."""
        for spot in self._glowing:
            self.scene.glow(*Area(*spot.area).inset(2, 2, 2, 2), radius=7)
            if spot.tap[0] == "room":
                self.scene.spots = [self._as_its_room(each, spot) for each in self.scene.spots]
        self._glowing.clear()

    def _as_its_room(self, spot: Spot, room: Spot) -> Spot:
        """A finger aims at the middle of a glowing room, whatever piece lies there."""
        (x, y), (left, top, wide, high) = Area(*spot.area).centre, room.area
        is_inside = left < x < left + wide and top < y < top + high
        return replace(spot, tap=room.tap) if is_inside and spot.tap not in self.pointed else spot


def under_the_counter(tap: Tap) -> bool:
    return tap[0] == "table" or tap == ("room", "dining")


@cached_by_language(512)
def _drawn(draw: Callable[..., None], *facts: Hashable) -> Scene:
    part = Scene(0, 0, "")
    draw(part, *facts)
    return part

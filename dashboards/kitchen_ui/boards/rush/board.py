"""Kitchen Rush's board, joined from its rooms, the player's own board, prompts and reports."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from kitchen_core import Move, Rules, rush
from kitchen_core.rush.rules.cards import Patron
from kitchen_core.rush.rules.state import SHIFT, Kitchen
from kitchen_core.rush.words import WORDS
from kitchen_ui.boards.base import Board, Extra, Prompt, Report, Sight, Status
from kitchen_ui.boards.rush import pictures, pieces, prompts, reckoning
from kitchen_ui.boards.rush.companion import CompanionScreen
from kitchen_ui.boards.rush.counters import (
    draw_counter,
    draw_flights,
    draw_strikers,
    draw_suggestion,
)
from kitchen_ui.boards.rush.hand import SUGGESTED, Hand, taps_for
from kitchen_ui.boards.rush.own_board import draw_own_board
from kitchen_ui.boards.rush.painter import Painter
from kitchen_ui.boards.rush.rooms import draw_kitchen
from kitchen_ui.drawing.scene import Scene

#: For each set-up step: the parts of the drawing that it lays, and the rooms that it is about.
_LAYS: Mapping[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    "spaces": (("markers",), ("dining", "stove")),
    "store1": (("store1",), ("store1",)),
    "store2": (("store2",), ("store2",)),
    "store3": (("store3",), ("store3",)),
    "spices": (("greenhouse",), ("greenhouse",)),
    "supply": ((), ("van",)),
    "clean_plates": (("clean",), ("cupboard",)),
    "dirty_plates": (("dirty",), ("sink",)),
    "patrons": (("deck", "patrons"), ("reception", "dining")),
    "coins": (("coins",), ("office",)),
    "reputation": (("reputation",), ("office",)),
    "timers": (("timers",), ()),
    "office": ((), ("office",)),
    "setbacks": (("setbacks",), ("store2", "stove")),
    "events": (("extras",), ()),
}


class RushBoard(Board[Kitchen]):
    extras: ClassVar = {"table": Extra(WORDS.later("companion.tab"), CompanionScreen)}
    can_wait = True

    def __init__(self) -> None:
        self._hand = Hand()

    def draw(self, sight: Sight[Kitchen]) -> Scene:
        painter = Painter(sight, self._hand)
        draw_kitchen(painter)
        draw_strikers(painter)
        draw_own_board(painter)
        painter.point()
        draw_counter(painter)
        draw_suggestion(painter)
        painter.point()
        draw_flights(painter)
        return painter.scene

    def draw_setup(self, sight: Sight[Kitchen], laid: Sequence[str]) -> Scene:
        if laid[-1] == "board":
            return pictures.tiles(sight.view.rules, sight.narrow)
        parts = {part for step in laid for part in _LAYS.get(step, ((), ()))[0]}
        rooms = _LAYS.get(laid[-1], ((), ()))[1]
        painter = Painter(sight, Hand(), parts.__contains__, frozenset(("room", r) for r in rooms))
        draw_kitchen(painter)
        draw_strikers(painter)
        draw_own_board(painter)
        painter.point()
        if laid[-1] in ("timers", "temps"):
            painter.scene.glow(*painter.plan.own.inset(6, 6, 6, 6))
        return painter.scene

    def tap(self, sight: Sight[Kitchen], *tap: Any) -> Move | None:
        self._hand.guided = sight.coached
        if tap == SUGGESTED:
            still_drawn = tap in self._hand.next_taps(sight.view, sight.seat, sight.hint)
            return sight.hint if still_drawn else None
        # A room's usual move may differ from the one that it glows for, such as another load.
        glowing = taps_for(sight.view, sight.seat, sight.hint)
        if tap[:1] == ("room",) and [*glowing] == [tap] and self._hand.is_empty:
            return sight.hint
        move = self._hand.tap(sight.view, sight.seat, tap)
        if move is not None and sight.why_not(move) and not (self._hand.picks or self._hand.basket):
            # A refused move must not leave the next tap meaning something else.
            self._hand.at = self._hand.at if self._hand.at in ("van", "office") else ""
            self._hand.tables = []
        return move

    def reset(self) -> None:
        self._hand = Hand(second_room=self._hand.second_room)

    def prompt(self, sight: Sight[Kitchen]) -> Prompt:
        return prompts.prompt(sight, self._hand)

    def status(self, sight: Sight[Kitchen]) -> Status:
        return reckoning.status(sight)

    def report(self, sight: Sight[Kitchen]) -> Report | None:
        kitchen = sight.view
        if kitchen.phase == SHIFT or kitchen.report is None:
            return None
        return reckoning.report(kitchen, kitchen.report, sight.names)

    def needs_player(self, sight: Sight[Kitchen]) -> bool:
        return bool(sight.view.ready_timers(sight.seat))

    def rest(self, sight: Sight[Kitchen]) -> float:
        return 3.0

    def illustrate(self, rule: str, rules: Rules) -> Scene | None:
        assert isinstance(rules, rush.Rules)
        return pictures.illustrate(rule, rules)

    def cover(self) -> Scene:
        return pictures.cover()

    def draw_card(self, card: Any) -> Scene:
        return pieces.large_card(Patron(sum(map(ord, card.name)), card))

"""A scene being painted, with the moves that have been given a place on it."""

from collections import Counter
from typing import Any

from kitchen_core import Move
from kitchen_core.sketch import Piece
from kitchen_ui.boards.base import Sight
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.words import WORDS

say = WORDS.under("plain_board").say


def piece_of(value: Any) -> Piece:
    return value if isinstance(value, Piece) else Piece(value)


class Canvas:
    def __init__(self, scene: Scene, sight: Sight) -> None:
        self.scene = scene
        self.sight = sight
        #: By `repr`. A tap names its move, so a late one cannot land on another card.
        self.offered: dict[str, Move] = {}
        self.glows: list[tuple[Area, float]] = []
        self._legal = set(map(repr, sight.moves)) if sight.may_act else set()
        self._keys: Counter[str] = Counter()

    def is_legal(self, move: Move | None) -> bool:
        return move is not None and repr(move) in self._legal

    def offer(self, move: Move | None, area: Area, what: str, radius: float = 8) -> None:
        """Let a tap on `area` try the move. `what` says what lies there."""
        sight = self.sight
        if move is None:
            return
        if move == sight.hint:
            self.glows.append((area, radius))
        if sight.watching or sight.over:
            return
        self.offered[repr(move)] = move
        # A game need only describe the moves that can be made.
        if self.is_legal(move):
            what = say("read.move", move=sight.describe(move), what=what)
        self.scene.spot(*area, what, ("piece", repr(move)))

    def key(self, name: str) -> str:
        """A key for `Scene.piece` that its twin on the same board does not share."""
        self._keys[name] += 1
        return f"{name} {self._keys[name]}"

"""What the plain board shows, what a tap on it means, and which moves need a button."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields
from typing import Any

from kitchen_core import BadInput, Game, Move, Turn
from kitchen_core.sketch import Part, parts_in
from kitchen_ui.boards.base import Board, Choice, Prompt, Sight
from kitchen_ui.boards.plain.canvas import Canvas
from kitchen_ui.boards.plain.guessing import Guess
from kitchen_ui.boards.plain.painter import paint
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.words import WORDS

say = WORDS.under("plain_board").say

_MOST_BUTTONS = 24


class PlainBoard(Board):
    """`sketch` is the game's own board function, if it has one."""

    def __init__(
        self, game_type: type[Game] | None = None, sketch: Callable[[Turn], object] | None = None
    ) -> None:
        self._game_type = game_type
        self._sketch = sketch
        self._opening: Game | None = None
        self._canvas: Canvas | None = None

    def draw(self, sight: Sight) -> Scene:
        self._canvas = paint(self._parts(sight), sight)
        return self._canvas.scene

    def tap(self, sight: Sight, *tap: Any) -> Move | None:
        match tap:
            case ["piece", str(name)]:
                return self._offered(sight).get(name)
        return None

    def prompt(self, sight: Sight) -> Prompt:
        if not sight.may_act:
            return Prompt()
        offered = self._offered(sight)
        # A move such as Roll() names no place, so nobody would know where to tap for it.
        rest = [move for move in sight.moves if repr(move) not in offered or not fields(move)]
        shown = rest
        if len(rest) > _MOST_BUTTONS:
            first = sorted(rest, key=lambda move: (move != sight.hint, bool(fields(move))))
            shown = [move for move in rest if move in first[:_MOST_BUTTONS]]
        if len(rest) == len(sight.moves):
            text = say("choose")
        else:
            text = say("tap_or_choose" if rest else "tap")
        if left_out := len(rest) - len(shown):
            text += " " + say("more_moves", count=left_out, pager=WORDS.say("play.moves.list"))
        return Prompt(text, [Choice(sight.describe(m), m, main=m == sight.hint) for m in shown])

    def _offered(self, sight: Sight) -> dict[str, Move]:
        if self._canvas is None or self._canvas.sight is not sight:
            self._canvas = paint(self._parts(sight), sight)
        return self._canvas.offered

    def _parts(self, sight: Sight) -> list[Part]:
        if self._sketch:
            return parts_in(self._sketch(sight))
        return Guess(sight, self._new_game(sight)).parts()

    def _new_game(self, sight: Sight) -> Game | None:
        """Another deal of these rules. It shows what an empty board holds, and tells no secret."""
        known = self._opening
        fits = known and known.rules == sight.rules and known.players == sight.players
        if self._game_type and not fits:
            self._opening = None
            with suppress(BadInput):
                self._opening = self._game_type(sight.rules, sight.players)
        return self._opening

"""A board that can be played on: its stage, its prompt, and a button for every legal move."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any

import htpy as h

from kitchen_core import Game, Move
from kitchen_core.formats.replays import read_move
from kitchen_ui.boards import board_for
from kitchen_ui.boards.base import Choice, Prompt, Sight
from kitchen_ui.boards.house_motion import show_house_rules
from kitchen_ui.page.markup import Look, button, stage, uncover
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("play").say

_MOVES_AT_ONCE = 60


class BoardView(Screen):
    """`look` gives the present sight. `attempt` is handed each move, and says if it was made."""

    def __init__(
        self,
        visit: Visit,
        game_type: type[Game[Any]],
        look: Callable[[], Sight],
        attempt: Callable[[Move], bool],
    ) -> None:
        super().__init__(visit)
        self.board = board_for(game_type.id)
        self._game_type = game_type
        self._look = look
        self._attempt = attempt
        self._listed = 0

    def stage(self, sight: Sight, rate: float = 0) -> h.Node:
        scene = show_house_rules(self.board.draw(sight), sight)
        if sight.watching:
            scene.spots.clear()
        elif sight.narrow and (scene.glows or (self._game_type.realtime and not sight.paused)):
            return [stage(scene, sight.clock, rate), uncover(scene)]
        return stage(scene, sight.clock, rate)

    def prompt(self, prompt: Prompt) -> h.Node:
        return h.div(".prompt.stack")[
            prompt.text and h.p(aria_live="polite")[prompt.text],
            bool(prompt.choices) and h.div(".row")[map(_choice_button, prompt.choices)],
        ]

    def all_moves(self, sight: Sight) -> h.Node:
        if sight.watching:
            return None
        if not self._listed:
            return button(say("moves.list"), "list_moves", _MOVES_AT_ONCE, look="quiet", key="m")
        moves = sight.moves
        return h.div(".moves.stack")[
            button(say("moves.hide"), "list_moves", 0, look="quiet", key="m"),
            h.div(".row")[
                (_choice_button(Choice(sight.describe(m), m)) for m in moves[: self._listed]),
                len(moves) > self._listed
                and button(say("moves.more"), "list_moves", self._listed + _MOVES_AT_ONCE),
                not moves and h.span(".soft")[say("moves.none")],
            ],
        ]

    def on_list_moves(self, count: int) -> None:
        self._listed = int(count)

    def on_tap(self, *tap: Any) -> None:
        sight = self._look()
        meant = None if sight.watching else self.board.tap(sight, *tap)
        if meant is not None:
            self.try_moves([meant] if isinstance(meant, Move) else meant)

    def on_move(self, name: str, values: dict[str, Any]) -> None:
        if not self._look().watching:
            self.try_moves([read_move(self._game_type, name, values, say("moves.that_move"))])

    def try_moves(self, moves: Sequence[Move]) -> None:
        for move in moves:
            if not self._attempt(move):
                return
            self.board.reset()


def _choice_button(choice: Choice) -> h.Node:
    look: Look = "main" if choice.main else "plain"
    if isinstance(choice.does, Move):
        move = type(choice.does).__name__, asdict(choice.does)
        return button(choice.label, "move", *move, look=look, key=choice.key, once=True)
    return button(choice.label, "tap", *choice.does, look=look, key=choice.key)

"""What a drill and a quiz have in common on the screen."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import htpy as h

from kitchen_core import Game
from kitchen_core.game import you
from kitchen_core.spec import GameSpec
from kitchen_ui.page.markup import action, button
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("learn").say


@dataclass(frozen=True)
class Result:
    """A pass, with its stars; or a refused move or a wrong answer, with none."""

    rule: str
    stars: int = 0
    #: The answer, if it was a quiz.
    chosen: int | None = None


class Task(Screen):
    """One exercise. `tell` hears each result. In a check, it offers no help until it is failed."""

    def __init__(
        self, visit: Visit, spec: GameSpec, tell: Callable[[Result], None], in_check: bool
    ) -> None:
        super().__init__(visit)
        self.spec = spec
        self.tell = tell
        self.in_check = in_check

    @property
    def decided(self) -> bool:
        raise NotImplementedError

    def goal(self) -> str:
        raise NotImplementedError

    def time_left(self) -> int | None:
        """The milliseconds on the game's clock, which a phone shows beside the goal."""
        return None

    def coach(self) -> h.Node:
        """The card beside the board: what to do now, or how it went."""
        raise NotImplementedError

    def aside(self) -> h.Node:
        return None


def names_for(game: Game[Any], seat: int) -> list[str]:
    return [you() if n == seat else name for n, name in enumerate(game.seat_names)]


def onward(label: str, name: str) -> h.Node:
    """The button that takes the keyboard's focus, so that Enter goes on."""
    return h.button(".button.main", type="button", data_do=action(name), data_focus=True)[label]


def rule_button(spec: GameSpec, rule: str) -> h.Node:
    title = spec.words.rule(rule, spec.game.rules_type()).title
    return button(say("rule", title=title), "show_rule", rule, look="quiet")

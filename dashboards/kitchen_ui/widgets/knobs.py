"""`Knobs`: a rule set to turn."""

from collections.abc import Sequence
from typing import Any, ClassVar

import htpy as h
from traitlets import TraitError

from kitchen_core import BadInput, Rules
from kitchen_core.errors import quoted, unknown
from kitchen_core.lab.variants import shown
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.hosts.stills import placard
from kitchen_ui.page.markup import button, card
from kitchen_ui.page.screen import Screen
from kitchen_ui.parts.tinker.knobs import KnobList
from kitchen_ui.widgets.part import Part, new_visit
from kitchen_ui.words import WORDS

say = WORDS.under("widgets").say

_MOST_IN_A_PICTURE = 12


class _Card(Screen):
    def __init__(self, rules: Rules, only: Sequence[str] | None) -> None:
        super().__init__(new_visit())
        self.base = self.rules = rules
        self.list = KnobList(self.visit, lambda: (self.base, self.rules), self.turn_to, only)

    def parts(self) -> Sequence[Screen]:
        return (self.list,)

    def render(self) -> h.Node:
        reset = button(WORDS.say("tinker.reset"), "reset", look="quiet")
        return card(None, self.list.render(), self.rules != self.base and reset, look="knob-card")

    def turn_to(self, rules: Rules) -> None:
        self.rules = rules

    def on_reset(self) -> None:
        self.rules = self.base


class Knobs(Part):
    """A control for each knob of `rules`, or for those named in `only`. `value` is a `Rules`."""

    _settable = ("value",)
    _usual_layout: ClassVar[dict[str, str]] = Part._usual_layout | {"width": "330px"}

    def __init__(self, rules: Rules, only: Sequence[str] | None = None, **options: Any) -> None:
        if not isinstance(rules, Rules):
            raise BadInput(say("not_rules", given=quoted(rules)))
        only = [only] if isinstance(only, str) else only
        for name in only or ():
            if name not in rules.knobs():
                raise unknown(WORDS.say("tinker.knob"), name, rules.knobs())
        self._card = _Card(rules, only)
        super().__init__(self._card, **options)

    def _facts(self) -> dict[str, Any]:
        return {"value": self._card.rules}

    def _allowed(self, value: Any) -> Rules:
        if not isinstance(value, type(self._card.base)):
            raise TraitError(say("other_rules", given=quoted(value)))
        return value

    def _set(self, value: Rules) -> None:
        self._card.turn_to(value)

    def _still(self) -> tuple[Scene, int]:
        rules, knobs = self._card.rules, self._card.list.knobs[:_MOST_IN_A_PICTURE]
        lines = (f"{knob.label}: {shown(getattr(rules, knob.name))}" for knob in knobs)
        return placard(WORDS.say("tinker.turn"), lines, 330), 0

    def __repr__(self) -> str:
        return f"Knobs({self._card.rules.changes()})"

"""A rule set's knobs, to find and to turn."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

import htpy as h

from kitchen_core import BadInput, Rules
from kitchen_core.errors import unknown
from kitchen_core.knobs import Knob, tidied
from kitchen_core.lab.variants import shown
from kitchen_ui.page.markup import action, button, styles
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("tinker.knobs").say

#: With more knobs than this, the list gets a search box.
_FEW = 8
_STYLES = Path(__file__).with_name("knobs.css")


class KnobList(Screen):
    """`present` gives the rules that turns are marked against, and the rules as they are now.

    `turned` is handed each new rule set, and may refuse it with `BadInput`.
    """

    def __init__(
        self,
        visit: Visit,
        present: Callable[[], tuple[Rules, Rules]],
        turned: Callable[[Rules], object],
        only: Collection[str] | None = None,
    ) -> None:
        super().__init__(visit)
        self._present, self._turned, self._only = present, turned, only
        self._wanted = ""
        #: Part of each box's key, so that a refused value does not stay in its box.
        self._refusals = 0
        self.sort()

    @property
    def state(self) -> object:
        """What it shows, apart from the rules."""
        return self._wanted, self._refusals

    def sort(self) -> None:
        """Turned knobs come first, then those that show a number. The order then stays put."""
        base, rules = self._present()

        def rank(knob: Knob) -> tuple[bool, ...]:
            value = getattr(rules, knob.name)
            return knob.picks, getattr(base, knob.name, None) == value, value is None

        known = rules.knobs()
        chosen = None if self._only is None else [known[name] for name in self._only]
        self._order = [
            k.name for k in (sorted(known.values(), key=rank) if chosen is None else chosen)
        ]

    @property
    def knobs(self) -> list[Knob]:
        """A house rule's come and go with it."""
        known = self._present()[1].knobs()
        fresh = [name for name in known if name not in self._order and self._only is None]
        return [known[name] for name in (*fresh, *self._order) if name in known]

    def render(self) -> h.Node:
        (base, rules), words = self._present(), self._wanted.lower().split()
        found = [
            knob
            for knob in self.knobs
            if all(
                word in f"{knob.label} {tidied(knob.name)} {knob.help}".lower() for word in words
            )
        ]
        first_pick = None if self._only else next((knob for knob in found if knob.picks), None)
        return [
            styles(_STYLES),
            len(self.knobs) > _FEW
            and h.input(
                type="search",
                value=self._wanted,
                placeholder=say("find_among", count=len(self.knobs)),
                aria_label=say("find"),
                data_input=action("find_knob"),
            ),
            h.div(".knobs")[
                not found and h.p(".soft")[say("none_found")],
                (
                    [
                        k is first_pick and h.h3[say("printed_ways")],
                        _knob(
                            k,
                            getattr(base, k.name, k.default),
                            getattr(rules, k.name),
                            self._refusals,
                        ),
                    ]
                    for k in found
                ),
            ],
        ]

    def on_turn(self, name: str, value: object) -> None:
        knobs = self._present()[1].knobs()
        if name not in knobs:
            raise unknown(WORDS.say("tinker.knob"), name, knobs, lambda each: knobs[each].label)
        self._turn(name, knobs[name].parse(str(value)))

    def on_tick(self, name: str, choice: str, wanted: bool) -> None:
        others = [each for each in getattr(self._present()[1], name) if each != choice]
        self._turn(name, [*others, choice] if wanted else others)

    def on_turn_back(self, name: str) -> None:
        self._turn(name, getattr(self._present()[0], name, None))

    def on_find_knob(self, words: str) -> None:
        self._wanted = str(words)[:80]

    def _turn(self, name: str, value: Any) -> None:
        try:
            self._turned(self._present()[1].but(**{name: value}))
        except BadInput:
            self._refusals += 1
            raise


def _knob(knob: Knob, was: Any, value: Any, refusals: int) -> h.Node:
    label, turn = knob.label, action("turn", knob.name)
    box: dict[str, Any] = {"data_change": turn, "aria_label": label, "data_key": f"box {refusals}"}
    beside: h.Node = None
    below: h.Node = None
    if knob.kind == "switch":
        beside = h.input(type="checkbox", checked=value, **box)
    elif knob.kind == "choice":
        beside = h.select(**box)[
            (
                h.option(value=each, selected=each == value)[knob.label_of(each)]
                for each in knob.choices
            )
        ]
    elif knob.kind == "text":
        below = h.input(type="text", value=value, **box)
    elif knob.kind == "several":
        below = h.div(".row")[(_tick(knob, each, each in value) for each in knob.choices)]
    else:
        limits = {"min": f"{knob.low:g}", "max": f"{knob.high:g}"}
        whole, text = knob.kind == "whole", "" if value is None else f"{value:g}"
        step = "1" if whole else "any"
        beside = h.input(
            type="number", value=text, step=step, placeholder=say("as_printed"), **limits, **box
        )
        fine = f"{((knob.high or 0) - (knob.low or 0)) / 100:g}"
        # A slider would claim to know where "as printed" lies.
        below = value is not None and h.input(
            type="range",
            value=text,
            step="1" if whole else fine,
            **limits,
            **(box | {"aria_label": say("slider", knob=label)}),
        )
    old = knob.label_of(was) if knob.choices else shown(was)
    undo = say("put_back", knob=label.lower(), value=old)
    return h.div(class_=["knob", {"turned": value != was}], data_key=knob.name)[
        h.div(".row.spread")[
            h.strong[label],
            value != was
            and button(say("was", value=old), "turn_back", knob.name, look="quiet", title=undo),
            beside,
        ],
        below,
        h.p(".small.soft")[say("help_with_range", knob=knob) if value is None else knob.help],
    ]


def _tick(knob: Knob, choice: str, ticked: bool) -> h.Node:
    does = action("tick", knob.name, choice)
    return h.label(".field")[
        h.input(type="checkbox", checked=ticked, data_change=does), knob.label_of(choice)
    ]

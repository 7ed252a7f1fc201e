"""The Tinker tab's list of knobs."""

from typing import Any

import htpy as h

from kitchen_core import Rules
from kitchen_core.knobs import Knob
from kitchen_core.lab.variants import shown
from kitchen_ui.page.markup import action, button, label_of
from kitchen_ui.words import WORDS

say = WORDS.under("tinker.knobs").say

#: With more knobs than this, the list gets a search box.
_FEW = 8


def knob_order(base: Rules, rules: Rules) -> list[Knob]:
    """Turned knobs come first, then those that show a number. The order then stays put."""

    def rank(knob: Knob) -> tuple[bool, ...]:
        value = getattr(rules, knob.name)
        return knob.picks, getattr(base, knob.name) == value, value is None

    return sorted(rules.knobs().values(), key=rank)


def knob_list(knobs: list[Knob], base: Rules, rules: Rules, wanted: str, refusals: int) -> h.Node:
    """`refusals` is part of each box's key, so that a refused value does not stay in its box."""
    words = wanted.lower().split()
    found = [k for k in knobs if all(w in f"{label_of(k.name)} {k.help}".lower() for w in words)]
    first_pick = next((knob for knob in found if knob.picks), None)
    return [
        len(knobs) > _FEW
        and h.input(
            type="search",
            value=wanted,
            placeholder=say("find_among", count=len(knobs)),
            aria_label=say("find"),
            data_input=action("find_knob"),
        ),
        h.div(".knobs")[
            not found and h.p(".soft")[say("none_found")],
            (
                [
                    knob is first_pick and h.h3[say("printed_ways")],
                    _knob(knob, getattr(base, knob.name), getattr(rules, knob.name), refusals),
                ]
                for knob in found
            ),
        ],
    ]


def _knob(knob: Knob, was: Any, value: Any, refusals: int) -> h.Node:
    label, turn = label_of(knob.name), action("turn", knob.name)
    box: dict[str, Any] = {"data_change": turn, "aria_label": label, "data_key": f"box {refusals}"}
    beside: h.Node = None
    below: h.Node = None
    if knob.kind == "switch":
        beside = h.input(type="checkbox", checked=value, **box)
    elif knob.kind == "choice":
        beside = h.select(**box)[
            (h.option(value=each, selected=each == value)[each] for each in knob.choices)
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
    undo = say("put_back", knob=label.lower(), value=shown(was))
    return h.div(class_=["knob", {"turned": value != was}], data_key=knob.name)[
        h.div(".row.spread")[
            h.strong[label],
            value != was
            and button(
                say("was", value=shown(was)), "turn_back", knob.name, look="quiet", title=undo
            ),
            beside,
        ],
        below,
        h.p(".small.soft")[say("help_with_range", knob=knob) if value is None else knob.help],
    ]


def _tick(knob: Knob, choice: str, ticked: bool) -> h.Node:
    does = action("tick", knob.name, choice)
    return h.label(".field")[
        h.input(type="checkbox", checked=ticked, data_change=does), choice.replace("_", " ")
    ]

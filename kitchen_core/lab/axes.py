"""The values of a knob that a sweep or a search may try."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any

from kitchen_core.errors import BadInput, quoted, unknown
from kitchen_core.knobs import Knob, Rules
from kitchen_core.lab.words import WORDS

say = WORDS.under("errors").say

MAX_VALUES = 2000
#: A knob that takes fractions is searched in this many steps.
_FRACTION_STEPS = 100
_NEIGHBOURS = 8


def axes_of(rules: Rules, names: Sequence[str], given: Mapping[str, Any]) -> dict[str, list[Any]]:
    """For each knob, the values given; or, for a bare name, all that it can take."""
    axes = {name: every_value(_knob(rules, name)) for name in names}
    for name, values in given.items():
        knob = _knob(rules, name)
        if isinstance(values, str) or not isinstance(values, Iterable):
            raise BadInput(say("axes.not_a_list", name=name, given=quoted(values)))
        listed = list(dict.fromkeys(map(knob.checked, islice(values, MAX_VALUES + 1))))
        if not 0 < len(listed) <= MAX_VALUES:
            raise BadInput(say("axes.how_many", name=name, most=MAX_VALUES))
        numbers = all(type(value) in (int, float) for value in listed)
        axes[name] = sorted(listed) if numbers else listed
    return axes


def every_value(knob: Knob) -> list[Any]:
    if knob.kind == "switch":
        return [False, True]
    if knob.kind == "choice":
        return list(knob.choices)
    if knob.kind == "several":
        return [(), *((choice,) for choice in knob.choices)]
    if knob.low is None or knob.high is None:
        raise BadInput(say("axes.free_text", name=knob.name))
    if knob.kind == "whole":
        return spread(range(int(knob.low), int(knob.high) + 1), MAX_VALUES)
    step = (knob.high - knob.low) / _FRACTION_STEPS
    return [round(knob.low + step * count, 6) for count in range(_FRACTION_STEPS + 1)]


def neighbourhood(rules: Rules, name: str) -> tuple[float, float]:
    """The part of a number's range that is worth a first look: its far ends are rarely fun."""
    knob, value = rules.knobs()[name], getattr(rules, name)
    low, high = knob.low or 0, knob.high or 0
    if not value or knob.kind != "whole":
        return low, high
    reach = max(abs(value), _NEIGHBOURS)
    return max(low, value - reach), min(high, value + reach)


def spread(values: Sequence[Any], most: int) -> list[Any]:
    """At most `most` of the values, evenly spaced, with both ends."""
    if len(values) <= most:
        return list(values)
    return [values[round(place * (len(values) - 1) / (most - 1))] for place in range(most)]


def _knob(rules: Rules, name: str) -> Knob:
    if not isinstance(name, str) or name not in rules.knobs():
        raise unknown(say("unknown.knob"), name, rules.knobs())
    return rules.knobs()[name]

"""The options that experiments take, and the checks on what is given for them."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict

from kitchen_core.errors import BadInput, quoted
from kitchen_core.lab.match import Bots
from kitchen_core.lab.measures import Wanted
from kitchen_core.lab.words import WORDS

say = WORDS.under("errors").say

_ANY = 1e12


class Options(TypedDict, total=False):
    """What every experiment takes. `Experiment.__init__` has the defaults."""

    players: int | None
    bots: Bots
    games: int | None
    seed: int
    measure: Wanted | None
    also: Sequence[Wanted]
    rotate: bool | None
    keep: bool | int
    workers: int | None
    scheduler: Any


def whole(name: str, value: Any, low: int, high: int) -> int:
    if isinstance(value, bool) or not hasattr(value, "__index__") or not low <= value <= high:
        raise BadInput(say("not_whole", name=name, low=low, high=high, given=quoted(value)))
    return int(value)


def number(name: str, value: Any, low: float = -_ANY, high: float = _ANY) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not low <= value <= high:
        facts = {"name": name, "low": low, "high": high, "given": quoted(value)}
        fault = "not_a_share" if high == 1 else "not_a_number" if high == _ANY else "not_between"
        raise BadInput(say(fault, **facts))
    return float(value)


def split_options(given: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """Keyword arguments, parted into knobs and options."""
    options = {name: value for name, value in given.items() if name in Options.__annotations__}
    return {name: value for name, value in given.items() if name not in options}, options

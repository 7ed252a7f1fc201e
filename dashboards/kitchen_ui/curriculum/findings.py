"""What a measurement comes to, as plain data that can be drawn, saved and handed in."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from kitchen_core.lab import Estimate
from kitchen_ui.curriculum.words import SHARED

say = SHARED.under("findings").say


@dataclass(frozen=True)
class Dots:
    """An average for each of a few things, with its interval."""

    title: str
    rows: dict[str, Estimate]
    #: Where the figures come from: how many games, and which bots.
    source: str
    #: A value to compare with, and its name.
    line: tuple[float, str] | None = None
    kind: Literal["dots"] = "dots"


@dataclass(frozen=True)
class Curves:
    """Lines of averages along one axis. The title names the other."""

    title: str
    x_label: str
    series: dict[str, list[tuple[float, Estimate]]]
    source: str
    line: tuple[float, str] | None = None
    #: Points that stand alone, each with its name.
    points: dict[str, tuple[float, float]] = field(default_factory=dict)
    kind: Literal["curves"] = "curves"


@dataclass(frozen=True)
class Grid:
    """Cells whose first row and first column are headings."""

    title: str
    cells: list[list[str]]
    source: str
    #: The row and column of each cell that stands out. Its text must say why, too.
    marked: list[tuple[int, int]] = field(default_factory=list)
    kind: Literal["grid"] = "grid"


@dataclass(frozen=True)
class Timeline:
    """For each row, the stretches in which it was busy: start, end and a word."""

    title: str
    rows: dict[str, list[tuple[float, float, str]]]
    seconds: float
    source: str
    kind: Literal["timeline"] = "timeline"


Chart = Dots | Curves | Grid | Timeline


@dataclass(frozen=True)
class Findings:
    sentences: list[str]
    charts: list[Chart]
    #: The bots' answer for each of the lesson's quantities that is a number.
    figures: dict[str, Estimate] = field(default_factory=dict)
    #: The same for each that is a choice. An empty answer means too close to call.
    verdicts: dict[str, str] = field(default_factory=dict)


def exact(value: float, share: bool = False) -> Estimate:
    """A figure that was worked out or counted, and so has no margin."""
    return Estimate(float(value), float(value), float(value), 0, share)


def shown(estimate: Estimate) -> str:
    """An estimate for a sentence or a cell: "54% (49% to 59%)"."""
    if not estimate.known:
        return say("not_known")
    value = estimate.show(estimate.value)
    if not estimate.margin:
        return value
    return with_interval(value, estimate.show(estimate.low), estimate.show(estimate.high))


def with_interval(value: str, low: str, high: str) -> str:
    return say("with_interval", value=value, low=low, high=high)


def clear_top(estimates: Mapping[str, Estimate]) -> str:
    """The one whose whole interval lies above all the others; empty if none does."""
    for name, own in estimates.items():
        if all(own.low > other.high for rival, other in estimates.items() if rival != name):
            return name
    return ""

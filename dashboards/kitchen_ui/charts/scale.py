"""From values to pixels, with round ticks to read them by."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil, floor, inf, isfinite, log10

from kitchen_core.words import numeral
from kitchen_core.words.grammar import with_marks
from kitchen_ui.drawing import lettering

#: Steps to try before the round ones: for things that are counted, and for seconds.
WHOLE = (1,)
CLOCK = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1200, 1800, 3600)


@dataclass(frozen=True)
class Scale:
    """From the values `low` to `high`, to the pixels `start` to `end`."""

    low: float
    high: float
    start: float
    end: float
    ticks: Mapping[float, str]
    name: str

    def __call__(self, value: float) -> float:
        along = (min(self.high, max(self.low, value)) - self.low) / (self.high - self.low)
        return round(self.start + along * (self.end - self.start), 1)


@dataclass(frozen=True)
class Axis:
    """What is wanted of a scale, before its values and its place are known."""

    name: str = ""
    #: Values that it takes in whatever the data, and the two that it never goes beyond.
    holds: Sequence[float] = ()
    floor: float = -inf
    ceiling: float = inf
    #: True for values from 0 to 1, which are written as percentages.
    share: bool = False
    label: Callable[[float], str] | None = None
    steps: Sequence[float] = ()
    most_steps: int = 7
    #: How far an end may be rounded out to a tick, as a part of the values' range.
    slack: float = 0.25
    #: Ticks of one's own, with their labels, in place of round ones.
    ticks: Mapping[float, str] | None = None
    #: What a figure calls an axis with no `name`. The picture leaves that to its heading.
    quantity: str = ""

    def scale(self, values: Iterable[float], start: float, end: float) -> Scale:
        finite = [
            min(self.ceiling, max(self.floor, n)) for n in (*values, *self.holds) if isfinite(n)
        ]
        low, high = min(finite, default=0), max(finite, default=0)
        if high - low < 1e-9:
            room = 0.05 if self.share else max(1.0, abs(low) / 10)
            low, high = low - (room if low else 0), high + room
        if self.ticks is not None:
            room = max(44, (end - start) / max(1, len(self.ticks)) - 4)
            own = {at: lettering.trimmed(text, room, 12) for at, text in self.ticks.items()}
            return Scale(low, high, start, end, own, self.name)
        # A label needs more room across the page than down it.
        most = max(3, min(self.most_steps, int(abs(end - start) / (40 if end > start else 24))))
        need = 0.999 * (high - low) / most
        power = 10.0 ** floor(log10(need))
        step = next(n for n in (*self.steps, power, 2 * power, 5 * power, 10 * power) if n >= need)
        first, last = floor(low / step + 1e-9), ceil(high / step - 1e-9)
        # With so few ticks, both ends need one.
        slack = step if self.slack and last - first <= 2 else self.slack * (high - low)
        low = first * step if low - first * step <= slack else low
        high = last * step if last * step - high <= slack else high
        ticks = [round(n * step, 10) for n in range(first, last + 1) if low <= n * step <= high]
        return Scale(low, high, start, end, {tick: self.text(tick) for tick in ticks}, self.name)

    def text(self, value: float) -> str:
        if self.label:
            return self.label(value)
        return number(100 * value) + with_marks("%") if self.share else number(value)


def categories(name: str, labels: Sequence[str]) -> Axis:
    """An axis with an equal place for each label, at 0, 1, 2 and so on."""
    return Axis(name, (-0.5, len(labels) - 0.5), ticks=dict(enumerate(labels)))


def number(value: float, signed: bool = False) -> str:
    return numeral(value, "+,g" if signed and value else ",g").replace("-", "−")

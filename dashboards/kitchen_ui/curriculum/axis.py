"""A chart's axis."""

from collections.abc import Iterable
from math import ceil, floor, isfinite, log10


class Axis:
    """Round ticks that take in all the values, and the place of any value between two pixels."""

    def __init__(
        self, values: Iterable[float], start: float, end: float, share: bool = False, most: int = 5
    ) -> None:
        finite = [value for value in values if isfinite(value)] or [0]
        low, high = min(finite), max(finite)
        if high - low < 1e-9:
            high = low + 1
        power = 10 ** floor(log10((high - low) / most))
        step = next(
            (power * n for n in (1, 2, 5) if power * n * most >= high - low - 1e-9), power * 10
        )
        first, last = floor(low / step + 1e-9), ceil(high / step - 1e-9)
        self.ticks: list[float] = [n * step for n in range(first, last + 1)]
        self._start, self._end, self._share = start, end, share

    def __call__(self, value: float) -> float:
        low, high = self.ticks[0], self.ticks[-1]
        part = (min(high, max(low, value)) - low) / (high - low)
        return round(self._start + part * (self._end - self._start), 1)

    def label(self, tick: float) -> str:
        text = f"{round(tick * 100, 6):g}%" if self._share else f"{round(tick, 6):g}"
        return text.replace("-", "−")

"""The parts of the lab's charts, drawn on a `Scene`.

One drawing serves as a live Bokeh chart, a notebook's picture and a saved image. Each function
draws downwards from `top` and returns the `y` below what it drew.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil, floor, isfinite, log10

from kitchen_core.lab import Estimate
from kitchen_core.words import capital
from kitchen_ui.drawing import lettering, palette
from kitchen_ui.drawing.scene import Scene

PAD = 14
BEFORE, AFTER, GUESS = palette.LINK, palette.ACCENT, palette.SEATS[4]
GRID = "#ebe3d5"
BAR_TINTS = {BEFORE: "#b9d4ec", AFTER: "#f3c0b4"}
_ROW = 28
_TICK_SIZE = 12


@dataclass(frozen=True)
class Scale:
    """From the values `low` to `high`, to the pixels `start` to `end`, with round ticks."""

    low: float
    high: float
    ticks: Sequence[float]
    start: float
    end: float
    share: bool = False

    @classmethod
    def over(
        cls, values: Iterable[float], start: float, end: float, share: bool = False
    ) -> "Scale":
        finite = [value for value in values if isfinite(value)] or [0.0]
        low, high = min(finite), max(finite)
        if high - low < 1e-9:
            room = 0.05 if share else max(1.0, abs(low) / 10)
            low, high = low - (room if low else 0), high + room
        # A label needs more room across the page than down it.
        most = max(3, min(7, int(abs(end - start) / (50 if end > start else 24))))
        power = 10.0 ** floor(log10((high - low) / most))
        step = next(power * n for n in (1, 2, 5, 10) if power * n * most >= (high - low) * 0.999)
        first, last = floor(low / step + 1e-9), ceil(high / step - 1e-9)
        # An end is rounded out to a tick unless that would waste much of the chart.
        slack = (high - low) / 4 if last - first > 2 else step
        low = first * step if low - first * step <= slack else low
        high = last * step if last * step - high <= slack else high
        ticks = [n * step for n in range(first, last + 1) if low <= n * step <= high]
        return cls(low, high, [round(tick, 10) for tick in ticks], start, end, share)

    def __call__(self, value: float) -> float:
        along = (min(self.high, max(self.low, value)) - self.low) / (self.high - self.low)
        return round(self.start + along * (self.end - self.start), 1)

    def label(self, tick: float, signed: bool = False) -> str:
        text = f"{tick * (100 if self.share else 1):{'+' if signed and tick else ''},g}"
        return text.replace("-", "−") + ("%" if self.share and not signed else "")


def ends(estimates: Iterable[Estimate]) -> list[float]:
    return [end for each in estimates for end in (each.low, each.value, each.high)]


def heading(scene: Scene, top: float, text: str) -> float:
    words = capital(text)
    return scene.text(PAD, top + 12, words, 14, bold=True, width=scene.width - 2 * PAD, lines=2)


def caption(scene: Scene, top: float, text: str) -> float:
    width = scene.width - 2 * PAD
    return scene.text(PAD, top + 6, text, 12, palette.SOFT_INK, width=width, lines=4) - 2


def axis_across(
    scene: Scene, scale: Scale, top: float, bottom: float, signed: bool = False
) -> None:
    for tick in scale.ticks:
        scene.box(scale(tick) - 0.5, top, 1, bottom - top, fill=GRID)
        label = scale.label(tick, signed)
        scene.text(scale(tick), bottom + 10, label, _TICK_SIZE, palette.SOFT_INK, align="center")


def axis_up(scene: Scene, scale: Scale, left: float, right: float) -> None:
    for tick in scale.ticks:
        scene.box(left, scale(tick) - 0.5, right - left, 1, fill=GRID)
        label = scale.label(tick)
        scene.text(left - 6, scale(tick), label, _TICK_SIZE, palette.SOFT_INK, align="right")


def whisker(scene: Scene, low: float, high: float, y: float, color: str = palette.INK) -> None:
    scene.line([(low, y), (high, y)], stroke=color, width=2)
    for x in (low, high):
        scene.line([(x, y - 5), (x, y + 5)], stroke=color, width=2)


def diamond(
    scene: Scene, x: float, y: float, size: float, color: str, hollow: bool = False
) -> None:
    corners = [(x, y - size), (x + size, y), (x, y + size), (x - size, y)]
    scene.shape(corners, fill=palette.WHITE if hollow else color, stroke=color, width=2)


def dot(scene: Scene, x: float, y: float, size: float, color: str, hollow: bool = False) -> None:
    scene.disc(x, y, size, fill=palette.WHITE if hollow else color, stroke=color, width=2)


def flag(scene: Scene, x: float, top: float, bottom: float, text: str, color: str) -> None:
    """A dashed upright line with its name above it."""
    scene.line([(x, top), (x, bottom)], stroke=color, width=1.5, dashed=True)
    half = lettering.width_of(text, 12, True) / 2
    middle = min(scene.width - half - 4, max(half + 4, x))
    scene.text(middle, top - 8, text, 12, color, bold=True, align="center")


def bars(
    scene: Scene,
    top: float,
    rows: Mapping[str, Estimate],
    colors: Sequence[str] = (BEFORE,),
    marked: tuple[float, str] | None = None,
    show: Callable[[float], str] | None = None,
) -> float:
    """A bar with its interval for each row. `marked` is a value to point out, and its name."""
    share = all(found.share for found in rows.values())
    widest = max((lettering.width_of(name, 13) for name in rows), default=0)
    left = PAD + min(widest, scene.width * 0.34) + 10
    values = [0, *ends(rows.values()), *(marked[:1] if marked else ())]
    if not any(found.value < 0 for found in rows.values()) and not (marked and marked[0] < 0):
        # An interval of a rare count can reach below zero, where no count can be.
        values = [max(0, value) for value in values]
    scale = Scale.over(values, left, scene.width - PAD - 54, share)
    top += 16 if marked else 0
    pitch = _ROW + (4 if widest > scene.width * 0.34 else 0)
    bottom = top + pitch * len(rows)
    axis_across(scene, scale, top, bottom)
    for row, (name, found) in enumerate(rows.items()):
        y, color = top + pitch * (row + 0.5), colors[row % len(colors)]
        room = left - PAD - 9
        lifted = 7 * (len(lettering.wrapped(name, room, 13, most=2)) - 1)
        scene.text(left - 10, y - lifted, name, 13, align="right", width=room, lines=2)
        text = (show or found.show)(found.value)
        scene.text(scene.width - PAD, y, text, 14, bold=True, align="right")
        if found.known:
            start, end = sorted((scale(0), scale(found.value)))
            scene.box(start, y - 9, max(1, end - start), 18, 3, fill=BAR_TINTS[color], stroke=color)
            whisker(scene, scale(found.low), scale(found.high), y)
    if marked:
        flag(scene, scale(marked[0]), top, bottom, marked[1], GUESS)
    return bottom + 24


def band(
    scene: Scene, xs: Sequence[float], line: Sequence[Estimate], scale: Scale, color: str = BEFORE
) -> None:
    """A line through the values, inside the band of their intervals."""
    known = [(x, found) for x, found in zip(xs, line, strict=True) if found.known]
    if len(known) > 1:
        upper = [(x, scale(found.high)) for x, found in known]
        lower = [(x, scale(found.low)) for x, found in reversed(known)]
        scene.shape(upper + lower, fill=color, alpha=0.18)
        scene.line([(x, scale(found.value)) for x, found in known], stroke=color, width=2.5)


def labels_across(scene: Scene, y: float, labels: Mapping[float, str], room: float) -> None:
    """Labels at their places, leaving out any that would touch the one before."""
    free = -1.0
    for x, text in labels.items():
        text = lettering.trimmed(text, max(room, 44), _TICK_SIZE)
        half = lettering.width_of(text, _TICK_SIZE) / 2
        if x - half > free:
            scene.text(x, y, text, _TICK_SIZE, palette.SOFT_INK, align="center")
            free = x + half + 4


def shade(along: float) -> tuple[str, str]:
    """A fill from pale to deep blue, and an ink that can be read on it."""
    # The middle of the ramp is skipped: neither ink is readable there.
    deep = along > 0.5
    mix = 0.8 + 0.4 * (along - 0.5) if deep else along * 0.9
    pale, dark = (240, 246, 251), (14, 70, 122)
    fill = "".join(f"{round(a + (b - a) * mix):02x}" for a, b in zip(pale, dark, strict=True))
    return f"#{fill}", palette.WHITE if deep else palette.INK

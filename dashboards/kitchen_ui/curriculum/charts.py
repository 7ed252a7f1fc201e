"""Findings as still pictures, which look the same on a screen and on paper."""

from collections.abc import Callable, Iterable, Mapping
from math import ceil

from kitchen_core.lab import Estimate
from kitchen_ui.curriculum.axis import Axis
from kitchen_ui.curriculum.findings import Curves, Dots, Timeline, shown
from kitchen_ui.drawing import lettering
from kitchen_ui.drawing.palette import ACCENT, EDGE, GOOD, INK, LINK, SOFT_INK, WHITE
from kitchen_ui.drawing.scene import Scene

WIDE, NARROW = 520, 340
_COLOURS = (LINK, ACCENT, GOOD, "#7d3f98", "#96690a")
#: Corners of the marks that tell series apart. The first series has a disc.
_SHAPES = (
    (),
    ((0, -1.3), (1.3, 0), (0, 1.3), (-1.3, 0)),
    ((-1, -1), (1, -1), (1, 1), (-1, 1)),
    ((0, -1.3), (1.2, 1), (-1.2, 1)),
    ((0, 1.3), (1.2, -1), (-1.2, -1)),
)
BOTS, GUESS, HAND = range(3)


def dots(chart: Dots, width: int, marks: Mapping[str, int] | None = None) -> Scene:
    """`marks` gives some rows the mark of a guess or of a game played by hand."""
    known = [each for each in chart.rows.values() if each.known]
    ends = [0, *(end for each in known for end in (each.low, each.value, each.high))]
    ends += [chart.line[0]] if chart.line else []
    ends += [1] if any(each.share for each in known) else []
    longest = max((lettering.width_of(name, 13) for name in chart.rows), default=0)
    left = min(width * 0.36, longest) + 18
    axis = Axis(ends, left, width - 20, any(each.share for each in known), most=5)
    top, pitch = 18 if chart.line else 2, 38
    bottom = top + pitch * len(chart.rows)
    said = "; ".join(f"{name}: {shown(each)}" for name, each in chart.rows.items())
    scene = Scene(width, bottom + 20, f"{chart.title}. {said}")
    for tick in axis.ticks:
        scene.line([(axis(tick), top), (axis(tick), bottom)], stroke=EDGE)
        scene.text(axis(tick), bottom + 11, axis.label(tick), 12, SOFT_INK, align="center")
    if chart.line:
        x = axis(chart.line[0])
        scene.line([(x, top - 2), (x, bottom)], stroke=INK, dashed=True, width=1.5)
        _centred(scene, x, 8, chart.line[1], 0)
    for row, (name, each) in enumerate(chart.rows.items()):
        y, kind = top + pitch * row + 26, (marks or {}).get(name, BOTS)
        lines = len(lettering.wrapped(name, left - 14, 13, most=2))
        scene.text(
            left - 12, y - 4 - 7 * (lines - 1), name, 13, align="right", width=left - 14, lines=2
        )
        if each.known:
            zero, at = sorted((axis(0), axis(each.value)))
            scene.box(zero, y - 7, at - zero, 14, 3, fill=_COLOURS[kind], alpha=0.16)
            if each.margin:
                bar = [(axis(each.low), y), (axis(each.high), y)]
                scene.line(bar, stroke=_COLOURS[kind], width=3)
            _mark(scene, axis(each.value), y, kind, 5)
        _centred(scene, axis(each.value if each.known else 0), y - 15, shown(each), left - 6)
    return scene


def curves(chart: Curves, width: int) -> Scene:
    series = {name: [p for p in line if p[1].known] for name, line in chart.series.items()}
    found = [each for line in series.values() for _, each in line]
    heights = [0, *(end for each in found for end in (each.low, each.value, each.high))]
    heights += [y for _, y in chart.points.values()] + ([chart.line[0]] if chart.line else [])
    across = [x for line in series.values() for x, _ in line]
    across += [x for x, _ in chart.points.values()]
    scene = Scene(width, 0, f"{chart.title}, by {chart.x_label}. {_curves_in_words(chart)}")
    top = _legend(scene, series) + 18
    bottom = top + 190
    scene.height = bottom + 38
    xs = Axis(across, 46, width - 16, most=width // 55)
    ys = Axis(heights, bottom, top, any(each.share for each in found))
    for tick in ys.ticks:
        scene.line([(46, ys(tick)), (width - 16, ys(tick))], stroke=EDGE)
        scene.text(40, ys(tick), ys.label(tick), 12, SOFT_INK, align="right")
    for tick in xs.ticks:
        if tick == round(tick) or any(x != round(x) for x in across):
            scene.text(xs(tick), bottom + 12, xs.label(tick), 12, SOFT_INK, align="center")
    scene.text((width + 30) / 2, bottom + 29, chart.x_label, 13, align="center")
    for number, line in enumerate(series.values()):
        _curve(scene, [(xs(x), each) for x, each in line], ys, number)
    if chart.line:
        y = ys(chart.line[0])
        scene.line([(46, y), (width - 16, y)], stroke=INK, dashed=True, width=1.5)
        scene.text(width - 18, y - 9, chart.line[1], 12, bold=True, align="right")
    _named_points(scene, {name: (xs(x), ys(y)) for name, (x, y) in chart.points.items()})
    return scene


def timeline(chart: Timeline, width: int) -> Scene:
    left = max((lettering.width_of(name, 12) for name in chart.rows), default=0) + 10
    axis = Axis([0, chart.seconds], left, width - 16, most=width // 60)
    bottom = 24 * len(chart.rows) + 2
    scene = Scene(width, bottom + 20, chart.title)
    for tick in axis.ticks:
        scene.line([(axis(tick), 0), (axis(tick), bottom)], stroke=EDGE)
        scene.text(axis(tick), bottom + 11, f"{tick:g} s", 12, SOFT_INK, align="center")
    for row, (name, stretches) in enumerate(chart.rows.items()):
        y = 24 * row + 2
        scene.text(left - 6, y + 10, name, 12, align="right")
        for start, end, word in stretches:
            x, span = axis(start), axis(end) - axis(start)
            scene.box(x, y, span, 20, 4, fill="#dbe9f6", stroke=LINK)
            if span > 20:
                scene.text(x + span / 2, y + 10, word, 12, align="center", width=span - 2)
    return scene


def _curve(
    scene: Scene, line: list[tuple[float, Estimate]], ys: Callable[[float], float], number: int
) -> None:
    colour = _COLOURS[number % len(_COLOURS)]
    if any(each.margin for _, each in line):
        band = [(x, ys(each.high)) for x, each in line]
        scene.shape(band + [(x, ys(each.low)) for x, each in line[::-1]], fill=colour, alpha=0.15)
    scene.line([(x, ys(each.value)) for x, each in line], stroke=colour, width=2)
    if any(each.games for _, each in line) or len(line) > 2:
        for x, each in line[:: ceil(len(line) / 14)]:
            _mark(scene, x, ys(each.value), number, 4)


def _named_points(scene: Scene, points: Mapping[str, tuple[float, float]]) -> None:
    """Each name goes over its point, or else in the nearest place that no other name has."""
    taken: list[tuple[float, float, float]] = []
    for name, (x, y) in points.items():
        half = lettering.width_of(name, 12, True) / 2
        middle = _inside(scene, x, half, 46)
        near = [at for other, at, reach in taken if abs(other - middle) < half + reach + 4]
        places = (y + rise for rise in (-13, 14, -27, 28))
        place = next((p for p in places if all(abs(p - at) >= 13 for at in near)), y - 13)
        taken.append((middle, place, half))
        _centred(scene, x, place, name, 46)
    for x, y in points.values():
        _mark(scene, x, y, GUESS, 4)


def _legend(scene: Scene, names: Iterable[str]) -> float:
    x, y = 10.0, 9
    for number, name in enumerate(names):
        span = lettering.width_of(name, 13) + 32
        if x + span > scene.width + 10:
            x, y = 10, y + 18
        scene.line([(x - 9, y), (x + 9, y)], stroke=_COLOURS[number % len(_COLOURS)], width=2)
        _mark(scene, x, y, number, 4)
        scene.text(x + 13, y, name, 13)
        x += span + 4
    return y + 4


def _mark(scene: Scene, x: float, y: float, number: int, size: float) -> None:
    colour, corners = _COLOURS[number % len(_COLOURS)], _SHAPES[number % len(_SHAPES)]
    if corners:
        scene.shape([(x + a * size, y + b * size) for a, b in corners], fill=colour, stroke=WHITE)
    else:
        scene.disc(x, y, size + 0.5, fill=colour, stroke=WHITE)


def _centred(scene: Scene, x: float, y: float, text: str, left: float) -> None:
    """A label over a point, moved along if it would run off the plot."""
    half = lettering.width_of(text, 12, True) / 2
    x = _inside(scene, x, half, left)
    scene.box(x - half, y - 7, 2 * half, 13, 3, fill=WHITE)
    scene.text(x, y, text, 12, bold=True, align="center")


def _inside(scene: Scene, x: float, half: float, left: float) -> float:
    return max(left + half, min(x, scene.width - half * 1.1 - 1))


def _curves_in_words(chart: Curves) -> str:
    return " ".join(
        f"{name}: {shown(line[0][1])} at {line[0][0]:g}, {shown(line[-1][1])} at {line[-1][0]:g}."
        for name, line in chart.series.items()
        if line
    )

"""Readings along an axis, joined by lines inside the bands of their intervals."""

from collections.abc import Mapping, Sequence
from math import ceil
from typing import NamedTuple

from kitchen_ui.charts.frame import Frame
from kitchen_ui.charts.marks import Flag, Look, Reading, extent
from kitchen_ui.charts.scale import Axis, Scale
from kitchen_ui.drawing.lettering import width_of
from kitchen_ui.drawing.palette import ACCENT
from kitchen_ui.drawing.scene import Point, Scene


class Line(NamedTuple):
    points: Sequence[tuple[float, Reading]]
    look: Look = Look()
    #: False where nothing lies between the points. Each then stands on its own interval.
    joined: bool = True
    name: str = ""


def lines(
    frame: Frame,
    series: Sequence[Line],
    across: Axis,
    up: Axis,
    height: float = 185,
    flag: Flag | None = None,
    named: Mapping[str, Point] | None = None,
) -> None:
    """`named` are points that stand alone, each under its name."""
    scene, named = frame.scene, named or {}
    frame.note("lines", series=series, across=across, up=up, flag=flag, named=named)
    points = [point for line in series for point in line.points]
    points += [(x, Reading(y)) for x, y in named.values()]
    left, ys = frame.axis_up(up, extent((each for _, each in points), flag), height)
    xs = across.scale((x for x, _ in points), left + 8, frame.right - 12)
    frame.axis_across(xs)
    for line in series:
        _line(scene, line, xs, ys)
    if flag:
        y = ys(flag.value)
        scene.line([(left, y), (frame.right, y)], stroke=flag.colour, width=1.5, dashed=True)
        scene.text(frame.right - 2, y - 9, flag.name, 12, flag.colour, bold=True, align="right")
    _name(frame, {name: (xs(x), ys(y)) for name, (x, y) in named.items()}, left)


def _line(scene: Scene, line: Line, xs: Scale, ys: Scale) -> None:
    known, colour = [(xs(x), each) for x, each in line.points if each.known], line.look.colour
    if line.joined and len(known) > 1:
        if any(each.low < each.high for _, each in known):
            band = [(x, ys(each.high)) for x, each in known]
            band += [(x, ys(each.low)) for x, each in reversed(known)]
            scene.shape(band, fill=colour, alpha=0.17)
        scene.line([(x, ys(each.value)) for x, each in known], stroke=colour, width=2.5)
    # Markers are thinned out so that they do not touch. The last point always has one.
    every = ceil(20 * len(known) / (xs.end - xs.start))
    for index, (x, each) in enumerate(known, 1 - len(known)):
        y = ys(each.value)
        if not line.joined:
            scene.line([(x, ys(each.low)), (x, ys(each.high))], stroke=colour, width=3)
        if each.spot:
            line.look.mark(scene, x, y, 5)
            scene.spot(x - 12, y - 12, 24, 24, *each.spot)
        elif line.look.marker and index % every == 0:
            line.look.mark(scene, x, y, 3.8)


def _name(frame: Frame, points: Mapping[str, Point], left: float) -> None:
    """Each name goes over its point, or else in the nearest place that no other name has."""
    taken: list[tuple[float, float, float]] = []
    for name, (x, y) in points.items():
        half = width_of(name, 12, True) / 2
        middle = frame.inside(x, half, left)
        near = [at for other, at, reach in taken if abs(other - middle) < half + reach + 4]
        places = (y + rise for rise in (-13, 14, -27, 28))
        place = next((p for p in places if all(abs(p - at) >= 13 for at in near)), y - 13)
        taken.append((middle, place, half))
        frame.tag(x, place, name, left=left)
    for x, y in points.values():
        Look(ACCENT, "diamond").mark(frame.scene, x, y, 3.8)

"""Charts with a row for each amount."""

from collections.abc import Sequence
from dataclasses import replace

from kitchen_ui.charts.frame import Frame
from kitchen_ui.charts.marks import Flag, Reading, extent
from kitchen_ui.charts.scale import Axis
from kitchen_ui.drawing.palette import INK
from kitchen_ui.drawing.scene import Scene

#: Each row's name and reading.
Rows = Sequence[tuple[str, Reading]]


def bars(frame: Frame, rows: Rows, axis: Axis, flag: Flag | None = None) -> None:
    """A bar for each row. One with an interval is pale, under a whisker."""
    scene, readings = frame.scene, [each for _, each in rows]
    if not any(each.value < 0 for each in readings) and not (flag and flag.value < 0):
        # An interval of a rare count can reach below zero, where no count can be.
        axis = replace(axis, floor=0)
    frame.note("bars", rows=rows, axis=axis, flag=flag)
    top = frame.y = frame.y + (16 if flag else 0)
    names = [name for name, _ in rows]
    pitch = frame.pitch_for(names, 30)
    left, middles = frame.rows(names, pitch)
    scale = axis.scale([0, *extent(readings, flag)], left, frame.right - 54)
    frame.axis_across(scale, pitch * len(rows))
    for each, y in zip(readings, middles, strict=True):
        start, end = sorted((scale(0), scale(each.value)))
        if each.known:
            look = each.look._replace(hollow=each.has_interval)
            look.block(scene, start, y - 9, max(1, end - start), 18)
        if each.known and each.has_interval:
            _whisker(scene, scale(each.low), scale(each.high), y, INK, 2)
        x = frame.right if each.has_interval else end + 5
        scene.text(x, y, each.text, 14, bold=True, align="right" if each.has_interval else "left")
    if flag:
        frame.flag(flag, scale, top, top + pitch * len(rows))


def intervals(frame: Frame, rows: Rows, axis: Axis, flag: Flag | None = None) -> None:
    """A marker on its interval for each row, with its text above it."""
    frame.note("intervals", rows=rows, axis=axis, flag=flag)
    scene, readings = frame.scene, [each for _, each in rows]
    top = frame.y = frame.y + (16 if flag else 0)
    names = [name for name, _ in rows]
    pitch = frame.pitch_for(names, 38)
    left, middles = frame.rows(names, pitch)
    scale = axis.scale([0, *extent(readings, flag)], left + 6, frame.right - 20)
    frame.axis_across(scale, pitch * len(rows))
    if flag:
        frame.flag(flag, scale, top, top + pitch * len(rows))
    for (name, each), middle in zip(rows, middles, strict=True):
        x, y, colour = scale(each.value if each.known else 0), middle + 7, each.look.colour
        if each.known:
            scene.box(min(x, scale(0)), y - 7, abs(x - scale(0)), 14, 3, fill=colour, alpha=0.16)
            if each.low < each.high:
                _whisker(scene, scale(each.low), scale(each.high), y, colour, 2.5)
            each.look.mark(scene, x, y, 5)
        frame.tag(x, y - 15, each.text, INK if name else colour, left)


def tallies(frame: Frame, groups: Sequence[tuple[str, Sequence[Reading]]]) -> None:
    """Under each heading, a few bars that say their own counts. Large, for a projector."""
    most = max((each.value for _, group in groups for each in group), default=0) or 1
    for heading, group in groups:
        frame.write(heading, 16, bold=True)
        for each in group:
            length = max(2, (frame.right - frame.left - 186) * each.value / most)
            frame.scene.box(frame.left, frame.y - 2, length, 19, 4, fill=each.look.colour)
            frame.scene.text(frame.left + length + 8, frame.y + 8, each.text, 14)
            frame.y += 24


def _whisker(scene: Scene, low: float, high: float, y: float, colour: str, width: float) -> None:
    scene.line([(low, y), (high, y)], stroke=colour, width=width)
    for x in low, high:
        scene.line([(x, y - 5), (x, y + 5)], stroke=colour, width=2)

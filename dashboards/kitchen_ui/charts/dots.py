"""Charts with a dot for each observation."""

from collections import Counter
from collections.abc import Sequence

from kitchen_ui.charts.frame import GUTTER, Frame
from kitchen_ui.charts.marks import Look, Reading, extent
from kitchen_ui.charts.scale import Axis
from kitchen_ui.drawing.palette import DASHES, INK, WHITE

_DOT, _GAP, _ROW = 13, 5, 96


def columns_that_fit(frame: Frame, dots_in_each: int) -> int:
    return (frame.right - frame.left - GUTTER) // (_DOT * dots_in_each + _GAP)


def columns(
    frame: Frame,
    groups: Sequence[Sequence[Reading]],
    joined: bool,
    across: str,
    up: str,
    names: Sequence[str],
) -> None:
    """A column for each group, so that no dot hides another. What is not known is a cross.

    `across` and `up` say what the axes count, and `names` what each place in a group stands for.
    """
    if groups:
        frame.note("columns", groups=groups, joined=joined, across=across, up=up, names=names)
    scene = frame.scene
    left, scale = frame.axis_up(Axis(), extent(each for group in groups for each in group), 104)
    for index, group in enumerate(groups):
        first = left + (_DOT * len(group) + _GAP) * index + 9
        heights = [scale(each.value) if each.known else scale.start for each in group]
        places = [(first + _DOT * side, y) for side, y in enumerate(heights)]
        if joined and len(places) > 1:
            scene.line(places, stroke=DASHES, width=1.5)
        for (x, y), each in zip(places, group, strict=True):
            if each.known:
                each.look.mark(scene, x, y, 4.4)
            else:
                scene.text(x, y, "×", 16, bold=True, align="center")
            if each.spot:
                scene.spot(x - _DOT / 2, y - 12, _DOT, 24, *each.spot)
    frame.y += 12


def heaps(frame: Frame, rows: Sequence[tuple[Sequence[float], Reading]], axis: Axis) -> None:
    """Each row's values as a histogram of dots, over their middle. Large, for a projector.

    The middle's text heads the row, and its look colours the dots.
    """
    scene, top = frame.scene, frame.y
    seen = [value for values, middle in rows for value in (*values, middle.value)]
    scale = axis.scale(seen, frame.left + 26, frame.right - 32)
    frame.axis_across(scale, _ROW * len(rows) + 2, size=14)
    for row, (values, middle) in enumerate(rows):
        y, size = top + _ROW * row + 80, 16 if scene.width > 400 else 12
        scene.box(0, y - 80, scene.width, 24, fill=WHITE)
        scene.text(frame.left, y - 68, middle.text, size, bold=True, width=scene.width)
        for column, count in Counter(round(scale(value) / 12) for value in values).items():
            for level in range(count):
                height = 14 + level * min(11, 34 / count)
                middle.look.mark(scene, column * 12, y - height, 5.5, WHITE)
        if middle.has_interval:
            scene.line([(scale(middle.low), y), (scale(middle.high), y)], width=3)
        Look(INK, "diamond").mark(scene, scale(middle.value), y, 6, WHITE)

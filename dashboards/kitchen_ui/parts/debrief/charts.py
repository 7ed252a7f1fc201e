"""A debrief's charts. Markers, hatching and signs say all that their colours do."""

from collections.abc import Callable, Mapping, Sequence
from itertools import cycle
from math import ceil

import htpy as h

from kitchen_core.teaching import Span
from kitchen_ui.drawing import lettering, palette
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page.markup import action, picture
from kitchen_ui.parts.tinker.plot import GRID, Scale, axis_across, axis_up
from kitchen_ui.words import WORDS

say = WORDS.under("debrief").say

_WIDE, _CARD, _NARROW = 1300, 420, 350
_ROW = 30
_STATES = ("#3f9467", palette.COIN, "#e88a74", "#8db8de", "#e6dccb", "#c4a3d3")
_HATCHES = ("", ".", "x", "/", "|", "\\")
#: Corners of the markers that tell lines apart. The first line has a disc.
_MARKERS = (
    (),
    ((-4, -4), (4, -4), (4, 4), (-4, 4)),
    ((0, -6), (5, 4), (-5, 4)),
    ((0, -6), (6, 0), (0, 6), (-6, 0)),
    ((0, 6), (5, -4), (-5, -4)),
    ((-7, -2), (7, -2), (7, 2), (-7, 2)),
)
_MOST_MARKERS = 20
_TICK_SECONDS = (1, 2, 5, 10, 15, 30, 60, 120, 300, 600)


def timeline(spans: Sequence[Span], step_at: Callable[[float], int], page_width: int) -> h.Node:
    """Tapping a bar calls `on_timeline` with the step at which it began."""
    rows = list(dict.fromkeys(span.row for span in spans))
    states = dict.fromkeys([*WORDS.lines("debrief.states"), *(span.state for span in spans)])
    looks = dict(zip(states, zip(cycle(_STATES), cycle(_HATCHES)), strict=False))
    shares = _shares(spans, list(states))
    label = say("timeline_label", shares=", ".join(shares.values()))
    scene = Scene(max(_NARROW, min(_WIDE, page_width - 60)), 0, label)
    places = _legend(scene, list(shares.values()))
    for state, (x, y) in zip(shares, places, strict=True):
        scene.box(x - 9, y - 8, 18, 16, fill=looks[state][0], hatch=looks[state][1])
    top = places[-1][1] + 16
    scene.height = top + _ROW * len(rows) + 38
    end = max(span.end for span in spans) or 1
    scale = Scale(0, end, (), _row_names(scene, top, rows), scene.width - 16)
    _clock_axis(scene, scale, top, top + _ROW * len(rows))
    taps = []
    for span in spans:
        x, y = scale(span.start), top + _ROW * rows.index(span.row) + 4
        width, (fill, hatch) = scale(span.end) - x, looks[span.state]
        scene.box(x, y, width, _ROW - 8, fill=fill, hatch=hatch, stroke=palette.WHITE)
        area = (
            f"left:{x / scene.width:.2%};top:{y / scene.height:.2%};border-radius:0;"
            f"width:{width / scene.width:.2%};height:{(_ROW - 8) / scene.height:.2%}"
        )
        # Not buttons: there can be hundreds, and keyboards have the replay's slider.
        taps.append(h.span(".spot", style=area, data_do=action("timeline", step_at(span.start))))
    frame = f"position:relative;width:100%;max-width:{scene.width}px;margin:0 auto"
    return h.div(".timeline", style=frame)[picture(scene), taps]


def curves(
    title: str, lines: Mapping[str, Sequence[float]], round_name: str, narrow: bool
) -> h.Node:
    ends = ", ".join(f"{name} {values[-1]:g}" for name, values in lines.items() if values)
    label = say("curves_label", title=title, ends=ends)
    scene = Scene(_NARROW if narrow else _CARD, 0, label)
    places = _legend(scene, list(lines))
    top = places[-1][1] + 22
    bottom = top + 180
    scene.height = bottom + 42
    count = max(map(len, lines.values()))
    across = Scale.over([0, count - 1], 50, scene.width - 16)
    up = Scale.over([value for values in lines.values() for value in values], bottom, top)
    axis_up(scene, up, 44, scene.width - 10)
    for tick in across.ticks:
        if tick == round(tick):
            _under(scene, across(tick), bottom + 15, across.label(tick))
    _under(scene, (across.start + across.end) / 2, bottom + 32, say("after", round=round_name))
    looks = zip(lines.values(), places, cycle(palette.SEATS), cycle(_MARKERS))
    for values, key, colour, corners in looks:
        points = [(across(number), up(value)) for number, value in enumerate(values)]
        if len(points) > 1:
            scene.line(points, stroke=colour, width=2.5)
        for x, y in [key, *points[:: -ceil(count / _MOST_MARKERS)]]:
            if corners:
                scene.shape([(x + right, y + down) for right, down in corners], fill=colour)
            else:
                scene.disc(x, y, 4.5, fill=colour)
    return picture(scene)


def bars(title: str, amounts: Mapping[str, float], narrow: bool) -> h.Node:
    figures = {name: f"{round(value, 1):g}".replace("-", "−") for name, value in amounts.items()}
    listed = ", ".join(f"{name} {figure}" for name, figure in figures.items())
    bottom = _ROW * len(amounts)
    scene = Scene(_NARROW if narrow else _CARD, bottom + 22, f"{title}: {listed}")
    left = _row_names(scene, 0, list(amounts))
    scale = Scale.over([0, *amounts.values()], left, scene.width - 42)
    axis_across(scene, scale, 0, bottom)
    for row, (name, value) in enumerate(amounts.items()):
        y = _ROW * (row + 0.5)
        start, end = sorted((scale(0), scale(value)))
        scene.box(
            start, y - 10, end - start, 20, fill=palette.ACCENT if value < 0 else palette.LINK
        )
        scene.text(end + 5, y, figures[name], 13, bold=True)
    return picture(scene)


def _shares(spans: Sequence[Span], states: Sequence[str]) -> dict[str, str]:
    """Each state that occurs, named with its share of the time."""
    whole = sum(span.end - span.start for span in spans) or 1
    return {
        state: f"{state} {sum(lengths) / whole:.0%}"
        for state in states
        if (lengths := [span.end - span.start for span in spans if span.state == state])
    }


def _legend(scene: Scene, names: Sequence[str]) -> list[tuple[float, float]]:
    """Write the names in rows. Returns where the sample beside each belongs."""
    places, x, y = [], 10.0, 10.0
    for name in names:
        width = lettering.width_of(name, 12) + 40
        if x + width > scene.width + 20 and x > 10:
            x, y = 10, y + 20
        places.append((x, y))
        scene.text(x + 13, y, name, 12, width=scene.width - x - 13)
        x += width
    return places


def _row_names(scene: Scene, top: float, names: Sequence[str]) -> float:
    """Write a name beside each row. Returns the `x` at which the rows may begin."""
    room = min(scene.width * 0.4, max(lettering.width_of(name, 12) for name in names) + 4)
    for row, name in enumerate(names):
        lifted = 7 * (len(lettering.wrapped(name, room, 12, most=2)) - 1)
        y = top + _ROW * (row + 0.5) - lifted
        scene.text(room, y, name, 12, align="right", width=room, lines=2)
    return room + 8


def _clock_axis(scene: Scene, scale: Scale, top: float, bottom: float) -> None:
    least = 60 * scale.high / (scale.end - scale.start)
    step = next((each for each in _TICK_SECONDS if each >= least), 600 * ceil(least / 600))
    for tick in range(0, int(scale.high) + 1, step):
        scene.box(scale(tick) - 0.5, top, 1, bottom - top, fill=GRID)
        _under(scene, scale(tick), bottom + 10, f"{tick // 60}:{tick % 60:02}")
    _under(scene, (scale.start + scale.end) / 2, bottom + 28, say("minutes"))


def _under(scene: Scene, x: float, y: float, text: str) -> None:
    scene.text(x, y, text, 12, palette.SOFT_INK, align="center")

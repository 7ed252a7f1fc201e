"""A chart as a Bokeh figure of its own, for Panel. It is built once and updated by data."""

from collections.abc import Callable, Mapping, Sequence
from math import cos, sin, tau
from typing import Any

from bokeh.core.properties import field, value
from bokeh.models import ColumnDataSource, HoverTool, TapTool
from bokeh.plotting import figure

from kitchen_ui.drawing.palette import FONT
from kitchen_ui.drawing.scene import Point, Scene

Mark = Mapping[str, Any]
_CIRCLE = [(cos(tau * n / 16), sin(tau * n / 16)) for n in range(16)]


class ChartFigure:
    """`picked` is called with the tap of the spot that was clicked."""

    def __init__(self, picked: Callable[..., object]) -> None:
        self._picked, self._taps = picked, list[Any]()
        names = ("boxes", "lines", "shapes", "texts", "spots")
        self.sources = {name: ColumnDataSource(name=name) for name in names}
        self.plot = plot = figure(
            x_range=(0, 1), y_range=(1, 0), tools="", toolbar_location=None, min_border=0
        )
        plot.axis.visible = plot.grid.visible = False
        plot.outline_line_color = None
        self.show(Scene(1, 1, ""))
        stroke = {"line_color": "stroke", "line_width": "width", "line_dash": field("dash")}
        filled = stroke | {"fill_color": "fill", "fill_alpha": "alpha"}
        plot.patches("xs", "ys", source=self.sources["boxes"], **filled)
        plot.multi_line("xs", "ys", source=self.sources["lines"], **stroke)
        plot.patches("xs", "ys", source=self.sources["shapes"], **filled)
        plot.text(
            "x", "y", "text", source=self.sources["texts"], text_color="fill",
            text_font=value(FONT), text_font_size=field("size"), text_font_style=field("style"),
            text_align=field("align"), text_baseline="middle",
        )  # fmt: skip
        spots = plot.block("x", "y", "w", "h", source=self.sources["spots"], alpha=0)
        spots.selection_glyph = spots.nonselection_glyph = None
        plot.add_tools(HoverTool(renderers=[spots], tooltips="@label"), TapTool(renderers=[spots]))
        self.sources["spots"].selected.on_change("indices", self._selected)

    def show(self, scene: Scene) -> None:
        plot, marks = self.plot, scene.marks
        plot.update(width=int(scene.width), height=int(scene.height))
        plot.x_range.end, plot.y_range.start = scene.width, scene.height
        texts = [mark for mark in marks if mark["kind"] == "text"]
        data = {
            "boxes": _outlines([m for m in marks if m["kind"] == "box" and not _is_disc(m)]),
            "lines": _outlines([m for m in marks if m["kind"] == "line"]),
            "shapes": _outlines([m for m in marks if m["kind"] == "shape" or _is_disc(m)]),
            "texts": {
                **{name: [m[name] for m in texts] for name in ("x", "y", "text", "fill", "align")},
                "size": [f"{m['size']}px" for m in texts],
                "style": ["bold" if m["bold"] else "normal" for m in texts],
            },
            "spots": {
                **{name: [s.area[n] for s in scene.spots] for n, name in enumerate("xywh")},
                "label": [spot.label for spot in scene.spots],
            },
        }
        self._taps = [spot.tap for spot in scene.spots]
        for name, columns in data.items():
            self.sources[name].data = columns

    def _selected(self, attr: str, old: Sequence[int], new: Sequence[int]) -> None:
        if new and new[0] < len(self._taps):
            self._picked(*self._taps[new[0]])
            self.sources["spots"].selected.indices = []


def _is_disc(mark: Mark) -> bool:
    return bool(mark["kind"] == "box" and mark["w"] == mark["h"] == 2 * mark["r"])


def _corners(mark: Mark) -> Sequence[Point]:
    if mark["kind"] != "box":
        return list(mark["points"])
    x, y, w, h, r = (mark[name] for name in "xywhr")
    if _is_disc(mark):
        return [(x + r + r * across, y + r + r * down) for across, down in _CIRCLE]
    return [(x, y), (x + w, y), (x + w, y + h), (x, y + h)]


def _outlines(marks: Sequence[Mark]) -> dict[str, list[Any]]:
    corners = [_corners(mark) for mark in marks]
    return {
        "xs": [[x for x, _ in each] for each in corners],
        "ys": [[y for _, y in each] for each in corners],
        "fill": [mark.get("fill") for mark in marks],
        "stroke": [mark.get("stroke") for mark in marks],
        "width": [mark.get("width", 1) for mark in marks],
        "alpha": [mark.get("alpha", 1) for mark in marks],
        "dash": ["dashed" if mark.get("dashed") else "solid" for mark in marks],
    }

"""The Bokeh figure on which every board is drawn. It is built once; `stage.js` fills its data."""

from functools import cache
from pathlib import Path
from typing import Any

import bokeh
from bokeh import models
from bokeh.core.properties import field
from bokeh.embed import json_item

from kitchen_ui.drawing.palette import FONT, INK

#: Bokeh paints glyph by glyph, so a shape can cover a text only from a higher layer.
STILL_LAYERS = 4

_DRAW_ICON = """
export default ({source}, _, {ctx, i, r}) => {
  const {bitmap, alpha} = source.data
  if (!bitmap[i]) return
  ctx.globalAlpha = alpha[i]
  ctx.drawImage(bitmap[i], -r, -r, 2 * r, 2 * r)
  ctx.globalAlpha = 1
}"""
_DRAW_TEXT = """
export default ({source, font}, _, {ctx, i, r}) => {
  const {text, fill, style, align} = source.data
  ctx.font = `${style[i]} ${2 * r}px ${font}`
  ctx.fillStyle = fill[i]
  ctx.textAlign = align[i]
  ctx.textBaseline = "alphabetic"
  ctx.fillText(text[i], 0, 0.7 * r)
}"""


@cache
def browser_kit() -> dict[str, Any]:
    """What a browser needs in order to draw: the installed BokehJS, and the figure."""
    script = Path(bokeh.__file__).parent / "server/static/js/bokeh.min.js"
    return {"bokeh": script.read_text(encoding="utf-8"), "figure": json_item(_figure())}


def _figure() -> Any:
    plot = models.Plot(
        name="stage",
        x_range=models.Range1d(0, 1),
        y_range=models.Range1d(1, 0),
        toolbar_location=None,
        min_border=0,
        outline_line_color=None,
        background_fill_color=None,
        border_fill_color=None,
        lod_threshold=None,
    )
    for layer in range(STILL_LAYERS):
        _add_layer(plot, str(layer), "glyph")
    # The overlay is a canvas of its own, so sand and moving pieces repaint without the board.
    sand = _source("sand", "x y inner outer end fill")
    ring = models.AnnularWedge(
        x="x", y="y", inner_radius="inner", outer_radius="outer", start_angle=1.5708,
        end_angle="end", direction="clock", fill_color="fill", line_color=None,
    )  # fmt: skip
    _add(plot, sand, ring, "overlay")
    _add_layer(plot, "moving", "overlay")
    return plot


def _add_layer(plot: Any, layer: str, level: str) -> None:
    stroke = {
        "xs": "xs", "ys": "ys", "line_color": "stroke", "line_width": "width",
        "line_dash": field("dash"), "line_alpha": "alpha", "line_join": "round",
    }  # fmt: skip
    shapes = models.Patches(**stroke, fill_color="fill", fill_alpha="alpha")
    _add(plot, _source(f"shape {layer}", "xs ys stroke width dash alpha fill"), shapes, level)
    # Bokeh makes a canvas for every shape that could be hatched, so the few that are go apart.
    hatching = models.Patches(
        xs="xs", ys="ys", fill_color=None, line_color=None,
        hatch_pattern=field("hatch"), hatch_color=INK, hatch_alpha=0.3,
    )  # fmt: skip
    _add(plot, _source(f"hatch {layer}", "xs ys hatch"), hatching, level)
    lines = models.MultiLine(**stroke, line_cap=field("cap"))
    _add(plot, _source(f"line {layer}", "xs ys stroke width dash alpha cap"), lines, level)
    icons = _source(f"icon {layer}", "x y size angle bitmap alpha")
    _add(plot, icons, _marker("@icon", _DRAW_ICON, icons, angle="angle"), level)
    # Bokeh's own text glyph measures every text several times over, which takes most of a frame.
    texts = _source(f"text {layer}", "x y size text fill style align")
    _add(plot, texts, _marker("@text", _DRAW_TEXT, texts), level)


def _marker(name: str, code: str, source: Any, **more: str) -> Any:
    painter = models.CustomJS(args={"source": source, "font": FONT}, code=code)
    return models.Scatter(x="x", y="y", size="size", marker=name, defs={name: painter}, **more)


def _source(name: str, columns: str) -> Any:
    return models.ColumnDataSource({column: [] for column in columns.split()}, name=name)


def _add(plot: Any, source: Any, glyph: Any, level: str) -> None:
    plot.add_glyph(
        source, glyph, level=level, selection_glyph=None, nonselection_glyph=None, muted_glyph=None
    )

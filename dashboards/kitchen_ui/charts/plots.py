"""A frame's notes as Bokeh figures in the data's own units.

Import this only when a figure is asked for: the static site has no Bokeh.
"""

from collections.abc import Callable, Iterable
from math import ceil

from bokeh.models import ColorBar, Legend, Title
from bokeh.plotting import figure

from kitchen_ui.charts import plot_kinds
from kitchen_ui.charts.frame import Note
from kitchen_ui.charts.plot_frame import folded, say, style
from kitchen_ui.drawing.palette import FONT, INK, SOFT_INK

_KINDS: dict[str, Callable[..., None]] = {
    "bars": plot_kinds.bars,
    "intervals": plot_kinds.intervals,
    "columns": plot_kinds.columns,
    "lines": plot_kinds.lines,
    "heat_map": plot_kinds.heat_map,
    "timeline": plot_kinds.timeline,
}
#: Bokeh does not wrap text, so titles and captions are folded to fit a phone.
_TEXT_WIDTH = 335
_AXIS_AND_TOOLS = 100


def figure_of(note: Note) -> figure:
    """Every figure that the kit hands out is made here."""
    plot = figure(
        name=note.title,
        sizing_mode="stretch_width",
        tools="box_zoom,pan,reset,save",
        # Nothing is active at first, so that a finger or a wheel still scrolls the page.
        active_drag=None,
        # Above, it would share a line with the title, and be pushed off a phone.
        toolbar_location="below",
    )
    plot.toolbar.logo = None
    _KINDS[note.kind](plot, **note.data)
    style(plot)
    # Text starts at the figure's edge. From where the marks begin it could run off the far side.
    lettering = {"text_font": FONT, "offset": 6 - plot.min_border_left}
    title = folded(note.title, _TEXT_WIDTH, 14, bold=True)
    plot.title = Title(text=title, text_font_size="14px", text_color=INK, **lettering)
    if note.captions:
        caption = Title(
            name="caption",
            text="\n".join(folded(each, _TEXT_WIDTH, 11) for each in note.captions),
            text_font_size="11px",
            text_font_style="normal",
            text_color=SOFT_INK,
            **lettering,
        )
        # The toolbar shares a line with the first title on its side, so it is given a blank one.
        plot.add_layout(Title(text=""), "below")
        plot.add_layout(caption, "below")
    # While the frame has a height of its own, Bokeh ignores a `height` that someone sets.
    plot.update(height=plot.frame_height + _height_round(plot), frame_height=None)
    return plot


def figures_of(notes: Iterable[Note]) -> dict[str, figure]:
    """By title. One that is already taken gets a number."""
    made: dict[str, figure] = {}
    for note in notes:
        title, n = note.title, 1
        while title in made:
            n += 1
            title = say("again", title=note.title, n=n)
        made[title] = figure_of(note._replace(title=title))
    return made


def _height_round(plot: figure) -> int:
    """About how many pixels the words and keys above and below the marks take."""
    ticks = plot.xaxis[0].major_label_overrides.values()
    lines = sum(each.text.count("\n") + 1 for each in plot.select(Title) if each.text)
    lines += plot.xaxis[0].axis_label.count("\n") + max((t.count("\n") for t in ticks), default=0)
    key_rows = sum(ceil(len(key.items) / key.ncols) for key in plot.select(Legend))
    return int(_AXIS_AND_TOOLS + 16 * lines + 26 * key_rows + 62 * len(plot.select(ColorBar)))

"""Has a notebook show Bokeh figures and Panel layouts live and offline, with no set-up cell.

It is switched on by the first use of a part, so a notebook that uses none is left alone.
"""

import sys
from functools import cache
from typing import Any

from IPython import get_ipython
from IPython.display import display

from kitchen_ui.page.links import under_voila


def under_panel_serve() -> bool:
    document = sys.modules["panel"].state.curdoc if "panel" in sys.modules else None
    return bool(document and document.session_context)


def close_with_session(widget: Any) -> None:
    """ipywidgets keeps every widget until it is closed, and `panel serve` outlives its visitors."""

    def close(_: object) -> None:
        widget.close()
        widget.layout.close()

    if under_panel_serve():
        sys.modules["panel"].state.on_session_destroyed(close)


def draw_figures() -> None:
    _draw("bokeh.models.layouts", "LayoutDOM", _display_figure)


def draw_panel() -> None:
    _draw("panel.viewable", "Viewable", _display_layout)


def load_ipython_extension(shell: object) -> None:
    """`kitchen app` loads this into the kernels of somebody's own notebook."""
    draw_figures()
    draw_panel()


def _draw(module: str, name: str, how: Any) -> None:
    if getattr(shell := get_ipython(), "kernel", None) is not None:
        shell.display_formatter.ipython_display_formatter.for_type_by_name(module, name, how)


def _display_figure(figure: Any) -> None:
    from kitchen_ui.widgets.bridge import as_widget

    display(as_widget(figure))


def _display_layout(layout: Any) -> None:
    from kitchen_ui.widgets.bridge import holds_ipywidgets

    if holds_ipywidgets(layout) and not under_voila():
        # Only Panel's own way of talking to JupyterLab can carry those.
        _load_panels_own_way()
        data, metadata = layout._repr_mimebundle_()
        display(data, metadata=metadata, raw=True)
    else:
        _display_figure(layout)


@cache
def _load_panels_own_way() -> None:
    sys.modules["panel"].extension(inline=True)

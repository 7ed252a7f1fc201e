"""The engine draws nothing. When a picture is asked for, and only then, it loads `kitchen_ui`."""

import sys
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from html import escape
from pkgutil import resolve_name
from typing import Any


def board_picture(game: object) -> str:
    return str(resolve_name("kitchen_ui.boards:picture_of")(game))


def record_picture(game: object | None, line: str) -> str:
    """A line about a record, over the board that it leads to, if it leads to one."""
    return f"<div><p>{escape(line)}</p>{'' if game is None else board_picture(game)}</div>"


def result_picture(experiment: object, kind: str) -> str:
    """An experiment as "html" for a notebook, an "svg" image, or a whole "page"."""
    return str(resolve_name("kitchen_ui.parts.tinker.painting:paint")(experiment, kind))


def result_figure(experiment: object) -> Any:
    _draw_figures_here()
    return resolve_name("kitchen_ui.parts.tinker.painting:main_figure")(experiment)


def result_figures(experiment: object) -> dict[str, Any]:
    _draw_figures_here()
    return dict(resolve_name("kitchen_ui.parts.tinker.painting:all_figures")(experiment))


def review_picture(review: object) -> str:
    return str(resolve_name("kitchen_ui.parts.debrief.chances:paint")(review))


def review_figure(review: object) -> Any:
    _draw_figures_here()
    return resolve_name("kitchen_ui.parts.debrief.chances:figure_of")(review)


def live_progress() -> AbstractContextManager[Callable[[Any], object] | None]:
    """In a notebook, gives a function that shows an experiment so far. Elsewhere it gives None."""
    if not _in_a_notebook():
        return nullcontext()
    return resolve_name("kitchen_ui.hosts.notebook_progress:notebook_progress")()  # type: ignore[no-any-return]


def _draw_figures_here() -> None:
    if _in_a_notebook():
        resolve_name("kitchen_ui.widgets.notebook:draw_figures")()


def _in_a_notebook() -> bool:
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return getattr(shell, "kernel", None) is not None

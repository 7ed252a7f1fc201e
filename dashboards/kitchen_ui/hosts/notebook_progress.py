"""A long run in a notebook, shown while it lasts."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Any

from kitchen_core import lab
from kitchen_ui.words import WORDS

say = WORDS.under("tinker.notebook").say

#: A run that is over sooner than this shows nothing.
_QUIET_SECONDS = 0.7


@contextmanager
def notebook_progress() -> Iterator[Callable[[lab.Experiment], None]]:
    """Under the running cell, show a long run's chart as it grows. It leaves nothing behind."""
    start, shown = monotonic(), list[Any]()

    def report(experiment: lab.Experiment) -> None:
        if experiment.done or monotonic() - start < _QUIET_SECONDS:
            return
        import htpy as h
        from IPython.display import display
        from ipywidgets import HTML

        from kitchen_ui.parts.tinker.painting import paint

        if not shown:
            widget = HTML()
            # Without a text form, it cannot upset a check of the notebook's stored output.
            view = {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}
            bundle = {"application/vnd.jupyter.widget-view+json": view}
            shown.extend([widget, display(bundle, raw=True, display_id=True)])
        bar = h.progress(value=f"{experiment.progress:.3f}", aria_label=say("progress"))
        note = say("played", played=experiment.played, planned=experiment.planned)
        shown[0].value = str(h.p[bar, " ", note]) + paint(experiment, "html")

    try:
        yield report
    finally:
        if shown:
            shown[1].update({"text/html": ""}, raw=True)
            shown[0].close()

"""The design lab's screens: the Tinker tab, its charts, and a Panel dashboard.

Importing this lets the lab's results draw themselves. All else loads when it is first used.
"""

from contextlib import AbstractContextManager
from typing import TYPE_CHECKING, Any

from kitchen_core import BadInput
from kitchen_core.lab import hooks

if TYPE_CHECKING:
    from kitchen_core.lab import Experiment
    from kitchen_core.lab.variants import Playable
    from kitchen_ui.page.widget import ScreenWidget

__all__ = ["dashboard", "explore"]


def dashboard(rules: "Playable", players: int | None = None) -> Any:
    """The lab as a Panel dashboard: a notebook cell's value, or `.servable()` in `panel serve`."""
    from kitchen_ui.tinker.panel_lab import hosted

    return hosted(rules, players)


def explore(experiment: "Experiment") -> "ScreenWidget":
    """A lab result as a live widget, whose dots open replays. One not yet run is run there."""
    from kitchen_core.lab import Experiment
    from kitchen_ui.page.widget import ScreenWidget
    from kitchen_ui.tinker.view import ExperimentView

    if not isinstance(experiment, Experiment):
        raise BadInput("explore takes a result of the lab, such as lab.compare(...).")
    return ScreenWidget(lambda visit: ExperimentView(visit, experiment))


def _paint(experiment: "Experiment", kind: str) -> str:
    from kitchen_ui.tinker.painting import paint

    return paint(experiment, kind)


def _report() -> AbstractContextManager[Any]:
    from kitchen_ui.tinker.progress import notebook_progress

    return notebook_progress()


hooks.painter, hooks.reporter = _paint, _report

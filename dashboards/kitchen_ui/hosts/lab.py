"""The lab as an ipywidget and as a Panel dashboard. Each loads when it is first used."""

from typing import TYPE_CHECKING, Any

from kitchen_core import BadInput
from kitchen_ui.words import WORDS

if TYPE_CHECKING:
    from kitchen_core.lab import Experiment
    from kitchen_core.lab.variants import Playable
    from kitchen_ui.hosts.widget import ScreenWidget

__all__ = ["dashboard", "explore"]


def dashboard(rules: "Playable", players: int | None = None) -> Any:
    """The lab as a Panel dashboard: a notebook cell's value, or `.servable()` in `panel serve`."""
    from kitchen_ui.hosts.panel_lab import hosted

    return hosted(rules, players)


def explore(experiment: "Experiment") -> "ScreenWidget":
    """A lab result as a live widget, whose dots open replays. One not yet run is run there."""
    from kitchen_core.lab import Experiment
    from kitchen_ui.hosts.widget import ScreenWidget
    from kitchen_ui.parts.tinker.view import ExperimentView

    if not isinstance(experiment, Experiment):
        raise BadInput(WORDS.say("tinker.notebook.not_a_result"))
    return ScreenWidget(lambda visit: ExperimentView(visit, experiment))

"""The lab in a notebook: a live result, its charts as Bokeh figures, and the bench."""

import json
from typing import Any

from traitlets import Bool, Int

from kitchen_core import BadInput, Game, Record, lab
from kitchen_core.lab.variants import Playable
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.hosts.files import APPS
from kitchen_ui.hosts.stills import placard
from kitchen_ui.page.links import under_voila
from kitchen_ui.parts.tinker.charts import chart_of
from kitchen_ui.parts.tinker.view import ExperimentView
from kitchen_ui.widgets import notebook
from kitchen_ui.widgets.bridge import as_widget
from kitchen_ui.widgets.part import Part, new_visit
from kitchen_ui.words import WORDS

say = WORDS.under("tinker.notebook").say


class Result(Part):
    #: The games played so far.
    played = Int().tag(sync=True)
    #: Whether the run has ended or was stopped.
    done = Bool().tag(sync=True)

    def __init__(self, experiment: lab.Experiment, **options: Any) -> None:
        self.experiment = experiment
        super().__init__(ExperimentView(new_visit(), experiment), **options)

    def _facts(self) -> dict[str, Any]:
        run = self.experiment
        return {"played": run.played, "done": run.done, "value": run.played}

    def _still(self) -> tuple[Scene, int]:
        run = self.experiment
        return chart_of(run, caption=run.sentence) if run.played else placard(run.title, []), 0


def explore(experiment: lab.Experiment, **options: Any) -> Result:
    """A lab result as a part, whose dots open replays. One not yet run is run there."""
    if not isinstance(experiment, lab.Experiment):
        raise BadInput(say("not_a_result"))
    return Result(experiment, **options)


def figures(game: Game[Any] | Record, seat: int = 0) -> dict[str, Any]:
    """The charts of a game's debrief, as Bokeh figures by title."""
    from kitchen_ui.parts.debrief import charts

    notebook.draw_figures()
    return charts.figures(game, seat)


def dashboard(rules: Playable, players: int | None = None) -> Any:
    """The bench, as a notebook cell's value, or `.servable()` in `panel serve`."""
    start = lab.Simulation(rules, players=players)
    if start.variant.own_rule:
        raise BadInput(say("own_rule"))
    # The example that people copy is the very one that they use.
    cells = json.loads((APPS / "bench.ipynb").read_bytes())["cells"]
    source = next("".join(cell["source"]) for cell in cells if cell["id"] == "bench")
    made: dict[str, Any] = {}
    exec(compile(source, "<bench>", "exec"), made)
    layout = made["bench"](start.variant.rules, start.players)
    return as_widget(layout) if under_voila() else layout

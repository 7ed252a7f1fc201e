"""The design lab: change a rule, let bots play, and see what it does.

Each function plays its games and returns the experiment. The class beside it takes the same
arguments and plays nothing until `run` or `step` is called.
"""

from kitchen_core.formats.rule_sets import load_rules, save_rules
from kitchen_core.lab.agents import env
from kitchen_core.lab.arena.tournaments import Arena, tournament
from kitchen_core.lab.checkup import Health, health
from kitchen_core.lab.comparison import Comparison, compare
from kitchen_core.lab.contests import Tournament
from kitchen_core.lab.experiment import Experiment
from kitchen_core.lab.faults import PlayError
from kitchen_core.lab.game_tables import events, resources, timeline
from kitchen_core.lab.loopholes import Loophole, loophole
from kitchen_core.lab.reviewing import Review, review
from kitchen_core.lab.simulation import Simulation, metrics, simulate
from kitchen_core.lab.stats import Estimate
from kitchen_core.lab.sweeping import Sweep, sweep
from kitchen_core.lab.tuning import Tuning, tune
from kitchen_core.lab.variants import variant

__all__ = [
    "Arena",
    "Comparison",
    "Estimate",
    "Experiment",
    "Health",
    "Loophole",
    "PlayError",
    "Review",
    "Simulation",
    "Sweep",
    "Tournament",
    "Tuning",
    "compare",
    "env",
    "events",
    "health",
    "load_rules",
    "loophole",
    "metrics",
    "resources",
    "review",
    "save_rules",
    "simulate",
    "sweep",
    "timeline",
    "tournament",
    "tune",
    "variant",
]

"""The design lab: change a rule, let bots play, and see what it does.

Each function plays its games and returns the experiment. The class beside it takes the same
arguments and plays nothing until `run` or `step` is called.
"""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = [
    "Comparison",
    "Estimate",
    "Experiment",
    "Health",
    "PlayError",
    "Simulation",
    "Sweep",
    "Tournament",
    "Tuning",
    "compare",
    "health",
    "load_rules",
    "metrics",
    "save_rules",
    "simulate",
    "sweep",
    "tournament",
    "tune",
    "variant",
]

if TYPE_CHECKING:
    from kitchen_core.lab.checkup import Health, health
    from kitchen_core.lab.comparison import Comparison, compare
    from kitchen_core.lab.contests import Tournament, tournament
    from kitchen_core.lab.experiment import Experiment
    from kitchen_core.lab.faults import PlayError
    from kitchen_core.lab.rulesets import load_rules, save_rules
    from kitchen_core.lab.simulation import Simulation, metrics, simulate
    from kitchen_core.lab.stats import Estimate
    from kitchen_core.lab.sweeping import Sweep, sweep
    from kitchen_core.lab.tuning import Tuning, tune
    from kitchen_core.lab.variants import variant
else:
    # The user interface sets `hooks` as it is imported, and must not pay for the rest.
    _HOMES = {
        "checkup": ("Health", "health"),
        "comparison": ("Comparison", "compare"),
        "contests": ("Tournament", "tournament"),
        "experiment": ("Experiment",),
        "faults": ("PlayError",),
        "rulesets": ("load_rules", "save_rules"),
        "simulation": ("Simulation", "metrics", "simulate"),
        "stats": ("Estimate",),
        "sweeping": ("Sweep", "sweep"),
        "tuning": ("Tuning", "tune"),
        "variants": ("variant",),
    }

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"The lab has no {name}. It has: {', '.join(__all__)}.")

    def __dir__() -> list[str]:
        return __all__

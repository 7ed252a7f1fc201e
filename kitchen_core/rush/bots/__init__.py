"""Bots that cook at a person's pace. `plan.py` does their sums, and `jobs.py` finds their moves."""

from kitchen_core.rush.bots.cook import Careless
from kitchen_core.rush.bots.expert import Expert
from kitchen_core.rush.bots.novice import Novice

__all__ = ["Careless", "Expert", "Novice"]

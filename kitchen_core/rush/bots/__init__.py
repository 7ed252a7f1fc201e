"""Bots that cook at a person's pace. `plan.py` does their sums, and `jobs.py` finds their moves."""

from kitchen_core.bots import Bot
from kitchen_core.rush.bots.careless import Careless
from kitchen_core.rush.bots.expert import Expert
from kitchen_core.rush.bots.novice import Novice
from kitchen_core.rush.rules.state import Kitchen

BOTS: dict[str, type[Bot[Kitchen]]] = {"random": Careless, "novice": Novice, "expert": Expert}

"""The bots of Kitchen Rally, weakest first."""

from kitchen_core.bots import Bot, RandomBot
from kitchen_core.rally.bots.expert import Expert
from kitchen_core.rally.bots.novice import Novice
from kitchen_core.rally.bots.strategies import Careful, Daredevil, Scribbler
from kitchen_core.rally.rules.state import View

STRATEGIES = {"scribbler": Scribbler, "daredevil": Daredevil, "careful": Careful}
BOTS: dict[str, type[Bot[View]]] = {
    "random": RandomBot,
    "novice": Novice,
    "careful": Careful,
    "scribbler": Scribbler,
    "daredevil": Daredevil,
    "expert": Expert,
}

"""The bots of The Best Booth, weakest first."""

from kitchen_core.booth.bots import strategies
from kitchen_core.booth.bots.expert import Expert
from kitchen_core.booth.bots.novice import Novice
from kitchen_core.booth.rules.state import View
from kitchen_core.bots import Bot, RandomBot

STRATEGIES = {
    "saver": strategies.Saver,
    "red": strategies.RedFan,
    "green": strategies.GreenFan,
    "blue": strategies.BlueFan,
}
BOTS: dict[str, type[Bot[View]]] = {
    "random": RandomBot,
    **STRATEGIES,
    "novice": Novice,
    "expert": Expert,
}

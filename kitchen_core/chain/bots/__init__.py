"""The bots of Food Chain: a novice, an expert, and the expert with some fixed ideas."""

from kitchen_core.bots import Bot, RandomBot
from kitchen_core.chain.bots import strategies
from kitchen_core.chain.bots.expert import Expert
from kitchen_core.chain.bots.novice import Novice
from kitchen_core.chain.rules.state import View

STRATEGIES = {
    "discounter": strategies.Discounter,
    "luxury": strategies.Luxury,
    "barkeeper": strategies.Barkeeper,
    "tipper": strategies.Tipper,
}
BOTS: dict[str, type[Bot[View]]] = {
    "random": RandomBot,
    "novice": Novice,
    "expert": Expert,
    **STRATEGIES,
}

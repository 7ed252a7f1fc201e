"""The bots: a novice, an expert, and the expert with some fixed ideas."""

from kitchen_core.chain.bots.expert import Expert
from kitchen_core.chain.bots.novice import Novice
from kitchen_core.chain.bots.strategies import STRATEGIES

__all__ = ["STRATEGIES", "Expert", "Novice"]

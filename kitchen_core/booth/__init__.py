"""The Best Booth: roll the dice, earn from your Products, and be first to buy every Upgrade."""

from kitchen_core.booth.bots import odds
from kitchen_core.booth.rules.cards import Product, products
from kitchen_core.booth.rules.game import Game
from kitchen_core.booth.rules.house import HOUSE
from kitchen_core.booth.rules.knobs import Rules
from kitchen_core.booth.rules.moves import (
    Boost,
    Buy,
    Charge,
    Keep,
    NoSwap,
    Offer,
    Pass,
    Reroll,
    Roll,
    Take,
    Upgrade,
)
from kitchen_core.booth.teaching.positions import position, stall

__all__ = [
    "HOUSE",
    "Boost",
    "Buy",
    "Charge",
    "Game",
    "Keep",
    "NoSwap",
    "Offer",
    "Pass",
    "Product",
    "Reroll",
    "Roll",
    "Rules",
    "Take",
    "Upgrade",
    "odds",
    "position",
    "products",
    "stall",
]

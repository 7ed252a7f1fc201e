"""The Best Booth: roll the dice, earn from your Products, and be first to buy every Upgrade."""

from kitchen_core.booth import odds
from kitchen_core.booth.cards import Product, products
from kitchen_core.booth.game import Game
from kitchen_core.booth.knobs import Rules
from kitchen_core.booth.moves import (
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
from kitchen_core.booth.positions import position, stall

__all__ = [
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

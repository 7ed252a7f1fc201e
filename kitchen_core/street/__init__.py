"""The street-food game: collect ingredients and serve customers before your rival does."""

from kitchen_core.street.rules.cards import Customer
from kitchen_core.street.rules.game import Game
from kitchen_core.street.rules.house import HOUSE
from kitchen_core.street.rules.knobs import Rules
from kitchen_core.street.rules.moves import (
    Coupon,
    Discard,
    DoubleServe,
    Draw,
    EndTurn,
    HurryUp,
    PantryKey,
    Reserve,
    Serve,
    SpicePouch,
    Take,
)

__all__ = [
    "HOUSE",
    "Coupon",
    "Customer",
    "Discard",
    "DoubleServe",
    "Draw",
    "EndTurn",
    "Game",
    "HurryUp",
    "PantryKey",
    "Reserve",
    "Rules",
    "Serve",
    "SpicePouch",
    "Take",
]

"""The street-food game: collect ingredients and serve customers before your rival does."""

from kitchen_core.street.cards import Customer
from kitchen_core.street.knobs import Rules
from kitchen_core.street.moves import (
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
from kitchen_core.street.state import Game

__all__ = [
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

"""Every move. Each class holds its own rule: when it is refused, and what it does."""

from kitchen_core.rush.rules.moves.base import Action, KitchenMove, Lift
from kitchen_core.rush.rules.moves.cooking import (
    Cook,
    Dump,
    PutRight,
    TakeIngredients,
    TakePlate,
    TakeSpices,
)
from kitchen_core.rush.rules.moves.dining import Seat, Serve, TakeOrder, ThrowOut
from kitchen_core.rush.rules.moves.errands import (
    BuyIngredients,
    BuySpices,
    LatePayment,
    UseOffice,
    Wash,
)
from kitchen_core.rush.rules.moves.team import StartShift, Strike

MOVE_TYPES = (
    *(Seat, ThrowOut, TakeOrder, Serve),
    *(TakePlate, TakeIngredients, TakeSpices, Cook, PutRight, Dump),
    *(Wash, BuyIngredients, BuySpices, LatePayment, UseOffice),
    *(Lift, StartShift, Strike),
)

__all__ = [
    "MOVE_TYPES", "Action", "BuyIngredients", "BuySpices", "Cook", "Dump", "KitchenMove",
    "LatePayment", "Lift", "PutRight", "Seat", "Serve", "StartShift", "Strike", "TakeIngredients",
    "TakeOrder", "TakePlate", "TakeSpices", "ThrowOut", "UseOffice", "Wash",
]  # fmt: skip

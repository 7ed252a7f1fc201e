"""Kitchen Rush: cook together against the clock, with sand timers as your workers."""

from kitchen_core.rush.rules.cards import PatronCard
from kitchen_core.rush.rules.game import Game
from kitchen_core.rush.rules.house import HOUSE
from kitchen_core.rush.rules.knobs import Rules
from kitchen_core.rush.rules.moves import (
    BuyIngredients,
    BuySpices,
    Cook,
    Dump,
    LatePayment,
    Lift,
    PutRight,
    Seat,
    Serve,
    StartShift,
    Strike,
    TakeIngredients,
    TakeOrder,
    TakePlate,
    TakeSpices,
    ThrowOut,
    UseOffice,
    Wash,
)
from kitchen_core.rush.rules.state import Kitchen
from kitchen_core.rush.rules.till import Bill, settle
from kitchen_core.rush.teaching.positions import cooked, loaded, ordered, position
from kitchen_core.rush.teaching.story import act_out

__all__ = [
    "HOUSE",
    "Bill",
    "BuyIngredients",
    "BuySpices",
    "Cook",
    "Dump",
    "Game",
    "Kitchen",
    "LatePayment",
    "Lift",
    "PatronCard",
    "PutRight",
    "Rules",
    "Seat",
    "Serve",
    "StartShift",
    "Strike",
    "TakeIngredients",
    "TakeOrder",
    "TakePlate",
    "TakeSpices",
    "ThrowOut",
    "UseOffice",
    "Wash",
    "act_out",
    "cooked",
    "loaded",
    "ordered",
    "position",
    "settle",
]

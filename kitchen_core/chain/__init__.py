"""Food Chain: the base game and its 17 modules."""

from kitchen_core.chain.rules.dinner import dinnertime
from kitchen_core.chain.rules.game import Game
from kitchen_core.chain.rules.house import HOUSE
from kitchen_core.chain.rules.knobs import Rules
from kitchen_core.chain.rules.meals import Dinner
from kitchen_core.chain.rules.modules.coffee import MoveShop
from kitchen_core.chain.rules.modules.lobbyists import Lobby, PickTile
from kitchen_core.chain.rules.moves import (
    AddGarden,
    Advertise,
    Assign,
    BuildHouse,
    Done,
    Fetch,
    Fill,
    Fire,
    Freeze,
    Hire,
    Launch,
    Make,
    MoveRestaurant,
    OpenRestaurant,
    PayWith,
    PickReserve,
    Place,
    RunFor,
    StopAtPayday,
    TakePosition,
    Train,
    Unassign,
)
from kitchen_core.chain.rules.state import View
from kitchen_core.chain.teaching.positions import Running, Seat, position

__all__ = [
    "HOUSE",
    "AddGarden",
    "Advertise",
    "Assign",
    "BuildHouse",
    "Dinner",
    "Done",
    "Fetch",
    "Fill",
    "Fire",
    "Freeze",
    "Game",
    "Hire",
    "Launch",
    "Lobby",
    "Make",
    "MoveRestaurant",
    "MoveShop",
    "OpenRestaurant",
    "PayWith",
    "PickReserve",
    "PickTile",
    "Place",
    "Rules",
    "RunFor",
    "Running",
    "Seat",
    "StopAtPayday",
    "TakePosition",
    "Train",
    "Unassign",
    "View",
    "dinnertime",
    "position",
]

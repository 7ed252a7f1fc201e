"""Food Chain: the base game and its 17 modules."""

from kitchen_core.chain.dinner import Dinner, dinnertime
from kitchen_core.chain.game import Game, View
from kitchen_core.chain.knobs import Rules
from kitchen_core.chain.modules.coffee import MoveShop
from kitchen_core.chain.modules.lobbyists import Lobby, PickTile
from kitchen_core.chain.moves import (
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
    TakePosition,
    Train,
    Unassign,
)
from kitchen_core.chain.positions import Running, Seat, position

__all__ = [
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
    "TakePosition",
    "Train",
    "Unassign",
    "View",
    "dinnertime",
    "position",
]

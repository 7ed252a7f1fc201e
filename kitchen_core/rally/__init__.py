"""Kitchen Rally: draw a route across the kitchen floor, against the clock."""

from kitchen_core.rally.bots.solver import best_routes, fewest_changes
from kitchen_core.rally.rules.files import load_map, save_map
from kitchen_core.rally.rules.floor import Map
from kitchen_core.rally.rules.game import Game
from kitchen_core.rally.rules.house import HOUSE
from kitchen_core.rally.rules.knobs import Rules
from kitchen_core.rally.rules.moves import Draw, Finish, NextRace, RubOut
from kitchen_core.rally.rules.race import Race, Route

__all__ = [
    "HOUSE",
    "Draw",
    "Finish",
    "Game",
    "Map",
    "NextRace",
    "Race",
    "Route",
    "RubOut",
    "Rules",
    "best_routes",
    "fewest_changes",
    "load_map",
    "save_map",
]

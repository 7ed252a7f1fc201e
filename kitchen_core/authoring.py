"""What a game written outside the kit needs, beyond the names in `kitchen_core` itself."""

from kitchen_core.bots import RandomBot
from kitchen_core.game import refuse
from kitchen_core.house.terms import Deed, Effect, Leader, Moment, Quantity, fact
from kitchen_core.house.vocabulary import declare
from kitchen_core.lookahead import Lookahead
from kitchen_core.registry import register
from kitchen_core.sketch import Dice, Grid, Hand, Network, Piece, Tile, Track
from kitchen_core.spec import GameSpec, Metric
from kitchen_core.teaching import Chapter, Cue, Drill, Wait
from kitchen_core.words import Words

__all__ = [
    "Chapter",
    "Cue",
    "Deed",
    "Dice",
    "Drill",
    "Effect",
    "GameSpec",
    "Grid",
    "Hand",
    "Leader",
    "Lookahead",
    "Metric",
    "Moment",
    "Network",
    "Piece",
    "Quantity",
    "RandomBot",
    "Tile",
    "Track",
    "Wait",
    "Words",
    "declare",
    "fact",
    "refuse",
    "register",
]

"""The bots of the street game, weakest first."""

from kitchen_core.bots import Bot, RandomBot
from kitchen_core.street.bots import strategies
from kitchen_core.street.bots.apprentice import Apprentice
from kitchen_core.street.bots.expert import MasterPlus
from kitchen_core.street.bots.master import Master
from kitchen_core.street.bots.novice import Journeyman
from kitchen_core.street.rules.state import View

STRATEGIES = {
    "small": strategies.SmallRecipes,
    "big": strategies.BigRecipes,
    "evening": strategies.EveningSaver,
}
BOTS: dict[str, type[Bot[View]]] = {
    "random": RandomBot,
    "apprentice": Apprentice,
    **STRATEGIES,
    "journeyman": Journeyman,
    "novice": Journeyman,
    "master": Master,
    "master+": MasterPlus,
    "expert": MasterPlus,
}

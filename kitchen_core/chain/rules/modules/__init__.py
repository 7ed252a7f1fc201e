"""The modules, one file each. `module.py` names the points at which they join a game."""

from kitchen_core.chain.rules.module import Module
from kitchen_core.chain.rules.modules.coffee import Coffee
from kitchen_core.chain.rules.modules.districts import Districts
from kitchen_core.chain.rules.modules.fry_chefs import FryChefs
from kitchen_core.chain.rules.modules.gourmet_critics import GourmetCritics
from kitchen_core.chain.rules.modules.hard_choices import HardChoices
from kitchen_core.chain.rules.modules.ketchup import Ketchup
from kitchen_core.chain.rules.modules.kimchi import Kimchi
from kitchen_core.chain.rules.modules.lobbyists import Lobbyists
from kitchen_core.chain.rules.modules.mass_marketeers import MassMarketeers
from kitchen_core.chain.rules.modules.milestones import NewMilestones
from kitchen_core.chain.rules.modules.movie_stars import MovieStars
from kitchen_core.chain.rules.modules.night_shift import NightShift
from kitchen_core.chain.rules.modules.noodles import Noodles
from kitchen_core.chain.rules.modules.reserve_prices import ReservePrices
from kitchen_core.chain.rules.modules.rural_marketeers import RuralMarketeers
from kitchen_core.chain.rules.modules.six_players import SixPlayers
from kitchen_core.chain.rules.modules.sushi import Sushi

#: They are called in this order. Kimchi goes with any meal, so it follows the other meals. Fry
#: Chefs earn on coffee, and roads open before shops are placed.
MODULES: tuple[Module, ...] = (
    *(Districts(), Sushi(), Noodles(), Kimchi(), Lobbyists(), Coffee(), FryChefs(), Ketchup()),
    *(NewMilestones(), NightShift(), MassMarketeers(), RuralMarketeers(), GourmetCritics()),
    *(MovieStars(), ReservePrices(), HardChoices(), SixPlayers()),
)

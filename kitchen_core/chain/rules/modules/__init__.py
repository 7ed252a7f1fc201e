"""The modules, one file each. `module.py` names the points at which they join the base game."""

from kitchen_core.chain.rules.box import LAYOUTS, WORDS
from kitchen_core.chain.rules.knobs import MODULE_NAMES, Rules
from kitchen_core.chain.rules.module import Module
from kitchen_core.chain.rules.modules.base_milestones import BaseMilestones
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
from kitchen_core.errors import BadInput

#: They are called in this order. Kimchi goes with any meal, so it follows the other meals. Fry
#: Chefs earn on coffee, and roads open before shops are placed.
MODULES: tuple[Module, ...] = (
    *(Districts(), Sushi(), Noodles(), Kimchi(), Lobbyists(), Coffee(), FryChefs(), Ketchup()),
    *(NewMilestones(), NightShift(), MassMarketeers(), RuralMarketeers(), GourmetCritics()),
    *(MovieStars(), ReservePrices(), HardChoices(), SixPlayers()),
)


def usual_players(rules: Rules) -> int:
    """How many play when nobody says."""
    counts = [n for module in MODULES if module.name in rules.modules for n in module.layouts]
    return min(counts or LAYOUTS)


def modules_for(rules: Rules, players: int | None = None) -> list[Module]:
    """The modules in play, or a `BadInput` that says why they cannot be played together."""
    names = list(rules.modules)
    if "all" in names:
        names += [
            module.name
            for module in MODULES
            if module.objection(rules, MODULE_NAMES, players or usual_players(rules)) is None
        ]
    modules = [module for module in MODULES if module.name in names]
    for module in modules:
        if reason := module.objection(rules, names, players):
            raise BadInput(WORDS.say(f"forbidden.{reason}", players=players))
    if players and players not in LAYOUTS and all(players not in m.layouts for m in modules):
        raise BadInput(WORDS.say("forbidden.too_many_players", players=players))
    replaced = any(module.replaces_milestones for module in modules)
    if replaced or (rules.intro and not rules.intro_milestones):
        return modules
    return [BaseMilestones(), *modules]

"""The knobs of Food Chain, and which modules can be played together."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from kitchen_core import knobs
from kitchen_core.chain.words import WORDS
from kitchen_core.errors import BadInput
from kitchen_core.knobs import clash, knob

say = WORDS.under("forbidden").say

MODULE_NAMES = (
    "districts",
    "kimchi",
    "sushi",
    "noodles",
    "coffee",
    "lobbyists",
    "milestones",
    "ketchup",
    "fry_chefs",
    "night_shift",
    "mass_marketeers",
    "rural_marketeers",
    "gourmet_critics",
    "movie_stars",
    "reserve_prices",
    "hard_choices",
    "six_players",
)
_FOR_SIX = "modules=districts,six_players"


@dataclass(frozen=True, kw_only=True)
class Rules(knobs.Rules):
    """A way to play Food Chain. Each knob is explained in `words/knobs.toml`."""

    _words = WORDS

    intro: bool = knob(False, picks=True)
    intro_milestones: bool = knob(False, picks=True)
    modules: tuple[str, ...] = knob((), choices=(*MODULE_NAMES, "all"), picks=True, shorthand="all")
    price: int = knob(10, low=1, high=30)
    salary: int = knob(5, low=0, high=20)
    tip: int = knob(3, low=0, high=20)
    bank: int = knob(50, low=5, high=500)
    intro_bank: int = knob(75, low=5, high=500)
    reserve: int = knob(100, low=0, high=500)
    starting_cash: int = knob(0, low=0, high=100)
    ceo_slots: int = knob(3, low=1, high=6)
    restaurants: int = knob(3, low=1, high=6)
    demand_limit: int = knob(3, low=1, high=10)
    garden_limit: int = knob(5, low=1, high=15)
    garden_multiplier: int = knob(2, low=1, high=5)
    distance_cost: int = knob(1, low=0, high=5)
    cfo_percent: int = knob(50, low=0, high=200)
    unused_hire: int = knob(5, low=0, high=20)
    marketed_bonus: int = knob(5, low=0, high=20)
    training_rebate: int = knob(15, low=0, high=50)
    freezer: int = knob(10, low=1, high=30)
    fry_bonus: int = knob(10, low=0, high=50)
    ketchup_distance: int = knob(1, low=0, high=5)
    marketeer_distance: int = knob(2, low=0, high=5)
    marketeer_fee: int = knob(5, low=0, high=20)
    price_reserve: int = knob(200, low=0, high=500)

    def _check(self) -> None:
        modules_in_play(self)

    def is_a_usual_mix(self) -> bool:
        return not (self.modules if self.intro else self.intro_milestones)

    def spelled_out(self, players: int) -> Self:
        return self.but(modules=modules_in_play(self, players))


def modules_in_play(rules: Rules, players: int | None = None) -> list[str]:
    """Their names, or a `BadInput` that says why they cannot be played together."""
    names = [name for name in MODULE_NAMES if name in rules.modules]
    if "all" in rules.modules:
        names += [name for name in MODULE_NAMES if not _clash(name, MODULE_NAMES, rules, players)]
    for name in names:
        if refusal := _clash(name, names, rules, players):
            raise refusal
    if players == 6 and "six_players" not in names:
        raise clash(say("too_many_players", players=players), _FOR_SIX)
    return names


def has_milestones(rules: Rules) -> bool:
    return rules.intro_milestones or not rules.intro


def _clash(name: str, others: Sequence[str], rules: Rules, players: int | None) -> BadInput | None:
    match name:
        case "reserve_prices" if rules.intro:
            return clash(say("reserves_in_intro"), name, "intro")
        case "hard_choices" if "milestones" in others:
            return clash(say("hard_choices_with_new_milestones"), name, "milestones")
        case "hard_choices" if not has_milestones(rules):
            return clash(say("hard_choices_in_intro"), name, "intro", "intro_milestones")
        case "six_players" if "districts" not in others:
            return clash(say("six_without_districts"), _FOR_SIX)
        case "six_players" if players not in (None, 6):
            return clash(say("six_with_fewer", players=players), name)
    return None

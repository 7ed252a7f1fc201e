"""The knobs of Food Chain."""

from dataclasses import dataclass

from kitchen_core import knobs
from kitchen_core.knobs import knob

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


@dataclass(frozen=True, kw_only=True)
class Rules(knobs.Rules):
    intro: bool = knob(False, "The intro game: no reserves, milestones or Payday.", picks=True)
    intro_milestones: bool = knob(False, "Add the milestones to the intro game.", picks=True)
    modules: tuple[str, ...] = knob(
        (), "The expansion's modules in play.", choices=(*MODULE_NAMES, "all"), picks=True
    )
    price: int = knob(10, "What an item costs before any price change.", 1, 30)
    salary: int = knob(5, "What a salaried employee costs each round.", 0, 20)
    tip: int = knob(3, "What a Waitress earns each Dinnertime.", 0, 20)
    bank: int = knob(50, "Dollars in the bank for each player.", 5, 500)
    intro_bank: int = knob(75, "Dollars in the bank for each player in the intro game.", 5, 500)
    reserve: int = knob(100, "What reserve card 1 adds to the bank; 2 and 3 multiply it.", 0, 500)
    starting_cash: int = knob(0, "Dollars that each chain starts with.", 0, 100)
    ceo_slots: int = knob(3, "Slots under the CEO until the bank first breaks.", 1, 6)
    restaurants: int = knob(3, "The most restaurants that a chain may have.", 1, 6)
    demand_limit: int = knob(3, "The most demand that a house holds.", 1, 10)
    garden_limit: int = knob(5, "The most demand that a house with a garden holds.", 1, 15)
    garden_multiplier: int = knob(2, "How many times the price a garden house pays.", 1, 5)
    distance_cost: int = knob(1, "What a tile border counts for against the price.", 0, 5)
    cfo_percent: int = knob(50, "The CFO's bonus, in percent of Dinnertime income.", 0, 200)
    unused_hire: int = knob(5, "Dollars off salaries for a recruiter's unused hire.", 0, 20)
    marketed_bonus: int = knob(5, "Dollars an item from a First Marketed milestone.", 0, 20)
    training_rebate: int = knob(15, "Dollars off salaries from First to Train.", 0, 50)
    freezer: int = knob(10, "Items that a freezer holds.", 1, 30)
    fry_bonus: int = knob(10, "Fry Chefs: dollars for each house served.", 0, 50)
    ketchup_distance: int = knob(1, "Ketchup: how much nearer it makes a chain seem.", 0, 5)
    marketeer_distance: int = knob(2, "First Marketeer Used: how much nearer it seems.", 0, 5)
    marketeer_fee: int = knob(5, "First Marketeer Used: dollars for each demand added.", 0, 20)
    price_reserve: int = knob(200, "Reserve Prices: dollars a player at the first break.", 0, 500)

    def _check(self) -> None:
        # The modules need these knobs, so they can only be loaded afterwards.
        from kitchen_core.chain.rules.modules import modules_for

        modules_for(self)

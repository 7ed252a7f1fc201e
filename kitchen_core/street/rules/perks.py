"""The District Journey's tools and rival traits.

The rulebook names eleven tools and one trait. The other names, and every tool's effect, are the
kit's own.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from kitchen_core.copying import Fixed
from kitchen_core.street.rules.cards import Cards


class Sale(NamedTuple):
    """What a perk may ask about a serve."""

    recipe: Cards
    round: int
    evening: bool
    just_arrived: bool
    about_to_leave: bool
    served_last_round: bool


@dataclass(frozen=True)
class Perk(Fixed):
    """A tool or a trait: points on some serves, a better start, or a verb to use once."""

    id: str
    family: str
    points: int = 0
    when: Callable[[Sale], bool] | None = None
    #: The recipe size or the round that `when` looks at, for the wording.
    mark: int = 0
    cards: int = 0
    hand: int = 0
    coupons: int = 0
    leftovers: int = 0
    score: int = 0


def _ingredient(perk_id: str, card: str, family: str = "ingredient") -> Perk:
    return Perk(perk_id, family, 1, lambda sale: card in sale.recipe)


def _exactly(perk_id: str, size: int, points: int) -> Perk:
    return Perk(perk_id, "size", points, lambda sale: len(sale.recipe) == size, size)


def _at_least(perk_id: str, size: int, points: int, family: str = "size") -> Perk:
    return Perk(perk_id, family, points, lambda sale: len(sale.recipe) >= size, size)


def _until(perk_id: str, last_round: int, points: int) -> Perk:
    return Perk(perk_id, "timing", points, lambda sale: sale.round <= last_round, last_round)


TOOLS = {
    tool.id: tool
    for tool in (
        _ingredient("clay_oven", "bread"),
        _ingredient("butchers_block", "meat"),
        _ingredient("market_garden", "vegetables"),
        _ingredient("sauce_maker", "sauce"),
        _ingredient("sherbet_seller", "dessert"),
        _exactly("small_plates", 2, points=1),
        _exactly("copper_tray", 3, points=2),
        _at_least("big_cauldron", 4, points=2),
        Perk("wicker_basket", "size", cards=1, hand=1),
        _until("morning_tea", 3, points=2),
        Perk("evening_lantern", "timing", 1, lambda sale: sale.evening),
        Perk("quick_ladle", "timing", 2, lambda sale: sale.just_arrived),
        Perk("ferry_bell", "timing", 2, lambda sale: sale.about_to_leave),
        Perk("mixed_plate", "synergy", 3, lambda sale: {"meat", "vegetables"} <= {*sale.recipe}),
        Perk("masters_hand", "synergy", 2, lambda sale: sale.served_last_round),
        Perk("hurry_up", "verb"),
        Perk("pantry_key", "verb"),
        Perk("spice_pouch", "verb"),
        Perk("double_serve", "verb"),
    )
}

TRAITS = {
    trait.id: trait
    for trait in (
        Perk("extra_coupon", "trait", coupons=1),
        Perk("full_pockets", "trait", cards=1),
        Perk("thrifty", "trait", leftovers=1),
        Perk("head_start", "trait", score=2),
        Perk("night_owl", "trait", 1, lambda sale: sale.evening),
        _ingredient("sweet_tooth", "dessert", "trait"),
        _at_least("big_cook", 4, points=2, family="trait"),
    )
}

PERKS = TOOLS | TRAITS

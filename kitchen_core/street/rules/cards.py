"""Ingredients and customers, and the sums that compare a hand with a recipe."""

import csv
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from kitchen_core.cards import Deck, column, house_rule_column
from kitchen_core.copying import Fixed
from kitchen_core.errors import BadInput, quoted, unknown
from kitchen_core.lists import without
from kitchen_core.street.words import WORDS

BASICS = ("bread", "meat", "vegetables", "sauce", "dessert")
SPICE = "spice"
INGREDIENTS = (*BASICS, SPICE)
KINDS = ("ordinary", "hurry", "tipper", "big_table", "regular")
SIZES = range(2, 6)

#: Ingredient cards in the order of `INGREDIENTS`, so that equal hands are equal tuples.
Cards = tuple[str, ...]

say = WORDS.under("cards").say


@dataclass(frozen=True)
class Customer(Fixed):
    """A customer card, named after the dish that they ask for."""

    name: str = column()
    recipe: tuple[str, ...] = column(choices=BASICS)
    kind: str = column(choices=KINDS, default="ordinary")
    street: int = column(low=0, high=8, default=0)
    points: int = column(low=0, high=50, default=0)
    house_rule: str = house_rule_column()

    def __post_init__(self) -> None:
        for card in self.recipe:
            if card not in BASICS:
                raise unknown(say("basic"), card, BASICS)
        object.__setattr__(self, "recipe", in_order(self.recipe))
        object.__setattr__(self, "kind", self.kind or "ordinary")
        if self.kind not in KINDS:
            raise unknown(say("kind"), self.kind, KINDS)
        name, size = quoted(self.name), len(self.recipe)
        if size not in SIZES:
            raise BadInput(say("size", name=name, fewest=SIZES[0], most=SIZES[-1], size=size))
        if self.kind == "big_table" and size != SIZES[-1]:
            raise BadInput(say("big_table", name=name, most=SIZES[-1]))


@cache
def own_customers() -> tuple[Customer, ...]:
    """The kit's own customers: the rulebook does not list the real ones."""
    with Path(__file__).with_name("customers.csv").open(encoding="utf-8", newline="") as file:
        return tuple(
            Customer(row["name"], tuple(row["recipe"].split()), row["kind"], int(row["street"]))
            for row in csv.DictReader(file)
        )


DECK = Deck(WORDS.later("cards.noun"), Customer, own_customers, WORDS)


def in_order(cards: Iterable[str]) -> Cards:
    return tuple(sorted(cards, key=INGREDIENTS.index))


# Bots ask these questions of the same few hundred hands millions of times.
_remembered = lru_cache(maxsize=2**15)
minus = _remembered(without)


@_remembered
def plus(hand: Cards, card: str) -> Cards:
    return in_order((*hand, card))


@_remembered
def short_by(hand: Cards, recipe: Cards) -> int:
    """How many more cards the hand needs, with each Spice standing in for one."""
    return max(0, len(without(recipe, hand)) - hand.count(SPICE))


@_remembered
def payment(hand: Cards, recipe: Cards, keep: Cards = ()) -> Cards:
    """The cards that go towards a recipe: real ones first, but for `keep`, and then Spice."""
    real = without(recipe, without(recipe, hand) + keep)
    return real + (SPICE,) * min(len(recipe) - len(real), hand.count(SPICE))

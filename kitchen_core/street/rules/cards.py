"""Ingredients and customers, and the sums that compare a hand with a recipe."""

import csv
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from kitchen_core.cards import column
from kitchen_core.errors import BadInput, quoted, unknown
from kitchen_core.lists import without

BASICS = ("bread", "meat", "vegetables", "sauce", "dessert")
SPICE = "spice"
INGREDIENTS = (*BASICS, SPICE)
KINDS = ("ordinary", "hurry", "tipper", "big_table", "regular")
SIZES = range(2, 6)

#: Ingredient cards in the order of `INGREDIENTS`, so that equal hands are equal tuples.
Cards = tuple[str, ...]


@dataclass(frozen=True)
class Customer:
    """A customer card, named after the dish that they ask for."""

    name: str = column("The dish that this customer asks for.")
    recipe: tuple[str, ...] = column("Two to five ingredients; repeats are fine.", choices=BASICS)
    kind: str = column("Ordinary, or a special customer.", choices=KINDS, default="ordinary")
    street: int = column("The one street that they visit, or 0 for all.", 0, 8, default=0)
    points: int = column("Their points, or 0 to follow the points table.", 0, 50, default=0)

    def __post_init__(self) -> None:
        for card in self.recipe:
            if card not in BASICS:
                raise unknown("basic ingredient", card, BASICS)
        object.__setattr__(self, "recipe", in_order(self.recipe))
        object.__setattr__(self, "kind", self.kind or "ordinary")
        if self.kind not in KINDS:
            raise unknown("kind of customer", self.kind, KINDS)
        name, size = quoted(self.name), len(self.recipe)
        if size not in SIZES:
            raise BadInput(f"{name} needs {SIZES[0]} to {SIZES[-1]} ingredients, not {size}.")
        if self.kind == "big_table" and size != SIZES[-1]:
            raise BadInput(f"{name} is a Big Table, so it needs {SIZES[-1]} ingredients.")


@cache
def own_customers() -> tuple[Customer, ...]:
    """The kit's own customers: the rulebook does not list the real ones."""
    with Path(__file__).with_name("customers.csv").open(encoding="utf-8", newline="") as file:
        return tuple(
            Customer(row["name"], tuple(row["recipe"].split()), row["kind"], int(row["street"]))
            for row in csv.DictReader(file)
        )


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
    return max(0, len(minus(recipe, hand)) - hand.count(SPICE))


@_remembered
def payment(hand: Cards, recipe: Cards, keep: Cards = ()) -> Cards:
    """The cards that go towards a recipe: real ones first, but for `keep`, and then Spice."""
    real = minus(minus(recipe, minus(recipe, hand)), keep)
    return real + (SPICE,) * min(len(recipe) - len(real), hand.count(SPICE))

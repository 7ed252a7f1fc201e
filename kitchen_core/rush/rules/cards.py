"""Patron cards. The rulebook prints none, so those in `patrons.csv` are the kit's own."""

import csv
from dataclasses import dataclass, fields
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple, Self

from kitchen_core.cards import Deck, column
from kitchen_core.errors import BadInput, quoted, unknown
from kitchen_core.rush.rules.pieces import INGREDIENTS, LAST_ROW, PLATES, SPICES, Items

FRIEND, REGULAR, CHALLENGING, VIP = KINDS = ("friend", "regular", "challenging", "vip")
#: The reputation that a patron gives when served, and takes when kept waiting.
STARS = {FRIEND: 0, REGULAR: 0, CHALLENGING: 1, VIP: 2}
MOST_INGREDIENTS = 8
MOST_SPICES = 4


class Recipe(NamedTuple):
    """What goes on one plate."""

    name: str
    plate: str
    ingredients: Items
    spices: Items
    time: int


@dataclass(frozen=True)
class PatronCard:
    """One order. Only a VIP fills in the side dish."""

    name: str = column("The dish's name")
    kind: str = column("Which deck it belongs to", choices=KINDS)
    plate: str = column("The plate that it is served on", choices=PLATES)
    ingredients: tuple[str, ...] = column("Name one twice to need two", choices=INGREDIENTS)
    spices: tuple[str, ...] = column("Its spices, if any", choices=SPICES, default=())
    time: int = column("Visits to the stove", 0, LAST_ROW, default=0)
    coins: int = column("What the patron pays", 0, 30, default=0)
    side: str = column("A VIP's side dish", default="")
    side_plate: str = column("The side dish's plate", choices=("", *PLATES), default="")
    side_ingredients: tuple[str, ...] = column(
        "The side dish's ingredients", choices=INGREDIENTS, default=()
    )
    side_spices: tuple[str, ...] = column("The side dish's spices", choices=SPICES, default=())
    side_time: int = column("The side dish's visits to the stove", 0, LAST_ROW, default=0)

    def __post_init__(self) -> None:
        name = quoted(self.name)
        self._check_columns()
        side = (self.side, self.side_plate, self.side_ingredients)
        if self.kind == VIP and not all(side):
            raise BadInput(f"{name} is a VIP, so it needs side, side_plate and side_ingredients.")
        if self.kind != VIP and any((*side, self.side_spices, self.side_time)):
            raise BadInput(f"{name} has a side dish, which only a VIP may have.")
        for recipe in self.recipes:
            if not 1 <= len(recipe.ingredients) <= MOST_INGREDIENTS:
                raise BadInput(f"{name} needs 1 to {MOST_INGREDIENTS} ingredients on a plate.")
            if len(recipe.spices) > MOST_SPICES:
                raise BadInput(f"{name} may have at most {MOST_SPICES} spices on a plate.")

    def _check_columns(self) -> None:
        """A card made in Python has not been through the card table's reader."""
        for each in fields(self):
            allowed, value = each.metadata["column"], getattr(self, each.name)
            if each.type is int and value not in range(allowed.low, allowed.high + 1):
                span = f"from {allowed.low} to {allowed.high}"
                raise BadInput(f"{quoted(self.name)}: {each.name} must be a whole number {span}.")
            for item in value if isinstance(value, tuple | list) else (value,):
                if allowed.choices and item not in allowed.choices:
                    raise unknown(f"{each.name} entry", item, filter(None, allowed.choices))

    def __deepcopy__(self, memo: object) -> Self:
        return self

    @cached_property
    def recipes(self) -> tuple[Recipe, ...]:
        main = Recipe(self.name, self.plate, tuple(self.ingredients), tuple(self.spices), self.time)
        if self.kind != VIP:
            return (main,)
        ingredients, spices = tuple(self.side_ingredients), tuple(self.side_spices)
        return main, Recipe(self.side, self.side_plate, ingredients, spices, self.side_time)

    @property
    def stars(self) -> int:
        return STARS[self.kind]


class Patron(NamedTuple):
    """A card in play. Its id stays the same from the deck to the end of the game."""

    id: int
    card: PatronCard


@cache
def own_cards() -> tuple[PatronCard, ...]:
    with Path(__file__).with_name("patrons.csv").open(encoding="utf-8", newline="") as file:
        return tuple(_read_card(row) for row in csv.DictReader(file))


def _read_card(row: dict[str, Any]) -> PatronCard:
    for name in ("ingredients", "spices", "side_ingredients", "side_spices"):
        row[name] = tuple(row[name].split())
    for name in ("time", "coins", "side_time"):
        row[name] = int(row[name] or 0)
    return PatronCard(**row)


DECK = Deck("patrons", PatronCard, own_cards)

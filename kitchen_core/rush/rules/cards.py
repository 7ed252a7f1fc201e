"""Patron cards. The rulebook prints none, so those in `patrons.csv` are the kit's own."""

import csv
from dataclasses import dataclass, fields
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from kitchen_core.cards import Deck, column, house_rule_column
from kitchen_core.copying import Fixed, fixed
from kitchen_core.errors import BadInput, quoted, unknown
from kitchen_core.rush.rules.pieces import INGREDIENTS, LAST_ROW, PLATES, SPICES, Items
from kitchen_core.rush.words import WORDS

FRIEND, REGULAR, CHALLENGING, VIP = KINDS = ("friend", "regular", "challenging", "vip")
#: The reputation that a patron gives when served, and takes when kept waiting.
STARS = {FRIEND: 0, REGULAR: 0, CHALLENGING: 1, VIP: 2}
MOST_INGREDIENTS = 8
MOST_SPICES = 4

say = WORDS.under("deck").say


@fixed
class Recipe(NamedTuple):
    """What goes on one plate."""

    name: str
    plate: str
    ingredients: Items
    spices: Items
    time: int


@dataclass(frozen=True)
class PatronCard(Fixed):
    """One order. Only a VIP fills in the side dish."""

    name: str = column()
    kind: str = column(choices=KINDS)
    plate: str = column(choices=PLATES)
    ingredients: tuple[str, ...] = column(choices=INGREDIENTS)
    spices: tuple[str, ...] = column(choices=SPICES, default=())
    time: int = column(low=0, high=LAST_ROW, default=0)
    coins: int = column(low=0, high=30, default=0)
    side: str = column(default="")
    side_plate: str = column(choices=("", *PLATES), default="")
    side_ingredients: tuple[str, ...] = column(choices=INGREDIENTS, default=())
    side_spices: tuple[str, ...] = column(choices=SPICES, default=())
    side_time: int = column(low=0, high=LAST_ROW, default=0)
    house_rule: str = house_rule_column()

    def __post_init__(self) -> None:
        name = quoted(self.name)
        self._check_columns()
        side = (self.side, self.side_plate, self.side_ingredients)
        if self.kind == VIP and not all(side):
            raise BadInput(say("needs_side", name=name))
        if self.kind != VIP and any((*side, self.side_spices, self.side_time)):
            raise BadInput(say("has_side", name=name))
        for recipe in self.recipes:
            if not 1 <= len(recipe.ingredients) <= MOST_INGREDIENTS:
                raise BadInput(say("ingredients", name=name, most=MOST_INGREDIENTS))
            if len(recipe.spices) > MOST_SPICES:
                raise BadInput(say("spices", name=name, most=MOST_SPICES))

    def _check_columns(self) -> None:
        """A card made in Python has not been through the card file's reader."""
        for each in fields(self):
            allowed, value = each.metadata["column"], getattr(self, each.name)
            if each.type is int and value not in range(allowed.low, allowed.high + 1):
                name = quoted(self.name)
                raise BadInput(say("number", name=name, column=each.name, allowed=allowed))
            for item in value if isinstance(value, tuple | list) else (value,):
                if allowed.choices and item not in allowed.choices:
                    raise unknown(
                        say("entry", column=each.name), item, filter(None, allowed.choices)
                    )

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


@fixed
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


DECK = Deck(WORDS.later("deck.noun"), PatronCard, own_cards, WORDS)

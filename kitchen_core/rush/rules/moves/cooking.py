"""Moves that make a dish: its plate, its ingredients, its spices and the stove."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from kitchen_core.game import Refusal, refuse
from kitchen_core.rush.rules.moves.base import Action, KitchenMove, item_at
from kitchen_core.rush.rules.pieces import (
    INGREDIENTS,
    LAST_ROW,
    PLATES,
    SPICES,
    STOREROOMS,
    lacking,
    without,
)
from kitchen_core.rush.rules.state import Kitchen, Picks
from kitchen_core.rush.words import Listed, Name

if TYPE_CHECKING:
    from kitchen_core.rush.rules.game import Game


def _objection_to_dish(
    kitchen: Kitchen, seat: int, index: object, *, needs_plate: bool = True
) -> Refusal | None:
    """Why `seat` cannot work on this dish at all."""
    dishes = kitchen.boards[seat].dishes
    dish = item_at(dishes, index)
    if dish is None:
        return refuse("order", "not_your_dish" if dishes else "no_dish")
    if dish.served:
        return refuse("service", "frozen", name=dish.name)
    if needs_plate and dish.plate is None:
        return refuse("order", "needs_plate", name=dish.name)
    return None


def _objection_to_picks(
    kitchen: Kitchen, seat: int, picks: Picks, room: int | None
) -> Refusal | None:
    """Why these pieces cannot go from a storeroom, or the greenhouse, onto `seat`'s plates."""
    rule, known = ("spices", SPICES) if room is None else ("ingredients", INGREDIENTS)
    if not picks:
        plated = any(dish.plate for dish in kitchen.boards[seat].dishes)
        return refuse(rule, "nothing") if plated else _objection_to_dish(kitchen, seat, 0)
    if not isinstance(picks, tuple):
        return refuse(rule, "not_kept_here")
    for pick in picks:
        if not isinstance(pick, tuple) or len(pick) != 2 or pick[1] not in known:
            return refuse(rule, "not_kept_here")
        if refusal := _objection_to_dish(kitchen, seat, pick[0]):
            return refusal
    stock = kitchen.spice_bag if room is None else kitchen.storerooms[room]
    if item := lacking(stock, tuple(item for _, item in picks)):
        if item not in stock:
            return refuse("third_room", "elsewhere", item=Name(item))
        return refuse(
            rule, "too_few" if stock[item] else "none_left", item=Name(item), n=stock[item]
        )
    return None


@dataclass(frozen=True, slots=True)
class TakePlate(KitchenMove):
    """Give a dish the plate that it lacks: this `size`, or else one that fits. No timer."""

    dish: int
    size: str | None = None

    rule = "order"

    def objection(self, kitchen: Kitchen, seat: int) -> Refusal | None:
        if refusal := _objection_to_dish(kitchen, seat, self.dish, needs_plate=False):
            return refusal
        dish = kitchen.boards[seat].dishes[self.dish]
        if dish.plate is not None:
            return refuse("order", "has_plate", name=dish.name)
        if self.size not in (None, *PLATES):
            return refuse("order", "one_plate")
        size = self.size or kitchen.clean_plate_for(dish.recipe.plate) or dish.recipe.plate
        return None if kitchen.clean[size] else refuse("order", "no_clean_plate", plate=Name(size))

    def apply(self, game: "Game", seat: int) -> None:
        dish = game.kitchen.boards[seat].dishes[self.dish]
        size = self.size or game.kitchen.clean_plate_for(dish.recipe.plate)
        assert size is not None
        game.kitchen.give_plate(dish, size)
        game.tell("plated", self.rule, seat, name=dish.name, plate=Name(size))


@dataclass(frozen=True, slots=True)
class TakeIngredients(Action):
    """Visit one storeroom and take `picks`, or else all that your dishes need from it."""

    room: int = 0
    picks: Picks | None = None

    rule = "ingredients"

    @property
    def station(self) -> str:
        return STOREROOMS[self.room]

    def taking(self, kitchen: Kitchen, seat: int) -> Picks:
        return kitchen.needed(seat, self.room) if self.picks is None else self.picks

    def objection(self, kitchen: Kitchen, seat: int) -> Refusal | None:
        if item_at(kitchen.storerooms, self.room) is None:
            return refuse("ingredients", "no_room")
        if kitchen.is_locked(self.room):
            return refuse("office", "locked")
        picks = self.taking(kitchen, seat)
        if refusal := _objection_to_picks(kitchen, seat, picks, self.room):
            return refusal
        dishes = kitchen.boards[seat].dishes
        for index, _ in picks:
            if dishes[index].row > 0:
                return refuse("ingredients", "cooking", name=dishes[index].name)
        return None

    def apply(self, game: "Game", seat: int) -> None:
        kitchen = game.kitchen
        picks = self.taking(kitchen, seat)
        for index, item in picks:
            kitchen.storerooms[self.room][item] -= 1
            kitchen.boards[seat].dishes[index].ingredients += (item,)
        items = Listed(item for _, item in picks)
        game.tell("fetched", self.rule, seat, items=items, station=Name(self.station))


@dataclass(frozen=True, slots=True)
class TakeSpices(Action):
    """Visit the greenhouse and take `picks`, or else all the spices that your dishes need."""

    picks: Picks | None = None

    rule = "spices"
    at = "greenhouse"

    def taking(self, kitchen: Kitchen, seat: int) -> Picks:
        return kitchen.needed(seat, None) if self.picks is None else self.picks

    def objection(self, kitchen: Kitchen, seat: int) -> Refusal | None:
        return _objection_to_picks(kitchen, seat, self.taking(kitchen, seat), None)

    def apply(self, game: "Game", seat: int) -> None:
        kitchen = game.kitchen
        picks = self.taking(kitchen, seat)
        for index, spice in picks:
            kitchen.spice_bag[spice] -= 1
            kitchen.boards[seat].dishes[index].spices += (spice,)
        game.tell("seasoned", self.rule, seat, items=Listed(spice for _, spice in picks))


@dataclass(frozen=True, slots=True)
class Cook(Action):
    """Move one dish one row down, whether or not that is good for it."""

    dish: int

    rule = "cook"
    at = "stove"

    def objection(self, kitchen: Kitchen, seat: int) -> Refusal | None:
        if refusal := _objection_to_dish(kitchen, seat, self.dish):
            return refusal
        dish = kitchen.boards[seat].dishes[self.dish]
        return refuse("cook", "last_row", name=dish.name) if dish.row == LAST_ROW else None

    def apply(self, game: "Game", seat: int) -> None:
        dish = game.kitchen.boards[seat].dishes[self.dish]
        dish.row += 1
        game.tell("cooked", self.rule, seat, name=dish.name, row=dish.row, time=dish.recipe.time)


@dataclass(frozen=True, slots=True)
class PutRight(KitchenMove):
    """In scenario 1 only: swap a plate's wrong ingredients for the right ones. No timer."""

    dish: int

    rule = "ingredients"

    def objection(self, kitchen: Kitchen, seat: int) -> Refusal | None:
        if not kitchen.rules.forgiving:
            return refuse("ingredients", "no_second_chance")
        if refusal := _objection_to_dish(kitchen, seat, self.dish):
            return refusal
        dish = kitchen.boards[seat].dishes[self.dish]
        return (
            None if dish.wrong_ingredients else refuse("ingredients", "not_wrong", name=dish.name)
        )

    def apply(self, game: "Game", seat: int) -> None:
        rooms, dish = game.kitchen.storerooms, game.kitchen.boards[seat].dishes[self.dish]
        for item in dish.wrong_ingredients:
            rooms[0][item] += 1
        dish.ingredients = without(dish.ingredients, dish.wrong_ingredients)
        for item in dish.missing_ingredients:
            if stock := next((room for room in rooms if room[item]), None):
                stock[item] -= 1
                dish.ingredients += (item,)
        game.tell("put_right", self.rule, seat, name=dish.name)


@dataclass(frozen=True, slots=True)
class Dump(KitchenMove):
    """Throw a dish away so as to start it again. The order stays, and it needs no timer."""

    dish: int

    rule = "mistakes"

    def objection(self, kitchen: Kitchen, seat: int) -> Refusal | None:
        return _objection_to_dish(kitchen, seat, self.dish)

    def apply(self, game: "Game", seat: int) -> None:
        dish = game.kitchen.boards[seat].dishes[self.dish]
        game.tell("dumped", self.rule, seat, name=dish.name, why=dish.why)
        game.kitchen.clear(dish)

"""Moves that keep the kitchen going: the sink, the van and the Office."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from kitchen_core.game import Refusal, refuse
from kitchen_core.rush.rules.moves.base import Action, all_among, item_at
from kitchen_core.rush.rules.pieces import CHEAP_SPICES, DEAR_SPICES, INGREDIENTS, PLATES, lacking
from kitchen_core.rush.rules.state import Kitchen
from kitchen_core.rush.words import Count, Listed, Name

if TYPE_CHECKING:
    from kitchen_core.rush.rules.game import Game


def _objection_to_price(kitchen: Kitchen, rule: str, price: int) -> Refusal | None:
    if kitchen.coins < price:
        return refuse(rule, "too_dear", price=Count(price), coins=Count(kitchen.coins))
    return None


@dataclass(frozen=True, slots=True)
class Wash(Action):
    """Move these plates from the sink to the cupboard."""

    plates: tuple[str, ...]

    rule = "washing"
    at = "sink"

    def objection(self, kitchen: Kitchen, seat: int) -> Refusal | None:
        if not any(kitchen.dirty.values()):
            return refuse("washing", "all_clean")
        if not all_among(self.plates, PLATES) or not 1 <= len(self.plates) <= kitchen.limits.wash:
            return refuse("washing", "how_many", most=Count(kitchen.limits.wash))
        if size := lacking(kitchen.dirty, self.plates):
            return refuse("washing", "too_few", plate=Name(size))
        return None

    def apply(self, game: "Game", seat: int) -> None:
        for size in self.plates:
            game.kitchen.dirty[size] -= 1
            game.kitchen.clean[size] += 1
        game.tell("washed", self.rule, seat, items=Listed(self.plates))


@dataclass(frozen=True, slots=True)
class BuyIngredients(Action):
    """Buy a crate of one ingredient.

    `split` says how many go to each storeroom. Without it all go to the first that takes them.
    """

    item: str
    split: tuple[int, ...] | None = None

    rule = "shopping"
    at = "van"

    def objection(self, kitchen: Kitchen, seat: int) -> Refusal | None:
        if self.item not in INGREDIENTS:
            return refuse("shopping", "one_kind")
        if refusal := _objection_to_buying(kitchen, (self.item,)):
            return refusal
        if self.split is None:
            return None
        split, crate = self.split, kitchen.crate_size(self.item)
        counts = isinstance(split, tuple) and all(type(n) is int and n >= 0 for n in split)
        if not counts or len(split) > len(kitchen.storerooms) or sum(split) != crate:
            return refuse("shopping", "bad_split", items=Listed((self.item,) * crate))
        for room, count in enumerate(split):
            if count and self.item not in kitchen.storerooms[room]:
                return refuse("third_room", "elsewhere", item=Name(self.item))
            if count and kitchen.is_locked(room):
                return refuse("office", "locked")
        return None

    def apply(self, game: "Game", seat: int) -> None:
        kitchen, item = game.kitchen, self.item
        crate = kitchen.crate_size(item)
        shares = enumerate(self.split) if self.split else [(kitchen.rooms_for(item)[0], crate)]
        for room, count in shares:
            if count:
                kitchen.storerooms[room][item] += count
        _buy(game, seat, (item,) * crate)


@dataclass(frozen=True, slots=True)
class BuySpices(Action):
    """Buy a basket of cheap spices, or a smaller one of expensive spices, in any mix."""

    spices: tuple[str, ...]

    rule = "shopping"
    at = "van"

    def objection(self, kitchen: Kitchen, seat: int) -> Refusal | None:
        spices = self.spices
        if not spices or not (all_among(spices, CHEAP_SPICES) or all_among(spices, DEAR_SPICES)):
            return refuse("shopping", "mixed_spices")
        basket = kitchen.basket_size(spices[0])
        if basket and len(spices) != basket:
            return refuse("shopping", "basket", n=basket)
        return _objection_to_buying(kitchen, spices)

    def apply(self, game: "Game", seat: int) -> None:
        for spice in self.spices:
            game.kitchen.spice_bag[spice] += 1
        _buy(game, seat, self.spices)


def _objection_to_buying(kitchen: Kitchen, items: tuple[str, ...]) -> Refusal | None:
    for item in items:
        if item in kitchen.limits.sold_out:
            return refuse("events", "sold_out", item=Name(item))
    if short := lacking(kitchen.supply, items):
        return refuse("shopping", "supply_short", item=Name(short))
    return _objection_to_price(kitchen, "shopping", kitchen.limits.shopping_price)


def _buy(game: "Game", seat: int, items: tuple[str, ...]) -> None:
    for item in items:
        game.kitchen.supply[item] -= 1
    game.tell("bought", "shopping", seat, items=Listed(items))
    game.spend(game.kitchen.limits.shopping_price, "shopping", seat, why="shopping")


@dataclass(frozen=True, slots=True)
class LatePayment(Action):
    """Pay the timer with the id `striker`, which may be anybody's, to come back to work."""

    striker: int

    rule = "late_payment"
    at = "office"

    def objection(self, kitchen: Kitchen, seat: int) -> Refusal | None:
        striker = item_at(kitchen.timers, self.striker)
        if striker is None or not striker.on_strike:
            return refuse("late_payment", "not_on_strike")
        return _objection_to_price(kitchen, self.rule, kitchen.rules.late_payment)

    def apply(self, game: "Game", seat: int) -> None:
        game.kitchen.timers[self.striker].on_strike = False
        game.tell("back_to_work", self.rule, seat, timer=self.striker)
        game.spend(game.rules.late_payment, self.rule, seat, why="late_payments")


@dataclass(frozen=True, slots=True)
class UseOffice(Action):
    """Pay for a face-up Office card: "locksmith", "technician", "temp" or "new_plates"."""

    card: str

    rule = "office"
    at = "office"

    def objection(self, kitchen: Kitchen, seat: int) -> Refusal | None:
        for card in kitchen.office:
            if card.id == self.card:
                return _objection_to_price(kitchen, self.rule, card.price)
        return refuse("office", "not_face_up")

    def apply(self, game: "Game", seat: int) -> None:
        kitchen = game.kitchen
        card = next(card for card in kitchen.office if card.id == self.card)
        match card.id:
            case "locksmith":
                for space in kitchen.spaces["store2"]:
                    space.marker = ""
            case "technician":
                kitchen.spaces["stove"][0].marker = ""
            case "temp":
                game.add_timer(owner=None)
            case "new_plates":
                for size in PLATES:
                    kitchen.clean[size] += 1
        kitchen.office.remove(card)
        kitchen.office_done.append(card.id)
        game.reveal_office_cards()
        game.tell(card.id, self.rule, seat)
        game.spend(card.price, self.rule, seat, why="office_cards")

"""Moves out front: seating patrons, taking their orders, and serving them."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from kitchen_core.game import Refusal, refuse
from kitchen_core.rush.rules.dishes import Order
from kitchen_core.rush.rules.moves.base import Action, all_among, item_at
from kitchen_core.rush.rules.pieces import PLATES, lacking
from kitchen_core.rush.rules.state import Kitchen
from kitchen_core.rush.words import Count, Name, joined

if TYPE_CHECKING:
    from kitchen_core.rush.rules.game import Game


@dataclass(frozen=True, slots=True)
class Seat(Action):
    """Seat `count` new patrons, or else as many as the rules allow."""

    count: int | None = None

    rule = "seat"
    at = "reception"

    def objection(self, kitchen: Kitchen, seat: int) -> Refusal | None:
        if not kitchen.deck_size:
            return refuse("seat", "deck_empty")
        if None not in kitchen.tables:
            return refuse("seat", "room_full")
        if self.count is not None and self.count not in range(1, kitchen.seatable + 1):
            return refuse("seat", "how_many", most=Count(kitchen.seatable))
        return None

    def apply(self, game: "Game", seat: int) -> None:
        kitchen = game.kitchen
        count = Count(self.count or kitchen.seatable)
        for _ in range(count):
            game.seat_patron(kitchen.tables.index(None))
        game.tell("seated", self.rule, seat, count=count)
        if game.rules.has("earnings"):
            game.earn(count * game.rules.drink_price, "earnings", seat, why="drinks_sold")


@dataclass(frozen=True, slots=True)
class ThrowOut(Action):
    """Send away the patrons at these tables. New ones take their seats, and buy no drink."""

    tables: tuple[int, ...]

    rule = "throwing_out"
    at = "reception"

    def objection(self, kitchen: Kitchen, seat: int) -> Refusal | None:
        if (
            not isinstance(self.tables, tuple)
            or not 1 <= len(self.tables) <= kitchen.rules.seat_limit
        ):
            return refuse("throwing_out", "how_many")
        seated = all(item_at(kitchen.tables, table) for table in self.tables)
        if not seated or len(set(self.tables)) < len(self.tables):
            return refuse("throwing_out", "nobody")
        return None

    def apply(self, game: "Game", seat: int) -> None:
        kitchen = game.kitchen
        leaving = [patron for table in self.tables if (patron := kitchen.tables[table])]
        kitchen.thrown_out += leaving
        for table in self.tables:
            game.seat_patron(table)
        names = joined([patron.card.name for patron in leaving])
        game.tell("thrown_out", self.rule, seat, names=names)


@dataclass(frozen=True, slots=True)
class TakeOrder(Action):
    """Take the card at `table`, with `plates` for its dishes, or else clean ones that fit."""

    table: int
    plates: tuple[str, ...] | None = None

    rule = "order"
    at = "dining"

    def objection(self, kitchen: Kitchen, seat: int) -> Refusal | None:
        patron = item_at(kitchen.tables, self.table)
        if patron is None:
            return refuse("order", "empty_table" if any(kitchen.tables) else "empty_room")
        if self.plates is None:
            return None
        if not all_among(self.plates, PLATES) or len(self.plates) > len(patron.card.recipes):
            return refuse("order", "one_plate")
        if size := lacking(kitchen.clean, self.plates):
            return refuse("order", "no_clean_plate", plate=Name(size))
        return None

    def apply(self, game: "Game", seat: int) -> None:
        kitchen = game.kitchen
        patron, kitchen.tables[self.table] = kitchen.tables[self.table], None
        assert patron is not None
        order = Order.of(patron)
        kitchen.boards[seat].take(order)
        for nth, dish in enumerate(order.dishes):
            if self.plates is None:
                size = kitchen.clean_plate_for(dish.recipe.plate)
            else:
                size = item_at(self.plates, nth)
            if size:
                kitchen.give_plate(dish, size)
        game.tell("ordered", self.rule, seat, name=order.name, patron=patron.id)


@dataclass(frozen=True, slots=True)
class Serve(Action):
    """Bring an order out early for a tip. Nobody checks it until the shift ends."""

    order: int

    rule = "service"
    at = "dining"

    def objection(self, kitchen: Kitchen, seat: int) -> Refusal | None:
        order = item_at(kitchen.boards[seat].orders, self.order)
        if order is None:
            return refuse("service", "no_order")
        if order.served:
            return refuse("service", "again", name=order.name)
        if not all(dish.plate for dish in order.dishes):
            return refuse("service", "no_plate", name=order.name)
        return None

    def apply(self, game: "Game", seat: int) -> None:
        order = game.kitchen.boards[seat].orders[self.order]
        for dish in order.dishes:
            dish.served = True
        game.tell("served", self.rule, seat, name=order.name, patron=order.patron.id)
        game.earn(game.kitchen.limits.tip, self.rule, seat, why="tips")

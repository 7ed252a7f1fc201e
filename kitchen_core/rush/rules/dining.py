"""Out front: seating patrons, taking their orders, and serving them."""

from kitchen_core.rush.rules.dishes import Order
from kitchen_core.rush.rules.moves import Seat, Serve, TakeOrder, ThrowOut
from kitchen_core.rush.rules.pieces import item_at
from kitchen_core.rush.rules.state import State
from kitchen_core.rush.words import WORDS
from kitchen_core.words import listed, retold


def seat_patrons(state: State, seat: int, move: Seat) -> None:
    kitchen = state.kitchen
    count = int(move.count or kitchen.seatable)
    for _ in range(count):
        state.seat_patron(kitchen.tables.index(None))
    state.tell("seated", "seat", seat, count=count)
    if state.rules.has("earnings"):
        state.earn(count * state.rules.drink_price, "earnings", seat, why="drinks_sold")


def throw_out(state: State, seat: int, move: ThrowOut) -> None:
    kitchen = state.kitchen
    leaving = [patron for table in move.tables if (patron := kitchen.tables[table])]
    kitchen.thrown_out += leaving
    as_first_edition = state.edition == 1 and move.count is None
    count = len(move.tables) if as_first_edition else kitchen.newcomers_meant(move)
    empty = [table for table, patron in enumerate(kitchen.tables) if patron is None]
    for table in move.tables:
        kitchen.tables[table] = None
    for table in [*move.tables, *empty][:count]:
        state.seat_patron(table)
    names = retold(_in_a_list, *(patron.card.name for patron in leaving))
    state.tell("thrown_out", "throwing_out", seat, names=names)


def take_order(state: State, seat: int, move: TakeOrder) -> None:
    kitchen = state.kitchen
    patron, kitchen.tables[move.table] = kitchen.tables[move.table], None
    assert patron is not None
    order = Order.of(patron)
    kitchen.boards[seat].take(order)
    for nth, dish in enumerate(order.dishes):
        if move.plates is None:
            size = kitchen.clean_plate_for(dish.recipe.plate)
        else:
            size = item_at(move.plates, nth)
        if size:
            kitchen.give_plate(dish, size)
    state.tell("ordered", "order", seat, name=order.name, patron=patron.id)


def serve(state: State, seat: int, move: Serve) -> None:
    order = state.kitchen.boards[seat].orders[move.order]
    for dish in order.dishes:
        dish.served = True
    state.tell("served", "service", seat, name=order.name, patron=order.patron.id)
    state.earn(state.kitchen.limits.tip, "service", seat, why="tips")


def _in_a_list(*names: str) -> str:
    return listed(map(WORDS.named, names))

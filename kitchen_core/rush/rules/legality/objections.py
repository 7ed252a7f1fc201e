"""What each move's own rule has against it, whether or not a timer is free."""

from collections.abc import Callable

from kitchen_core.game import ByKind, Move, Refusal, refuse
from kitchen_core.rush.rules import moves
from kitchen_core.rush.rules.legality.placing import against_picking_up
from kitchen_core.rush.rules.pieces import (
    CHEAP_SPICES,
    DEAR_SPICES,
    INGREDIENTS,
    LAST_ROW,
    PLATES,
    SPICES,
    Items,
    Picks,
    item_at,
    lacking,
)
from kitchen_core.rush.rules.state import Kitchen


def objection_of_its_rule(kitchen: Kitchen, seat: int, move: Move) -> Refusal | None:
    return _OBJECTIONS[type(move)](kitchen, seat, move)


# Out front.


def seat_patrons(kitchen: Kitchen, seat: int, move: moves.Seat) -> Refusal | None:
    if not kitchen.deck_size:
        return refuse("seat", "deck_empty")
    if None not in kitchen.tables:
        return refuse("seat", "room_full")
    if move.count is not None and move.count not in range(1, kitchen.seatable + 1):
        return refuse("seat", "how_many", most=kitchen.seatable)
    return None


def throw_out(kitchen: Kitchen, seat: int, move: moves.ThrowOut) -> Refusal | None:
    tables = move.tables
    if not isinstance(tables, tuple) or not 1 <= len(tables) <= kitchen.rules.seat_limit:
        return refuse("throwing_out", "how_many")
    seated = all(item_at(kitchen.tables, table) for table in tables)
    if not seated or len(set(tables)) < len(tables):
        return refuse("throwing_out", "nobody")
    most = kitchen.seatable_after(len(tables))
    if move.count is not None and (type(move.count) is not int or not 1 <= move.count <= most):
        return refuse("seat", "how_many", most=most) if most else refuse("seat", "deck_empty")
    return None


def take_order(kitchen: Kitchen, seat: int, move: moves.TakeOrder) -> Refusal | None:
    patron = item_at(kitchen.tables, move.table)
    if patron is None:
        return refuse("order", "empty_table" if any(kitchen.tables) else "empty_room")
    if move.plates is None:
        return None
    if not _all_among(move.plates, PLATES) or len(move.plates) > len(patron.card.recipes):
        return refuse("order", "one_plate")
    if size := lacking(kitchen.clean, move.plates):
        return refuse("order", "no_clean_plate", plate=size)
    return None


def serve(kitchen: Kitchen, seat: int, move: moves.Serve) -> Refusal | None:
    order = item_at(kitchen.boards[seat].orders, move.order)
    if order is None:
        return refuse("service", "no_order")
    if order.served:
        return refuse("service", "again", name=order.name)
    if not all(dish.plate for dish in order.dishes):
        return refuse("service", "no_plate", name=order.name)
    return None


# Making a dish.


def take_plate(kitchen: Kitchen, seat: int, move: moves.TakePlate) -> Refusal | None:
    if refusal := _against_dish(kitchen, seat, move.dish, needs_plate=False):
        return refusal
    dish = kitchen.boards[seat].dishes[move.dish]
    if dish.plate is not None:
        return refuse("order", "has_plate", name=dish.name)
    if move.size not in (None, *PLATES):
        return refuse("order", "one_plate")
    size = kitchen.plate_meant(seat, move)
    return None if kitchen.clean[size] else refuse("order", "no_clean_plate", plate=size)


def take_ingredients(kitchen: Kitchen, seat: int, move: moves.TakeIngredients) -> Refusal | None:
    if item_at(kitchen.storerooms, move.room) is None:
        return refuse("ingredients", "no_room")
    if kitchen.is_locked(move.room):
        return refuse("office", "locked")
    picks = kitchen.picks_meant(seat, move)
    if refusal := _against_picks(kitchen, seat, picks, move.room):
        return refusal
    dishes = kitchen.boards[seat].dishes
    for index, _ in picks:
        if dishes[index].row > 0:
            reason = "put_it_right" if kitchen.can_put_right(dishes[index]) else "cooking"
            return refuse("ingredients", reason, name=dishes[index].name)
    return None


def take_spices(kitchen: Kitchen, seat: int, move: moves.TakeSpices) -> Refusal | None:
    return _against_picks(kitchen, seat, kitchen.picks_meant(seat, move), None)


def cook(kitchen: Kitchen, seat: int, move: moves.Cook) -> Refusal | None:
    if refusal := _against_dish(kitchen, seat, move.dish):
        return refusal
    dish = kitchen.boards[seat].dishes[move.dish]
    return refuse("cook", "last_row", name=dish.name) if dish.row == LAST_ROW else None


def put_right(kitchen: Kitchen, seat: int, move: moves.PutRight) -> Refusal | None:
    if not kitchen.rules.forgiving:
        return refuse("ingredients", "no_second_chance")
    if refusal := _against_dish(kitchen, seat, move.dish):
        return refusal
    dish = kitchen.boards[seat].dishes[move.dish]
    if kitchen.can_put_right(dish):
        return None
    if dish.fault == "cooked_too_soon":
        return refuse("ingredients", "none_anywhere", items=dish.missing_ingredients)
    return refuse("ingredients", "not_wrong", name=dish.name)


def dump(kitchen: Kitchen, seat: int, move: moves.Dump) -> Refusal | None:
    return _against_dish(kitchen, seat, move.dish)


def _against_dish(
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


def _against_picks(kitchen: Kitchen, seat: int, picks: Picks, room: int | None) -> Refusal | None:
    """Why these pieces cannot go from a storeroom, or the greenhouse, onto `seat`'s plates."""
    rule, known = ("spices", SPICES) if room is None else ("ingredients", INGREDIENTS)
    if not picks:
        plated = any(dish.plate for dish in kitchen.boards[seat].dishes)
        return refuse(rule, "nothing") if plated else _against_dish(kitchen, seat, 0)
    if not isinstance(picks, tuple):
        return refuse(rule, "not_kept_here")
    for pick in picks:
        if not isinstance(pick, tuple) or len(pick) != 2 or pick[1] not in known:
            return refuse(rule, "not_kept_here")
        if refusal := _against_dish(kitchen, seat, pick[0]):
            return refusal
    stock = kitchen.spice_bag if room is None else kitchen.storerooms[room]
    if item := lacking(stock, tuple(item for _, item in picks)):
        if item not in stock:
            return refuse("third_room", "elsewhere", item=item)
        return refuse(rule, "too_few" if stock[item] else "none_left", item=item, n=stock[item])
    return None


# Errands.


def wash(kitchen: Kitchen, seat: int, move: moves.Wash) -> Refusal | None:
    if not any(kitchen.dirty.values()):
        return refuse("washing", "all_clean")
    if not _all_among(move.plates, PLATES) or not 1 <= len(move.plates) <= kitchen.limits.wash:
        return refuse("washing", "how_many", most=kitchen.limits.wash)
    if size := lacking(kitchen.dirty, move.plates):
        return refuse("washing", "too_few", plate=size)
    return None


def buy_ingredients(kitchen: Kitchen, seat: int, move: moves.BuyIngredients) -> Refusal | None:
    item, split = move.item, move.split
    if item not in INGREDIENTS:
        return refuse("shopping", "one_kind")
    if refusal := _against_buying(kitchen, (item,)):
        return refusal
    if split is None:
        return None
    crate = kitchen.crate_size(item)
    counts = isinstance(split, tuple) and all(type(n) is int and n >= 0 for n in split)
    if not counts or len(split) > len(kitchen.storerooms) or sum(split) != crate:
        return refuse("shopping", "bad_split", items=(item,) * crate)
    for room, count in enumerate(split):
        if count and item not in kitchen.storerooms[room]:
            return refuse("third_room", "elsewhere", item=item)
        if count and kitchen.is_locked(room):
            return refuse("office", "locked")
    return None


def buy_spices(kitchen: Kitchen, seat: int, move: moves.BuySpices) -> Refusal | None:
    spices = move.spices
    if not spices or not (_all_among(spices, CHEAP_SPICES) or _all_among(spices, DEAR_SPICES)):
        return refuse("shopping", "mixed_spices")
    basket = kitchen.basket_size(spices[0])
    if basket and len(spices) != basket:
        return refuse("shopping", "basket", n=basket)
    return _against_buying(kitchen, spices)


def pay_late(kitchen: Kitchen, seat: int, move: moves.LatePayment) -> Refusal | None:
    striker = item_at(kitchen.timers, move.striker)
    if striker is None or not striker.on_strike:
        return refuse("late_payment", "not_on_strike")
    return _against_price(kitchen, "late_payment", kitchen.rules.late_payment)


def use_office(kitchen: Kitchen, seat: int, move: moves.UseOffice) -> Refusal | None:
    for card in kitchen.office:
        if card.id == move.card:
            return _against_price(kitchen, "office", card.price)
    return refuse("office", "not_face_up")


def _against_buying(kitchen: Kitchen, items: Items) -> Refusal | None:
    for item in items:
        if item in kitchen.limits.sold_out:
            return refuse("events", "sold_out", item=item)
    if short := lacking(kitchen.supply, items):
        return refuse("shopping", "supply_short", item=short)
    return _against_price(kitchen, "shopping", kitchen.limits.shopping_price)


def _against_price(kitchen: Kitchen, rule: str, price: int) -> Refusal | None:
    if kitchen.coins < price:
        return refuse(rule, "too_dear", price=price, coins=kitchen.coins)
    return None


# Timers and shifts.


def lift(kitchen: Kitchen, seat: int, move: moves.Lift) -> Refusal | None:
    if refusal := against_picking_up(kitchen, seat, move.timer):
        return refusal
    return None if kitchen.timers[move.timer].station else refuse("timers", "in_hand")


def strike(kitchen: Kitchen, seat: int, move: moves.Strike) -> Refusal | None:
    timer = item_at(kitchen.timers, move.timer)
    return refuse("strike", "not_working") if timer is None or timer.on_strike else None


def _all_among(items: object, known: Items) -> bool:
    return isinstance(items, tuple) and all(item in known for item in items)


_OBJECTIONS: ByKind[Callable[..., Refusal | None]] = ByKind({
    moves.Seat: seat_patrons,
    moves.ThrowOut: throw_out,
    moves.TakeOrder: take_order,
    moves.Serve: serve,
    moves.TakePlate: take_plate,
    moves.TakeIngredients: take_ingredients,
    moves.TakeSpices: take_spices,
    moves.Cook: cook,
    moves.PutRight: put_right,
    moves.Dump: dump,
    moves.Wash: wash,
    moves.BuyIngredients: buy_ingredients,
    moves.BuySpices: buy_spices,
    moves.LatePayment: pay_late,
    moves.UseOffice: use_office,
    moves.Lift: lift,
    moves.StartShift: lambda kitchen, seat, move: None,
    moves.Strike: strike,
})  # fmt: skip

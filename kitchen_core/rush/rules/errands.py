"""Keeping the kitchen going: the sink, the van and the Office."""

from kitchen_core.rush.rules import moves
from kitchen_core.rush.rules.pieces import PLATES, Items
from kitchen_core.rush.rules.state import State


def wash(state: State, seat: int, move: moves.Wash) -> None:
    for size in move.plates:
        state.kitchen.dirty[size] -= 1
        state.kitchen.clean[size] += 1
    state.tell("washed", "washing", seat, items=move.plates)


def buy_ingredients(state: State, seat: int, move: moves.BuyIngredients) -> None:
    kitchen, item = state.kitchen, move.item
    for room, count in kitchen.split_meant(move).items():
        kitchen.storerooms[room][item] += count
    _buy(state, seat, (item,) * kitchen.crate_size(item))


def buy_spices(state: State, seat: int, move: moves.BuySpices) -> None:
    for spice in move.spices:
        state.kitchen.spice_bag[spice] += 1
    _buy(state, seat, move.spices)


def _buy(state: State, seat: int, items: Items) -> None:
    for item in items:
        state.kitchen.supply[item] -= 1
    state.tell("bought", "shopping", seat, items=items)
    state.spend(state.kitchen.limits.shopping_price, "shopping", seat, why="shopping")


def pay_late(state: State, seat: int, move: moves.LatePayment) -> None:
    state.kitchen.timers[move.striker].on_strike = False
    state.tell("back_to_work", "late_payment", seat, timer=move.striker)
    state.spend(state.rules.late_payment, "late_payment", seat, why="late_payments")


def use_office(state: State, seat: int, move: moves.UseOffice) -> None:
    kitchen = state.kitchen
    card = next(card for card in kitchen.office if card.id == move.card)
    match card.id:
        case "locksmith":
            for space in kitchen.spaces["store2"]:
                space.marker = ""
        case "technician":
            kitchen.spaces["stove"][0].marker = ""
        case "temp":
            state.add_timer(owner=None)
        case "new_plates":
            for size in PLATES:
                kitchen.clean[size] += 1
    kitchen.office.remove(card)
    kitchen.office_done.append(card.id)
    state.reveal_office_cards()
    state.tell(card.id, "office", seat)
    state.spend(card.price, "office", seat, why="office_cards")

"""Making a dish: its plate, its ingredients, its spices and the stove."""

from copy import copy

from kitchen_core.rush.rules import moves
from kitchen_core.rush.rules.state import State
from kitchen_core.words import retold


def take_plate(state: State, seat: int, move: moves.TakePlate) -> None:
    kitchen = state.kitchen
    dish, size = kitchen.boards[seat].dishes[move.dish], kitchen.plate_meant(seat, move)
    kitchen.give_plate(dish, size)
    state.tell("plated", "order", seat, name=dish.name, plate=size)


def take_ingredients(state: State, seat: int, move: moves.TakeIngredients) -> None:
    kitchen = state.kitchen
    picks = kitchen.picks_meant(seat, move)
    for index, item in picks:
        kitchen.storerooms[move.room][item] -= 1
        kitchen.boards[seat].dishes[index].add(item, move.room)
    items = tuple(item for _, item in picks)
    state.tell("fetched", "ingredients", seat, items=items, station=move.station)


def take_spices(state: State, seat: int, move: moves.TakeSpices) -> None:
    kitchen = state.kitchen
    picks = kitchen.picks_meant(seat, move)
    for index, spice in picks:
        kitchen.spice_bag[spice] -= 1
        kitchen.boards[seat].dishes[index].spices += (spice,)
    state.tell("seasoned", "spices", seat, items=tuple(spice for _, spice in picks))


def cook(state: State, seat: int, move: moves.Cook) -> None:
    dish = state.kitchen.boards[seat].dishes[move.dish]
    dish.row += 1
    state.tell("cooked", "cook", seat, name=dish.name, row=dish.row, time=dish.recipe.time)


def put_right(state: State, seat: int, move: moves.PutRight) -> None:
    rooms, dish = state.kitchen.storerooms, state.kitchen.boards[seat].dishes[move.dish]
    for item in dish.wrong_ingredients:
        came_from = dish.take_off(item)
        rooms[came_from if state.edition > 1 else 0][item] += 1
    for item in dish.missing_ingredients:
        if stocked := [room for room, stock in enumerate(rooms) if stock[item]]:
            rooms[stocked[0]][item] -= 1
            dish.add(item, stocked[0])
    state.tell("put_right", "ingredients", seat, name=dish.name)


def dump(state: State, seat: int, move: moves.Dump) -> None:
    dish = state.kitchen.boards[seat].dishes[move.dish]
    state.tell("dumped", "mistakes", seat, name=dish.name, why=retold(getattr, copy(dish), "why"))
    state.kitchen.clear(dish)

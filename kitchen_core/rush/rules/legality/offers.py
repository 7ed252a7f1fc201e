"""The moves worth putting on a button. The rules allow more: any picks, plates or split."""

from collections.abc import Iterator
from itertools import combinations

from kitchen_core.game import Move
from kitchen_core.rush.rules import moves
from kitchen_core.rush.rules.pieces import (
    INGREDIENTS,
    PLATES,
    SPICES,
    Items,
    Picks,
    shelf_of,
)
from kitchen_core.rush.rules.state import BREAK, STRIKE, Kitchen, State
from kitchen_core.rush.rules.timers import Timer, strike_order


def candidates(state: State, seat: int) -> Iterator[Move]:
    kitchen = state.kitchen
    if kitchen.phase == BREAK:
        yield moves.StartShift()
    elif kitchen.phase == STRIKE:
        yield from map(moves.Strike, one_for_each_owner(strike_order(kitchen.timers)))
    else:
        ready = kitchen.ready_timers(seat)
        if ready:
            yield from _out_front(kitchen, seat)
            yield from _cooking(kitchen, seat)
            yield from _errands(kitchen)
        elif more := kitchen.left_to_take(seat):
            yield more
        yield from _without_a_timer(kitchen, seat)
        yield from (moves.Lift(timer.id) for timer in ready if timer.space is not None)


def plates_to_wash(kitchen: Kitchen, first: Items = ()) -> Items:
    """A full load: a plate for each size asked for in `first`, then the scarcest sizes."""
    dirty, clean, load = dict(kitchen.dirty), dict(kitchen.clean), list[str]()
    asked = [*first, *kitchen.plates_wanted]
    while len(load) < kitchen.limits.wash and any(dirty.values()):
        if asked:
            size = next((size for size in kitchen.plates_for(asked.pop(0)) if dirty[size]), None)
        else:
            size = min((size for size in PLATES if dirty[size]), key=clean.__getitem__)
            clean[size] += 1
        if size:
            dirty[size] -= 1
            load.append(size)
    return tuple(load)


def spices_to_buy(kitchen: Kitchen, first: Items) -> Items:
    """A full basket: the spices in `first` that go with its first, then the scarcest ones."""
    shelf = shelf_of(first[0])
    left = {spice: kitchen.on_sale(spice) for spice in shelf}
    wanted, basket = [spice for spice in first if spice in shelf], list[str]()
    for _ in range(kitchen.basket_size(first[0])):
        wanted = [spice for spice in wanted if left[spice]]
        if wanted:
            spice = wanted.pop(0)
        else:
            in_stock = (spice for spice in shelf if left[spice])
            spice = min(in_stock, key=lambda each: kitchen.spice_bag[each] + basket.count(each))
        left[spice] -= 1
        basket.append(spice)
    return tuple(sorted(basket, key=SPICES.index))


def _out_front(kitchen: Kitchen, seat: int) -> Iterator[Move]:
    yield from map(moves.Seat, range(kitchen.seatable, 0, -1))
    seated = [table for table, patron in enumerate(kitchen.tables) if patron]
    yield from map(moves.TakeOrder, seated)
    yield from map(moves.Serve, range(len(kitchen.boards[seat].orders)))
    if kitchen.rules.has("throwing_out"):
        for count in (1, 2):
            yield from map(moves.ThrowOut, combinations(seated, count))


def _cooking(kitchen: Kitchen, seat: int) -> Iterator[Move]:
    for room in range(len(kitchen.storerooms)):
        yield from (moves.TakeIngredients(room, picks) for picks in _visits(kitchen, seat, room))
    yield from map(moves.TakeSpices, _visits(kitchen, seat, None))
    yield from map(moves.Cook, range(len(kitchen.boards[seat].dishes)))


def _visits(kitchen: Kitchen, seat: int, room: int | None) -> list[Picks]:
    """What all dishes need here, what each needs alone, and one wrong piece for the newest."""
    dishes = kitchen.boards[seat].dishes
    visits = [kitchen.needed(seat, room, only) for only in (None, *range(len(dishes)))]
    if dishes:
        recipe = dishes[-1].recipe
        stock = kitchen.spice_bag if room is None else kitchen.storerooms[room]
        wrong = [i for i in stock if stock[i] and i not in recipe.ingredients + recipe.spices]
        visits += [((len(dishes) - 1, item),) for item in wrong[:1]]
    return [picks for picks in dict.fromkeys(visits) if picks]


def _errands(kitchen: Kitchen) -> Iterator[Move]:
    if kitchen.rules.has("washing"):
        loads = [(size,) * min(kitchen.dirty[size], kitchen.limits.wash) for size in PLATES]
        yield from map(moves.Wash, dict.fromkeys([plates_to_wash(kitchen), *loads]))
    if kitchen.rules.has("shopping"):
        for item in INGREDIENTS:
            yield moves.BuyIngredients(item)
            for room in kitchen.rooms_for(item)[1:]:
                yield moves.BuyIngredients(item, (0,) * room + (kitchen.crate_size(item),))
        baskets = [spices_to_buy(kitchen, (spice,) * n) for spice in SPICES for n in (1, 9)]
        yield from map(moves.BuySpices, dict.fromkeys(baskets))
    strikers = [timer for timer in kitchen.timers if timer.on_strike]
    yield from map(moves.LatePayment, one_for_each_owner(strikers))
    yield from (moves.UseOffice(card.id) for card in kitchen.office)


def _without_a_timer(kitchen: Kitchen, seat: int) -> Iterator[Move]:
    for index, dish in enumerate(kitchen.boards[seat].dishes):
        if dish.plate is None:
            yield from (moves.TakePlate(index, size) for size in PLATES)
        elif kitchen.rules.forgiving:
            yield moves.PutRight(index)
        else:
            yield moves.Dump(index)


def one_for_each_owner(timers: list[Timer]) -> list[int]:
    first: dict[int | None, int] = {}
    for timer in timers:
        first.setdefault(timer.owner, timer.id)
    return list(first.values())

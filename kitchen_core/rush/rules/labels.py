"""What each move is called on a button."""

from functools import partial

from kitchen_core.game import SEAT_NAMES, Move
from kitchen_core.rush.rules import moves
from kitchen_core.rush.rules.pieces import STOREROOMS
from kitchen_core.rush.rules.state import Kitchen, Picks
from kitchen_core.rush.rules.timers import Timer
from kitchen_core.rush.words import Count, Listed, Name, joined, say


def label(kitchen: Kitchen, seat: int, move: Move) -> str:
    """The label of a move that `seat` could make now."""
    called = partial(say, f"moves.{type(move).__name__}", rules=kitchen.rules)
    board = kitchen.boards[seat]

    def at_tables(*tables: int) -> str:
        return joined([patron.card.name for table in tables if (patron := kitchen.tables[table])])

    def load(picks: Picks) -> dict[str, object]:
        names = list(dict.fromkeys(board.dishes[index].name for index, _ in picks))
        return {"items": Listed(item for _, item in picks), "name": joined(names)}

    match move:
        case moves.Seat(count):
            return called(count=Count(count or kitchen.seatable))
        case moves.ThrowOut(tables):
            return called(name=at_tables(*tables))
        case moves.TakeOrder(table):
            return called(name=at_tables(table))
        case moves.Serve(order):
            return called(name=board.orders[order].name)
        case moves.TakePlate(index, size):
            dish = board.dishes[index]
            size = size or kitchen.clean_plate_for(dish.recipe.plate) or dish.recipe.plate
            return called(name=dish.name, plate=Listed((size,)))
        case moves.TakeIngredients() | moves.TakeSpices():
            return called(station=Name(move.station), **load(move.taking(kitchen, seat)))
        case moves.Cook(index) | moves.PutRight(index) | moves.Dump(index):
            return called(name=board.dishes[index].name)
        case moves.Wash(items) | moves.BuySpices(items):
            return called(items=Listed(items))
        case moves.BuyIngredients(item, split):
            rooms = (
                [r for r, count in enumerate(split) if count]
                if split
                else kitchen.rooms_for(item)[:1]
            )
            where = joined([format(Name(STOREROOMS[room])) for room in rooms])
            return called(items=Listed((item,) * kitchen.crate_size(item)), station=where)
        case moves.LatePayment(timer) | moves.Strike(timer):
            return called(timer=whose(kitchen.timers[timer]))
        case moves.Lift(timer):
            return called(station=Name(kitchen.timers[timer].station))
        case moves.UseOffice(card_id):
            card = next(card for card in kitchen.office if card.id == card_id)
            return called(title=card.title, price=Count(card.price))
        case _:
            return called(shift=kitchen.shift)


def whose(timer: Timer) -> str:
    if timer.owner is None:
        return say("phrases.a_temp")
    return say("phrases.timer_of", who=SEAT_NAMES[timer.owner])

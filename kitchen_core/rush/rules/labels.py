"""What each move is called on a button."""

from functools import partial

from kitchen_core.game import Move, seat_names, wording_name
from kitchen_core.rush.rules import moves
from kitchen_core.rush.rules.pieces import STOREROOMS
from kitchen_core.rush.rules.state import Kitchen
from kitchen_core.rush.rules.timers import Timer
from kitchen_core.rush.words import WORDS, name_of


def label(kitchen: Kitchen, seat: int, move: Move) -> str:
    """The label of a move that `seat` could make now."""
    called = partial(WORDS.say, f"moves.{wording_name(move)}", rules=kitchen.rules)
    board = kitchen.boards[seat]

    def at_tables(*tables: int) -> list[str]:
        return [patron.card.name for table in tables if (patron := kitchen.tables[table])]

    match move:
        case moves.Seat(count):
            return called(count=count or kitchen.seatable)
        case moves.ThrowOut(tables, count):
            return called(names=at_tables(*tables), count=count or 0)
        case moves.TakeOrder(table):
            return called(names=at_tables(table))
        case moves.Serve(order):
            return called(name=board.orders[order].name)
        case moves.TakePlate(index):
            return called(name=board.dishes[index].name, items=[kitchen.plate_meant(seat, move)])
        case moves.TakeIngredients() | moves.TakeSpices():
            picks = kitchen.picks_meant(seat, move)
            names = dict.fromkeys(board.dishes[index].name for index, _ in picks)
            return called(station=move.station, items=[item for _, item in picks], names=names)
        case moves.Cook(index) | moves.PutRight(index) | moves.Dump(index):
            return called(name=board.dishes[index].name)
        case moves.Wash(items) | moves.BuySpices(items):
            return called(items=items)
        case moves.BuyIngredients(item):
            rooms = [name_of(STOREROOMS[room]) for room in kitchen.split_meant(move)]
            return called(items=[item] * kitchen.crate_size(item), rooms=rooms)
        case moves.LatePayment(timer) | moves.Strike(timer):
            return called(timer=whose(kitchen.timers[timer]))
        case moves.Lift(timer):
            return called(station=kitchen.timers[timer].station)
        case moves.UseOffice(card_id):
            card = next(card for card in kitchen.office if card.id == card_id)
            return called(title=card.title, price=card.price)
        case _:
            return called(shift=kitchen.shift)


def whose(timer: Timer) -> str:
    if timer.owner is None:
        return WORDS.say("phrases.a_temp")
    return WORDS.say("phrases.timer_of", who=seat_names()[timer.owner])

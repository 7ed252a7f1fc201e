"""Why a cook would make a move, in a sentence. The coach says these."""

from functools import partial

from kitchen_core.game import Move, wording_name
from kitchen_core.rush.rules import labels, moves
from kitchen_core.rush.rules.state import Kitchen
from kitchen_core.rush.words import WORDS

say = WORDS.under("reasons").say


def reason(kitchen: Kitchen, seat: int, move: Move) -> str:
    """What the move is, then what it is good for."""
    return say("in_full", move=labels.label(kitchen, seat, move), why=_why(kitchen, seat, move))


def _why(kitchen: Kitchen, seat: int, move: Move) -> str:
    rules, dishes = kitchen.rules, kitchen.boards[seat].dishes
    plainly = partial(say, wording_name(move))
    match move:
        case moves.Seat(count) if rules.has("earnings"):
            return say("drinks", coins=(count or kitchen.seatable) * rules.drink_price)
        case moves.TakeOrder(table) if patron := kitchen.tables[table]:
            card = patron.card
            cooking = sum(recipe.time for recipe in card.recipes)
            if card.stars and rules.has("reputation"):
                return say("stars", coins=card.coins, stars=card.stars)
            if rules.has("earnings"):
                return say("pays", coins=card.coins, cooking=cooking)
            return plainly(cooking=cooking) if cooking else say("no_cooking")
        case moves.TakeIngredients() | moves.TakeSpices():
            helped = len({index for index, _ in kitchen.picks_meant(seat, move)})
            return say("one_trip", dishes=helped) if helped > 1 else plainly()
        case moves.Cook(index):
            left = dishes[index].cooking_left - 1
            return plainly(left=left) if left > 0 else say("last_step")
        case moves.Dump(index) | moves.PutRight(index):
            return say("spoiled", why=dishes[index].why)
        case moves.Serve() if kitchen.goal.served_each_shift:
            return say("mission_service")
        case moves.UseOffice(card):
            return say(card)
        case _:
            return plainly(tip=kitchen.limits.tip)

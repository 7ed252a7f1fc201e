"""Why a cook would make a move, in a sentence. The coach says these."""

from functools import partial

from kitchen_core.game import Move
from kitchen_core.rush.rules import labels, moves
from kitchen_core.rush.rules.state import Kitchen
from kitchen_core.rush.words import Count, say


def reason(kitchen: Kitchen, seat: int, move: Move) -> str:
    """What the move is, then what it is good for."""
    return say(
        "phrases.move_and_reason",
        move=labels.label(kitchen, seat, move),
        why=_why(kitchen, seat, move),
    )


def _why(kitchen: Kitchen, seat: int, move: Move) -> str:
    rules, dishes = kitchen.rules, kitchen.boards[seat].dishes

    def because(key: str, **facts: object) -> str:
        return say(f"reasons.{key}", rules=rules, **facts)

    plainly = partial(because, type(move).__name__)
    match move:
        case moves.Seat(count) if rules.has("earnings"):
            return because("drinks", coins=Count((count or kitchen.seatable) * rules.drink_price))
        case moves.TakeOrder(table) if patron := kitchen.tables[table]:
            card = patron.card
            cooking = Count(sum(recipe.time for recipe in card.recipes))
            if card.stars and rules.has("reputation"):
                return because("stars", coins=Count(card.coins), stars=Count(card.stars))
            if rules.has("earnings"):
                return because("pays", coins=Count(card.coins), cooking=cooking)
            return plainly(cooking=cooking) if cooking else because("no_cooking")
        case moves.TakeIngredients() | moves.TakeSpices():
            helped = len({index for index, _ in move.taking(kitchen, seat)})
            return because("one_trip", dishes=Count(helped)) if helped > 1 else plainly()
        case moves.Cook(index):
            left = Count(dishes[index].cooking_left - 1)
            return plainly(left=left) if left > 0 else because("last_step")
        case moves.Dump(index) | moves.PutRight(index):
            return because("spoiled", why=dishes[index].why)
        case moves.Serve() if kitchen.goal.served_each_shift:
            return because("mission_service")
        case moves.UseOffice(card):
            return because(card)
        case _:
            return plainly(tip=Count(kitchen.limits.tip))

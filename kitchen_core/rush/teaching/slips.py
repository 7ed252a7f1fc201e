"""A game played through again, to find the moves that the coach would have warned of."""

from collections.abc import Iterator
from typing import NamedTuple

from kitchen_core.game import Move, Refusal
from kitchen_core.rush.rules import moves
from kitchen_core.rush.rules.dishes import Order
from kitchen_core.rush.rules.game import Game


class Slip(NamedTuple):
    step: int
    warning: Refusal
    #: The id of the patron whose order it harmed.
    patron: int
    #: About how many actions it threw away.
    wasted: int


def from_the_start(played: Game) -> Game:
    """The same deal, under the same edition of the rules, before any move."""
    game = type(played)(played.rules, played.players, played.seed)
    game.edition = played.edition
    return game


def moves_of(played: Game, seat: int) -> Iterator[tuple[int, Game, Move]]:
    """Each move that `seat` made: its step, the game just before it, and the move."""
    game = from_the_start(played)
    for step, (clock, mover, move) in enumerate(played.history):
        game.advance(clock)
        if mover == seat:
            yield step, game, move
        game.play(mover, move)


def slips(played: Game, seat: int) -> Iterator[Slip]:
    for step, game, move in moves_of(played, seat):
        warning = game.warning(seat, move)
        if warning is None:
            continue
        before = {order.patron.id: order for order in game.kitchen.boards[seat].orders}
        after = game.copy()
        after.play(seat, move)
        board = after.kitchen.boards[seat]
        changed = [order for order in board.orders if order != before.get(order.patron.id)]
        # One trip may touch several orders. Those that it ruined are the ones to blame it for.
        ruined = [
            order for order in changed if _faults(order) > _faults(before.get(order.patron.id))
        ]
        for order in ruined or changed[:1]:
            lost = before[order.patron.id] if isinstance(move, moves.Dump) else order
            forgiven = game.rules.forgiving and warning.reason in ("not_needed", "too_soon")
            wasted = _actions_in(lost) if (ruined and not forgiven) or lost is not order else 0
            yield Slip(step, warning, order.patron.id, wasted)


def _faults(order: Order | None) -> int:
    return sum(bool(dish.fault) for dish in order.dishes) if order else 0


def _actions_in(order: Order) -> int:
    return sum(bool(dish.ingredients) + bool(dish.spices) + dish.row for dish in order.dishes)

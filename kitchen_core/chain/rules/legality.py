"""What is legal. The decision on top of the agenda says, and no other rule is asked.

So to learn why a move is refused, find the `Decision` that is waiting, in `phases/` or `modules/`,
and read its `objection`. `Done` is the one move that any decision may allow.
"""

from collections.abc import Iterable

from kitchen_core.chain.rules.agenda import Play
from kitchen_core.chain.rules.labels import prompt
from kitchen_core.chain.rules.moves import DONE, Done
from kitchen_core.game import Move, Refusal, refuse


def candidates(game: Play, seat: int) -> Iterable[Move]:
    decision = game.decision
    assert decision
    moves = decision.candidates(game)
    return [*moves, DONE] if decision.optional else moves


def objection(game: Play, seat: int, move: Move) -> Refusal | None:
    decision = game.decision
    assert decision
    if isinstance(move, decision.accepts):
        return decision.objection(game, move)
    if isinstance(move, Done):
        return decision.objection_to_done(game)
    return refuse(decision.rule, "other_step", prompt=prompt(game))

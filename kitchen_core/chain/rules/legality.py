"""What is legal. The decision on top of the agenda says, and no other rule is asked.

So to learn why a move is refused, find the `Decision` that is waiting, in `phases/` or `modules/`,
and read its `objection`. Only `Done` and `StopAtPayday` may be allowed at any decision.
"""

from collections.abc import Iterable

from kitchen_core.chain.rules.agenda import Play
from kitchen_core.chain.rules.labels import prompt
from kitchen_core.chain.rules.moves import DONE, Done, StopAtPayday
from kitchen_core.chain.rules.phases.payday import objection_to_stop
from kitchen_core.game import Move, Refusal, refuse


def candidates(game: Play, seat: int) -> Iterable[Move]:
    """The answers to the decision. `StopAtPayday` answers none, so it is not among them."""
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
    if isinstance(move, StopAtPayday):
        return objection_to_stop(game.state, game.state.chains[seat])
    return refuse(decision.rule, "other_step", prompt=prompt(game))

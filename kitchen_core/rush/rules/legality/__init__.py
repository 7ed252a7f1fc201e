"""What is legal: the moves worth trying, and what the rules have against a move."""

from kitchen_core.game import ByKind, Move, Refusal, refuse
from kitchen_core.rush.rules.legality.objections import objection_of_its_rule
from kitchen_core.rush.rules.legality.offers import candidates
from kitchen_core.rush.rules.legality.placing import placement
from kitchen_core.rush.rules.moves import Action, KitchenMove, StartShift, Strike
from kitchen_core.rush.rules.state import BREAK, SHIFT, STRIKE, State

__all__ = ["candidates", "objection"]

_PHASES = ByKind({StartShift: BREAK, Strike: STRIKE, Move: SHIFT})


def objection(state: State, seat: int, move: Move) -> Refusal | None:
    """A move needs its rule to be in play and to allow it. An action also needs a timer."""
    assert isinstance(move, KitchenMove)
    kitchen, rules = state.kitchen, state.rules
    if not rules.has(move.rule):
        return refuse(move.rule, "not_yet", scenario=rules.first_scenario[move.rule])
    if kitchen.phase != _PHASES[type(move)]:
        return refuse("shift_end", f"in_{kitchen.phase}")
    refusal = objection_of_its_rule(kitchen, seat, move)
    if refusal is None and isinstance(move, Action) and not kitchen.continues_visit(seat, move):
        place = placement(kitchen, seat, move)
        return place if isinstance(place, Refusal) else None
    return refusal

"""Legal moves that the rules will make you regret."""

from kitchen_core.game import Move, Refusal
from kitchen_core.rally.rules.moves import Finish
from kitchen_core.rally.rules.state import State


def warning(state: State, seat: int, move: Move) -> Refusal | None:
    # A stroke can be rubbed out, so only handing a line in is worth stopping someone for.
    line = state.karts[seat].line
    fault = state.race.verdict(line) if isinstance(move, Finish) else None
    return state.race.complaint(line, fault) if fault else None

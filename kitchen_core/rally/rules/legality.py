"""What is legal. Any line may be drawn: `Race.faults` judges it once it is handed in."""

from collections.abc import Iterable

from kitchen_core.game import Move, Refusal, refuse
from kitchen_core.rally.rules.moves import Draw, Finish, NextRace, RubOut
from kitchen_core.rally.rules.race import Line
from kitchen_core.rally.rules.state import State

#: Longer than any legal route on the largest map.
MAX_LINE = 500


def candidates(state: State, seat: int) -> Iterable[Move]:
    """Strokes of one square, out of all the lines that could be drawn."""
    line = state.karts[seat].line
    ahead = state.race.floor.exits[line[-1]] if line else (state.race.start,)
    return [*(Draw((square,)) for square in ahead), RubOut(), Finish(), NextRace()]


def objection(state: State, seat: int, move: Move) -> Refusal | None:
    if isinstance(move, NextRace):
        return refuse("championship", "still_racing") if state.racing else None
    if not state.racing:
        return refuse("championship", "between_races")
    line = state.karts[seat].line
    if isinstance(move, Draw):
        return draw(state, line, move)
    if not line:
        return refuse("route", "no_line")
    return rub_out(line, move) if isinstance(move, RubOut) else None


def draw(state: State, line: Line, move: Draw) -> Refusal | None:
    size, squares = len(state.race.floor.textures), move.squares
    listed = isinstance(squares, tuple) and squares
    if not listed or not all(type(each) is int and 0 <= each < size for each in squares):
        return refuse("route", "off_map")
    if len(squares) + (0 if move.afresh else len(line)) > MAX_LINE:
        return refuse("route", "out_of_ink", most=MAX_LINE)
    return None


def rub_out(line: Line, move: RubOut) -> Refusal | None:
    if type(move.count) is not int or not 0 < move.count <= len(line):
        return refuse("route", "rub_count", length=len(line))
    return None

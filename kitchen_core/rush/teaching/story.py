"""Moves played out in print, for notebooks."""

from typing import Literal

from kitchen_core.errors import unknown
from kitchen_core.game import SECOND, Move, you
from kitchen_core.rush.rules.game import Game
from kitchen_core.rush.words import WORDS, minutes

say = WORDS.under("story").say


def act_out(game: Game, *steps: Move | Literal["wait", "buzzer"], seat: int = 0) -> None:
    """Make these moves and print what happens, with refusals and the coach's warnings.

    "wait" lets the clock run until a timer is free, and "buzzer" until the shift ends.
    """
    names = [you() if nth == seat else name for nth, name in enumerate(game.seat_names)]
    for step in steps:
        first, start = len(game.events), game.kitchen.shift_start
        lines = _take(step, game, seat)
        lines += filter(None, (game.narrate(event, names) for event in game.events[first:]))
        for line in lines:
            print(minutes((game.clock - start) / SECOND), line)


def _take(step: Move | str, game: Game, seat: int) -> list[str]:
    if step == "wait":
        game.advance(game.next_moment())
    elif step == "buzzer":
        game.end_shift()
    elif isinstance(step, str):
        raise unknown(say("step"), step, ("wait", "buzzer"))
    elif refusal := game.why_not(seat, step):
        return [say("refused", why=game.phrase(refusal))]
    else:
        warning = game.warning(seat, step)
        game.play(seat, step)
        return [say("warned", why=game.phrase(warning))] if warning else []
    return []

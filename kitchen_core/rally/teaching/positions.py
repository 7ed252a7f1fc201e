"""Small positions for drills, quizzes and tests. The course is always A, B, C."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from kitchen_core.rally.rules.cards import EVENTS
from kitchen_core.rally.rules.game import Game
from kitchen_core.rally.rules.knobs import Rules
from kitchen_core.rally.rules.moves import Draw, Finish, NextRace

#: So that nobody is hurried while they learn.
UNHURRIED: dict[str, Any] = {
    "penalty_die": "0",
    "roll_seconds": 20.0,
    "close_seconds": 3600,
    "race_seconds": 3600,
}


def position(
    layout: str,
    *,
    line: str = "",
    rival: str | None = None,
    damage: int = 0,
    rival_damage: int = 0,
    earlier: Sequence[tuple[str, str]] = (),
    event: str = "",
    damage_rolls: Sequence[int] = (),
    penalty_rolls: Sequence[int] = (),
    waited: int = 0,
    **knobs: Any,
) -> Game:
    """Seat 0 in mid-race, with lines spelt as for `Map.trace`.

    The rival has finished with the line `rival`; without one, seat 0 races alone. `earlier` holds
    both seats' lines in the races before. The Penalty die is blank unless given `penalty_rolls`,
    of which `waited` have landed.
    """
    pace = {} if penalty_rolls else UNHURRIED
    course = "ABC" * Rules.knobs()["races"].default
    game = Game(Rules(layout=layout, course=course, **pace | knobs))
    for lines in earlier:
        for seat, path in enumerate(lines):
            drive(game, seat, path)
        game.play(0, NextRace())
    if event:
        game.race = replace(game.race, card=EVENTS[event])
    game.chance("damage 0").script(*damage_rolls)
    game.chance(f"penalty {game.round}").script(*penalty_rolls)
    mine, theirs = game.karts
    mine.damage, theirs.damage = damage, rival_damage
    if rival is None:
        theirs.damage, theirs.retired = game.rules.retire_box, True
    else:
        drive(game, 1, rival)
    for _ in range(waited):
        game.advance(game.next_moment())
    if line:
        mine.line = game.rules.floor.trace(line)
    return game


def drive(game: Game, seat: int, path: str) -> None:
    """Draw a whole line and call "Finished!"."""
    game.play(seat, Draw(game.rules.floor.trace(path)))
    game.play(seat, Finish())

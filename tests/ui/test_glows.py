"""A finger that aims at the middle of what glows makes the coach's move, in every game."""

import pytest

from kitchen_core import registry
from kitchen_core.table import Table
from kitchen_ui.boards import board_for
from kitchen_ui.boards.base import Sight
from kitchen_ui.parts.play.coach import advise
from tests.ui.glow import glowing_spots

# Rally's and Food Chain's have tests of their own.
CHAPTERS = [("rush", "1"), ("rush", "6"), ("rush", "8"), ("booth", "roll"), ("street", "journey")]


def moves_made(board, sight):
    for nth in range(6):
        spots = glowing_spots(board.draw(sight))
        main = next((c.does for c in board.prompt(sight).choices if c.main), None)
        does = main or spots[nth % len(spots)].tap
        if move := board.tap(sight, *does) if isinstance(does, tuple) else does:
            return move
    return None


@pytest.mark.parametrize("narrow", [False, True], ids=["laptop", "phone"])
@pytest.mark.parametrize(("game_id", "chapter"), CHAPTERS)
def test_the_middle_of_a_glow_makes_the_suggested_move(game_id, chapter, narrow):
    spec = registry.find(game_id)
    game = spec.game(spec.rules_of(spec.chapter(chapter)), 2, seed=int(narrow))
    table = Table(game, [None, spec.bot("novice")])
    while not game.over:
        if advice := advise(spec, game, 0):
            sight = Sight(game, narrow=narrow, coached=True, hint=advice.move)
            move = moves_made(board_for(game_id), sight)
            assert type(move) is type(advice.move), advice
            assert move == advice.move or not (game.why_not(0, move) or game.warning(0, move))
            table.play(0, move)
        elif game.running:
            table.run_until(game.next_moment())
        else:
            assert table.move_one()

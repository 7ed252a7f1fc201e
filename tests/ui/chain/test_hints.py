"""Whatever the expert suggests, the board shows where to tap."""

from collections import Counter

import pytest

from kitchen_core.chain import Fetch, Fire, Freeze, Game, OpenRestaurant, PayWith, Place, Rules
from kitchen_core.chain.rules.placing import Placing
from kitchen_core.chain.teaching.drills import DRILLS
from kitchen_core.tutor import Attempt
from kitchen_ui.boards.base import Sight
from kitchen_ui.boards.chain import BOARD
from kitchen_ui.boards.chain.placing import coverable
from tests.core.chain.watching import bot_game
from tests.ui.glow import follow


def astray(sight):
    """A board on which the person has tried something else, and opened another tab."""
    board, decision = BOARD(), sight.view.decision
    if isinstance(decision, Placing):
        board.tap(sight, "square", *coverable(decision)[0])
    board.tap(sight, "house", next(iter(sight.view.town.houses)))
    return board


@pytest.mark.parametrize(
    ("rules", "narrow", "kinds"), [(Rules(intro=True), True, 12), (Rules(modules="all"), False, 20)]
)
def test_the_glow_or_a_button_leads_to_exactly_the_experts_move(rules, narrow, kinds):
    tried = Counter()

    def check(game, _, turn, move):
        kind = game.decision.kind, type(move)
        tried[kind] += 1
        if tried[kind] == 1:
            sight = Sight(game, turn.seat, narrow=narrow, hint=move)
            assert follow(BOARD(), sight) == [move], kind
            assert follow(astray(sight), sight, -1) == [move], kind

    bot_game(rules, 2, ["expert"], 1, moves=450, watcher=check)
    assert len(tried) >= kinds


def test_so_it_does_for_the_rarer_moves_that_the_drills_ask_for():
    tried = set()
    for drill in DRILLS:
        game = Attempt(drill).game
        for move in drill.solution:
            if game.decision.seat:
                break
            if (kind := (game.decision.kind, type(move))) not in tried:
                tried.add(kind)
                sight = Sight(game, hint=move)
                assert follow(astray(sight), sight) == [move], kind
            game.play(0, move)
    assert {kind for _, kind in tried} >= {Fetch, Fire, Freeze, OpenRestaurant, PayWith}


def test_the_suggested_piece_can_still_be_turned_and_a_tap_on_the_glow_turns_it_back():
    game, board = Game(Rules(intro=True), seed=3), BOARD()
    hint = game.legal_moves(game.decision.seat)[0]
    sight = Sight(game, game.decision.seat, hint=hint)
    board.tap(sight, "square", hint.x, hint.y)
    turn = next(c for c in board.prompt(sight).choices if c.label == "Another way round")
    assert board.tap(sight, *turn.does) is None
    other = board.prompt(sight).choices[0].does
    assert isinstance(other, Place)
    assert other != hint
    assert follow(board, sight) == [hint]

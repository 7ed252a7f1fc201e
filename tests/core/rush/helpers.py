from kitchen_core.rush import Game, Rules
from kitchen_core.rush.spec import SPEC
from kitchen_core.table import Table


def refusal(game, move, seat=0):
    """The rule and reason against a move. Wording it shows that the sentence exists."""
    found = game.why_not(seat, move)
    assert found is not None, f"{move} is legal"
    assert game.phrase(found)
    return found.rule, found.reason


def wait(game):
    game.advance(game.next_moment())


def dish(game, index=0, seat=0):
    return game.kitchen.boards[seat].dishes[index]


def states(game, station):
    return [space.state for space in game.kitchen.spaces[station]]


def bot_game(bot="expert", players=2, seed=0, watcher=None, **knobs):
    game = Game(Rules(**knobs), players, seed)
    Table(game, [SPEC.bots[bot]] * players, watcher).play_out()
    return game

import pytest

from kitchen_core import IllegalMove
from kitchen_core.street import Discard, Draw, EndTurn, Game, Serve
from kitchen_core.street.spec import SPEC
from kitchen_core.street.teaching.positions import position
from kitchen_core.table import Table

ALL_FIVE = "bread meat vegetables sauce dessert"


def refused(game, move, seat=0):
    """The rule that refuses this move."""
    with pytest.raises(IllegalMove) as caught:
        game.play(seat, move)
    return caught.value.rule


def pass_turn(game):
    """Draw blind, serve nobody, and discard what must go."""
    seat = game.turn.seat
    while game.turn.takes_left:
        game.play(seat, Draw())
    while game.why_not(seat, EndTurn()):
        game.play(seat, Discard(game.hands[seat][-1]))
    game.play(seat, EndTurn())


def pass_rounds(game, count=1):
    for _ in range(2 * count):
        pass_turn(game)


def in_line(game):
    return [guest.customer.name for guest in game.line]


def points_for(name, **setting):
    """What serving this customer scores."""
    game = position(ALL_FIVE, line=name, took=True, **setting)
    before = game.scores()[0]
    game.play(0, Serve(0))
    return game.scores()[0] - before


def played(first, second=None, rules=None, seed=0, watcher=None):
    game = Game(rules, seed=seed)
    Table(game, [SPEC.bots.get(bot, bot) for bot in (first, second or first)], watcher).play_out()
    return game

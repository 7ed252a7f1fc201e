"""A subclass of any game can forbid a move or offer fewer, and every part of the kit obeys."""

from dataclasses import asdict

import pytest

from kitchen_core import IllegalMove, Move, registry
from kitchen_core.game import refuse, wording_name
from kitchen_core.table import Table

pytestmark = pytest.mark.parametrize("spec", registry.games(), ids=lambda spec: spec.id)


def at_a_choice(spec, kind):
    """A game of this class where the seat to move has a choice, with that seat and its moves."""
    plain, game = spec.game(seed=3), kind(seed=3)
    while len(moves := plain.legal_moves(seat := plain.to_act()[0])) < 2:
        plain.play(seat, moves[0])
        game.play(seat, moves[0])
    return game, seat, list(moves)


class Forbidding:
    forbidden = None

    def _objection(self, seat, move):
        if move == self.forbidden:
            return refuse("table", "not_now")
        return super()._objection(seat, move)


def own_rule(game):
    class Variant(game):
        forbidden = None

        def _objection(self, seat, move):
            refusal = refuse("table", "not_now") if move == self.forbidden else None
            return refusal or super()._objection(seat, move)

    return Variant


def mixed_in(game):
    return type("Variant", (Forbidding, game), {})


def inherited(game):
    return type("Grandchild", (own_rule(game),), {})


def with_own_listing(game):
    class Variant(Forbidding, game):
        def legal_moves(self, seat):
            return list(super().legal_moves(seat))

    return Variant


@pytest.mark.parametrize("subclass", [own_rule, mixed_in, inherited, with_own_listing])
def test_a_subclass_can_forbid_a_move(spec, subclass):
    game, seat, moves = at_a_choice(spec, subclass(spec.game))
    game.forbidden = moves[0]
    assert list(game.legal_moves(seat)) == moves[1:]
    with pytest.raises(IllegalMove):
        game.play(seat, moves[0])
    game.copy().play(seat, moves[1])


def test_a_subclass_can_offer_other_moves_and_the_illegal_are_weeded_out(spec):
    class Variant(spec.game):
        offered = None

        def _candidates(self, seat):
            return self.offered or super()._candidates(seat)

    whole = spec.game(seed=3)
    whole.move_limit = 200
    Table(whole, [spec.bots["random"]] * whole.players).play_out()
    game, seat, moves = at_a_choice(spec, Variant)
    illegal = next(step.move for step in whole.history if game.why_not(seat, step.move))
    game.offered = [illegal, moves[1]]
    assert list(game.legal_moves(seat)) == [moves[1]]


@pytest.mark.parametrize("bot", ["random", "novice", "expert"])
def test_a_subclass_that_changes_nothing_plays_the_same_game(spec, bot):
    games = spec.game(seed=3), own_rule(spec.game)(seed=3)
    for game in games:
        game.move_limit = 150
        Table(game, [spec.bots[bot]] * game.players).play_out()
    assert games[0].history == games[1].history != []


def test_a_subclass_of_a_move_is_labelled_and_played_as_its_parent(spec):
    game, seat, moves = at_a_choice(spec, spec.game)
    move, twin = moves[0], game.copy()
    own = type("Own", (type(move),), {})(**asdict(move))
    assert game.describe(seat, own) == game.describe(seat, move)
    assert game.play(seat, own) == twin.play(seat, move)


def test_a_move_of_a_new_kind_is_worded_under_its_own_name(spec):
    assert wording_name(type("Dance", (Move,), {})()) == "Dance"
    for kind in spec.game.move_types:
        assert wording_name(object.__new__(kind)) == kind.__name__

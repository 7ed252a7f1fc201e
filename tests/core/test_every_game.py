"""What must hold for any game. It runs on each registered one, in each of its chapters."""

import os
import subprocess
import sys
from dataclasses import fields, replace

import pytest

from kitchen_core import BadInput, IllegalMove, Move, Turn, registry
from kitchen_core.chance import Stream
from kitchen_core.formats.replays import Record
from kitchen_core.table import Table

SPECS = registry.games()
each_game = pytest.mark.parametrize("spec", SPECS, ids=lambda spec: spec.id)


def ways_to_play():
    for spec in SPECS:
        seen = set()
        for chapter in spec.chapters:
            rules = spec.rules_of(chapter)
            for players in spec.game.player_counts:
                if (rules, players) in seen:
                    continue
                seen.add((rules, players))
                try:
                    spec.game(rules, players)
                except BadInput:
                    continue
                yield pytest.param(spec, rules, players, id=f"{spec.id}-{chapter.id}-{players}")


def played(spec, rules=None, players=None, bot="novice", seed=3, moves=None, watcher=None):
    game = spec.game(rules, players, seed)
    if moves:
        game.move_limit = moves
    Table(game, [spec.bots[bot]] * game.players, watcher).play_out()
    return game


def outcome(game):
    return list(game.scores()), game.ending, game.clock, game.events, game.history


@pytest.mark.parametrize(("spec", "rules", "players"), list(ways_to_play()))
def test_random_play_survives_a_trip_through_its_replay(spec, rules, players):
    game = played(spec, rules, players, "random", moves=150)
    again = Record.from_json(Record.of(game).to_json()).replay()
    assert game.history
    assert outcome(again) == outcome(game)
    known_rules = {rule.id for rule in spec.words.rulebook(rules)}
    assert {event.rule for event in game.events} <= known_rules
    assert any([game.narrate(event) for event in game.events])  # noqa: C419  (words them all)


@each_game
@pytest.mark.parametrize("bot", ["novice", "expert"])
def test_bots_finish_and_can_say_why_they_moved(spec, bot):
    reasons = []
    game = played(
        spec, bot=bot, watcher=lambda b, turn, move: reasons.append(b.explain(turn, move))
    )
    assert game.over
    assert not game.to_act()
    assert set(game.winners()) <= set(range(game.players))
    assert len(reasons) == len(game.history)
    assert all(reasons)
    assert game.why_not(0, game.history[-1].move).reason == "over"


@each_game
def test_listed_moves_are_legal_and_have_labels(spec):
    def check(bot, turn, move):
        assert all(turn.why_not(each) is None and turn.describe(each) for each in turn.moves)

    assert played(
        spec,
        spec.rules_of(spec.chapters[-1]),
        spec.chapters[-1].players,
        "random",
        moves=80,
        watcher=check,
    ).history


def spoiled(move):
    """The move with each field in turn set to something that a damaged file might hold."""
    for each in fields(move):
        value = getattr(move, each.name)
        if type(value) is int:
            yield from (replace(move, **{each.name: bad}) for bad in (-1, 10**6))
        elif type(value) is str:
            yield replace(move, **{each.name: "no such thing"})
        elif type(value) is tuple:
            yield replace(move, **{each.name: value * 500})


@each_game
def test_any_move_is_either_refused_in_words_and_harmless_or_playable(spec):
    chapter = spec.chapters[-1]
    whole = played(spec, spec.rules_of(chapter), chapter.players, "random", moves=60)
    samples = list({type(step.move): step.move for step in whole.history}.values())
    tries = [Move(), *samples, *(bad for move in samples for bad in spoiled(move))]
    game, refused = spec.game(whole.rules, whole.players, whole.seed), 0
    for number, step in enumerate(whole.history):
        game.advance(step.clock)
        for move in tries:
            if game.why_not(step.seat, move) is not None:
                with pytest.raises(IllegalMove, match=r"\w"):
                    game.play(step.seat, move)
                refused += 1
            elif number % 10 == 0:
                game.copy().play(step.seat, move)
        game.play(step.seat, step.move)
    game.advance(whole.clock)
    assert refused
    assert outcome(game) == outcome(whole)


@each_game
def test_taking_back_and_playing_again_gives_the_same_game(spec):
    game = played(spec, moves=12)
    earlier, last = Record.of(game).take_back(), game.history[-1]
    assert earlier.history == game.history[:-1]
    earlier.play(last.seat, last.move)
    earlier.advance(game.clock)
    assert outcome(earlier) == outcome(game)


@each_game
def test_a_copy_plays_on_without_touching_the_original(spec):
    game = played(spec, moves=6)
    twin = game.copy()
    del twin.move_limit, game.move_limit
    Table(twin, [spec.bots["novice"]] * game.players).play_out()
    assert not game.over
    Table(game, [spec.bots["novice"]] * game.players).play_out()
    assert outcome(twin) == outcome(game)


@each_game
def test_a_fresh_bot_can_take_over_mid_game(spec):
    game = Record.of(played(spec, bot="random", moves=9)).replay(8)
    Table(game, [spec.bots["expert"]] * game.players).play_out()
    assert game.over


@each_game
def test_the_coach_suggests_a_legal_first_move(spec):
    game = spec.game()
    seat = game.to_act()[0]
    move = spec.bots["expert"](Stream(0, "coach")).choose(Turn(game, seat))
    assert game.why_not(seat, move) is None


def test_games_do_not_depend_on_the_hash_seed():
    script = """
from kitchen_core import registry
from kitchen_core.table import Table
for spec in registry.games():
    chapter = spec.chapters[-1]
    for bot in "random", "expert":
        game = spec.game(spec.rules_of(chapter), chapter.players, 5)
        game.move_limit = 120
        Table(game, [spec.bots[bot]] * game.players).play_out()
        print(game.history, [game.narrate(event) for event in game.events])
"""
    outputs = {
        subprocess.check_output(
            [sys.executable, "-Xutf8", "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in ("1", "2")
    }
    assert len(outputs) == 1


@each_game
def test_rules_point_only_at_things_that_exist(spec):
    rulebook = spec.words.rulebook(spec.game.rules_type())
    ids = {rule.id for rule in rulebook}
    assert {rule.chapter for rule in rulebook} <= {chapter.id for chapter in spec.chapters}
    assert {other for rule in rulebook for other in rule.related} <= ids
    assert {other for chapter in spec.chapters for other in chapter.revisits} <= ids
    for chapter in spec.chapters:
        assert spec.words.say(f"chapters.{chapter.id}.title", rules=spec.rules_of(chapter))
        assert chapter.after is None or spec.chapter(chapter.after)


@each_game
def test_every_knob_survives_a_link(spec):
    for chapter in spec.chapters:
        rules = spec.rules_of(chapter)
        assert type(rules).parse(rules.settings()) == rules

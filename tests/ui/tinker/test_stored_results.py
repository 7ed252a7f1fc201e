"""A result that was stored shows what it showed, whoever has had the file meanwhile."""

import base64
import json
import zlib
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitchen_core import BadInput, booth, lab, registry
from kitchen_core.lab.match import Match
from kitchen_core.lab.stored_results import question_from_json, result_from_json, result_to_json
from tests.core.lab import toy
from tests.damage import JUNK, PLACES, seeded, with_junk
from tests.ui.tinker.test_charts import BASE, EXPERIMENTS

SAMPLE = Path(__file__).parents[2] / "samples/lab-result-1.json"


@cache
def stored(kind):
    return result_to_json(EXPERIMENTS[kind]().run())


@pytest.mark.parametrize("kind", EXPERIMENTS)
@pytest.mark.parametrize("stop_at", [1, 5, None])
def test_it_comes_back_as_it_was_without_a_game_being_played(kind, stop_at, monkeypatch):
    run = EXPERIMENTS[kind]()
    while run.step(0) and run.played < (stop_at or run.planned + 1):
        pass
    run.cancel()
    with monkeypatch.context() as patch:
        patch.delattr(Match, "_play")
        back = result_from_json(result_to_json(run))
        for file in ("html", "svg", "csv"):
            assert back.export(file) == run.export(file)
    assert back.parts[0].replay(0) == run.parts[0].replay(0)


def test_a_long_run_stays_small_and_its_question_plays_every_game_again():
    run = lab.compare(BASE, BASE.but(sides=40), games=1500, workers=1)
    text = result_to_json(run)
    back = result_from_json(text)
    assert len(text) < 40_000
    assert (back.sentence, back.listed()) == (run.sentence, 2000)
    assert b"a sample, 2,000 of the 3,000 games" in back.export("csv")
    assert question_from_json(text, workers=1).run().game_rows() == run.game_rows()


@pytest.mark.parametrize("own", [(False, True), (True, True), (True, False)])
def test_own_cards_are_stored_once_and_go_to_the_right_side(own):
    first, *others = registry.find("booth").deck.cards()
    cards = replace(first, name="Ginger Fizz"), *others
    before, after = (booth.Rules(cards=cards if each else None) for each in own)
    text = result_to_json(lab.Comparison(before, after.but(market_size=8)))
    back = result_from_json(text)
    assert (back.before.rules, back.after.rules.cards) == (before, after.cards)
    assert text.count("Ginger Fizz") == 1
    assert ("cards" in json.loads(text)) == own[1]


def test_the_sample_still_opens():
    run = result_from_json(SAMPLE.read_bytes())
    old, new = (sum(game.wins[0] for game in part.outcomes) / 12 for part in run.parts)
    assert (run.after.rules.market_size, run.guess, run.played) == (8, 0.1, 24)
    assert run.difference.value == pytest.approx(new - old)
    assert "Your guess, +10 points" in run.sentence


@pytest.mark.parametrize(
    "own",
    [
        lambda: lab.Simulation(BASE, bots=toy.Roller),
        lambda: lab.Simulation(BASE, also=[lambda game: 1]),
        lambda: lab.Comparison(BASE, lambda game, event: None),
        lambda: lab.Tournament(BASE, ["novice", toy.Roller]),
    ],
)
def test_code_of_ones_own_is_not_silently_dropped(own):
    with pytest.raises(BadInput, match="written in Python"):
        result_to_json(own())


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        ({"version": 4}, "newer Kitchen School"),
        ({"kind": "divine"}, "damaged"),
        ({"planned": 1}, "do not add up"),
        ({"parts": []}, "do not add up"),
        ({"games": "AAAA"}, "games cannot be read"),
        ({"axes": {"workers": [2]}}, "no knob 'workers'"),
    ],
)
def test_damage_is_refused_with_the_reason(damage, reason):
    with pytest.raises(BadInput, match=reason):
        result_from_json(json.dumps(json.loads(stored("curve")) | damage))


def test_games_that_unfold_past_the_size_limit_are_refused():
    games = base64.b64encode(zlib.compress(b"[" + b" " * 6_000_000 + b"]")).decode()
    with pytest.raises(BadInput, match="games cannot be read"):
        result_from_json(json.dumps(json.loads(stored("curve")) | {"games": games, "parts": []}))


def test_a_strangers_text_stays_text():
    run = result_from_json(stored("health").replace("clear win", "<img src=x>"))
    page = run.export("html").decode()
    assert "&lt;img src=x&gt;" in page
    assert "<img" not in page


@seeded(40)
@given(st.sampled_from(list(EXPERIMENTS)), PLACES, JUNK)
def test_with_any_value_changed_it_opens_whole_or_says_why(kind, place, junk):
    text = with_junk(stored(kind), place, junk)
    with suppress(BadInput):
        assert b"<svg" in result_from_json(text).export("svg")

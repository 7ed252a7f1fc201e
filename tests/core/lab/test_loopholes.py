"""The toy game's odds are known: against a rival who stays on 2, a roll wins 4.5 times in 6."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from kitchen_core import BadInput, Bot, lab, registry
from kitchen_core.lab import loopholes
from kitchen_core.lab.stored_results import result_from_json, result_to_json
from tests.core.lab import toy
from tests.core.test_searching import Stays

SAMPLE = Path(__file__).parents[2] / "samples/lab-loophole-3.json"


@pytest.fixture(autouse=True)
def timid_expert(toy_games, monkeypatch):
    spec = replace(toy.SPEC, bots={**toy.SPEC.bots, "expert": Stays})
    monkeypatch.setitem(registry._registered, "toy", spec)


def search(**knobs):
    return lab.loophole(toy.Rules(**knobs), workers=1)


def test_a_loophole_is_said_confirmed_and_can_be_watched_and_played():
    found = search(safe=2)
    assert found.found and found.sentence.startswith(("Never stay:", "Roll whenever you can:"))
    result = found.check.result.estimate()
    assert result.covers(0.75) and result.games == 400
    assert "95% interval" in found.sentence and "fresh deals" in found.sentence
    game = found.replay().replay()
    (winner,) = game.winners()
    assert game.history[winner].move == toy.Roll()
    assert issubclass(found.bot, Bot)
    assert lab.simulate(toy.Rules(safe=2), bots=[found.bot, "expert"], games=300).wins[0].low > 0.6


def test_every_file_names_the_rules_that_were_searched():
    found = search(safe=2)
    assert found.sentence.endswith("This is with safe 2.")
    assert all(b"safe 2" in found.export(kind) for kind in ("csv", "svg", "html"))


def test_the_check_has_deals_that_the_search_never_met():
    check, *others = search(safe=2).parts
    assert others
    assert {g.seed for g in check.outcomes}.isdisjoint(g.seed for p in others for g in p.outcomes)


@pytest.mark.parametrize("seed", range(6))
def test_a_habit_that_is_only_as_good_is_no_loophole(seed):
    """With five sides, a roll beats a 3 as often as it loses."""
    none = lab.loophole(toy.Rules(sides=5, safe=3), seed=seed, workers=1)
    assert (none.found, none.bot, none.habit) == (False, None, "")
    # Never stay, always roll, and the two together.
    assert f"3 simple habits in {none.played:,} games" in none.sentence
    assert "may still be one" in none.sentence and "balanced" not in none.sentence
    with pytest.raises(BadInput, match="no game to watch"):
        none.replay()


def test_a_seed_gives_one_result_whatever_the_workers():
    assert lab.loophole(toy.Rules(safe=2), workers=2).sentence == search(safe=2).sentence


def test_a_search_that_is_stopped_or_out_of_time_claims_nothing(monkeypatch):
    run = lab.Loophole(toy.Rules(safe=2), workers=1)
    while not run.check:
        run.step(0)
    run.cancel()
    assert not run.found and run.sentence.startswith("Stopped before anything was confirmed")
    ticks = iter(range(10**6))
    monkeypatch.setattr(loopholes, "monotonic", lambda: 100.0 * next(ticks))
    assert "no time" in search(safe=2).sentence


def test_a_rule_written_in_python_is_searched_too():
    class Bonus(toy.Game):
        def _apply(self, seat, move):
            self.points[seat] += 6 * (move == toy.Roll())
            super()._apply(seat, move)

    found = lab.loophole(lab.variant(toy.Rules(safe=6), Bonus), workers=1)
    assert found.check.result.estimate().value == 1


def test_a_team_is_set_against_the_usual_teams_score():
    """A roll is worth 3.5 on average, which is 1.5 more than staying on 2."""

    class Team(toy.Game):
        id, cooperative = "toy", True

    registry.register(replace(registry.find("toy"), game=Team))
    found = search(safe=2)
    assert found.check.result.estimate().covers(1.5)
    assert "more than the expert team (in points" in found.sentence


@pytest.mark.parametrize("safe", [2, 6])
def test_a_result_reads_the_same_once_stored(safe):
    run = search(safe=safe)
    text = result_to_json(run)
    again = result_from_json(text)
    assert json.loads(text)["version"] == 3
    assert (again.sentence, again.habit) == (run.sentence, run.habit)
    assert again.summary_rows() == run.summary_rows()


def test_the_stored_sample_opens():
    found = result_from_json(SAMPLE.read_bytes())
    assert found.habit == "never:buy" and found.sentence.startswith(
        "Never buy a Product: that wins"
    )


@pytest.mark.parametrize("given", [{"seconds": 0}, {"seconds": "9"}, {"bots": "novice"}])
def test_bad_options_are_named(given):
    with pytest.raises(BadInput, match=next(iter(given))):
        lab.Loophole("toy", **given)


@pytest.mark.parametrize(
    ("bots", "says"), [("novice", "could not notice"), (type("Own", (Stays,), {}), "on their code")]
)
def test_a_comparison_says_whether_its_bots_could_notice_a_rule(bots, says):
    assert says in lab.compare("toy", lambda game, event: None, bots=bots, games=4).sentence
    assert "loophole" not in lab.compare("toy", toy.Rules(safe=2), bots=bots, games=4).sentence


def test_a_bot_with_a_habit_is_known_to_be_blind():
    rules = lab.variant("booth").but(round_limit=2)
    run = lab.compare(rules, lab.variant(rules, "piggy_bank"), bots="never:buy", games=2)
    assert "could not notice" in run.sentence

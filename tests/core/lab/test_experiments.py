"""Simulate, compare, sweep, tune, tournament and health, on a toy with known odds."""

import subprocess
import sys

import pytest

from kitchen_core import BadInput, lab, registry, street, tables
from kitchen_core.formats.replays import Record
from kitchen_core.lab import search, totals
from kitchen_core.street.rules.cards import own_customers
from kitchen_core.table import Table
from kitchen_core.words import Words
from tests.core.lab import toy

BASE = toy.Rules()


def test_importing_the_lab_and_a_first_estimate_load_nothing_heavy():
    script = """
import sys
from kitchen_core import lab, registry
from tests.core.lab import toy
registry.register(toy.SPEC)
str(lab.compare("toy", toy.Rules(bonus=1), games=5))
print(*{"pandas", "scipy", "numpy", "joblib", "optuna", "dask", "bokeh"} & sys.modules.keys())
"""
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b""


@pytest.mark.parametrize("spec", registry.games(), ids=lambda spec: spec.id)
def test_the_lab_plays_each_real_game_as_a_table_would(spec):
    run = lab.Health(spec.id, games=1, seed=4, workers=1)
    while not run.totals.games:
        run.step(0)
    outcome = run.totals.outcomes[0]
    game = spec.game(None, run.players, outcome.seed)
    Table(game, [spec.bots[spec.lab_bot]] * run.players).play_out()
    assert run.replay(0) == Record.of(game)
    assert outcome.scores == tuple(game.scores())
    assert all(finding.meaning for finding in run.findings)


def test_a_shared_victory_is_split():
    run = lab.simulate(BASE, players=4, bots="novice", games=5)
    assert [win.value for win in run.wins] == [0.25] * 4
    assert (run.moves, run.endings) == (20, {"tie": 5})


def test_rotation_plays_each_deal_from_each_seat_and_follows_the_bots():
    run = lab.simulate(BASE.but(bonus=6), bots=["expert", "novice"], games=9, rotate=True)
    assert run.games == 10
    assert [win.value for win in run.wins] == [0.5, 0.5]
    assert run.scores[1].value == 3 + 6 / 2
    first, second = run.table.iloc[0], run.table.iloc[1]
    assert (first.bots, second.bots) == ("expert, novice", "novice, expert")
    assert (first.seed, second.score_seat_1) == (second.seed, 9)


def test_a_game_that_never_ends_is_unfinished_and_no_loss():
    run = lab.simulate(lab.variant("toy-team").but(endless=True, bonus=6), games=120)
    stuck = sum(run.replay(n).replay().events[0].facts["points"] == 6 for n in range(120))
    assert run.unfinished == stuck > 0
    assert (run.wins[0].value, run.wins[0].games) == (1, 120 - stuck)
    assert run.estimate("unfinished").value == pytest.approx(stuck / 120)
    assert f"{stuck} of 120 games never ended" in run.sentence


def test_when_no_game_ends_there_is_no_win_rate():
    run = lab.simulate(BASE.but(endless=True, safe=6), bots="novice", games=3)
    assert run.to_data()["win_rate"] == [None, None]
    assert run.sentence.startswith("No game gave a value")


def test_a_clock_that_never_stops_is_cut_off_too():
    class Waiting(toy.Game):
        realtime = running = True

        def next_moment(self):
            return self.clock + 1000

        def to_act(self):
            return []

    assert lab.simulate(lab.variant(BASE, Waiting), games=1).unfinished == 1


def test_a_comparison_uses_the_same_deals():
    run = lab.compare(BASE, BASE.but(bonus=2), measure="score", games=30, guess=1)
    assert (run.difference.value, run.difference.margin) == (2, 0)
    assert run.clear
    assert run.sentence.startswith("With bonus 2, the first seat's score in points went from ")
    assert "30 games each on the same deals, by expert bots" in run.sentence
    assert run.sentence.endswith("Your guess, +1, is outside the interval.")
    assert run.replay(3).seed == run.replay(3, changed=False).seed


def test_a_close_result_says_so_and_how_many_games_would_settle_it():
    # The true change is 1 point, and 12 unrelated deals have a margin of about 25.
    wide = BASE.but(sides=40, rounds=3)
    run = lab.compare(wide, wide.but(bonus=1), measure="total", games=12, paired=False)
    assert not run.clear
    assert run.sentence.startswith("Too close to call")
    assert f"about {run.more_games:,} more games" in run.sentence


def test_a_win_rate_stuck_at_its_limit_points_to_the_score():
    easy = lab.variant("toy-team").but(bonus=6)
    sentence = lab.compare(easy, easy.but(rounds=2), bots="novice", games=20).sentence
    assert "win rate stayed at 100%" in sentence
    assert "score in points went from 9 to 12, a change of +3" in sentence


def test_a_handful_of_games_is_never_a_verdict():
    assert not lab.compare(BASE, BASE.but(bonus=2), measure="score", games=3).clear


def test_another_bot_can_overturn_a_finding():
    first = lab.compare(BASE, BASE.but(safe=5), measure="total", games=20)
    assert first.sentence.startswith("No difference on any deal")
    assert first.again().difference.value == 4


def test_pairing_gain_is_the_ratio_of_variances():
    run = lab.compare(BASE, BASE.but(sides=8), measure="total", games=50)
    old, new = (part.total.reset_index(drop=True) for _, part in run.table.groupby("rules"))
    assert run.pairing_gain() == pytest.approx((old.var() + new.var()) / (new - old).var())


def test_steps_add_up_to_a_run_and_a_step_can_stop_inside_a_game():
    stepped = lab.Comparison(BASE, BASE.but(rounds=3), games=20, workers=1)
    assert stepped.step(0)
    assert (stepped.played, stepped.sentence) == (0, "No games have been played yet.")
    while stepped.played < 10:
        stepped.step(0)
    assert stepped.sentence.startswith("So far: ")
    assert stepped.progress == 0.25
    while stepped.step(0):
        pass
    assert stepped.summary_rows() == lab.compare(BASE, BASE.but(rounds=3), games=20).summary_rows()


def test_an_interrupt_cancels_and_keeps_what_was_played():
    def interrupt(_):
        raise KeyboardInterrupt

    run = lab.Simulation(BASE, games=1_000_000, workers=1).run(interrupt)
    played = run.played
    assert not run.step()
    assert 0 < run.played == played == run.games
    assert run.sentence.startswith("Stopped early. ")


def test_totals_alone_keep_a_fixed_sample_of_games():
    lean, full = (lab.simulate(BASE, games=400, keep=keep) for keep in (False, True))
    assert (len(lean.table), len(full.table)) == (totals.SAMPLE, 400)
    assert lean.summary_rows() == full.summary_rows()


def test_a_sweep_follows_the_known_curve_and_names_what_it_left_out():
    run = lab.sweep(BASE, sides=[2, 4, 10, 20], measure="total", games=150)
    for sides in (4, 10, 20):
        assert abs(run.at(sides).value - (sides + 1)) < 1.7 * run.at(sides).margin
    assert run.sentence.endswith("Left out: sides 2. The safe points may not beat every roll.")
    assert list(run.summary.sides) == [4, 10, 20]


def test_a_bare_knob_is_swept_around_and_through_its_own_value():
    values = lab.Sweep(BASE.but(sides=7), "sides").axes["sides"]
    assert (values[0], values[-1], len(values)) == (1, 15, 9)
    assert 7 in values


def test_two_knobs_make_a_grid():
    run = lab.sweep(BASE, safe=[1, 2], rounds=[1, 2, 3], bots="novice", measure="total", games=2)
    assert list(run.summary.value) == [2, 4, 6, 4, 8, 12]
    assert list(run.summary.rounds) == [1, 2, 3] * 2


def test_tuning_finds_the_known_answer_and_confirms_it_on_other_deals():
    run = lab.tune(BASE, "bonus", target=28 / 36, games=150)
    assert (run.best.bonus, run.reached) == (2, True)
    searched = {game.seed for part in run.tried.values() for game in part.outcomes}
    assert searched.isdisjoint(game.seed for game in run.check.outcomes)
    assert run.played == run.planned


def test_tuning_makes_seats_fair():
    run = lab.tune(BASE.but(bonus=4), "bonus", measure="seat_gap", target=0, within=0.1)
    assert run.best.bonus == 0


def test_tuning_admits_a_target_out_of_reach():
    run = lab.tune(BASE, "bonus", measure="total", target=99, games=20)
    assert (run.best.bonus, run.reached) == (6, False)
    assert "That is not within" in run.sentence


@pytest.mark.parametrize("cliff", range(1, 200, 13))
def test_narrowing_finds_a_target_between_two_plateaus(cliff):
    def miss(place):
        return 0 if place == cliff else 0.4 if place < cliff else 0.6

    misses = {}
    for points in search.search([range(200)], misses, 24, 0):
        misses |= {point: miss(*point) for point in points}
    assert (cliff,) in misses
    assert len(misses) <= 20


def test_several_knobs_are_tuned_by_optuna_and_repeatably():
    options = {"measure": "total", "target": 60, "bots": "novice", "games": 3, "tries": 20}
    first, second = (lab.tune(BASE.but(sides=9), "safe", "rounds", **options) for _ in range(2))
    assert abs(2 * first.best.safe * first.best.rounds - 60) <= 6
    assert list(first.tried) == list(second.tried)
    assert len(first.tried) <= 20


def test_a_tournament_names_a_dominant_strategy_only_when_there_is_one():
    assert lab.tournament(BASE.but(safe=6)).sentence.startswith("novice beats every other bot")
    even = lab.tournament(BASE.but(sides=5), games=200)
    assert even.sentence.startswith("No bot beats all the others")
    assert sum(found.value for found in even.results.values()) == pytest.approx(1)


def test_health_reports_what_the_toy_is_known_to_be():
    run = lab.health(BASE.but(rounds=2, bonus=3, safe=1), games=300)
    parts = {finding.title: finding for finding in run.findings}
    assert parts["Wins by seat"].sentence.startswith("Seat 1 wins most")
    assert parts["Wins by seat"].sentence.endswith("more than luck.")
    assert parts["Length"].figures["rounds played"][0].value == 2
    assert parts["Real choices"].figures["choices per move"][0].value == 2
    assert "Never in these games: Stay." in parts["Moves by kind"].sentence
    points = [each.value for each in parts["Resources over time"].curves["points"]]
    assert (points[0], points[10], points[-1]) == pytest.approx((3, 10, 17), abs=0.7)
    assert parts["Luck or skill?"].bars["expert against novice"].low > 0.5
    assert parts["Strategy against strategy"].sentence.startswith("expert beats")


def test_lead_changes_and_comebacks_come_from_the_standings_after_each_round():
    run = lab.simulate(BASE.but(rounds=2), games=60)
    for number, outcome in enumerate(run.totals.outcomes):
        a, b, c, d = (event.facts["points"] for event in run.replay(number).replay().events)
        swing = (a - b) * (a + c - b - d)
        assert outcome.values["lead_changes"] == (swing < 0)
        expected = None if a == b else 1 if swing < 0 else 0.5 if swing == 0 else 0
        assert outcome.values.get("comebacks") == expected


@pytest.mark.parametrize(
    "make",
    [
        lambda: lab.simulate(BASE.but(sides=9), games=8, bots=["expert", "random"], rotate=True),
        lambda: lab.compare(BASE, BASE.but(motto="a'\"\n", bonus=1), games=8, seed=3, guess=0.1),
        lambda: lab.sweep(BASE, "endless", sides=[4, 5], games=3, players=3),
        lambda: lab.tune(BASE, "bonus", measure="seat_gap", target=0, games=4),
        lambda: lab.tournament(BASE, ["random", "expert"], games=4),
        lambda: lab.health("toy-team", games=4) and lab.health(BASE, games=4),
    ],
)
def test_the_code_shown_repeats_the_experiment(make):
    run, names = make(), {}
    exec(run.code.replace("\nlab.", "\nagain = lab."), names)
    assert names["again"].sentence == run.sentence
    assert names["again"].game_rows() == run.game_rows()


def test_the_code_shown_reads_a_changed_deck_from_its_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    cards, names = own_customers()[:12], {}
    tables.write_cards("street", "street-cards.csv", cards)
    run = lab.compare("street", street.Rules(cards=cards), games=2)
    exec(run.code.replace("\nlab.", "\nagain = lab."), names)
    assert names["again"].game_rows() == run.game_rows()


@pytest.mark.parametrize(
    ("attempt", "reason"),
    [
        (lambda: lab.simulate("nope"), "no game 'nope'"),
        (lambda: lab.simulate(toy.Rules), r"Add brackets"),
        (lambda: lab.simulate(BASE, games=0), "games must be a whole number from 1"),
        (lambda: lab.simulate(BASE, workers=0), "workers must be"),
        (lambda: lab.simulate(BASE, seed="x"), "seed must be"),
        (lambda: lab.simulate(BASE, players=9), "2 to 4 players"),
        (lambda: lab.simulate(BASE, players=3, bots=["expert"] * 2), "each of 3 seats"),
        (lambda: lab.simulate(BASE, bots="exprt"), "Did you mean expert"),
        (lambda: lab.simulate(BASE, bots=toy.Roll), "subclass of Bot"),
        (lambda: lab.simulate(BASE, measure="totl"), "Did you mean total"),
        (lambda: lab.simulate(BASE, guess=60), "0.6 is 60%"),
        (lambda: lab.simulate(BASE, games=1).replay(1), "no game '1'"),
        (lambda: lab.compare(BASE, BASE, games=1).change("total"), "with also="),
        (lambda: lab.compare(BASE, "toy-team"), "same game"),
        (lambda: lab.sweep(BASE, sides=[6, 99]), "sides must be a whole number from 1 to 40"),
        (lambda: lab.sweep(BASE, sides=[1, 2]), "None of these can be played. The safe"),
        (lambda: lab.sweep(BASE, sides=6), "a list of values"),
        (lambda: lab.sweep(BASE), "one knob or two"),
        (lambda: lab.sweep(BASE, "motto"), "free text"),
        (lambda: lab.tune(BASE, "sids", target=0.5), "Did you mean sides"),
        (lambda: lab.tune(BASE, "sides", target=60), "0.6 is 60%"),
        (lambda: lab.tune(BASE, sides=[1, 2], target=0.5), "can be played. The safe"),
        (lambda: lab.tournament(BASE, ["expert"]), "from 2 to"),
    ],
)
def test_bad_input_is_refused_with_the_reason(attempt, reason):
    with pytest.raises(BadInput, match=reason):
        attempt()


@pytest.mark.parametrize("kind", [lab.Simulation, lab.Health, lab.Tournament])
def test_playing_the_games_words_nothing(kind, monkeypatch):
    run = kind(BASE, games=20, workers=1)
    monkeypatch.delattr(Words, "say")
    assert run.run().played >= 20

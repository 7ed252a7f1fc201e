"""The lab's intervals against SciPy's, and against known truth."""

import random
from fractions import Fraction
from itertools import product

import pytest
from scipy import stats as reference

from kitchen_core import lab
from kitchen_core.lab import stats
from tests.core.lab import toy


def mean_of(values, share=False):
    return stats.Mean(share).plus(*values)


def ends(estimate):
    return estimate.low, estimate.high


def exact_first_seat_share(bonus):
    leads = [first + bonus - second for first, second in product(range(1, 7), repeat=2)]
    return float(sum(1 if lead > 0 else Fraction(lead == 0, 2) for lead in leads) / 36)


@pytest.mark.parametrize(("wins", "games"), [(0, 10), (1, 3), (9, 15), (240, 400), (50, 50)])
def test_a_share_has_scipys_wilson_interval(wins, games):
    found = mean_of([1] * wins + [0] * (games - wins), share=True).estimate()
    wanted = reference.binomtest(wins, games).proportion_ci(method="wilson")
    assert ends(found) == pytest.approx(tuple(wanted), abs=1e-9)


@pytest.mark.parametrize("count", [2, 3, 4, 5, 10, 30, 1000])
def test_an_average_has_scipys_t_interval(count):
    values = [random.Random(count * 7 + n).gauss(1e6, 3) for n in range(count)]
    wanted = reference.ttest_1samp(values, 0).confidence_interval()
    found = mean_of(values).estimate()
    assert found.value == pytest.approx(sum(values) / count)
    assert found.margin == pytest.approx((wanted.high - wanted.low) / 2, rel=2e-3)


def test_differences_have_scipys_paired_and_welch_intervals():
    base = toy.Rules()
    for paired in (True, False):
        run = lab.compare(base, base.but(sides=10), measure="total", games=60, paired=paired)
        old, new = ([game.values["total"] for game in side.outcomes] for side in run.parts)
        test = (
            reference.ttest_rel(new, old)
            if paired
            else reference.ttest_ind(new, old, equal_var=False)
        )
        assert ends(run.difference) == pytest.approx(tuple(test.confidence_interval()), rel=1e-5)


def test_paired_shares_follow_bonett_and_prices_formula():
    gained, lost, deals = 12, 4, 50
    up, down = (gained + 1) / (deals + 2), (lost + 1) / (deals + 2)
    margin = reference.norm.ppf(0.975) * ((up + down - (up - down) ** 2) / (deals + 2)) ** 0.5
    found = stats.paired_difference(mean_of([1] * gained + [-1] * lost + [0] * 34), share=True)
    assert ends(found) == pytest.approx((up - down - margin, up - down + margin))


def test_shares_that_never_differed_still_leave_room_for_doubt():
    found = stats.paired_difference(mean_of([0] * 100), share=True)
    assert found.low < -0.02 < 0.02 < found.high


def test_independent_shares_give_newcombes_worked_example():
    after, before = mean_of([1] * 56 + [0] * 14, True), mean_of([1] * 48 + [0] * 32, True)
    found = stats.independent_difference(before, after)
    assert ends(found) == pytest.approx((0.0524, 0.3339), abs=1e-4)


def test_exact_dice_odds():
    run = lab.simulate(toy.Rules(bonus=1), games=4000, workers=1)
    for found, truth in [
        (run.wins[0], exact_first_seat_share(1)),
        (run.scores[0], 4.5),
        (run.estimate("total"), 8),
        (run.estimate("shared_wins"), 5 / 36),
    ]:
        assert abs(found.value - truth) < 1.7 * found.margin < 0.2
    team = lab.simulate("toy-team", games=2000, workers=1)
    assert team.wins[0] == team.wins[1]
    assert team.wins[0].value == pytest.approx(15 / 36, abs=0.035)


@pytest.mark.parametrize("paired", [False, True])
def test_about_one_interval_in_twenty_misses_the_truth(paired):
    """Unpaired, the two rule sets are equivalent. Paired, the true change is known exactly."""
    base = lab.variant("toy-team")
    changed = base.but(sides=8) if paired else base.but(motto="same game")
    truth = {"win": 43 / 64 - 15 / 36, "total": 2} if paired else {"win": 0, "total": 0}
    misses = dict.fromkeys(truth, 0)
    for seed in range(300):
        run = lab.compare(
            base, changed, games=30, seed=seed, also=["total"], paired=paired, workers=1
        )
        for name, value in truth.items():
            misses[name] += not run.change(name).covers(value)
    # Of 300, 15 are expected; 4 to 28 holds 99.9% of the binomial.
    assert all(4 <= count <= 28 for count in misses.values()), misses


def test_games_on_one_deal_do_not_count_as_independent():
    clustered = stats.Mean(share=True)
    for won in [1, 0] * 10:
        clustered.add(won, games=4)
    assert clustered.estimate().games == 80
    assert ends(clustered.estimate()) == pytest.approx(stats.wilson(0.5, 20))


def test_games_to_settle_is_the_textbook_sample_size():
    # A spread of 10 and an effect of 1 need (2.8 * 10) ** 2 = 785 games for 80% power.
    seen = stats.Estimate(1, 1 - stats.Z, 1 + stats.Z, 100)
    assert stats.games_to_settle(seen) == 690
    assert stats.games_to_settle(stats.Estimate(0, -1, 1, 100)) is None


def test_numbers_show_only_the_digits_that_the_margin_supports():
    assert str(stats.Estimate(0.6123, 0.51, 0.71, 90, True)) == "61% (95% interval 51% to 71%)"
    assert str(stats.Estimate(-1.234, -1.5, -0.97, 90)) == "−1.2 (95% interval −1.5 to −1.0)"
    assert str(mean_of([4]).estimate()) == "4 (too few games for an interval)"
    assert str(mean_of([]).estimate()) == "not known yet"


def test_a_change_knows_when_rounding_would_spoil_its_sum():
    change = stats.Estimate(-0.125, -0.21, -0.04, 200, True)
    assert not change.adds_up(0.595, 0.47)
    assert change.adds_up(0.6, 0.475 + 1e-9)
    assert change.show(change.value, "+", " points", finer=1) == "−12.5 points"

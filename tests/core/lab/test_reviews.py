"""In the toy game, against a rival who stays on 2, staying ties and a roll wins 4.5 times in 6."""

import re
from dataclasses import replace

import pytest

from kitchen_core import BadInput, Record, Turn, booth, lab, registry, rush
from kitchen_core.lookahead import Lookahead
from kitchen_core.table import Table
from tests.core.lab import toy
from tests.core.test_searching import Stays


@pytest.fixture
def timid(toy_games, monkeypatch):
    spec = replace(toy.SPEC, bots={"expert": Stays}, lookahead=Lookahead(slips=0))
    monkeypatch.setitem(registry._registered, "toy", spec)


def toy_game(first, seed=0, **knobs):
    game = toy.Game(toy.Rules(**knobs), 2, seed)
    game.play(0, first)
    game.play(1, toy.Stay())
    return game


def rolling(face):
    games = (toy_game(toy.Roll(), seed, safe=2) for seed in range(99))
    return next(game for game in games if game.scores()[0] == face)


def test_a_poor_choice_is_named_with_what_the_better_one_was_worth(timid):
    review = lab.review(toy_game(toy.Stay(), safe=2), effort=0.2)
    (mistake,) = review.mistakes
    assert (mistake.step, mistake.move, mistake.clear) == (0, toy.Roll(), True)
    assert mistake.cost.covers(0.25)
    assert [each.value for each in review.chances.values()] == [0.5, 0.5, 0.5]
    assert review.swings == [] and "A choice of yours clearly lowered" in review.sentence
    assert review.position(mistake.step).history == []


def test_a_good_choice_that_lost_is_put_down_to_luck(timid):
    review = lab.review(rolling(1), effort=0.2)
    assert review.mistakes == []
    (swing,) = review.swings
    assert swing.span == (0, 1) and swing.change.covers(-0.75)
    assert review.sentence.startswith("Luck or the others’ play clearly lowered")


def test_a_few_games_never_rate_a_position_as_certain(timid):
    start = lab.review(toy_game(toy.Stay(), safe=2, bonus=6), effort=0.01).chances[0]
    assert start.value == (start.games + 0.5) / (start.games + 1) and start.high == 1


def test_a_gain_within_the_margin_is_too_close_to_tell(timid):
    review = lab.review(toy_game(toy.Stay(), safe=2), effort=0.05)
    slight = replace(review.mistakes[0], cost=lab.Estimate(0.04, -0.02, 0.1, 100, True))
    assert not slight.clear
    assert review.about(slight).endswith("gains 4 in 100 (95% interval −2 to 10).")
    assert not replace(slight, cost=lab.Estimate(0.05, 0.004, 0.1, 100, True)).clear


def test_a_hoarder_is_told_to_buy_and_not_that_the_dice_were_unkind():
    spec, game = registry.find("booth"), booth.Game(booth.Rules(starting_coins=90), seed=1)
    Table(game, [spec.bot("always:pass"), spec.bot("expert")]).play_out()
    assert game.scores()[0] == 0
    worst = lab.review(game, effort=0.08).mistakes[0]
    assert worst.clear and "Buy nothing" in worst.played and isinstance(worst.move, booth.Upgrade)


@pytest.mark.parametrize(
    ("habit", "words"),
    [("always:pass", "“Buy nothing” "), ("never:upgrade", "passing up moves like “")],
)
def test_a_choice_that_costs_little_once_is_judged_by_keeping_it_up(habit, words):
    spec, game = registry.find("booth"), booth.Game(seed=1)
    Table(game, [spec.bot(habit), spec.bot("expert")]).play_out()
    review = lab.review(game, effort=0.15)
    worst = review.mistakes[0]
    assert worst.clear and worst.played.startswith(words) and worst.times > 3
    assert worst.left_with < 0.2 and "A choice of yours" in review.sentence
    assert review.position(worst.step).why_not(0, worst.move) is None


@pytest.mark.parametrize("partner", ["expert", None])
def test_against_the_clock_standing_idle_is_a_choice_and_never_luck(partner):
    game = rush.Game(rush.Rules(scenario=1), 2, 1)
    Table(game, [None, partner and registry.find("rush").bot(partner)]).run_until(10**6)
    assert game.over and not game.winners()
    review = lab.review(game, effort=0.15)
    worst = review.mistakes[0]
    assert worst.clear and worst.played.startswith("No move for") and review.swings == []
    assert re.match(r"Shift 1, after \d:\d\d of play", review.about(worst))
    chances = review.chances
    *_, late, end = chances
    assert len(chances) > 8 and end * 1000 == game.clock
    assert chances[0].value > 0.5 > chances[late].value
    again = review.position(worst.step, worst.clock)
    assert again.clock == worst.clock and again.why_not(0, worst.move) is None


def test_a_review_does_not_use_what_the_seat_could_not_know():
    spec = registry.find("street")
    game = spec.game(seed=3)

    class Twin(spec.game):
        def _set_up(self):
            vars(self).update(vars(Turn(game, 0).imagine()))

    assert Twin().hands[1] != game.hands[1]
    assert lab.review(Twin(), effort=0.02).chances == lab.review(game, effort=0.02).chances


@pytest.mark.parametrize("spec", registry.games(), ids=lambda spec: spec.id)
def test_every_game_has_one_from_either_seat(spec):
    game = spec.game(spec.rules_of(spec.chapters[0]), 2, 2)
    Table(game, [spec.bot("novice")] * 2).play_out()
    review = lab.review(Record.of(game), seat=1, effort=0.04)
    chances = review.chances
    assert list(chances) == sorted(chances) and len(chances) > 2
    assert all(0 <= each.low <= each.value <= each.high <= 1 for each in chances.values())
    assert (chances[max(chances)].value > 0) == (1 in game.winners())
    for each in review.mistakes:
        assert review.position(each.step, each.clock).why_not(1, each.move) is None
    assert "<svg" in review._repr_html_() and review.figure().renderers


@pytest.mark.parametrize("given", [{"seat": 2}, {"seat": "0"}, {"effort": 0}])
def test_bad_options_are_named(given):
    with pytest.raises(BadInput, match="from 0.01 to 100" if "effort" in given else "no seat"):
        lab.Review(booth.Game(), **given)


def test_a_game_that_has_not_begun_gets_no_verdict():
    assert lab.review(booth.Game(), effort=0.01).sentence.startswith("Nothing has happened yet")

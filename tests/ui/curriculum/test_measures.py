"""Each lesson's own measures, on cases that were worked by hand.

Lesson 2's count of errors is in test_activities.py, and lesson 12's takings in test_studies.py.
"""

import pytest

from kitchen_core import booth, rally, rush, street
from kitchen_core.game import SECOND
from kitchen_core.street.teaching.positions import position as street_position
from kitchen_ui.curriculum.lessons import cost, load, modules, money, rich


def read(lesson, game, seat=0, play=0):
    return load(lesson).plays[play].read(game, seat)


@pytest.mark.parametrize(("starts", "idle"), [((), 240), ((0,), 210), ((50,), 210), ((110,), 230)])
def test_lesson_1_two_timers_have_240_seconds_between_them(starts, idle):
    game, _ = load(1).plays[0].deal()
    for second in starts:
        game.advance(second * SECOND)
        game.play(0, rush.Seat(1))
    game.end_shift()
    assert read(1, game) == {"actions": len(starts), "idle": idle, "meals": 0}


def rolling_fours(*stalls, rounds):
    rules = load(3).rules.but(round_limit=rounds)
    game = booth.position(*stalls, dice=[4] * 2 * rounds, rules=rules)
    while not game.over:
        (seat,) = game.to_act()
        game.play(seat, booth.Roll() if game.why_not(seat, booth.Pass()) else booth.Pass())
    return game


def test_lesson_3_a_round_of_fours():
    # Blue pays 2 on both rolls, green 2 on its owner's, and red gets the rival's only coin.
    game = rolling_fours(
        booth.stall(10, "Blue Tea", "Red Tea"), booth.stall(1, "Green Tea"), rounds=1
    )
    incomes = [cost._income_of(f"{colour} Tea")(game) for colour in ("Blue", "Green", "Red")]
    assert incomes == [4 / 2, 2 / 2, 1 / 2]
    assert read(3, game) == {"wealth": 10 + 4 + 1}


@pytest.mark.parametrize(("scores", "share"), [((7, 4), 1), ((4, 7), 0), ((5, 5), 0.5)])
def test_lessons_4_6_and_7_a_last_round_in_which_nobody_serves(scores, share):
    game = street_position(round=12, scores=scores)
    while not game.over:
        (seat,) = game.to_act()
        game.play(seat, street.Draw() if game.why_not(seat, street.EndTurn()) else street.EndTurn())
    assert read(4, game) == {"first_wins": share, "lead": scores[0] - scores[1]}
    assert [*read(6, game).values(), *read(7, game).values()] == [scores[0]] * 2


def test_lesson_5_an_action_is_cut_off_at_the_buzzer():
    play = load(5).plays[0]
    game, _ = play.deal()
    game.play(0, rush.Seat(1))
    game.advance(230 * SECOND)
    game.play(0, rush.Seat(1))
    game.end_shift()
    (chart,) = play.review(game, 0).charts
    assert sorted(each for row in chart.rows.values() for each in row) == [
        (0, 30, "Seat"),
        (230, 240, "Seat"),
    ]


@pytest.mark.parametrize(("which", "route"), [(0, "safe"), (-1, "risky")])
def test_lesson_8_the_first_to_finish_and_one_who_gives_up(which, route):
    game, _ = load(8).plays[0].deal()
    squares = rally.best_routes(game.view(0).race)[which].squares
    game.advance(12 * SECOND)
    game.play(0, rally.Draw(squares))
    game.play(0, rally.Finish())
    game.advance(20 * SECOND)
    game.play(1, rally.Draw(squares[:2]))
    game.play(1, rally.Finish())
    assert read(8, game) == {"drawing_calm": 12, "route_calm": route}
    assert read(8, game, seat=1) == {"drawing_calm": 20, "route_calm": "lost"}


@pytest.mark.parametrize(("coins", "paid"), [(16, "yes"), (15, "no")])
def test_lesson_9_one_meal_of_2_coins_against_salaries_of_18(coins, paid):
    game = rush.position(rush.cooked("Cheese Toast"), players=3, scenario=5, shifts=1, coins=coins)
    game.end_shift()
    assert read(9, game) == {"meals": 1, "paid": paid}
    assert (money.break_even(game), money.meals_a_shift(game)) == (18 / 2, 1)
    assert (money.short_at_first(game), money.short_at_second(game)) == (paid == "no", False)


def test_lesson_10_a_leader_who_gains_4_coins_in_each_of_14_rounds():
    game = rolling_fours(booth.stall(10, "Blue Tea"), booth.stall(5), rounds=14)
    assert (read(10, game), read(10, game, 1, 1)) == ({"leader_gain": 16}, {"last_gain": 0})
    wealths = {measure.__name__: measure(game) for measure in rich.WEALTHS}
    assert [wealths[name] for name in ("leader_0", "leader_50", "leader_100", "last_100")] == [
        10,
        38,
        66,
        5,
    ]


def test_lesson_11_b_wins_all_six_houses_at_6_dollars_and_two_at_10():
    assert modules.temptation(frozenset()) == 6 * 6 - 2 * 10

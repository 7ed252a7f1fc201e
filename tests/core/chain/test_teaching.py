"""What the drills' words claim, the quizzes' sums, and the debrief."""

import re

import pytest

from kitchen_core.chain import Done, Fire, Game, Rules, Seat, position
from kitchen_core.chain.spec import SPEC
from kitchen_core.chain.teaching.positions import EAST, MIDDLE, WEST
from kitchen_core.chance import Stream
from kitchen_core.table import Table
from kitchen_core.tutor import Attempt

DRILLS = {drill.id: drill for drill in SPEC.drills}
QUIZZES = {quiz.id: quiz for quiz in SPEC.quizzes}


def solved(name):
    return Attempt(DRILLS[name]).run(DRILLS[name].solution).game


def questions(name, count=30):
    return [QUIZZES[name].ask(Stream(seed, "quiz")) for seed in range(count)]


def right(question):
    return question.choices[question.answer]


@pytest.mark.parametrize(
    ("name", "cash"),
    {
        "goal_1": 20 + 10,
        "competition_1": 10 - 3,
        "competition_2": 9 + 3,
        "income_2": 26 + 13,
        "payday_1": 12 - 2 * 5,
        "bank_2": 40 + 20,
        "kimchi_1": 2 * 10,
        "sushi_1": 2 * 2 * 10,
        "parks_2": 20 + 30,
        "used_milestones_2": 2 * 5,
        "ketchup_2": 10 + 3,
        "fry_chefs_2": 2 * (10 + 10),
        "night_shift_2": 4 * 3,
        "reserve_prices_1": 10 + 20,
    }.items(),
)
def test_a_solved_drill_leaves_the_cash_that_its_words_speak_of(name, cash):
    assert solved(name).scores()[0] == cash


def test_solved_drills_show_the_other_things_that_their_words_speak_of():
    assert solved("bank_1").state.ceo_slots == 4
    assert solved("apartments_1").state.town.houses["Pi"].demand == ["burger"] * 2
    assert solved("mass_marketeers_1").state.campaigns[0].rounds == 1
    assert list(solved("hard_choices_1").state.open_milestones) == ["hired_three"]
    assert solved("six_players_2").state.tray["luxuries_manager"] == 0
    (visit,) = solved("new_roads_2").state.dinners[0].visits
    assert {bid.seat: bid.route.distance for bid in visit.bids} == {0: 1, 1: 2}


@pytest.mark.parametrize("drill", SPEC.drills, ids=lambda drill: drill.id)
def test_any_legal_play_brings_a_drill_to_a_verdict(drill):
    for seed in range(3):
        attempt, chance = Attempt(drill), Stream(seed, "fumbling")
        for _ in range(300):
            if attempt.outcome == "open":
                attempt.take(chance.choice(attempt.game.legal_moves(0)))
        assert attempt.outcome != "open"


def test_the_takings_quiz_agrees_with_the_sum_done_by_hand():
    changes = {"pricing_manager": -1, "discount_manager": -3, "luxuries_manager": 10}
    for question in questions("takings"):
        state = question.position.state
        staff = state.chains[0].at_work
        (house,) = [house for house in state.town.houses.values() if house.demand]
        price = 10 + sum(changes.get(card, 0) for card in staff)
        total = len(house.demand) * price * (2 if house.garden else 1) + 3 * staff.count("waitress")
        total += (total + 1) // 2 if "cfo" in staff else 0
        assert right(question) == f"${total}"


def test_the_wage_quiz_charges_for_each_trained_card_that_it_lists():
    trained = "Cook|Cart Operator|Discount Manager|Coach|Vice President|Campaign Manager"
    for question in questions("wage_bill"):
        assert right(question) == f"${5 * len(re.findall(trained, ' '.join(question.exhibit)))}"


def test_the_distance_quiz_counts_tiles_in_a_town_with_no_detours_along_its_top_road():
    checked = 0
    for question in questions("how_far", 60):
        (restaurant,) = question.position.state.town.restaurants
        column = {"1": 0, "2": 0, "4": 2}.get(question.prompt[-2])
        if restaurant.y == 0 and column is not None:
            checked += 1
            assert right(question) == str(abs(restaurant.entrance[0] // 5 - column))
    assert checked


def test_who_sells_has_every_kind_of_answer():
    assert {right(question) for question in questions("who_sells", 80)} == {"You", "Blue", "Nobody"}


def test_the_debrief_says_why_each_sale_was_lost():
    game = position(
        Seat([WEST], stock={"burger": 2}),
        Seat([MIDDLE], stock={"burger": 1, "pizza": 1}),
        demand={1: "burger", 2: "burger", 3: "pizza"},
    )
    game.play(0, Done())
    told = SPEC.debrief(game, 0)
    assert told.bars["Where your dollars came from"] == {"Sales": 10}
    assert told.bars["Dollars that rivals took, by why you missed out"] == {
        "Not in stock": 20,
        "Price plus distance": 10,
    }
    assert "was 11, and theirs was 10" in told.lists["The biggest sales that got away"][1]
    assert told.lists["The rounds that swung the game"][0].startswith("Round 3: Blue gained $20")
    assert told.lists["Waste"] == ["You threw away 1 burger."]
    assert [(moment.rule, moment.cost) for moment in told.moments] == [
        ("whole_order", 20),
        ("competition", 10),
    ]


def test_a_house_lost_again_for_the_same_reason_is_told_once():
    game = position(
        Seat([WEST], stock={"burger": 1}), Seat([MIDDLE], stock={"burger": 1}), demand={2: "burger"}
    )
    game.play(0, Done())
    game.state.dinners *= 3
    told = SPEC.debrief(game, 0)
    assert [moment.cost for moment in told.moments] == [30]
    assert told.moments[0].text.endswith("3 times, worth $30 in all.")


def test_a_forced_firing_is_a_slip_about_payday():
    game = position(Seat([WEST], "burger_cook"), Seat([EAST]), phase="payday")
    game.play(0, Fire("burger_cook"))
    assert [(m.rule, m.slip) for m in SPEC.debrief(game, 0).moments] == [("payday", True)]


@pytest.mark.parametrize("knobs", [{"intro": True}, {"starting_cash": 7}, {"modules": "all"}])
def test_the_debrief_of_a_whole_game_adds_up(knobs):
    game = Game(Rules(**knobs), 3, seed=1)
    assert SPEC.debrief(game, 0).headline.startswith("It is round 1")
    Table(game, [SPEC.bots["novice"]] * 3).play_out()
    rules = {rule.id for rule in SPEC.words.rulebook(game.rules)}
    for seat in range(3):
        told = SPEC.debrief(game, seat)
        curves = list(told.curves["Cash after each round"].values())
        assert [curve[-1] for curve in curves] == game.scores()
        assert len(curves[0]) == game.round + 1
        earned = sum(told.bars.get("Where your dollars came from", {}).values())
        paid = told.bars.get("Dollars in and out", {}).get("Paid in salaries", 0)
        assert game.rules.starting_cash + earned - paid == game.scores()[seat]
        assert all(m.rule in rules and m.step < len(game.history) for m in told.moments)

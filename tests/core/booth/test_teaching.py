"""Set-up, quizzes and the debrief. The tutor's own tests play the drills."""

import pytest

from kitchen_core.booth import Buy, Game, Pass, Roll, Rules, position, stall
from kitchen_core.booth.spec import SPEC
from kitchen_core.chance import Stream
from kitchen_core.formats.replays import Record
from kitchen_core.table import Table


def test_set_up_mentions_the_childrens_option_only_when_it_is_on():
    plain, kids = SPEC.setup(Game()), SPEC.setup(Game(Rules(kids=True)))
    assert (plain.facts["products"], kids.facts["products"]) == (153, 133)
    (extra,) = [step for step in kids.steps if step.id not in {s.id for s in plain.steps}]
    assert "20 cards" in extra.text


@pytest.mark.parametrize("quiz", SPEC.quizzes, ids=lambda quiz: quiz.id)
def test_a_quiz_varies_and_its_choices_differ(quiz):
    questions = [quiz.ask(Stream(seed, "quiz")) for seed in range(12)]
    assert len({question.answer for question in questions}) > 1
    for question in questions:
        assert len(set(question.choices)) == len(question.choices) > question.answer


def test_a_payout_quiz_agrees_with_the_sum_done_by_hand():
    quiz = next(quiz for quiz in SPEC.quizzes if quiz.id == "red_first")
    for seed in range(20):
        question = quiz.ask(Stream(seed, "quiz"))
        mine, *rivals = question.position.booths
        owed = sum(rival.cards.get("Coffee", 0) for rival in rivals)
        coins = max(0, mine.coins - owed) + mine.cards.get("Croissant", 0)
        assert int(question.choices[question.answer].split()[0]) == coins


def test_the_debrief_follows_wealth_and_finds_the_swing():
    game = position(stall(9, "Milk"), stall(3, "Phone Cards"), dice=[2, 6], market=["Coffee"] * 2)
    for move in Roll(), Buy("Coffee"), Roll(), Pass():
        game.play(game.roller, move)
    told = SPEC.debrief(game, 0)
    assert list(told.curves.values()) == [{"You": [9, 5], "Ben": [3, 8]}]
    assert told.moments == [], "A rival's roll is no mistake of the learner's."
    (swing,) = (line for lines in told.lists.values() for line in lines if "Phone Cards" in line)
    assert "10" in swing
    assert list(told.bars.values()) == [{"Milk": 1}, {"Phone Cards": 5}]
    assert ["Coffee: you paid 2 coins and got back 0."] in told.lists.values()


def test_the_debrief_of_a_whole_game_has_every_round_and_points_at_real_slips():
    game = Game(players=3, seed=2)
    Table(game, [SPEC.bots[name] for name in ("random", "expert", "novice")]).play_out()
    told = SPEC.debrief(game, 0)
    (wealth,) = told.curves.values()
    assert [line[-1] for line in wealth.values()] == game.standings()
    assert {len(line) for line in wealth.values()} == {game.round + 1}
    slips = [moment for moment in told.moments if moment.slip]
    assert slips
    for moment in slips:
        then = Record.of(game).replay(moment.step)
        assert then.warning(0, game.history[moment.step].move).rule == moment.rule


def test_the_debrief_of_a_game_not_yet_begun():
    assert "0 of 6" in SPEC.debrief(Game(), 0).headline

from functools import partial

import pytest
from markupsafe import escape

from kitchen_core import registry
from kitchen_core.teaching import Drill
from kitchen_core.tutor import Attempt, Progress
from kitchen_core.tutor.syllabus import exercises, find_exercise
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.learn.screen import LearnScreen
from kitchen_ui.shell.frame import Shell
from tests.ui.parts.learn.learner import let_rivals_play, solve, solve_all, take
from tests.ui.visitor import Visitor

BOOTH = registry.find("booth")
TAUGHT = [spec for spec in registry.games() if spec.drills]
each_game = pytest.mark.parametrize("spec", TAUGHT, ids=lambda spec: spec.id)


def at(drill, **options):
    return Visitor(f"game=booth&tab=learn&drill={drill}", **options)


def marks(visitor):
    return Progress.from_json(visitor.storage["progress"]).games["booth"]


@each_game
def test_a_chapter_runs_from_its_first_drill_through_its_check_to_play(spec):
    visitor = Visitor(f"game={spec.id}&chapter={spec.chapters[0].id}&tab=learn&seed=1")
    listed = exercises(spec, spec.chapters[0])
    assert visitor.page.select(".stage") and visitor.address["drill"] == listed[0].id
    met = solve_all(visitor)
    assert met[: len(listed)] == listed and len(met) > len(listed)
    more_to_learn = spec.rules_of(spec.chapters[1]) == spec.rules_of(spec.chapters[0])
    assert ("You are ready to play!" in visitor.text) != more_to_learn
    assert (
        Progress.from_json(visitor.storage["progress"]).chapter(spec, spec.chapters[0]).count == 2
    )
    visitor.press("Play now")
    assert visitor.address["tab"] == "play"


@each_game
def test_every_exercise_draws_with_its_goal_and_its_verdict(spec):
    for exercise in [*spec.drills, *spec.quizzes]:
        screen = LearnScreen(Visit({"game": spec.id, "seed": 1, "drill": exercise.id}))
        assert escape(screen.task.goal()) in str(screen.render())
        if isinstance(exercise, Drill):
            screen.task.attempt = Attempt(exercise).run(exercise.mistake)
            failed = screen.task.attempt.outcome == "failed"
            assert ("Try again" in str(screen.render())) == failed


def test_a_reload_stays_on_the_drill_and_the_tab_opens_the_next_one():
    visitor = Visitor("game=booth&tab=learn")
    solve(visitor)
    visitor.reload()
    assert visitor.screen.current.id == "turn_1"
    assert Visitor("game=booth&tab=learn", visitor.storage).screen.current.id == "turn_2"


def test_a_double_click_on_next_skips_nothing():
    visitor = at("turn_1")
    solve(visitor)
    visitor.do("next")
    visitor.do("next")
    assert visitor.screen.current.id == "turn_2"


def test_a_wrong_move_is_played_out_and_one_tap_tries_again():
    visitor = at("buy_1")
    take(visitor, find_exercise(BOOTH, "buy_1").mistake)
    verdict = visitor.page.select_one(".note.bad").get_text(" ")
    assert "You bought Milk" in verdict and "Rule: Buy one thing" in verdict
    assert marks(visitor) == {"shaky/buy": 1}
    visitor.press("Try again")
    solve(visitor)
    assert marks(visitor)["drill/buy_1"] == 3


def test_a_refused_move_names_its_rule_and_costs_a_star():
    visitor = at("turn_1")
    take(visitor, find_exercise(BOOTH, "turn_1").mistake)
    assert "not allowed" in visitor.text
    solve(visitor)
    assert marks(visitor) == {"shaky/turn": 1, "drill/turn_1": 2}


def test_an_unguided_drill_gives_help_only_in_steps_and_for_a_star():
    visitor = at("buy_2")
    for shown, label in enumerate(["Hint", "Another hint", "Point at it"]):
        assert len(visitor.page.select(".hints li")) == shown
        assert not visitor.page.select(".advice")
        visitor.press(label)
    assert "Buy nothing" in visitor.page.select_one(".advice").get_text()
    solve(visitor)
    assert marks(visitor)["drill/buy_2"] == 2
    visitor.press("Try for more stars")
    solve(visitor)
    assert marks(visitor)["drill/buy_2"] == 3


def test_show_me_plays_the_solution_step_by_step_and_earns_nothing():
    visitor = at("buy_2")
    visitor.press("Show me")
    visitor.do("wake")
    assert visitor.screen.task.attempt.moves == 1
    let_rivals_play(visitor)
    assert visitor.screen.task.attempt.outcome == "passed" and "progress" not in visitor.storage
    visitor.press("Now you try")
    solve(visitor)
    assert marks(visitor) == {"drill/buy_2": 2}


def test_a_wrong_answer_shows_the_working_and_the_next_question_is_worth_less():
    quiz = BOOTH.quizzes[0]
    visitor = at(quiz.id)
    question = visitor.screen.task.question
    visitor.do("answer", 99)
    visitor.do("answer", (question.answer + 1) % len(question.choices))
    visitor.do("answer", question.answer)
    assert question.why in visitor.text and marks(visitor) == {f"shaky/{quiz.rule}": 1}
    visitor.press("Another question")
    solve(visitor)
    assert marks(visitor)[f"drill/{quiz.id}"] == 2


def test_a_rule_got_wrong_comes_back_in_a_later_check_until_it_is_got_right():
    visitor = at("buy_1")
    take(visitor, find_exercise(BOOTH, "buy_1").mistake)
    visitor.open("game=booth&chapter=awning&tab=learn&_part=check")
    assert "Show me" not in visitor.text
    while visitor.screen.task is not None:
        visitor.press("Skip")
    assert "Nearly there" in visitor.text and "shaky/buy" in marks(visitor)
    visitor.press("Take the check again")
    assert "buy" in {exercise.rule for exercise in solve_all(visitor)}
    assert "shaky/buy" not in marks(visitor)


def test_a_listener_hears_each_result():
    heard = []
    learn = partial(LearnScreen, listener=lambda *said: heard.append(said))
    visitor = at("buy_1", build=partial(Shell, first=learn))
    take(visitor, find_exercise(BOOTH, "buy_1").mistake)
    visitor.press("Try again")
    solve(visitor)
    assert heard == [("buy_1", "buy", False), ("buy_1", "buy", True)]


def test_a_link_to_a_drill_opens_its_chapter_and_a_bad_one_says_why():
    assert at("buy_1").address["chapter"] == "buy"
    assert "Did you mean buy_" in at("buy_9").text


def test_waiting_is_not_offered_while_it_could_only_fail_the_drill():
    visitor = Visitor("game=rush&tab=learn&drill=cook_1")
    assert "Wait" not in visitor.page.select_one(".coach").get_text()
    visitor.press("Stoves")
    visitor.press("Wait 30 s")
    assert "Wait" not in visitor.page.select_one(".coach").get_text()

"""Drills, quizzes, set-up and the debrief."""

import pytest

from kitchen_core.chance import Stream
from kitchen_core.rally import Game, Rules
from kitchen_core.rally.spec import SPEC
from kitchen_core.rally.teaching.debrief import causes
from kitchen_core.rally.teaching.positions import drive, position
from kitchen_core.table import Table
from kitchen_core.teaching import Wait


def outcome(drill, script):
    game = drill.position()
    for step in script:
        assert not drill.success(game)
        if isinstance(step, Wait):
            game.advance(game.next_moment())
        else:
            game.play(0, step)
    return "passed" if drill.success(game) else "failed" if drill.failure(game) else "open"


@pytest.mark.parametrize("drill", SPEC.drills, ids=lambda drill: drill.id)
def test_a_drill_passes_its_solution_and_fails_its_mistake(drill):
    assert (outcome(drill, drill.solution), outcome(drill, drill.mistake)) == ("passed", "failed")
    assert len(SPEC.words.lines(f"drills.{drill.id}.hints", rules=Rules())) >= 2


@pytest.mark.parametrize("rule", ["checkpoint", "order", "straight", "retrace", "cupboards", "ice"])
def test_a_route_drills_mistake_breaks_the_rule_that_it_teaches(rule):
    for drill in (each for each in SPEC.drills if each.rule == rule):
        assert drill.position().race.verdict(drill.mistake[0].squares).rule == rule


@pytest.mark.parametrize("quiz", SPEC.quizzes, ids=lambda quiz: quiz.id)
def test_a_quiz_keeps_asking_questions_with_distinct_choices(quiz):
    questions = [quiz.ask(Stream(seed, "quiz")) for seed in range(15)]
    assert all(len(set(each.choices)) == len(each.choices) > 2 for each in questions)
    assert len({each.choices[each.answer] for each in questions}) > 2


def test_the_fault_quiz_agrees_with_the_time_check():
    ask = SPEC.quizzes[0].ask
    rules = ["straight", "retrace", "cupboards", "checkpoint", "order", None]
    for question in (ask(Stream(seed, "quiz")) for seed in range(30)):
        game = question.position
        fault = game.race.verdict(game.karts[0].line)
        assert (fault and fault.rule) == rules[question.answer]


def test_set_up_mentions_special_rules_and_events_only_when_they_are_in_play():
    plain, fancy = (SPEC.setup(Game(Rules(map=n, events=n > 1), 3)) for n in (1, 5))
    assert "special" not in [step.id for step in plain.steps]
    assert "cannot steer on ice" in fancy.steps[1].text
    assert (plain.facts["event_cards"], fancy.facts["event_cards"]) == (0, 12)


def test_the_debrief_prices_a_rough_line_against_the_best():
    game = position("tA g f g tC / t g f g t / t t tB t t", races=1)
    drive(game, 0, "A RRDDRRUU")
    (moment,) = SPEC.debrief(game, 0).moments
    assert (moment.rule, moment.cost) == ("changes", 3)


@pytest.mark.parametrize("bot", ["random", "novice", "daredevil"])
def test_the_debriefs_causes_add_up_to_the_score(bot):
    for seed in range(4):
        game = Game(Rules(map=6, events=True), 2, seed)
        Table(game, [SPEC.bots[bot], SPEC.bots["novice"]]).play_out()
        assert sum(causes(game, 0).values()) == game.scores()[0]
        assert (
            SPEC.debrief(game, 0).curves["Time so far (lower is better)"]["You"][-1]
            == (game.scores()[0])
        )
        assert all(metric.measure(game) >= 0 for metric in SPEC.metrics.values())
        assert all(isinstance(tally.count(game), dict) for tally in SPEC.tallies.values())

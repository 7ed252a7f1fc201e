"""Every registered game's drills and quizzes, run through the real engine."""

from collections import Counter

import pytest

from kitchen_core import registry
from kitchen_core.chance import Stream
from kitchen_core.tutor import Attempt

SPECS = registry.games()
each_game = pytest.mark.parametrize("spec", SPECS, ids=lambda spec: spec.id)


def each(kind):
    found = [pytest.param(s, x, id=f"{s.id}-{x.id}") for s in SPECS for x in getattr(s, kind)]
    return pytest.mark.parametrize(("spec", "item"), found)


def rules_of(spec):
    return spec.words.rulebook(spec.game.rules_type())


@each("drills")
def test_the_solution_earns_every_star_and_the_mistake_does_not_pass(spec, item):
    right = Attempt(item)
    assert not item.success(right.game), "it is solved before a move is made"
    right.let_rivals_play()
    for step in item.solution:
        assert right.next_step() == step, f"cannot point at {step}; the drill is {right.outcome}"
        right.run((step,))
    assert right.stars() == 3, f"the solution leaves it {right.outcome}"

    wrong = Attempt(item).run(item.mistake)
    assert wrong.slips or wrong.outcome == "failed", f"the mistake leaves it {wrong.outcome}"
    assert all(wrong.game.phrase(refusal) for refusal in wrong.slips + wrong.warnings)
    for attempt in (right, wrong):
        assert not any("{" in attempt.game.narrate(event) for event in attempt.events)

    assert Attempt(item).run(item.solution).events == right.events, "a retry starts elsewhere"


@each_game
def test_every_drill_and_quiz_has_its_words(spec):
    words = spec.words
    for drill in spec.drills:
        rules = drill.position().rules
        for part in ("goal", "done", "failed"):
            assert words.say(f"drills.{drill.id}.{part}", rules=rules)
        assert len(words.lines(f"drills.{drill.id}.hints", rules=rules)) >= 2, drill.id
    for quiz in spec.quizzes:
        assert words.say(f"quizzes.{quiz.id}.title", rules=spec.game.rules_type())
    assert set(words.get("drills")) == {drill.id for drill in spec.drills}


@each_game
def test_drills_and_quizzes_have_their_own_ids_and_name_real_rules_and_chapters(spec):
    items = [*spec.drills, *spec.quizzes]
    assert [name for name, n in Counter(item.id for item in items).items() if n > 1] == []
    assert {item.rule for item in items} <= {rule.id for rule in rules_of(spec)}
    assert {item.chapter for item in items} <= {None, *(chapter.id for chapter in spec.chapters)}


@each_game
def test_every_rule_has_a_guided_drill_and_then_an_unguided_drill_or_a_quiz(spec):
    guided = {drill.rule for drill in spec.drills if drill.guided}
    alone = {drill.rule for drill in spec.drills if not drill.guided}
    alone |= {quiz.rule for quiz in spec.quizzes}
    assert [rule.id for rule in rules_of(spec) if rule.id not in guided] == [], "no guided drill"
    assert [rule.id for rule in rules_of(spec) if rule.id not in alone] == [], "nothing unguided"


@each("quizzes")
def test_a_quiz_asks_sound_and_varied_questions(spec, item):
    questions = [item.ask(Stream(seed, "quiz")) for seed in range(25)]
    for question in questions:
        assert question.prompt and question.why
        assert len(set(question.choices)) == len(question.choices) >= 2, question
        assert question.answer in range(len(question.choices)), question
        assert "{" not in " ".join([question.prompt, question.why, *question.choices])
    assert len({question.choices[question.answer] for question in questions}) > 1
    assert item.ask(Stream(0, "quiz")).why == questions[0].why

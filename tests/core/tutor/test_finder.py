import json

import pytest

from kitchen_core import BadInput, registry
from kitchen_core.tutor import Finder
from kitchen_ui.cli import main
from tests.core.tutor.counting import SPEC, Rules
from tests.core.tutor.questions import questions

RUSH = registry.find("rush")


def in_scenario(number):
    return Finder(RUSH, RUSH.game.rules_type(scenario=number))


def top(finder, question, count=3):
    return [answer.rule.id for answer in finder.ask(question)[:count]]


def test_nine_in_ten_tuning_questions_have_their_rule_in_the_first_three():
    found = [
        not wanted.isdisjoint(top(finder, question))
        for finder in map(Finder, registry.games())
        for question, wanted in questions(finder.spec.id, held_out=False)
        if wanted
    ]
    assert sum(found) >= 0.9 * len(found) > 0


@pytest.mark.parametrize("spec", registry.games(), ids=lambda spec: spec.id)
def test_every_rule_is_found_by_its_title_and_every_question_names_real_rules(spec):
    finder = Finder(spec)
    for answer in finder.rulebook:
        assert answer.rule.id in top(finder, answer.rule.title)
    labels = {
        rule for half in (False, True) for _, rules in questions(spec.id, half) for rule in rules
    }
    assert labels <= {answer.rule.id for answer in finder.rulebook}


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("can i add salt after cooking", "spices"),
        ("cant pay wages", "salary"),
        ("SALLARY", "salary"),
        ("reputa", "reputation"),
        ("latepayment", "late_payment"),
    ],
)
def test_everyday_words_typos_and_half_typed_words_are_understood(question, rule):
    assert top(in_scenario(5), question, 1) == [rule]


@pytest.mark.parametrize("question", ["", "?!", "what is the", "quantum zebra", "☃" * 9999, "\0"])
def test_nothing_is_offered_when_nothing_fits(question):
    assert in_scenario(8).ask(question) == []


def test_rules_that_are_not_in_play_are_marked_and_keep_their_own_numbers():
    marked = {a.rule.id: (a.when, a.rule.text) for a in Finder(SPEC, Rules(level=2)).rulebook}
    assert marked["middle"] == ("now", "This is level 2.")
    assert marked["top"] == ("later", "This is level 3.")
    assert Finder(SPEC, Rules(level=3)).rule("middle").when == "elsewhere"


def test_the_ruling_that_answers_a_question_is_picked_out():
    best = in_scenario(2).ask("is the deck shuffled again when it runs out")[0]
    assert (best.rule.id, "not shuffled again" in best.reading) == ("seat", True)


def test_an_unknown_rule_is_bad_input():
    with pytest.raises(BadInput, match="Did you mean salary"):
        in_scenario(1).rule("salery")


def run(capsys, *arguments):
    with pytest.raises(SystemExit) as stop:
        main(["rules", *arguments])
    return stop.value.code, *capsys.readouterr()


def test_the_command_lists_all_rules_or_the_best_answers(capsys):
    every = json.loads(run(capsys, "rush", "--json")[1])
    assert [rule["id"] for rule in every] == list(RUSH.words.get("rules"))
    best = json.loads(run(capsys, "rush", "wash", "plates", "--json")[1])[0]
    assert (best["id"], "sink" in best["text"]) == ("washing", True)
    assert json.loads(run(capsys, "rush", "zebra", "--json")[1]) == []


def test_the_command_marks_later_rules_and_our_readings(capsys):
    _, printed, _ = run(capsys, "rush", "salary", "--set", "scenario=2")
    assert "Comes later: Scenario 5" in printed
    assert "The rulebook is silent" in printed


def test_the_command_refuses_an_unknown_game(capsys):
    code, _, complaint = run(capsys, "chess")
    assert (code, "no game 'chess'" in complaint) == (2, True)

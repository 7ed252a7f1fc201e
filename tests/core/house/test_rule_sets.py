"""House rules as part of a rule set: checked, turned, stored and measured."""

import json
import pickle
from dataclasses import replace
from pathlib import Path

import pytest

from kitchen_core import BadInput, Record, booth, lab, registry, street, tables
from kitchen_core.formats.house_files import house_rules_in
from kitchen_core.formats.rule_sets import rules_from_json, rules_to_json
from kitchen_core.house import when
from kitchen_core.lab import firing
from kitchen_core.lab.stored_results import result_from_json, result_to_json
from kitchen_core.table import finish
from kitchen_core.tutor import Finder
from kitchen_core.tutor.syllabus import chapter_needed

SAMPLES = Path(__file__).parents[2] / "samples"
BOOTH = registry.find("booth")
PIGGY = booth.Rules(house_rules=["piggy_bank"])
PAY = "then player gains 1 coins"

FAULTS = {
    "Did you mean roll?": f"when rol {PAY}",
    "no quantity here called 'number'": f"when pass if number = 6 {PAY}",
    "no test of round called 'highest'": f"when pass if round highest {PAY}",
    "from 0 to 200, not '201'": "when pass then player gains 201 coins",
    "from 0 to 200, not nothing": "when pass then player gains coins",
    "from 0 to 200, not 'True'": when("pass").then("player", "gains", True, "coins"),
    "no stock for “gains” called 'upgrades'": "when pass then player gains 1 upgrades",
    "needs somebody else to pay": "when pass then player pays 1 coins",
    "after “to”: richest,": "when pass then player pays 1 coins to player",
    "“wins” does not go with 'coins'": "when pass then player wins coins",
    "does not say what happens": "when pass",
    "has no “then”": f"nobody may pass {PAY}",
    "no quantity here called 'die'": "nobody may pass if die = 1",
    "needs a condition": f"when soon {PAY}",
    "at most 3 conditions": f"when pass if {' and '.join(['coins > 1'] * 4)} {PAY}",
    "at most 500 characters": f"when pass {PAY} called {'x' * 10**6}",
    "at most 40 characters": f"when pass {PAY} called {'x' * 41}",
    "control character": f"when pass {PAY} called a\0b",
    "is not a rule": "__import__('os').system('x') or 1",
    "no ready-made rule 'piggy'": "piggy",
    "lab.variant": print,
    "not a house rule": 7,
}


@pytest.mark.parametrize("cause", FAULTS)
def test_a_bad_rule_is_refused_by_its_number_and_its_cause(cause):
    with pytest.raises(BadInput, match=r"^House rule 2: ") as refused:
        booth.Rules(house_rules=["tycoon", FAULTS[cause]])
    assert cause in str(refused.value)


def test_too_many_rules_are_refused_without_reading_them_all():
    with pytest.raises(BadInput, match="at most 8 house rules"):
        booth.Rules(house_rules=iter(lambda: "tycoon", None))
    cards = [replace(booth.products()[0], name=f"{n}", house_rule="tycoon") for n in range(41)]
    with pytest.raises(BadInput, match="At most 40 different cards"):
        booth.Rules(cards=cards)


@pytest.mark.parametrize(
    "typed",
    [
        "When pass, then player gains 15 coins. Called Piggy bank",
        " when\u00a0pass  THEN player gains 15 coins called  Piggy bank\t",
        when("pass").then("player", "gains", 15, "coins").called("Piggy bank"),
    ],
)
def test_a_rule_as_people_type_it_is_the_same_rule(typed):
    assert booth.Rules(house_rules=typed) == PIGGY


def test_its_numbers_are_knobs():
    rules = booth.Rules(house_rules=["tycoon", "robin_hood"])
    own = {n: (k.default, k.high) for n, k in rules.knobs().items() if n not in booth.Rules.knobs()}
    assert own == {"house1_if": (40, 200), "house2_if": (6, 99), "house2_then": (2, 200)}
    turned = rules.but(house2_then=5, starting_coins=4)
    assert "pays the poorest 5 coins" in turned.house_book()["house2"].text
    assert (turned.house2_then, turned.changes()) == (5, {"starting_coins": 4})
    with pytest.raises(BadInput, match="house2_then must be a whole number from 0 to 200"):
        rules.but(house2_then=-1)
    with pytest.raises(BadInput, match="no knob 'house1_then'"):
        rules.but(house1_then=1)
    sent = pickle.loads(pickle.dumps(street.Rules(house_rules="on_a_roll")))
    assert (sent.house1_then, len(sent.in_force)) == (2, 1)


def starting_coins(game):
    return sum(e.facts["amount"] for e in game.events if e.kind == "house_rule" and e.seat == 0)


GIFT = booth.Rules(house_rules="when start then everyone gains 3 coins called Gift", round_limit=1)


def test_every_lab_call_and_worker_plays_it():
    quick = {"games": 4, "measure": starting_coins}
    assert lab.simulate(GIFT, workers=2, **quick).estimate("starting_coins").value == 3
    assert lab.compare(GIFT.but(house_rules=[]), GIFT.house_rules[0], **quick).difference.value == 3
    assert lab.compare(GIFT, [*GIFT.house_rules] * 2, **quick).difference.value == 6
    assert lab.variant("booth", "piggy_bank").rules == PIGGY
    assert lab.sweep(GIFT, house1_then=[1, 7], **quick).at(7).value == 7
    assert lab.tune(GIFT, house1_then=range(9), target=5, **quick).best.house1_then == 5


def test_a_result_names_the_rule_is_stored_whole_and_can_be_repeated():
    run = lab.compare(GIFT.but(house_rules=[]), GIFT, games=4)
    assert "ith “Gift”, " in run.sentence
    assert result_from_json(result_to_json(run)).changed.rules == GIFT
    *setting_up, call = run.code.replace("(\n", "(").replace(",\n", ",").splitlines()
    exec("\n".join(setting_up), names := {})
    assert eval(call, names).sentence == run.sentence
    swept = lab.sweep(GIFT, house1_then=[1, 7], games=2)
    assert result_from_json(result_to_json(swept)).sentence == swept.sentence


def test_only_a_file_with_a_house_rule_takes_the_newer_version():
    on_a_card = booth.Rules(cards=[replace(c, house_rule="tycoon") for c in booth.products()[:9]])

    def versions(rules):
        files = rules_to_json(rules), Record.of(booth.Game(rules)).to_json()
        files += (result_to_json(lab.simulate(rules, games=1)),)
        return [json.loads(each)["version"] for each in files]

    assert versions(booth.Rules(cards=booth.products())) == [1, 2, 1]
    assert versions(PIGGY) == versions(on_a_card) == [2, 3, 2]
    assert rules_from_json(rules_to_json(on_a_card)) == on_a_card


def test_the_stored_samples_open():
    rules = lab.load_rules(SAMPLES / "rule-set-2.json")
    assert [rule.name for rule in rules.house_rules] == ["Robin Hood", "Piggy bank"]
    # Each player starts with 3. Ana's 6 pays nobody, as they are level, and she buys nothing.
    game = Record.load(SAMPLES / "house-replay-3.json").replay()
    assert [each.coins for each in game.booths] == [18, 3]
    card = tables.read_cards("booth", SAMPLES / "cards-2.csv")[0]
    assert card.house_rule == "when buy then player gains 2 coins"


@pytest.mark.parametrize("damage", ["piggy_bank", [["when"]], [7], None, ["when pass"] * 10**5])
def test_a_damaged_list_of_rules_is_refused(damage):
    with pytest.raises(BadInput, match="house rules"):
        rules_from_json(json.dumps(json.loads(rules_to_json(PIGGY)) | {"house_rules": damage}))


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_cards_rule_goes_through_a_spreadsheet(tmp_path, kind):
    rule = "when serve if size >= 3 then others pays 1 points to player called =1+1, “Tip”"
    cards = (street.Customer("Toast", ("bread", "sauce"), house_rule=rule),)
    tables.write_cards("street", tmp_path / f"cards.{kind}", cards)
    assert tables.read_cards("street", tmp_path / f"cards.{kind}") == cards


def test_a_bad_rule_in_a_spreadsheet_is_named_by_its_row():
    table = b"name,recipe,House rule\nA,bread meat,\nB,bread meat,when serv then player wins\n"
    with pytest.raises(BadInput, match=r"Row 3, column house_rule: .*Did you mean serve"):
        tables.read_cards("street", table)


def test_a_file_of_rules_is_read_as_notepad_saves_it_and_its_faults_have_lines(tmp_path):
    file = tmp_path / "ours.txt"
    file.write_bytes("\ufeff# Ours\r\n\r\npiggy_bank\r\nnobody may swap called Café\r\n".encode())
    assert [rule.name for rule in house_rules_in(BOOTH, str(file))] == ["Piggy bank", "Café"]
    for content, cause in [
        (b"tycoon\nnobody may sawp", "line 2: .*Did you mean swap"),
        ("nobody may swap called Café".encode("cp1252"), "not UTF-8"),
        (b"\n", "holds no house rule"),
        (rules_to_json(street.Rules(house_rules="on_a_roll")).encode(), "are for Street Food"),
    ]:
        file.write_bytes(content)
        with pytest.raises(BadInput, match=cause):
            house_rules_in(BOOTH, str(file))


def test_the_finder_knows_it_by_name_by_its_words_and_as_a_house_rule():
    finder = Finder(BOOTH, booth.Rules(house_rules="robin_hood"), 2)
    for question in "robin hood", "why did the richest pay the poorest", "what are our house rules":
        assert finder.ask(question)[0].rule.title == "Robin Hood"
    assert finder.rulebook[0].is_a_house_rule


@pytest.mark.parametrize("spec", registry.games(), ids=lambda spec: spec.id)
def test_every_example_is_found_firing_where_it_is_shown(spec):
    vocabulary, first = spec.game.rules_type._vocabulary, spec.chapters[0]
    for key, rule in vocabulary.examples.items():
        needed = chapter_needed(spec, spec.rules_of(first), rule, vocabulary.shown_in.get(key, ""))
        rules = spec.rules_of(needed or first).but(house_rules=[rule])
        found = finish(firing.first_firing(spec, rules, 2, "house1"))
        game = found.record.replay()
        if rule.is_a_ban:
            assert game.why_not(found.seat, found.forbidden).rule == "house1"
        else:
            assert found.events[0] in game.events and found.share_moved == 1


def pocket_money(game, event):
    if event.kind == "rolled":
        game.booths[event.seat].coins += 1


def test_a_replay_that_a_python_rule_has_changed_is_not_written():
    own = lab.variant("booth", pocket_money)
    game = own.game(own.rules)
    assert Record.from_json(Record.of(game).to_json()).game_type is booth.Game
    game.play(0, booth.Roll())
    with pytest.raises(BadInput, match="'pocket_money', which is written in Python"):
        Record.of(game).to_json()

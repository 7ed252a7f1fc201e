"""House rules in the classroom, in lesson 12 and on the command line."""

import json
import shlex
from urllib.parse import urlsplit

import pytest

from kitchen_core import Record, booth, lab
from kitchen_ui.cli import main
from kitchen_ui.curriculum.lessons.design import Scenario
from tests.ui.curriculum.pairs import designer
from tests.ui.hosts.classroom.forms import Class, now
from tests.ui.house.test_builder import PIGGY, inventor, reads
from tests.ui.visitor import Visitor


def test_a_teacher_sets_a_students_rule_for_the_class_and_it_outlasts_a_restart(tmp_path):
    form = Class(tmp_path)
    student = form.join("Mo")
    link = inventor(example="Piggy bank").page.select_one("[data-copy]")["data-copy"]
    form.teacher.do("choose", "kind", "alone")
    form.teacher.do("take_link", {"link": link})
    form.teacher.do("choose", "game", "street")
    form.give(game="booth")
    assert PIGGY in now(student)
    form = form.restarted()
    assert form.room.store._db.execute("PRAGMA user_version").fetchone() == (2,)
    assert form.room.tables.all[0].match.game.rules.house_rules[0].name == "Piggy bank"


def test_a_refusal_by_a_house_rule_leaves_the_teachers_page_whole(tmp_path):
    form = Class(tmp_path)
    student = form.join("Mo")
    form.teacher.do("choose", "kind", "alone")
    form.teacher.do("take_link", {"link": "?game=booth&house1=nobody+may+pass"})
    form.give()
    now(student)
    student.do("move", "Roll", {})
    student.do("move", "Pass", {})
    assert "forbids that" in student.text
    assert "The Best Booth" in now(form.teacher) and form.teacher.notices[1:] == []


def test_a_pair_invents_a_rule_in_another_game_measures_it_and_passes_it_on():
    pair = designer()
    pair.do("rule_game", "booth")
    pair.press("Piggy bank")
    pair.do("rule_game", "street")
    pair.do("rule_game", "booth")
    assert reads(pair) == PIGGY and json.loads(pair.work.to_json())["version"] == 2
    guests = Visitor(urlsplit(pair.page.select_one("[data-copy]")["data-copy"]).query)
    guests.press("Play The Best Booth with the rule")
    assert PIGGY in guests.text
    pair.do("step", "measure")
    pair.do("measure")
    pair.wait()
    assert "Bots played The Best Booth without “Piggy bank” and with it." in pair.text
    assert f"The rule then read: “{PIGGY}”" in pair.text
    pair.do("step", "discuss")
    pair.do("hand_in", {"claim": "It shortens the game."})
    assert PIGGY.encode() in next(iter(pair.downloads.values()))


def test_a_rule_for_kitchen_rush_joins_the_pairs_scenario():
    pair = designer()
    pair.press("Loyalty card")
    pair.press("Save as a file")
    scenario = Scenario.from_json(next(iter(pair.downloads.values())))
    assert (scenario.rules.house1_every, scenario.rules.coin_goal) == (3, 14)


@pytest.fixture
def kitchen(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line):
        with pytest.raises(SystemExit) as ended:
            main(shlex.split(line))
        return ended.value.code, *capsys.readouterr()

    return run


def test_the_command_line_lists_them_and_takes_an_id_a_file_or_a_rule(kitchen):
    listed = json.loads(kitchen("house booth --json")[1])
    assert {"id": "piggy_bank", "text": PIGGY}.items() <= listed[2].items()
    lab.save_rules(booth.Rules(house_rules="tycoon"), "ours.json")
    house = "--house piggy_bank --house ours.json --house 'nobody may swap' --set house1_then=9"
    assert kitchen(f"simulate booth {house} --games 2 --save one.json")[0] == 0
    rules = Record.load("one.json").rules
    assert (len(rules.house_rules), rules.house1_then, rules.house2_if) == (3, 9, 40)
    assert "[ ] Tycoon (new)" in kitchen(f"setup booth {house}")[1]
    assert json.loads(kitchen(f"rules booth tycoon {house} --json")[1])[0]["id"] == "house2"


def test_the_command_line_says_what_is_wrong_or_not_in_play(kitchen):
    code, _, said = kitchen("setup booth --house piggybank")
    assert code == 2 and "Did you mean piggy_bank?" in said
    assert "[ ] Robin Hood" in kitchen("setup booth --house 'Robin Hood'")[1]
    assert "house1_if" in kitchen("setup booth --house tycoon --set house2_then=3")[2]
    assert "--set scenario=3" in kitchen("setup rush --house pot_wash")[2]

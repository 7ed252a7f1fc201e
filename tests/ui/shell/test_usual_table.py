import pytest

from kitchen_ui.page.place import Place
from kitchen_ui.page.usual_table import remember, usual
from kitchen_ui.page.visit import Visit
from tests.source import ROOT
from tests.ui.visitor import Visitor

STORED = (ROOT / "tests/samples/usual-table-1.json").read_text("utf-8")


def at(game="rush", **address):
    return Place.read({"game": game} | {name: str(value) for name, value in address.items()})


def test_players_and_family_time_go_on_to_another_scenario_but_not_to_another_game():
    visit = Visit()
    remember(visit, at(scenario=8, events=True, players=3, family=True, salary=1))
    assert usual(visit, at(scenario=2)) == at(scenario=2, players=3, family=True)
    assert usual(visit, at("booth")) == at("booth")


def test_family_time_comes_back_after_a_mission_and_goes_when_it_is_turned_off():
    visit = Visit()
    remember(visit, at(players=3, family=True))
    assert usual(visit, at(mission=2)) == at(mission=2, players=3)
    remember(visit, at(mission=2, players=4))
    assert usual(visit, at()) == at(players=4, family=True)
    remember(visit, at(players=4))
    assert usual(visit, at()) == at(players=4)


def test_a_count_that_cannot_be_played_there_is_left_out():
    visit = Visit()
    remember(visit, at("chain", chapter="six_players"))
    assert usual(visit, at("chain", intro=True)).players == 2


def test_version_1_opens():
    visit = Visit()
    visit.storage.keep("table/rush", STORED)
    assert usual(visit, at()) == at(players=3, family=True)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        STORED[:40],
        STORED.replace('"version": 1', '"version": 2'),
        STORED.replace("3", '"three"'),
        STORED.replace("3", "99").replace('"true"', '"maybe"'),
        STORED.replace("3", "2").replace('"family": "true"', '"salary": "0", "cards": ""'),
    ],
)
def test_damage_is_ignored(text):
    visit = Visit()
    visit.storage.keep("table/rush", text)
    assert usual(visit, at()) == at()
    remember(visit, at(players=4))
    assert usual(visit, at()) == at(players=4)


def test_the_players_menu_is_remembered_after_a_reload():
    visitor = Visitor("game=rush&tab=setup")
    visitor.do("players", "4")
    visitor.reload()
    assert usual(visitor.session.visit, at(scenario=2)).players == 4

import sys
from dataclasses import dataclass, replace
from types import ModuleType
from unittest.mock import patch

import pytest

from kitchen_core import BadInput, knob, registry
from kitchen_core.authoring import Chapter
from tests.source import ROOT
from tests.test_docs import blocks
from tests.ui.visitor import Visitor


def opened(link, **more):
    visitor = Visitor(link, **more)
    visitor.press("New game…")
    return visitor


def chosen(visitor):
    ticked = visitor.page.select(".new-game input[checked]")
    return [(each.parent.strong or each.parent).text for each in ticked]


def brought(visitor):
    return visitor.page.select_one(".brought").text


def start(visitor, label="Start"):
    assert visitor.page.select_one(".new-game .main").text == label
    visitor.do("start_game")
    assert not visitor.page.select(".drawer")


@pytest.mark.parametrize("width", [1366, 390])
@pytest.mark.parametrize("spec", registry.games(), ids=lambda spec: spec.id)
def test_every_game_offers_its_choices_in_words_and_starts(spec, width):
    visitor = opened(f"game={spec.id}&tab=new", width=width)
    assert "_" not in visitor.page.select_one(".choices").text
    assert all(entry.select_one(".small").text for entry in visitor.page.select(".entry"))
    start(visitor)
    assert (visitor.address["tab"], visitor.notices) == ("play", [])


def test_nothing_changes_until_start_and_the_game_in_progress_is_kept():
    visitor = Visitor("game=rush&scenario=2&seed=7&tab=play")
    visitor.press("Start")
    visitor.press("Take the order")
    visitor.press("New game…")
    address = dict(visitor.address)
    visitor.do("choose_way", "missions 2")
    visitor.do("choose_players", "3")
    visitor.do("choose_seat", 1, "you")
    visitor.do("choose_seat", 2, "novice")
    assert chosen(visitor) == ["Mission 2: Striking Workers", "3"]
    assert visitor.address == address
    assert "stays in My things" in visitor.text
    start(visitor)
    visitor.reload()
    match = visitor.screen.match
    assert (match.game.rules.mission, match.seats) == (2, ["you", "you", "novice"])
    assert "Mission 2" in visitor.page.select_one(".crumb").text
    visitor.press("Back to your game")
    assert (visitor.screen.match.game.seed, len(visitor.screen.match.game.history)) == (7, 1)


def test_the_same_choices_again_deal_a_new_game():
    visitor = Visitor("game=rush&seed=100007&tab=play")
    visitor.press("Start")
    visitor.press("Take the order")
    visitor.press("New game…")
    start(visitor)
    assert (visitor.screen.match.game.history, len(visitor.things("game"))) == ([], 1)


def test_a_choice_says_what_it_brought():
    visitor = opened("game=chain&tab=setup")
    visitor.do("choose_players", "6")
    assert brought(visitor) == "Choosing 6 players also turns on New Districts and Six Players."
    assert chosen(visitor) == ["The full game", "6", "New Districts", "Six Players"]
    visitor.do("choose_among", "modules", "six_players", False)
    assert brought(visitor) == "Turning off Six Players also makes it 5 players."
    visitor.do("choose_among", "modules", "kimchi", True)
    assert brought(visitor) == ""
    start(visitor, "Set up the box")
    expected = {"game": "chain", "modules": "districts,kimchi", "players": "5", "tab": "setup"}
    assert expected.items() <= visitor.address.items()


def test_family_time_comes_back_after_a_mission_even_on_another_day():
    visitor = opened("game=rush&tab=setup")
    visitor.do("choose_option", "family", True)
    start(visitor, "Set up the box")
    visitor.press("New game…")
    visitor.do("choose_way", "missions 1")
    assert brought(visitor) == "Choosing Mission 1: Equality also turns off Family time."
    start(visitor, "Set up the box")
    visitor.reload()
    visitor.press("New game…")
    visitor.do("choose_way", "4")
    assert chosen(visitor) == ["Scenario 4: Two sittings", "2", "Family time"]


def test_at_the_table_it_begins_another_sheet_and_keeps_the_last():
    visitor = Visitor("game=booth&tab=table")
    visitor.press("1")
    played = visitor.screen.sheet
    visitor.press("New game…")
    start(visitor)
    visitor.reload()
    assert visitor.screen.sheet != played
    visitor.press("Back to your table sheet")
    assert visitor.screen.sheet == played


@pytest.mark.parametrize(
    ("link", "label", "shown"),
    [
        ("tab=teach", "Use these choices", "On screen, or with the real box?"),
        ("tab=teach&_way=box", "Set up the box", "Step 1 of"),
        ("tab=teach&_way=show", "Set up the box", "Step 1 of"),
        ("tab=play&_guide=new", "Start", "New rule"),
    ],
)
def test_it_returns_to_being_taught(link, label, shown):
    visitor = opened(f"game=rush&{link}")
    visitor.do("choose_way", "2")
    start(visitor, label)
    assert visitor.address["scenario"] == "2"
    assert shown in visitor.text


def test_the_journeys_tools_are_no_changed_rule_with_every_modifier_on():
    visitor = opened("game=street&chapter=harder&tab=play")
    visitor.do("choose_way", "journey")
    start(visitor)
    assert visitor.screen.match.game.rules.tools
    assert not visitor.page.select(".changed-rules")


@pytest.mark.parametrize(
    "action",
    [
        ("choose_way", "99"),
        ("choose_players", "9"),
        ("choose_seat", 3, "you"),
        ("choose_seat", 1, "chef"),
        ("choose_option", "salary", "1"),
        ("choose_option", "family", "maybe"),
    ],
)
def test_a_bad_choice_is_refused_and_changes_nothing(action):
    visitor = opened("game=rush&tab=play")
    before = str(visitor.page.select_one(".new-game"))
    visitor.do(*action)
    assert len(visitor.notices) == 1
    assert "fault" not in visitor.notices[0]
    assert str(visitor.page.select_one(".new-game")) == before


def test_a_pages_own_players_menu_also_brings_what_it_needs():
    visitor = Visitor("game=chain&tab=setup")
    visitor.do("players", "6")
    assert (visitor.address["players"], visitor.address["modules"]) == (
        "6",
        "districts,six_players",
    )
    assert visitor.notices == ["Choosing 6 players also turns on New Districts and Six Players."]
    visitor.do("players", "4")
    assert (visitor.address["players"], visitor.address["modules"]) == ("4", "districts")


@pytest.fixture
def pig():
    """The manual's game."""
    module = ModuleType("pig")
    with patch.dict(sys.modules, pig=module), patch.dict(registry._registered):
        exec(blocks(ROOT / "docs/add-a-game.md", "python")[0], vars(module))
        yield module


def test_the_manuals_game_gets_the_panel(pig):
    visitor = opened("game=pig&tab=play")
    visitor.do("choose_players", "3")
    start(visitor)
    assert visitor.screen.match.seats == ["you", "novice", "novice"]


def test_a_users_own_options_bring_what_they_need_with_no_words_written(pig):
    @dataclass(frozen=True, kw_only=True)
    class Sty(pig.PigRules):
        level: int = knob(1, "", 1, 3)
        team_play: bool = knob(False, picks=True)
        pace: float = knob(1.0, "", 0.5, 2, picks=True)

    class Teams(pig.Pig):
        rules_type = Sty

        def _set_up(self):
            if self.rules.team_play and self.players != 4:
                raise BadInput("Teams need four.")
            super()._set_up()

    levels = Chapter("basics", {"level": 1}, covers={"level": range(1, 4)})
    registry.register(replace(pig.SPEC, game=Teams, chapters=[levels], drills=[]))
    visitor = opened("game=pig&tab=play")
    visitor.do("choose_way", "basics 2")
    visitor.do("choose_option", "pace", "1.5")
    visitor.do("choose_option", "team_play", True)
    assert brought(visitor) == "Choosing Team play also makes it 4 players."
    assert chosen(visitor) == ["Level: 2", "4", "Team play"]
    start(visitor)
    assert visitor.screen.match.game.rules == Sty(level=2, team_play=True, pace=1.5)
    assert not visitor.page.select(".changed-rules")

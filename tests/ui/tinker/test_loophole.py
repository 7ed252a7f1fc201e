import json

import pytest

from kitchen_core import Record, lab
from kitchen_core.lab import loopholes
from tests.ui.cli.test_cli import kitchen  # noqa: F401
from tests.ui.tinker.test_screen import finish
from tests.ui.visitor import Visitor

#: Four rounds of Booth, in which the wealthiest wins. Passing is worth more than any card.
LINK = "game=booth&tab=tinker&round_limit=4&house1=piggy_bank&_games=20"


@pytest.fixture(autouse=True)
def short_checks(monkeypatch):
    monkeypatch.setattr(lab.Loophole, "usual_games", 40)
    monkeypatch.setattr(loopholes, "_ROUNDS", (12,))


def test_compare_offers_the_search_whose_find_outlasts_a_reload_and_can_be_played():
    visitor = Visitor(LINK)
    visitor.press("Run the comparison")
    finish(visitor)
    assert "could not notice" in visitor.text
    visitor.press("Find a loophole")
    finish(visitor)
    finding = visitor.page.select_one(".finding").get_text()
    assert "of games against the expert bots" in finding
    visitor.reload()
    assert visitor.page.select_one(".finding").get_text() == finding
    visitor.press("Watch a game")
    visitor.press("Close")
    visitor.do("turn", "round_limit", 9)
    visitor.press("Play against it")
    visitor.reload()
    match = visitor.screen.match
    assert match.game.rules.round_limit == 4 and match.game.rules.house_rules
    assert match.seats[1].startswith(("never:", "always:")) and "Loophole" in visitor.text


def test_the_commands_give_their_json(kitchen):  # noqa: F811
    asked = "loophole booth --set round_limit=4 --house piggy_bank --workers 1"
    code, out, _ = kitchen(f"{asked} --json --save shown.json")
    found = json.loads(out)
    assert (code, found["found"]) == (0, True) and found["result"]["low"] > 0.5
    assert kitchen(f"simulate booth --games 2 --bots {found['bot']},expert")[0] == 0

    Record.of(Record.load("shown.json").take_back()).save("early.json")
    code, out, _ = kitchen("review early.json --seat 1 --effort 0.03 --json")
    review = json.loads(out)
    assert code == 0 and all(0 <= each <= 1 for each in review["chances"])
    assert all({"move", "played", "better", "cost"} <= each.keys() for each in review["mistakes"])
    assert "Chance of winning" in kitchen("review early.json --effort 0.01")[1]
    for line, cause in (
        ("review early.json --seat 2", "no seat"),
        ("loophole booth --seconds 0", "seconds"),
    ):
        code, _, err = kitchen(line)
        assert code == 2 and cause in err

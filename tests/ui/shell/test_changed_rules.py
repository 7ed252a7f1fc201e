from urllib.parse import urlencode

import pytest

from tests.ui.street.test_journey_screen import on_a_journey
from tests.ui.visitor import Visitor

LINK = "game=rush&scenario=5&family=true&salary=1&players=3"


def marks(visitor):
    return [each.text for each in visitor.page.select(".changed-rules summary")]


@pytest.mark.parametrize("width", [1366, 390])
@pytest.mark.parametrize("tab", ["new", "setup", "play", "debrief", "table"])
def test_a_changed_rule_is_marked_with_a_way_to_the_printed_ones(tab, width):
    visitor = Visitor(f"{LINK}&tab={tab}", width=width)
    assert marks(visitor) == ["Changed rule: Salary: 1 (usually 3)"]
    visitor.press("Use the printed rules")
    assert marks(visitor) == []
    assert "salary" not in visitor.address
    assert {"scenario": "5", "family": "true", "players": "3"}.items() <= visitor.address.items()


@pytest.mark.parametrize("tab", ["tinker", "learn"])
def test_tinker_and_the_drills_have_no_mark_but_the_rules_drawer_does(tab):
    visitor = Visitor(f"{LINK}&tab={tab}")
    assert marks(visitor) == []
    visitor.do("drawer", "Rules")
    assert marks(visitor) == ["Changed rule: Salary: 1 (usually 3)"]


def test_own_cards_are_marked_and_their_game_is_kept():
    visitor = Visitor("game=rush&tab=cards")
    rows = b"Soup,friend,small,meat\n" * 20
    visitor.upload("load", "a.csv", b"name,kind,plate,ingredients\n" + rows)
    visitor.press("Play with them")
    visitor.press("Take the order")
    assert marks(visitor) == ["Changed rule: Cards: your own"]
    visitor.press("Use the printed rules")
    assert visitor.screen.match.game.rules.cards is None
    visitor.press("Back to your game")
    assert len(visitor.screen.match.game.history) == 1


def test_new_game_shows_the_changes_that_it_would_keep_and_can_drop_them():
    visitor = Visitor(f"{LINK}&tab=play")
    visitor.press("New game…")
    assert len(marks(visitor)) == 2
    visitor.do("choose_printed")
    visitor.do("start_game")
    assert (marks(visitor), visitor.screen.match.game.rules.salary) == ([], 3)


def test_a_journeys_own_rules_are_not_marked():
    visitor = on_a_journey()
    visitor.press("Play Unkapanı")
    visitor.do("move", "Take", {"slot": 0})
    for tab in "Debrief", "Set up":
        visitor.press(tab)
        assert (visitor.address["game"], marks(visitor)) == ("street", [])
    visitor.open(urlencode({n: v for n, v in visitor.address.items() if n[0] != "_"} | {"tip": 0}))
    assert marks(visitor)

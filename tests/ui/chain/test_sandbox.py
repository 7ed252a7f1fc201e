"""The Dinnertime sandbox."""

import json
from pathlib import Path

import pytest

from kitchen_core import BadInput
from kitchen_core.chain import Rules, dinnertime
from kitchen_ui.boards.chain.sketch import Sketch
from tests.ui.visitor import Visitor

SAMPLE = Path(__file__).parents[2] / "samples/chain-sandbox-1.json"


def paint(visitor, tool, *squares):
    visitor.do("tool", tool)
    for square in squares:
        visitor.do("tap", "square", *square)


def table(modules=""):
    """One street over two tiles: house 1 and Red on the first, Blue on the second."""
    visitor = Visitor(f"game=chain&tab=table&modules={modules}")
    visitor.press("Empty map")
    paint(visitor, "road", *((x, 2) for x in range(1, 8)))
    paint(visitor, "house", (0, 0))
    paint(visitor, "restaurant 0", (1, 3))
    paint(visitor, "restaurant 1", (7, 3))
    paint(visitor, "look")
    visitor.press("Look at house 1")
    visitor.press("More burger: house 1")
    assert not visitor.notices
    return visitor


def income(visitor):
    return dinnertime(visitor.screen._state).income


def test_a_price_a_waitress_and_a_move_each_change_who_sells():
    visitor = table()
    assert income(visitor) == [10, 0]
    visitor.press("More Price: Red")
    assert income(visitor) == [11, 0]
    visitor.do("seat", 1)
    visitor.press("More Waitresses: Blue")
    assert income(visitor) == [0, 13]
    assert "A tie, lost on Waitresses" in visitor.html
    visitor.press("Undo")
    visitor.press("Move the restaurant of Blue")
    visitor.do("tap", "square", 3, 3)
    assert income(visitor) == [0, 10]


def test_gardens_parks_coffee_and_fry_chefs_add_up_and_survive_a_reload():
    visitor = table("lobbyists,coffee,fry_chefs")
    paint(visitor, "garden", (2, 0))
    paint(visitor, "park", (3, 0))
    paint(visitor, "coffee_shop 1", (0, 2))
    visitor.press("More Fry Chefs: Red")
    visitor.do("seat", 1)
    visitor.press("More coffee: Blue")
    visitor.reload()
    assert income(visitor) == [40, 30]
    visitor.press("Clear what was served")
    assert (income(visitor), visitor.screen._state.chains[0].stock["burger"]) == ([0, 0], 3)


def test_the_rural_area_can_be_given_demand_and_a_freeway():
    visitor = table("rural_marketeers")
    paint(visitor, "road", (0, 2))
    paint(visitor, "freeway", (-1, 2))
    visitor.do("tap", "house", "Rural")
    visitor.do("step", "demand", "beer", 1)
    visitor.reload()
    assert income(visitor) == [20, 0]


def test_what_cannot_be_done_is_explained_and_changes_nothing():
    visitor = table()
    for _ in range(3):
        visitor.press("More pizza: house 1")
    kept = dict(visitor.storage)
    paint(visitor, "house", (1, 1))
    paint(visitor, "garden", (9, 9))
    assert [n[:14] for n in visitor.notices] == [
        "That house hol",
        "There is no ro",
        "A garden goes ",
    ]
    assert visitor.storage == kept


def test_the_stored_sample_opens():
    sketch = Sketch.from_json(SAMPLE.read_text(), Rules(), 2)
    assert dinnertime(sketch.state(Rules())).income == [10, 0]


@pytest.mark.parametrize(
    "damage",
    [
        {"order": [0, 0]},
        {"stalls": []},
        {"version": 2},
        {"marks": [{"kind": "road", "x": 99, "y": 0}]},
        {"homes": [{"name": "x", "squares": [[0, 0]]}]},
        {"homes": [{"name": "1", "squares": []}]},
        {"stalls": [{"price": 10, "staff": {"pirate": 1}}] * 2},
        {"stalls": [{"price": 10, "stock": {"sushi": 1}}] * 2},
    ],
)
def test_a_damaged_sandbox_is_refused_and_a_fresh_one_opens(damage):
    text = json.dumps(json.loads(SAMPLE.read_text()) | damage)
    with pytest.raises(BadInput):
        Sketch.from_json(text, Rules(), 2)
    key = Visitor("game=chain&tab=table").screen._key
    assert "started again" in Visitor("game=chain&tab=table", {key: text}).notices[0]

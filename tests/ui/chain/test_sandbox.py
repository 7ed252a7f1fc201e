"""The Dinnertime sandbox."""

import json
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from kitchen_core import BadInput
from kitchen_core.chain import Rules, dinnertime
from kitchen_ui.boards.chain.sandbox import Sandbox
from kitchen_ui.boards.chain.sketch import Sketch
from tests.ui.visitor import Visitor

SAMPLE = Path(__file__).parents[2] / "samples/chain-sandbox-1.json"
#: Names that mean something somewhere in a sketch, and some that do not.
WORDS = [
    *("restaurant", "coffee_shop", "bridge", "park", "roadwork", "freeway", "Rural", "Pi", "25"),
    *("sushi", "fry_chef", "guru", "ketchup", "have_100", "a b", "²", "\ud800", "<b>"),
]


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
    sketch = Sketch.from_json(SAMPLE.read_text(encoding="utf-8"), Rules(), 2)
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
        {"stalls": [{"price": 10, "staff": {"waitress waitress": 60}}] * 2},
        {"stalls": [{"price": 10, "stock": {"sushi": 1}}] * 2},
    ],
)
def test_a_damaged_sandbox_is_refused_and_a_fresh_one_opens(damage):
    text = json.dumps(json.loads(SAMPLE.read_text(encoding="utf-8")) | damage)
    with pytest.raises(BadInput):
        Sketch.from_json(text, Rules(), 2)
    key = "chain-sandbox/?game=chain&players=2&seed=0&tab=table"
    assert "starts afresh" in Visitor("game=chain&tab=table", {key: text}).notices[0]


def damaged(data, chance):
    """Replace, drop or repeat one value, anywhere in `data`."""
    holder = data
    while True:
        key = chance.choice([*holder] if isinstance(holder, dict) else range(len(holder)))
        value = holder[key]
        if not (value and isinstance(value, dict | list)) or chance.random() < 0.15:
            break
        holder = value
    harm = chance.randrange(6)
    if harm == 0:
        del holder[key]
    elif harm == 1 and isinstance(holder, list):
        holder.append(deepcopy(value))
    elif harm == 2 and isinstance(holder, dict):
        holder[chance.choice(WORDS)] = holder.pop(key)
    elif harm < 5 and isinstance(value, int | str):
        holder[key] = chance.randint(-2, 31) if isinstance(value, int) else chance.choice(WORDS)
    else:
        holder[key] = chance.choice([None, True, 0.5, 10**30, "", [], {}, [[0, 0]], [[]]])


@pytest.mark.parametrize("modules", ["", "all"])
def test_any_damage_to_a_saved_sandbox_is_refused_or_gives_a_table_that_works(modules):
    visitor = table(modules)
    paint(visitor, "garden", (2, 0))
    paint(visitor, "bridge", (8, 2))
    visitor.press("More Waitresses: Red")
    visitor.press("CFO bonus")
    (thing,) = visitor.things()
    text = thing.body
    chance, rules, opened = Random(1), Rules(modules=modules), 0
    for _ in range(400):
        data = json.loads(text)
        for _ in range(chance.randint(1, 2)):
            damaged(data, chance)
        harmed = json.dumps(data)[: chance.choice([None] * 19 + [chance.randrange(len(text))])]
        try:
            sketch = Sketch.from_json(harmed, rules, 2)
        except BadInput:
            continue
        opened += 1
        assert Sketch.from_json(sketch.to_json(), rules, 2) == sketch
        visitor.screen.visit.things.put(replace(thing, body=harmed))
        assert "Dinnertime sandbox" in str(Sandbox(visitor.screen.visit).render())
    assert 20 < opened < 380

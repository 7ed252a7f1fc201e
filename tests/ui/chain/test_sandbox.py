"""The Dinnertime sandbox."""

import json
from copy import deepcopy
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from kitchen_core import BadInput
from kitchen_core.chain import Rules, dinnertime
from kitchen_core.chain.teaching import telling
from kitchen_ui.boards.chain.sandbox import Sandbox
from kitchen_ui.boards.chain.sketch import Sketch
from tests.ui.visitor import Visitor

SAMPLE = Path(__file__).parents[2] / "samples/chain-sandbox-1.json"
#: Names that mean something somewhere in a sketch, and some that do not.
WORDS = [
    *(
        "restaurant",
        "coffee_shop",
        "bridge",
        "park",
        "roadwork",
        "freeway",
        "tile",
        "Rural",
        "Pi",
        "25",
    ),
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
        "House 1 holds ",
        "There is no ro",
        "A garden goes ",
    ]
    assert visitor.storage == kept


def steps(visitor, part, seat=0, **counts):
    visitor.screen.on_seat(seat)
    for key, count in counts.items():
        for _ in range(abs(count)):
            visitor.screen.on_step(part, key, 1 if count > 0 else -1)
    visitor.do("wake")


def told(visitor, house="1"):
    """The answer for a house, and what is said of each chain."""
    visitor.do("tap", "house", house)
    meal = dinnertime(visitor.screen._state)
    (visit,) = [visit for visit in meal.visits if visit.house == house]
    verdicts = [telling.verdict_text(meal, visit, bid) for bid in visit.bids]
    drawn = json.loads(visitor.page.select_one("[data-island=stage] script").text)["marks"]
    lettered = " ".join(mark.get("text", "") for mark in drawn)
    assert all(verdict in lettered for verdict in verdicts)
    return visitor.page.select_one(".outcome").text, *verdicts


def test_it_names_the_sushi_or_kimchi_that_decided_a_sale():
    visitor = table("sushi,kimchi")
    paint(visitor, "garden", (2, 0))
    steps(visitor, "stock", 1, sushi=1)
    outcome, red, _ = told(visitor)
    assert "Blue sold" in outcome and "It ate 1 sushi. Sushi won it" in outcome
    assert red == "It could serve 1 burger, but this house takes sushi first. It has no sushi."
    steps(visitor, "stock", 0, kimchi=1)
    outcome, _, blue = told(visitor)
    assert "Red sold" in outcome and "Kimchi won it" in outcome
    assert blue == "It could serve 1 sushi, but a meal with kimchi comes first. It has no kimchi."


def test_it_names_the_kimchi_that_beat_a_cheaper_third_chain():
    visitor = table("kimchi")
    visitor.do("chains", "3")
    paint(visitor, "restaurant 2", (4, 3))
    for seat in 1, 2:
        steps(visitor, "stock", seat, kimchi=1, burger=1)
    steps(visitor, "price", 2, price=5)
    assert "Kimchi won it" in told(visitor)[0]


def test_it_names_noodles_and_coffee():
    visitor = table("noodles,coffee")
    paint(visitor, "coffee_shop 0", (4, 1))
    steps(visitor, "stock", 0, burger=-4, coffee=1)
    steps(visitor, "stock", 1, burger=-4, noodles=1)
    outcome, red, _ = told(visitor)
    assert "It ate 1 noodles. Noodles stood in for its order." in outcome
    assert "Bought on the way: 1 coffee. Red earned $10 on the way." in outcome
    assert red == "It cannot serve the whole order. It has no burgers."


def test_it_says_what_a_chain_had_left_and_where_the_rest_went():
    visitor = table()
    steps(visitor, "demand", burger=2)
    paint(visitor, "house", (3, 0))
    visitor.do("tap", "house", "2")
    steps(visitor, "demand", burger=2)
    steps(visitor, "stock", 1, burger=-3)
    _, red, blue = told(visitor, "2")
    assert red.endswith("It had 4 burgers, but sold 3 to house 1. That leaves 1, and it needs 2.")
    assert blue.endswith("It has only 1 burger, and needs 2.")


def refusal(visitor, *action):
    kept, before = dict(visitor.storage), len(visitor.notices)
    visitor.do(*action)
    assert visitor.storage == kept
    (said,) = visitor.notices[before:]
    return said


def test_no_way_round_gives_an_apartment_a_garden_or_a_house_too_much_demand():
    visitor = table("districts")
    paint(visitor, "garden", (2, 0))
    steps(visitor, "demand", pizza=4)
    assert "only 5 demand" in refusal(visitor, "step", "demand", "beer", 1)
    assert refusal(visitor, "number", "Pi") == "Apartment Pi cannot have a garden."
    paint(visitor, "erase")
    assert "only 3 demand without a garden" in refusal(visitor, "tap", "square", 2, 0)
    paint(visitor, "apartment", (5, 6))
    paint(visitor, "garden")
    assert refusal(visitor, "tap", "square", 5, 5) == "Apartment Pi cannot have a garden."
    visitor.do("tap", "house", "Pi")
    steps(visitor, "demand", beer=6)
    assert "only 3 demand" in refusal(visitor, "number", "7")
    assert "no house 20" in refusal(visitor, "number", "20")


def test_pieces_and_cards_run_out():
    visitor = table("coffee,movie_stars,fry_chefs")
    paint(visitor, "road", *((x, y) for x in range(1, 13, 2) for y in (7, 12)))
    paint(visitor, "coffee_shop 0", (4, 1), (1, 6), (5, 6))
    assert "Red has only 3 coffee shops" in refusal(visitor, "tap", "square", 11, 6)
    paint(visitor, "coffee_shop 1")
    assert "already has a coffee shop" in refusal(visitor, "tap", "square", 3, 6)
    paint(visitor, "restaurant 0", (1, 11), (5, 11))
    assert "Red has only 3 restaurants" in refusal(visitor, "tap", "square", 9, 11)
    steps(visitor, "staff", 0, b_movie_star=1, fry_chef=6)
    visitor.do("seat", 1)
    assert "only one B" in refusal(visitor, "step", "staff", "b_movie_star", 1)
    assert "only 6 Fry Chef" in refusal(visitor, "step", "staff", "fry_chef", 1)
    visitor.do("chains", "4")
    assert "only one employee" in refusal(visitor, "step", "staff", "c_movie_star", 1)


def test_a_stored_sandbox_over_the_limits_opens_whole_says_so_and_can_be_put_right():
    data = json.loads(SAMPLE.read_text(encoding="utf-8"))
    plot = [[10, 10], [11, 10], [10, 11], [11, 11]]
    data["homes"] = [
        {"name": "2", "squares": [[x - 4, y] for x, y in plot], "demand": {"beer": 5}},
        {"name": "Pi", "squares": [*plot, [12, 10], [12, 11]], "garden": [[12, 10], [12, 11]]},
    ]
    link = "game=chain&modules=districts&players=2&seed=0&tab=table"
    visitor = Visitor(link, {f"chain-sandbox/?{link}": json.dumps(data)})
    assert [each.text for each in visitor.page.select(".note.bad li")] == [
        "House 2 holds only 3 demand without a garden.",
        "Apartment Pi cannot have a garden.",
    ]
    assert visitor.screen._state.town.houses["2"].demand == ["beer"] * 5
    assert "only 3" in refusal(visitor, "step", "demand", "beer", 1)
    steps(visitor, "demand", beer=-2)
    paint(visitor, "erase", (12, 10))
    assert not visitor.page.select(".note.bad")


@pytest.mark.parametrize(
    ("link", "action", "players", "modules"),
    [
        ("", ("chains", "6"), 6, ("districts", "six_players")),
        ("players=6&modules=districts,six_players", ("chains", "3"), 3, ("districts",)),
        ("players=6&modules=districts,six_players", ("module", "districts", False), 5, ()),
        ("modules=hard_choices", ("module", "milestones", True), 2, ("milestones",)),
        ("chapter=world_kitchen", ("module", "sushi", False), 2, ("kimchi", "noodles")),
    ],
)
def test_a_choice_of_game_sets_what_it_needs(link, action, players, modules):
    visitor = Visitor(f"game=chain&tab=table&{link}")
    visitor.do(*action)
    place = visitor.screen.place
    assert (place.players, place.rules.modules, visitor.notices) == (players, modules, [])


@pytest.mark.parametrize("price", [-3, 7, 8, 10, 11, 19])
def test_a_night_shift_doubles_the_tips_and_leaves_the_price_as_it_was_set(price):
    sketch = Sketch.from_json(SAMPLE.read_text(encoding="utf-8"), Rules(), 2)
    sketch.stalls[0].price, sketch.stalls[0].staff = (
        price,
        {"night_shift_manager": 1, "waitress": 1},
    )
    meal = dinnertime(sketch.state(Rules(modules="night_shift")))
    assert (meal.visits[0].bids[0].price, meal.extras[0].amount) == (price, 6)


def test_a_lobbyists_tile_can_be_added_built_on_and_erased():
    visitor = table("lobbyists")
    paint(visitor, "tile", (-1, 2))
    paint(visitor, "road", (0, 2), (-1, 2), (-2, 2))
    paint(visitor, "house", (-3, 0))
    visitor.do("tap", "house", "2")
    steps(visitor, "demand", beer=1)
    assert "price $10 + distance 1 = 11" in told(visitor, "2")[0]
    stored = SAMPLE.with_name("chain-sandbox-2.json").read_text(encoding="utf-8")
    assert Sketch.from_json(stored, Rules(modules="lobbyists"), 2) == visitor.screen.sheet
    paint(visitor, "erase", (-1, 2), (-2, 2), (-3, 0), (-3, 0))
    assert len(visitor.screen._state.town.tiles) == 9


def test_tapping_a_restaurant_again_and_again_gives_every_way_to_cover_that_square():
    screen, seen = table().screen, set()
    index = next(i for i, mark in enumerate(screen.sheet.marks) if mark.kind == "restaurant")
    for _ in range(4):
        screen.render()
        screen.on_tap("restaurant", index)
        screen.on_tap("square", 1, 3)
        mark = screen.sheet.marks[index]
        seen.add((mark.x, mark.y, mark.turn))
    # The road begins above the square, so only these entrances touch it.
    assert seen == {(0, 3, 1), (1, 3, 0), (1, 3, 1)}


def test_the_stored_sample_opens():
    sketch = Sketch.from_json(SAMPLE.read_text(encoding="utf-8"), Rules(), 2)
    assert dinnertime(sketch.state(Rules())).income == [10, 0]


@pytest.mark.parametrize(
    "damage",
    [
        {"order": [0, 0]},
        {"stalls": []},
        {"version": 3},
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

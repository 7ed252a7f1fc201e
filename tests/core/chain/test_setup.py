"""The box, the tiles and the opening moves."""

import json
from collections import Counter

import pytest

from kitchen_core import BadInput
from kitchen_core.chain import (
    Assign,
    Done,
    Game,
    PickReserve,
    Place,
    Rules,
    Seat,
    position,
)
from kitchen_core.chain.rules.grid import beside
from kitchen_core.chain.rules.knobs import MODULE_NAMES
from kitchen_core.chain.rules.phases.opening import first_site
from kitchen_core.chain.rules.tiles import TILES
from kitchen_core.chain.rules.town import Town
from kitchen_core.chain.spec import SPEC
from kitchen_core.chain.teaching.positions import EAST, MIDDLE, WEST
from tests.core.chain.helpers import (
    play,
    red,
    refused,
    told,
)


@pytest.mark.parametrize(
    ("players", "tiles", "copies", "out", "bank", "intro_bank"),
    [
        (2, 9, 1, {12, 15, 16}, 100, 150),
        (3, 12, 1, {15, 16}, 150, 225),
        (4, 16, 2, {16}, 200, 300),
        (5, 20, 3, set(), 250, 375),
    ],
)
def test_the_set_up_table(players, tiles, copies, out, bank, intro_bank):
    state = Game(players=players).state
    assert len(set(state.town.tiles.values())) == tiles
    assert (state.tray["cfo"], state.tray["waitress"]) == (copies, 12)
    assert set(range(1, 17)) - state.box.pieces.keys() == out
    assert (state.bank, Game(Rules(intro=True), players).state.bank) == (bank, intro_bank)
    assert [(chain.cash, chain.cards) for chain in state.chains] == [(0, [])] * players


def test_the_box_holds_222_employees():
    assert sum(Game(players=5).state.tray.values()) == 222


def test_entry_level_salaries_and_career_paths():
    box = Game().state.box
    entry = {
        "management_trainee",
        "waitress",
        "pricing_manager",
        "recruiting_girl",
        "trainer",
        "errand_boy",
        "marketing_trainee",
        "kitchen_trainee",
    }
    assert set(box.entry_level) == {c.id for c in box.cards.values() if not c.salaried} == entry
    assert {old: set(new) for old, new in box.trains_into.items() if new} == {
        "management_trainee": {"junior_vp", "business_developer", "luxuries_manager"},
        "junior_vp": {
            "vice_president",
            "local_manager",
            "discount_manager",
            "recruiting_manager",
            "coach",
        },
        "vice_president": {"senior_vp", "regional_manager", "guru"},
        "senior_vp": {"executive_vp", "cfo", "hr_director"},
        "errand_boy": {"cart_operator"},
        "cart_operator": {"truck_driver"},
        "truck_driver": {"zeppelin_pilot"},
        "marketing_trainee": {"campaign_manager"},
        "campaign_manager": {"brand_manager"},
        "brand_manager": {"brand_director"},
        "kitchen_trainee": {"burger_cook", "pizza_cook"},
        "burger_cook": {"burger_chef"},
        "pizza_cook": {"pizza_chef"},
    }
    assert [c.slots for c in box.cards.values() if c.slots] == [2, 3, 4, 5, 10]


def test_our_tiles_have_the_published_mix():
    town = Game(players=5).state.town
    assert list(town.houses) == ["2", "4", "5", "7", "8", "10", "12", "13", "15", "16", "18"]
    assert Counter(town.suppliers.values()) == {"beer": 5, "lemonade": 4, "soda": 4}
    contents = Counter((len(t.houses), sum(map(t.drawing.count, "bls"))) for t in TILES)
    assert contents == {(1, 0): 10, (1, 1): 1, (0, 1): 6, (0, 2): 3}
    roads = Counter(tile.name.split("-")[0] for tile in TILES)
    assert roads == {"cross": 6, "tee": 6, "bridge": 2, "corners": 3, "bend": 2, "ring": 1}


@pytest.mark.parametrize("tile", Game(Rules(modules="all")).state.box.tiles, ids=lambda t: t.name)
def test_houses_and_suppliers_lie_beside_a_road_however_a_tile_is_turned(tile):
    for turn in range(4):
        town = Town()
        town.lay(tile, (0, 0), turn)
        for squares in [*(h.squares for h in town.houses.values()), *([s] for s in town.suppliers)]:
            assert any(near in town.roads.squares for square in squares for near in beside(square))
        assert first_site(town) or tile not in TILES


def test_the_seed_decides_the_map_and_the_turn_order():
    states = [Game(players=3, seed=seed).state for seed in range(8)]
    assert len({state.town.roads.squares for state in states}) == 8
    assert len({tuple(state.order) for state in states}) > 1


def test_first_restaurants_go_from_last_to_first_and_passers_follow_from_first_to_last():
    game, asked = position(Seat(), Seat(), Seat(), phase="setup"), []
    for move in Done(), Place(*MIDDLE), Done(), Place(*WEST):
        asked.append(game.decision.seat)
        play(game, move)
    assert [*asked, game.decision.seat] == [2, 1, 0, 0, 2]
    assert refused(game, Done()) == "cannot_skip"


def test_a_first_restaurant_needs_room_a_road_at_its_entrance_and_a_tile_of_its_own():
    game = play(position(phase="setup"), Place(*WEST))
    assert refused(game, Place(7, 0, 2)) == "taken"
    assert refused(game, Place(6, 3, 3)) == "no_road"
    assert refused(game, Place(4, 3, 0)) == "shared_tile"
    assert refused(game, Place(4, 3, 1)) is None


def test_reserve_cards_and_charts_are_secret():
    game = play(position(phase="setup"), Place(*WEST), Place(*EAST), PickReserve(3), PickReserve(2))
    assert [game.view(seat).reserves for seat in (0, 1, None)] == [[3, None], [None, 2], [None] * 2]
    assert told(game, "reserve") == [{}, {}]
    game = position(Seat(beach="waitress"), Seat(beach="trainer"), phase="restructuring")
    play(game, Assign("waitress"), Done())
    rival = game.view(1)
    assert (list(rival.draft), rival.chains[0].at_work, told(game, "revealed")) == ([], [], [])
    assert red(play(game, Done())).at_work == ["waitress"]


def test_the_intro_game_has_no_reserves_milestones_or_payday_and_all_three_drinks():
    for seed in range(40):
        assert len(set(Game(Rules(intro=True), 2, seed).state.town.suppliers.values())) == 3
    game = play(position(phase="setup", intro=True), Place(*WEST), Place(*EAST))
    assert (game.decision.kind, game.state.box.milestones) == ("order", {})
    game = play(position(Seat(beach="burger_chef"), intro=True), Done())
    assert (game.round, red(game).cards) == (4, ["burger_chef"])
    assert len(Game(Rules(intro=True, intro_milestones=True)).state.box.milestones) == 18


@pytest.mark.parametrize(
    ("knobs", "players", "reason"),
    [
        ({"modules": "milestones,hard_choices"}, 2, "replaces them"),
        ({"modules": "all,hard_choices"}, 2, "replaces them"),
        ({"modules": "six_players"}, 6, "needs the districts"),
        ({"modules": "six_players,districts"}, 5, "exactly 6"),
        ({"modules": "districts"}, 6, "six_players"),
        ({"modules": "reserve_prices", "intro": True}, 2, "intro game has none"),
        ({"modules": "hard_choices", "intro": True}, 2, "intro game has none"),
        ({"modules": "kimchee"}, 2, "Did you mean kimchi"),
    ],
)
def test_a_forbidden_combination_is_refused_with_the_reason(knobs, players, reason):
    with pytest.raises(BadInput, match=reason):
        Game(Rules(**knobs), players)


def test_all_is_every_module_that_fits():
    def left_out(players):
        return set(MODULE_NAMES) - set(Game(Rules(modules="all"), players).state.box.names)

    assert left_out(5) == {"hard_choices", "six_players"}
    assert left_out(6) == {"hard_choices"}


def test_six_players_get_24_tiles_300_dollars_and_every_campaign():
    state = Game(Rules(modules="districts,six_players")).state
    assert (len(state.chains), len(state.town.tiles), max(state.town.tiles)) == (6, 24, (5, 3))
    assert (state.bank, len(state.box.pieces), state.tray["guru"]) == (300, 16, 3)


def test_the_checklist_follows_the_rules_and_names_each_module():
    setup = SPEC.setup(Game(Rules(modules="all"), 6))
    ids = [step.id for step in setup.steps]
    assert len(set(ids)) == len(ids)
    assert set(MODULE_NAMES) - set(ids) == {"hard_choices"}
    assert json.loads(json.dumps(setup.facts))["map"] == [4, 6]
    assert "hard_choices" in [s.id for s in SPEC.setup(Game(Rules(modules="hard_choices"))).steps]
    intro = {step.id: step.text for step in SPEC.setup(Game(Rules(intro=True), 3)).steps}
    assert "$225" in intro["bank"]
    assert not {"reserves", "milestone_list"} & intro.keys()


def test_a_position_names_what_it_does_not_know():
    for wrong in {"at_work": "sushi_cook"}, {"milestones": "ketchup"}:
        with pytest.raises(BadInput, match="in this game"):
            position(Seat(**wrong))
    with pytest.raises(BadInput, match="phase"):
        position(phase="lunch")

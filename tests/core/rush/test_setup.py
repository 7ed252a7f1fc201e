"""The set-up tables, the kit's cards, and decks of one's own."""

from collections import Counter
from dataclasses import replace

import pytest

from kitchen_core import BadInput
from kitchen_core.formats.replays import Record
from kitchen_core.laying import laying_steps
from kitchen_core.rush import Game, PatronCard, Rules
from kitchen_core.rush.rules import extras
from kitchen_core.rush.rules.cards import own_cards
from kitchen_core.rush.rules.pieces import IN_THE_BOX, INGREDIENTS, SPICES
from kitchen_core.rush.spec import SPEC
from kitchen_core.rush.teaching.checklist import checklist
from tests.core.rush.helpers import bot_game


def facts(rules, players):
    return checklist(Game(rules, players)).facts


def texts(players=2, **knobs):
    steps = checklist(Game(Rules(**knobs), players)).steps
    return {step.id: f"{step.text} {step.note}" for step in steps}


def test_the_json_for_scenario_three():
    room = {"cheese": 4, "bread": 4, "pasta": 4, "salad": 4, "meat": 6, "vegetable": 6}
    assert facts(Rules(scenario=3), 2) == {
        **{"players": 2, "seats": 4, "timers_per_player": 2, "shifts": 1, "shift_seconds": 240},
        **{"coins": 2, "deck": 30, "storage": [room, room], "goal": {"coins": 16}},
        "spices": {"salt": 3, "pepper": 3, "herbs": 3, "curry": 3, "saffron": 3},
        "clean_plates": {"small": 1, "medium": 1, "large": 1, "extra_large": 1},
        "dirty_plates": {"small": 2, "medium": 2, "large": 2, "extra_large": 1},
    }


def test_scenario_one_stocks_each_room_with_the_whole_list():
    laid = facts(Rules(), 4)
    room = {"cheese": 4, "meat": 3, "bread": 2, "salad": 2, "vegetable": 2, "pasta": 1}
    assert laid["storage"] == [room, room]
    assert list(laid["clean_plates"].values()) == [2, 4, 1, 1]
    assert (laid["shift_seconds"], laid["timers_per_player"], laid["deck"]) == (270, 1, 8)
    assert (laid["coins"], laid["spices"], laid["goal"]) == (0, {}, {"meals_each": 2})


# For 2, 3 and 4 players: cheese and meat in room 1, cheese in room 2, bread in the last room, salt,
# clean small and extra large plates, and dirty ones.
TABLES = {
    2: [(4, 6, 4, 4, 3, 3, 2, 0, 0), (5, 7, 5, 5, 4, 4, 2, 0, 0), (6, 8, 6, 6, 5, 5, 3, 0, 0)],
    3: [(4, 6, 4, 4, 3, 1, 1, 2, 1), (5, 7, 5, 5, 4, 1, 1, 3, 1), (6, 8, 6, 6, 5, 1, 1, 4, 2)],
    4: [(2, 4, 2, 2, 1, 2, 1, 1, 1), (3, 5, 3, 3, 2, 3, 1, 1, 1), (4, 6, 4, 4, 3, 4, 2, 1, 1)],
    5: [(2, 4, 2, 3, 1, 2, 1, 1, 1), (3, 5, 3, 4, 2, 3, 1, 1, 1), (4, 6, 4, 5, 3, 4, 2, 1, 1)],
    8: [(2, 4, 2, 6, 1, 2, 1, 1, 1), (3, 5, 2, 5, 2, 3, 1, 1, 1), (4, 6, 2, 6, 3, 4, 2, 1, 1)],
}


@pytest.mark.parametrize("scenario", range(2, 9))
def test_the_printed_tables(scenario):
    for players, row in enumerate(TABLES.get(scenario, TABLES[5]), 2):
        laid = facts(Rules(scenario=scenario), players)
        rooms, clean, dirty = laid["storage"], laid["clean_plates"], Counter(laid["dirty_plates"])
        stock = rooms[0]["cheese"], rooms[0]["meat"], rooms[1]["cheese"], rooms[-1]["bread"]
        plates = clean["small"], clean["extra_large"], dirty["small"], dirty["extra_large"]
        assert (*stock, laid["spices"]["salt"], *plates) == row
        assert laid["seats"] == players + 2


def test_decks_and_shifts_grow_with_the_scenarios():
    laid = [facts(Rules(scenario=scenario), 2) for scenario in range(1, 9)]
    assert [each["deck"] for each in laid] == [8, 30, 30, 48, 48, 48, 60, 60]
    assert [each["shifts"] for each in laid] == [1, 1, 1, 2, 2, 2, 4, 4]


@pytest.mark.parametrize(
    ("scenario", "sides"),
    list(
        enumerate(
            [
                "AAAAAAAA",
                "ABAAAAAA",
                "ABAAABAA",
                "BBAAABAA",
                "BBAABBAA",
                "BBABBBAB",
                "BBABBBBB",
                "B" * 8,
            ],
            1,
        )
    ),
)
def test_the_board_tiles(scenario, sides):
    board = texts(scenario=scenario)["board"]
    assert all(f"{side}{tile}" in board for tile, side in enumerate(sides, 1))


def test_only_the_odd_bread_count_is_called_a_misprint():
    assert "misprint" in texts(2, scenario=8)["store3"]
    assert "misprint" not in texts(3, scenario=8)["store3"] + texts(2, scenario=7)["store3"]


def test_steps_are_marked_against_the_scenario_before():
    marked = laying_steps(SPEC, SPEC.chapter("3"), Game(Rules(scenario=3)))
    assert {step.id: mark for step, mark in marked if mark} == {
        **dict.fromkeys(("board", "clean_plates", "goal"), "changed"),
        **dict.fromkeys(("dirty_plates", "coins"), "new"),
    }


def test_the_box():
    cards = own_cards()
    assert Counter(card.kind for card in cards) == {
        "friend": 8,
        "regular": 22,
        "challenging": 18,
        "vip": 12,
    }
    assert len({card.name for card in cards}) == 60
    assert [sum(IN_THE_BOX[item] for item in kind) for kind in (INGREDIENTS, SPICES)] == [108, 56]
    extra_cards = extras.AWARDS, extras.EVENTS, extras.OFFICE_CARDS
    assert [len({card.title for card in deck if card.text}) for deck in extra_cards] == [8, 24, 4]


def test_four_players_can_feed_all_eight_friends_from_the_first_scenarios_stock():
    friends, laid = [card for card in own_cards() if card.kind == "friend"], facts(Rules(), 4)
    assert Counter(card.plate for card in friends) == laid["clean_plates"]
    needed = Counter(item for card in friends for item in card.ingredients + card.spices)
    assert needed <= sum(map(Counter, laid["storage"]), Counter())


def test_a_deck_of_ones_own_is_played_and_travels_in_the_replay():
    toast = PatronCard("<b>{Toast}</b>", "friend", "medium", ("cheese",), time=1, coins=9)
    game = bot_game(scenario=3, cards=[toast] * 20)
    assert game.winners()
    assert any(toast.name in game.narrate(event) for event in game.events)
    assert Record.from_json(Record.of(game).to_json()).replay().coins == game.coins


@pytest.mark.parametrize(
    ("knobs", "cards", "complaint"),
    [
        ({}, own_cards()[8:], "needs 4 friend cards. This deck has 0"),
        ({}, [replace(card, spices=("salt",)) for card in own_cards()[:8]], "no spices"),
        ({}, [replace(card, plate="large") for card in own_cards()[:8]], "cupboard"),
        ({"scenario": 6}, own_cards()[:32], "needs 3 stars. This deck has 2"),
        ({"mission": 3}, own_cards()[:50], "needs 4 vip cards"),
        ({"scenario": 3}, [replace(card, coins=0) for card in own_cards()[:9]], "needs 16 coins"),
        ({}, ["a string"], "not Kitchen Rush patrons"),
    ],
)
def test_a_deck_that_cannot_be_played_says_why(knobs, cards, complaint):
    with pytest.raises(BadInput, match=complaint):
        Game(Rules(cards=cards, **knobs))


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"kind": "vip"}, "needs side"),
        ({"side": "Chips"}, "only a VIP"),
        ({"ingredients": ()}, "1 to 8"),
        ({"spices": ("salt",) * 5}, "at most 4"),
        ({"ingredients": ("chese",)}, "cheese"),
        ({"time": 4}, "0 to 3"),
    ],
)
def test_a_card_whose_fields_do_not_go_together(change, complaint):
    with pytest.raises(BadInput, match=complaint):
        replace(own_cards()[0], **change)

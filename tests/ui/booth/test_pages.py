"""The odds page, and the companion for a real table."""

import pytest

from tests.ui.visitor import Visitor


def row_of(visitor, name):
    (row,) = [row for row in visitor.page.select("tbody tr") if name in row.th.text]
    return [cell.get_text() for cell in row.select("td")][2:]


def test_the_odds_follow_the_table_and_the_dice():
    visitor = Visitor("game=booth&tab=odds&players=4")
    assert row_of(visitor, "Milk") == ["0.67 (2/3)", "1.5 rounds"]
    assert row_of(visitor, "Magazines") == ["0", "Needs two dice"]
    visitor.press("All roll two dice")
    assert row_of(visitor, "Magazines") == ["1", "3.0 rounds"]


def test_the_odds_are_those_of_the_game_in_progress():
    visitor = Visitor("game=booth&tab=play&seed=1")
    visitor.press("Roll one die")
    visitor.press("Buy Freezer")
    visitor.open("game=booth&tab=odds&seed=1")
    assert row_of(visitor, "Slushies") == ["0.50 (1/2)", "4.0 rounds"]
    visitor.do("seat", "1")
    assert row_of(visitor, "Slushies") == ["0", "Needs the Freezer"]


def table_with(*booths):
    visitor = Visitor(f"game=booth&tab=table&players={len(booths)}")
    for seat, things in enumerate(booths):
        for thing in things:
            visitor.do("add", seat, thing)
    return visitor


def payments(visitor):
    return [line.text for line in visitor.page.select(".payments li")]


def test_a_roll_shows_who_pays_whom_and_survives_a_reload():
    visitor = table_with([], ["Fresh Juice"], ["Fresh Juice"])
    visitor.press("9")
    visitor.reload()
    assert payments(visitor) == [
        "Ana paid Cleo 2 coins for Fresh Juice.",
        "Ana owed Ben 2 for Fresh Juice, but could pay only 1.",
        "Ana had no coins, so Extra Income gave 1.",
    ]
    assert "Ana 1 · Ben 4 · Cleo 5" in visitor.text


def test_buying_ends_the_turn_and_undo_brings_it_back():
    visitor = table_with([], [])
    visitor.press("2")
    visitor.press("Milk")
    assert "What did Ben roll?" in visitor.text
    visitor.press("2")
    assert "Ana earned 1 coin from Milk." in payments(visitor)
    visitor.press("Undo")
    visitor.press("Undo")
    assert "What does Ana buy?" in visitor.text


def test_ice_cubes_wait_for_the_real_extra_roll():
    visitor = table_with(["Ice Cubes", "Ice Cubes", "freezer"], [])
    visitor.press("13")
    assert "Now roll two dice for Ice Cubes" in visitor.text
    assert not payments(visitor)
    visitor.do("extra_roll", 7)
    assert payments(visitor) == ["Ana earned 14 coins from Ice Cubes."]


def test_purple_cards_ask_for_their_choices():
    visitor = table_with(["Phone Cards", "Stock Swap"], [], ["Milk"])
    for label in "6", "Cleo", "Give Croissant", "Swap Croissant for Cleo's Milk":
        visitor.press(label)
    assert payments(visitor) == [
        "Cleo owed Ana 5 for Phone Cards, but could pay only 3.",
        "Ana gave Cleo Croissant and took Milk.",
    ]


def test_a_double_keeps_the_dice_with_coin_games():
    visitor = table_with(["coin_games"], [])
    for label in "8", "It was a double", "Buy nothing":
        visitor.press(label)
    assert "What did Ana roll?" in visitor.text


@pytest.mark.parametrize(
    ("action", "complaint"),
    [
        (("coins", 0, "-4"), "whole number"),
        (("coins", 0, "²"), "whole number"),
        (("coins", 7, "4"), "no seat"),
        (("add", 0, "Mlk"), "no card"),
        (("add", 0, "Rent Day"), "only one"),
        (("number", 99), "number"),
        (("move", "Buy", {"product": "Milk"}), "Roll first"),
    ],
)
def test_bad_input_is_refused_and_nothing_is_lost(action, complaint):
    visitor = table_with(["Rent Day"], [])
    kept = dict(visitor.storage)
    visitor.do(*action)
    assert complaint in visitor.notices[-1]
    assert visitor.storage == kept


def test_a_name_stays_text_and_the_rules_print():
    visitor = table_with([], [])
    visitor.do("name", 0, "<i>{Zoë}")
    visitor.press("2")
    assert payments(visitor) == ["<i>{Zoë} earned 1 coin from Croissant."]
    visitor.press("Print the rules")
    assert "Running short" in visitor.printed[0]


def test_the_last_upgrade_wins_and_nothing_but_undo_unwins_it():
    visitor = table_with([], ["employee", "cameras", "coin_games", "bus_stop", "awning"])
    visitor.do("name", 1, "Zoë")
    visitor.do("coins", 1, "5 + 5 coins")
    visitor.do("roller", "1")
    for label in "12", "Freezer":
        visitor.press(label)
    visitor.reload()
    assert visitor.page.select_one(".verdict h2").text == "Zoë wins!"
    assert not visitor.page.select(".keypad")
    assert visitor.things()[0].note == "Zoë wins!"
    visitor.press("Undo")
    assert visitor.screen.won() is None
    visitor.do("add", 1, "freezer")
    assert visitor.page.select_one(".verdict h2").text == "Zoë wins!"


def test_a_round_limit_can_end_in_a_tie():
    visitor = Visitor("game=booth&tab=table&round_limit=1")
    for label in "6", "Milk", "6", "Buy nothing":
        visitor.press(label)
    assert visitor.page.select_one(".verdict h2").text == "Ana and Ben share the win!"


def test_the_table_sets_its_players_and_the_childrens_option_and_keeps_its_names():
    visitor = table_with([], [], [])
    visitor.do("name", 1, "Zoë")
    visitor.do("kids", True)
    assert visitor.screen.place.rules.kids
    visitor.open("game=booth&tab=table&players=4")
    assert [box["value"] for box in visitor.page.select(".naming input")][1:3] == ["Zoë", "Cleo"]


def test_a_damaged_sheet_says_so_and_starts_afresh():
    visitor = table_with(["Milk"], [])
    visitor.damage(visitor.things()[0], "Milk", "Silk")
    visitor.reload()
    assert "no Product 'Silk'" in visitor.notices[-1]
    assert "What did Ana roll?" in visitor.text

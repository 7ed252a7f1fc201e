"""The odds are exact: they match sums done by hand, and the engine played through every throw."""

from fractions import Fraction
from itertools import product

import pytest

from kitchen_core import BadInput
from kitchen_core.booth import Product, Roll, Rules, position, stall
from kitchen_core.booth.bots import odds


def odds_of(name, *booths, dice=None, rules=None):
    table = odds.card_odds(position(*booths, rules=rules).view(0), 0, dice)
    return next(row for row in table if row.card.name == name)


def test_the_chance_of_each_roll():
    assert odds.chances(1) == dict.fromkeys(range(1, 7), Fraction(1, 6))
    assert [36 * odds.chances(2)[n] for n in range(2, 13)] == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    with pytest.raises(BadInput, match="1 die or 2"):
        odds.chances(3)


@pytest.mark.parametrize(("colour", "sixths"), [("blue", 4), ("green", 1), ("red", 3)])
def test_a_card_that_pays_one_on_a_three_at_a_table_of_four(colour, sixths):
    rules = Rules(cards=[Product("Practice", colour, 3, 3, cost=2)])
    row = odds_of("Practice", *[stall(0)] * 4, rules=rules)
    assert (row.income, row.payback) == (Fraction(sixths, 6), Fraction(12, sixths))


def test_a_card_out_of_reach_never_pays_back_until_two_dice_are_rolled():
    assert odds_of("Magazines", stall(0), stall(0)).payback is None
    assert odds_of("Magazines", stall(0), stall(0), dice=2).income == 2 * 3 * Fraction(3, 36)


@pytest.mark.parametrize(
    ("name", "lack"),
    [("Slushies", "Freezer"), ("Beers", "two dice"), ("Souvenir Sweets", "Postcards")],
)
def test_a_card_that_earns_nothing_says_what_it_lacks(name, lack):
    assert lack in odds_of(name, stall(0), stall(0)).idle


def test_a_card_is_credited_with_what_it_adds_to_other_cards():
    assert odds_of("Postcards", stall(0, "Souvenir Sweets"), stall(0)).income == Fraction(3, 6)


def test_the_freezer_brings_ten_and_eleven_to_ice_cubes():
    row = odds_of("Ice Cubes", stall(0, "employee", "freezer"), stall(0))
    assert row.income == 7 * Fraction(3 + 2 + 1, 36)


def test_the_bus_stop_gives_a_second_try():
    row = odds_of("Chocolate Bars", stall(0, "bus_stop"), stall(0))
    assert row.income == 3 * (1 - Fraction(5, 6) ** 2)


def test_coin_games_make_six_turns_of_five():
    view = position(stall(0, "employee", "coin_games"), stall(0)).view(0)
    assert sum(odds.rolls_per_round(view, 0).values()) == Fraction(6, 5)


@pytest.mark.parametrize("name", ["Beers", "Dairy Shelf", "Fresh Juice", "Wholesale Deal", "Milk"])
def test_the_figures_match_the_engine_over_every_throw(name):
    def gained(*extra):
        mine = stall(50, "employee", "cameras", "Milk", "Dairy Shelf", *extra)
        booths, total = (mine, stall(50, "employee", "Coffee", "Croissant"), stall(50)), 0
        for roller, dice in enumerate((2, 2, 1)):
            for throw in product(range(1, 7), repeat=dice):
                game = position(*booths, dice=throw, roller=roller)
                game.play(roller, Roll(dice))
                total += Fraction(game.booths[0].coins - 50, 6**dice)
        return booths, total

    (booths, without), (_, with_it) = gained(), gained(name)
    assert odds_of(name, *booths).income == with_it - without > 0

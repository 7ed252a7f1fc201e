"""A deck of one's own."""

from dataclasses import replace

import pytest

from kitchen_core import BadInput
from kitchen_core.booth import Game, Product, Roll, Rules, position, products, stall
from kitchen_core.booth.spec import SPEC
from kitchen_core.formats.replays import Record
from kitchen_core.table import Table

TEA = Product("Tea {hot} <b>", "green", 1, 6, cost=1, type="Drink", amount=2, starter=True)
URN = Product("Urn", "blue", 1, 3, cost=3, per=("drink", "urn"))


def test_a_cards_effect_comes_from_its_columns():
    mine = stall(0, TEA.name, "Urn", "cameras")
    game = position(mine, stall(0), rules=Rules(cards=[TEA, URN]), dice=[2])
    game.play(0, Roll())
    assert game.booths[0].coins == (2 + 1) + 2
    assert game.narrate(game.events[1]) == "Ana earned 3 coins from Tea {hot} <b>."


@pytest.mark.parametrize("bot", ["random", "novice", "expert"])
def test_bots_finish_with_a_small_deck_and_its_replay_carries_the_cards(bot):
    game = Game(Rules(cards=[TEA, URN]), seed=1)
    Table(game, [SPEC.bots[bot]] * 2, lambda b, turn, move: b.explain(turn, move)).play_out()
    assert game.over
    assert Record.from_json(Record.of(game).to_json()).replay().events == game.events


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"roll_from": 5}, "roll_to must not be the lower"),
        ({"effect": "swap"}, "is blue, so its effect must be"),
        ({"colour": "purple"}, "is purple, so its effect must be"),
        ({"colour": "purple", "effect": "half"}, "per must be empty"),
        ({"colour": "bleu"}, "Did you mean blue"),
        ({"needs": "frezer"}, "Did you mean freezer"),
        ({"name": " "}, "needs a name"),
        ({"cost": -1}, "below zero"),
    ],
)
def test_a_card_that_makes_no_sense_says_why(change, complaint):
    with pytest.raises(BadInput, match=complaint):
        replace(URN, **change)


@pytest.mark.parametrize(
    ("cards", "complaint"),
    [
        ([TEA, TEA], "2 Products are called"),
        ([TEA, replace(URN, per=("drinck",))], "Did you mean drink"),
        ([replace(TEA, copies=0)], "no Products to buy"),
        ([], "no Products to buy"),
        (["Tea"], "must all be Products"),
        ([replace(TEA, name=f"Tea {n}") for n in range(61)], "60 kinds"),
    ],
)
def test_a_deck_that_cannot_be_played_says_why(cards, complaint):
    with pytest.raises(BadInput, match=complaint):
        Game(Rules(cards=cards))


def test_a_new_price_leaves_the_deal_as_it_was():
    dearer = [replace(card, cost=card.cost + 1) for card in products()]
    assert Game(Rules(cards=dearer), seed=4).deck == Game(seed=4).deck


def test_a_position_refuses_an_unknown_card():
    with pytest.raises(BadInput, match="no Product 'Mlik'"):
        position(stall(0, "Mlik"), stall(0))

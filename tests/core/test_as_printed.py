import pytest

from kitchen_core import registry
from kitchen_core.as_printed import differences, printed_rules

each_game = pytest.mark.parametrize("spec", registry.games(), ids=lambda spec: spec.id)


def told(game, players=2, **knobs):
    spec = registry.find(game)
    rules = spec.game.rules_type(**knobs)
    return [str(each) for each in differences(spec, spec.chapter_of(rules), rules, players)]


@each_game
def test_every_chapter_is_as_printed(spec):
    assert [c.id for c in spec.chapters if differences(spec, c, spec.rules_of(c))] == []


def test_printed_options_are_no_change():
    assert told("rush", scenario=5, family=True, goal="challenge") == []
    assert told("rush", mission=4, events=True) == []
    assert told("chain", modules=("kimchi", "coffee")) == []


def test_a_change_is_named_with_the_printed_value_for_that_table():
    assert told("rush", salary=1) == ["Salary: 1 (usually 3)"]
    assert told("rush", shift_seconds=60) == ["Seconds in a shift: 60 (usually 270)"]
    assert told("rush", shift_seconds=60, family=True) == ["Seconds in a shift: 60 (usually 300)"]
    assert told("rush", 3, scenario=3, coin_goal=1) == ["Coin goal: 1 (usually 25)"]
    assert told("rush", 3, dining_spaces=1) == ["Dining room spaces: 1 (usually 4)"]
    assert told("rush", None, tables=2) == ["Dining room seats: 2"]
    assert told("street", traits=("extra_coupon",)) == ["Journey traits: Haggler (usually none)"]
    assert told("rally", course="ABC") == ["Fixed course: ABC"]


def test_a_knob_set_to_the_printed_number_is_no_change():
    assert told("rush", 4, tables=6) == []


def test_own_cards_are_a_change_and_the_printed_rules_keep_only_the_options():
    spec = registry.find("booth")
    rules = spec.game.rules_type(kids=True, market_size=5, cards=spec.deck.cards())
    assert told("booth", cards=rules.cards) == ["Cards: your own"]
    assert printed_rules(spec, spec.chapters[0], rules) == spec.game.rules_type(kids=True)


@each_game
def test_every_knob_that_is_left_as_printed_knows_the_printed_number(spec):
    game = spec.game(spec.rules_of(spec.chapters[0]))
    for knob in game.rules.knobs().values():
        assert knob.default is not None or type(knob.printed(game)) is int

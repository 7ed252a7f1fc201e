import pytest

from kitchen_core import registry
from kitchen_core.choosing import PLAYERS, Choice, options, values_of, ways


def choice(game, players=2, **knobs):
    spec = registry.find(game)
    return Choice(spec, spec.game.rules_type(**knobs), players)


def way(start, way_id):
    return start.in_way(next(each for each in ways(start.spec) if each.id == way_id))


def test_the_sixth_player_and_its_module_each_bring_the_other():
    six = choice("chain", 6, modules=("districts", "six_players"))
    assert choice("chain").with_value(PLAYERS, 6) == six
    assert choice("chain", intro=True, intro_milestones=True).with_value(PLAYERS, 6) == six
    assert choice("chain").with_among("modules", "six_players", True) == six
    assert six.with_value(PLAYERS, 3) == choice("chain", 3, modules=("districts",))
    assert six.with_among("modules", "districts", False) == choice("chain", 5)


def test_a_module_and_the_intro_game_each_put_the_other_away():
    kimchi = choice("chain", modules=("kimchi",))
    assert choice("chain", intro=True).with_among("modules", "kimchi", True) == kimchi
    assert way(kimchi, "intro") == choice("chain", intro=True)


def test_one_module_can_be_taken_from_all_of_them():
    everything = choice("chain", modules=("all",))
    before = set(everything.value_of("modules"))
    after = everything.with_among("modules", "hard_choices", True).rules.modules
    assert before ^ set(after) == {"milestones", "hard_choices"}


def test_the_latest_choice_wins_in_kitchen_rush():
    mission = choice("rush", scenario=8, mission=3)
    assert way(choice("rush", scenario=4, family=True, goal="challenge"), "missions 3") == mission
    assert mission.with_value("family", True) == choice("rush", scenario=8, family=True)
    assert way(mission, "1") == choice("rush")
    assert choice("rush").with_value("events", True) == choice("rush", scenario=8, events=True)
    assert choice("rush").with_value("goal", "challenge").rules.scenario == 3


def test_what_need_not_change_stays():
    assert way(choice("rally", 4, events=True), "map4") == choice("rally", 4, events=True, map=4)
    assert way(choice("rush", scenario=3, coin_goal=9, tip=4), "1") == choice("rush", tip=4)


@pytest.mark.parametrize("spec", registry.games(), ids=lambda spec: spec.id)
def test_every_choice_is_granted_from_the_first_chapter_and_the_last(spec):
    for chapter in spec.chapters[0], spec.chapters[-1]:
        start = Choice(spec, spec.rules_of(chapter), spec.game.player_counts[0])
        for each in ways(spec):
            assert start.in_way(each).way == each
        for count in spec.game.player_counts:
            assert start.with_value(PLAYERS, count).players == count
        for knob, value in ((k, v) for k in options(spec) for v in values_of(k)):
            if knob.kind == "several":
                assert value in start.with_among(knob.name, value, True).value_of(knob.name)
                assert value not in start.with_among(knob.name, value, False).value_of(knob.name)
            else:
                assert start.with_value(knob.name, value).value_of(knob.name) == value

import pickle
from dataclasses import dataclass

import pytest

from kitchen_core import BadInput, Rules, knob, rush
from kitchen_core.chance import Stream


@dataclass(frozen=True, kw_only=True)
class Picnic(Rules):
    guests: int = knob(4, "People", 1, 9)
    hours: float = knob(1.5, "Length", 0.5, 8)
    rugs: int | None = knob(None, "Rugs", 1, 3)
    rain: bool = knob(False, "Weather")
    place: str = knob("park", "Where", choices=("park", "beach"))
    food: tuple[str, ...] = knob((), "What", choices=("pie", "jam", "tea"))


def test_typed_settings_become_values():
    typed = {"guests": " 2.0", "hours": "2,5", "rain": "Yes", "place": "Beach", "food": "tea, pie"}
    expected = Picnic(guests=2, hours=2.5, rain=True, place="beach", food=("pie", "tea"))
    assert Picnic.parse(typed) == expected
    assert Picnic.parse(expected.settings()) == expected


def test_but_changes_a_copy():
    base = Picnic()
    assert base.but(rugs=2).changes() == {"rugs": 2}
    assert base.changes() == {}


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("guests", "10", "guests must be a whole number from 1 to 9, not '10'"),
        ("guests", "2.5", "whole number"),
        ("guests", "inf", "whole number"),
        ("hours", "nan", "a number from 0.5 to 8"),
        ("rain", "maybe", "true or false"),
        ("place", "beech", "Did you mean beach"),
        ("food", "pie,soup", "Choose from: pie, jam, tea"),
        ("gests", "2", "no knob 'gests'. Did you mean guests"),
    ],
)
def test_a_bad_setting_is_refused_with_what_is_allowed(name, text, message):
    with pytest.raises(BadInput, match=message):
        Picnic.parse({name: text})


def test_a_number_needs_a_range():
    with pytest.raises(TypeError, match="low and a high"):
        knob(3, "Ants")


def test_streams_repeat_and_keep_apart():
    def deal(seed, name):
        return Stream(seed, name).shuffled(range(30))

    assert deal(1, "deck") == deal(1, "deck")
    assert sorted(deal(1, "deck")) == list(range(30))
    assert deal(2, "deck") != deal(1, "deck") != deal(1, "dice")


def test_scripted_rolls_come_first():
    dice = Stream(1, "dice")
    dice.script(6, 6)
    assert [dice.roll(), dice.roll(), dice.roll()] == [6, 6, Stream(1, "dice").roll()]


def test_a_knob_may_have_no_help():
    @dataclass(frozen=True, kw_only=True)
    class Terse(Rules):
        goal: int = knob(5, "", 1, 9)

    assert Terse().knobs()["goal"].help == ""


@pytest.mark.parametrize(
    ("settings", "name", "plain"),
    [
        ({"timer_seconds": "1"}, "timer_seconds", "Sand timer seconds must be a whole number"),
        ({"timer_second": "9"}, "timer_seconds", "Did you mean Sand timer seconds?"),
        ({"timer_seconds": "5", "timer_spread": "5"}, "timer_spread", "The sand timers must"),
        ({"family": "maybe"}, "family", "Family time must be on or off"),
    ],
)
def test_a_program_is_told_the_name_and_a_person_the_label(settings, name, plain):
    with pytest.raises(BadInput, match=name) as caught:
        rush.Rules.parse(settings)
    for problem in caught.value, pickle.loads(pickle.dumps(caught.value)):
        assert plain in problem.plain
        assert "_" not in problem.plain


def test_a_knob_with_no_words_goes_by_its_tidied_name():
    @dataclass(frozen=True, kw_only=True)
    class Party(Rules):
        most_vips: int = knob(5, "", 1, 9)
        cake: str = knob("ice_cream", choices=("ice_cream", "sponge"))

    assert Party.knobs()["most_vips"].label == "Most VIPs"
    assert Party.knobs()["cake"].label_of("ice_cream") == "Ice cream"

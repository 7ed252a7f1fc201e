"""Any set of knobs is either refused with its reason or played, by every bot of every game."""

import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

from kitchen_core import BadInput, registry, rush
from kitchen_core.table import Table
from tests.damage import seeded

#: Text that the text knobs take, and some that they must refuse.
TEXTS = st.sampled_from(["", "0", "9", "1,2,3", "ABC", "ABC,DEF", "?"])


def values_of(knob):
    if knob.kind == "switch":
        return st.booleans()
    if knob.kind == "choice":
        return st.sampled_from(knob.choices)
    if knob.kind == "several":
        return st.lists(st.sampled_from(knob.choices), unique=True).map(tuple)
    if knob.kind == "text":
        return TEXTS
    between = st.integers if knob.kind == "whole" else st.floats
    return st.sampled_from([knob.low, knob.high]) | between(knob.low, knob.high)


@st.composite
def settings(draw, game):
    """A chapter, a few changed knobs or many, the players and the seed."""
    spec = registry.find(game)
    knobs = spec.game.rules_type.knobs()
    names = draw(st.lists(st.sampled_from(list(knobs)), min_size=1, unique=True))
    changes = {name: draw(values_of(knobs[name])) for name in names}
    chapter = draw(st.integers(0, len(spec.chapters) - 1))
    players, seed = draw(st.sampled_from(spec.game.player_counts)), draw(st.integers(0, 999))
    return chapter, changes, players, seed


def play_out(spec, game, bot, moves):
    game.move_limit = moves
    Table(game, [spec.bots[bot]] * game.players).play_out()
    assert game.over or len(game.history) >= moves
    assert all(isinstance(game.narrate(event), str) for event in game.events)
    assert len(game.scores()) == game.players


@pytest.mark.parametrize(
    ("game", "bot"), [(spec.id, bot) for spec in registry.games() for bot in spec.quick_bots]
)
@seeded(12)
@given(data=st.data())
def test_any_knobs_are_played_or_refused(game, bot, data):
    spec = registry.find(game)
    chapter, changes, players, seed = data.draw(settings(game))
    try:
        laid = spec.game(spec.rules_of(spec.chapters[chapter]).but(**changes), players, seed)
    except BadInput as refusal:
        assert str(refusal).endswith((".", "?"))
        reject()
    play_out(spec, laid, bot, moves=250)


@pytest.mark.parametrize("bot", registry.find("rush").quick_bots)
@pytest.mark.parametrize("scenario", [1, 2])
def test_a_kitchen_with_no_sink_can_be_played_for_many_shifts(scenario, bot):
    game = rush.Game(rush.Rules(scenario=scenario, shifts=4))
    play_out(registry.find("rush"), game, bot, moves=5000)
    assert (game.over, game.round) == (True, 4)

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kitchen_core import BadInput, registry, rush
from kitchen_core.formats import stored
from kitchen_core.formats.replays import Record
from kitchen_core.table import Table


def two_orders():
    game = rush.Game(rush.Rules(scenario=2), seed=7)
    game.play(0, rush.TakeOrder(0))
    game.advance(5000)
    game.play(1, rush.TakeOrder(1))
    game.advance(9000)
    return game


def tampered(**changes):
    return json.dumps(json.loads(Record.of(two_orders()).to_json()) | changes)


def test_a_saved_replay_returns_to_the_same_moment(tmp_path):
    Record.of(two_orders()).save(tmp_path / "game.json")
    game = Record.load(tmp_path / "game.json").replay()
    assert game.clock == 9000
    assert [len(board.orders) for board in game.kitchen.boards] == [1, 1]


def test_scrubbing_stops_just_before_the_next_move():
    game = Record.of(two_orders()).replay(1)
    assert (len(game.history), game.clock) == (1, 5000)


def test_taking_back_a_seats_move_also_undoes_what_came_after():
    assert Record.of(two_orders()).take_back(seat=0).history == []
    with pytest.raises(BadInput, match="no move to take back"):
        Record.of(rush.Game()).take_back()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_replay_opens_after_a_windows_editor_has_saved_it(encoding):
    assert len(Record.from_json(tampered().encode(encoding)).steps) == 2


ORDER = [0, 0, "TakeOrder", {"table": 0}]
REFUSALS = {
    "or it is damaged": tampered()[:-20],
    "not a Kitchen School replay.$": '{"cells": []}',
    "It is a 'deck' file": tampered(format="kitchen-school/deck"),
    "newer Kitchen School": tampered(version=4),
    "under edition '9' of the rules": tampered(edition=9),
    "no format version": tampered(version="1"),
    "no game 'chess'": tampered(game="chess"),
    "players must be a whole number": tampered(players="two"),
    "for 2 to 4 players, not '9'": tampered(players=9),
    "Did you mean salary": tampered(rules={"salery": 1}),
    "salary must be a whole number": tampered(rules={"salary": -1}),
    "Move 1 of this replay is 'Juggle'": tampered(moves=[[0, 0, "Juggle", {}]]),
    "TakeOrder has no 'chair'": tampered(moves=[[0, 0, "TakeOrder", {"chair": 0}]]),
    r"Move 2 of this replay, TakeOrder\(table=0.*is illegal": tampered(moves=[ORDER, ORDER]),
    "clock never shows": tampered(moves=[[-5, *ORDER[1:]]]),
    "Card 1 is damaged": tampered(cards=[{"name": "Soup"}]),
    "nests more than": tampered(rules=json.loads("[" * 20 + "]" * 20)),
    "too big": " " * (stored.MAX_BYTES + 1),
    "damaged: it nests more than 12 deep": "[" * 100_000,
}


@pytest.mark.parametrize("message", REFUSALS)
def test_a_bad_replay_is_refused_with_the_cause(message):
    with pytest.raises(BadInput, match=message):
        Record.from_json(REFUSALS[message]).replay()


def test_a_failed_save_leaves_nothing_behind(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(BadInput, match="Cannot write"):
        Record.of(two_orders()).save(tmp_path / "taken")
    assert [path.name for path in tmp_path.iterdir()] == ["taken"]


def short_replay(spec):
    game = spec.game(seed=1)
    game.move_limit = 12
    Table(game, [spec.bots["random"]] * game.players).play_out()
    return Record.of(game).to_json()


def slots(data):
    """Every (container, key) in a JSON value."""
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from slots(data[key])


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.sampled_from([short_replay(spec) for spec in registry.games()]), st.integers(0), ANY_JSON)
def test_a_replay_with_any_value_changed_is_refused_or_plays(text, place, junk):
    data = json.loads(text)
    everywhere = list(slots(data))
    container, key = everywhere[place % len(everywhere)]
    container[key] = junk
    try:
        game = Record.from_json(json.dumps(data)).replay()
    except BadInput as refusal:
        assert str(refusal)
    else:
        assert len(game.history) == len(data["moves"])

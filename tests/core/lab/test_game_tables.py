"""One game's events, resources and timeline, and a record's picture."""

from dataclasses import replace

import pytest

from kitchen_core import BadInput, Record, lab, registry, rush
from kitchen_core.table import Table
from tests.core.lab import toy

TABLES = [lab.events, lab.resources, lab.timeline]
each_game = pytest.mark.parametrize("name", ["rush", "booth", "street", "rally", "chain"])


def stays(kind=toy.Game):
    """Two rounds in which both take the safe 3, after a head start of 1."""
    game = kind(toy.Rules(rounds=2, bonus=1))
    for seat in 0, 1, 0, 1:
        game.play(seat, toy.Stay())
    return game


def begun(name, moves=25):
    spec = registry.find(name)
    game = spec.game(seed=3)
    table = Table(game, [spec.bots["novice"]] * game.players)
    table.move_limit = moves
    table.play_out()
    return game


def test_an_event_is_a_row_with_its_sentence_and_facts():
    table = lab.events(Record.of(stays()))
    assert list(table) == ["step", "seconds", "seat", "kind", "rule", "text", "points"]
    assert list(table.iloc[1]) == [2, 0, 1, "scored", "stay", "Blue scored 3.", 3]


def test_a_fact_never_covers_another_column():
    game = toy.Game()
    game._tell("unworded", "stay", None, seconds=7, fact_seconds=8)
    row = lab.events(game).iloc[0]
    assert (row.seconds, row.fact_seconds, row.fact_fact_seconds) == (0, 8, 7)
    assert row.text == ""


def test_a_game_with_no_moves_still_has_the_columns():
    told, stocks, stretches = (table(toy.Game()) for table in TABLES)
    assert (len(told), list(told)) == (0, ["step", "seconds", "seat", "kind", "rule", "text"])
    assert stocks.to_dict("index") == {0: {"seconds": 0, "round": 1, "points": 0}}
    assert list(stretches) == ["row", "state", "start", "end", "start_seconds", "end_seconds"]


@each_game
def test_each_row_of_resources_is_the_replay_at_that_step(name):
    game = begun(name)
    table, record = lab.resources(game), Record.of(game)
    assert (table.index.name, list(table.index)) == ("step", list(range(len(game.history) + 1)))
    for step in 0, 1, len(game.history) // 2, len(game.history):
        then = record.replay(step)
        wanted = {"seconds": then.clock / 1000, "round": then.round, **then.resources()}
        assert table.loc[step].to_dict() == wanted


def test_an_unregistered_game_with_no_resources_has_scores_and_runs_of_moves():
    class Bare(toy.Game):
        id = "bare"

        def resources(self):
            return {}

        def to_act(self):
            return [0, 1]

    table = lab.resources(stays(Bare))
    assert (list(table.Red), list(table.Blue)) == ([1, 4, 4, 7, 7], [0, 0, 3, 3, 6])
    game = Bare()
    for seat, move in (0, toy.Stay()), (0, toy.Stay()), (0, toy.Roll()), (1, toy.Roll()):
        game.play(seat, move)
    runs = lab.timeline(game).iloc[:, :4].to_numpy().tolist()
    assert runs == [["Red", "Stay", 0, 2], ["Red", "Roll", 2, 3], ["Blue", "Roll", 3, 4]]


def test_a_position_changed_by_hand_has_events_but_no_resources():
    game = stays()
    game.points[0] += 5
    assert len(lab.events(game)) == 4
    with pytest.raises(BadInput, match="by hand"):
        lab.resources(game)


def test_a_drills_position_has_a_timeline_or_a_reason():
    reasons = set()
    for drill in registry.find("rush").drills:
        try:
            lab.timeline(drill.position())
        except BadInput as refusal:
            reasons.add("by hand" in str(refusal))
    assert reasons == {True}


def test_sand_timers_are_placed_between_the_steps_by_their_time():
    game = rush.Game(rush.Rules(scenario=2), seed=7)
    game.play(0, rush.TakeOrder(0))
    game.advance(5000)
    game.play(1, rush.TakeOrder(1))
    game.advance(45_000)
    table = lab.timeline(game)
    assert table.row.nunique() == len(game.kitchen.timers)
    assert not (table.end % 1 == 0).all()
    # Steps 0, 1 and 2 are at 0, 5 and 45 seconds.
    for side in "start", "end":
        wanted = [t / 5 if t <= 5 else 1 + (t - 5) / 40 for t in table[f"{side}_seconds"]]
        assert list(table[side]) == pytest.approx(wanted)


@pytest.mark.parametrize("table", TABLES)
def test_a_table_needs_a_game(table):
    with pytest.raises(BadInput, match=r"one game or its Record.*not 'rush'"):
        table("rush")


@each_game
def test_a_record_draws_the_board_that_its_game_would(name):
    game = begun(name, moves=4)
    html = Record.of(game)._repr_html_()
    assert game._repr_html_() in html
    assert f"seed 3: {len(game.history)} moves. The game is not over yet." in html


def test_a_record_that_does_not_replay_says_why():
    record = Record.of(stays())
    broken = replace(record, steps=record.steps[1:])
    assert "It is not your turn." in broken._repr_html_()
    assert repr(broken) == "<Record of toy for 2, seed 0, 3 moves>"
    with pytest.raises(BadInput, match="Move 1 of this replay"):
        lab.resources(broken)

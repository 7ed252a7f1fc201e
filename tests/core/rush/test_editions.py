"""Games stored under edition 1 of the rules. The samples were recorded with that edition's code."""

from dataclasses import replace
from pathlib import Path

import pytest

from kitchen_core.formats.replays import Record
from kitchen_core.rush import Game
from kitchen_core.rush.spec import SPEC
from kitchen_core.table import Table

SAMPLES = {
    "second-visit": lambda kitchen: [timer.station for timer in kitchen.timers[:2]],
    "put-right": lambda kitchen: [room["meat"] for room in kitchen.storerooms],
    "throw-out": lambda kitchen: [bool(patron) for patron in kitchen.tables],
}


def stored(name):
    return Record.load(Path(__file__).parents[2] / "samples" / f"rush-{name}-replay-1.json")


@pytest.mark.parametrize(
    ("name", "then", "now"),
    [
        ("second-visit", ["store1", "store1"], ["store1", None]),
        ("put-right", [4, 2], [3, 3]),
        ("throw-out", [True, False, False, False], [True, False, True, False]),
    ],
)
def test_an_old_replay_keeps_its_old_reading(name, then, now):
    record, outcome = stored(name), SAMPLES[name]
    assert outcome(record.replay().kitchen) == then
    assert outcome(replace(record, edition=Game.edition).replay().kitchen) == now


@pytest.mark.parametrize("bot", SPEC.quick_bots)
@pytest.mark.parametrize("name", SAMPLES)
def test_an_old_game_can_be_played_on_and_saved_again(name, bot):
    game = stored(name).replay()
    Table(game, [SPEC.bots[bot]] * game.players).play_out()
    again = Record.from_json(Record.of(game).to_json()).replay()
    assert (again.over, again.edition, again.events) == (True, 1, game.events)
    assert SPEC.debrief(again, 0).headline


def test_the_debrief_of_an_old_game_counts_both_timers_of_a_second_visit():
    game = stored("second-visit").replay()
    spans = [span for span in SPEC.debrief(game, 0).timeline if span.row == "Red 2"]
    assert [(span.end, span.state) for span in spans] == [(30, "idle"), (60, "working")]

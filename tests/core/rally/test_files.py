import json
from pathlib import Path

import pytest

from kitchen_core import BadInput
from kitchen_core.formats.replays import Record
from kitchen_core.rally import Map, Rules, load_map, save_map
from kitchen_core.rally.rules.files import map_from_json
from kitchen_core.rally.rules.scorecard import Scorecard
from kitchen_core.rally.teaching.positions import drive

SAMPLES = Path(__file__).parents[2] / "samples"


def file_of(rows, version=1):
    return json.dumps({"format": "kitchen-school/rally-map", "version": version, "rows": rows})


@pytest.mark.parametrize("number", range(1, 7))
def test_a_map_survives_a_file_and_a_link(number, tmp_path):
    floor = Rules(map=number).floor
    save_map(floor, tmp_path / "map.json")
    assert load_map(tmp_path / "map.json") == floor
    assert Rules.parse(Rules(layout=floor.layout).settings()).floor == floor


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_stored_map_still_opens_however_it_was_saved(encoding):
    text = (SAMPLES / "rally-map-1.json").read_text(encoding="utf-8").replace("\n", "\r\n")
    assert map_from_json(text.encode(encoding)) == Map.parse("tAt!f=fB/t1wg~g^/m*mm1tC")


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (["ttt", "txt", "ttt"], "Row 2, column 1: 'x' does not belong"),
        (["t t t", "t t x", "t t t"], "Row 2, column 3: 'x' does not belong"),
        (["ttt", "ttt", "t t!A t"], "Row 3, column 2: 'A' does not belong"),
        (["tttt", "ttt", "ttt"], "Row 1 has 4 squares, and the others have 3"),
        (["tAtt", "ttt", "tttA"], "Row 3, column 3: location A is already at row 1, column 1"),
        (["ttt", "tw!t", "ttt"], "Row 2, column 2: nothing can lie on a cupboard"),
        (["ttt", "tt2t", "ttt"], "Row 2, column 2: mouse hole 2 needs two ends, and has 1"),
        (["t!" * 9] * 3, "Row 3, column 7: a map holds at most 24 obstacles"),
        (["ttt", 7, "ttt"], "Row 2 must be one row of squares"),
        (["ttt", "", "ttt", "ttt"], "Row 2 must be one row of squares"),
        (["t" * 17] * 3, "Row 1 has 17 squares"),
        (["ttt"] * 17, "Row 17 is one too many"),
        (["ttt"], "3 to 16 rows"),
        ("ttt", "no list"),
    ],
)
def test_a_bad_map_file_names_the_row_and_the_cause(rows, cause):
    with pytest.raises(BadInput, match=cause):
        map_from_json(file_of(rows))


def test_a_map_from_a_newer_kit_is_refused():
    with pytest.raises(BadInput, match="newer Kitchen School"):
        map_from_json(file_of(["ttt"] * 3, version=2))


def test_the_stored_replay_still_ends_as_it_did():
    game = Record.load(SAMPLES / "rally-replay-1.json").replay()
    assert (game.over, game.scores()) == (True, [33, 50])


def test_in_a_replay_of_edition_1_giving_up_still_starts_the_die_and_the_game_plays_on():
    game = Record.load(SAMPLES / "rally-gave-up-1.json").replay()
    # Red stops short, so Blue pays for two rolls of 1. Race 2 closes 60 s after Blue stops at 6 s.
    totals = [[run.times.total for run in result.runs] for result in game.results]
    assert (game.edition, totals, game.clock) == (1, [[22, 2], [20, 20]], 66_000)
    drive(game, 0, "A R")
    game.advance(game.clock + 3000)
    drive(game, 1, "A RRRRDD")
    again = Record.from_json(Record.of(game).to_json()).replay()
    assert (again.over, again.scores(), again.events) == (True, [63, 23], game.events)


def test_the_stored_scorecard_still_adds_up():
    card = Scorecard.from_json((SAMPLES / "rally-scorecard-1.json").read_text(encoding="utf-8"))
    assert [card.total(seat, Rules()) for seat in (0, 1)] == [4 + 6 + 16 - 2 + 2 * 5, 20]

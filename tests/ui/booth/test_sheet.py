"""Any damage to a stored score sheet gives a clear refusal, or a page that can be played on."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kitchen_core import BadInput
from kitchen_core.booth import Rules
from kitchen_ui.boards.booth.sheet import MAX_COINS, Sheet
from kitchen_ui.boards.seating import MAX_NAME
from tests.core.test_record import ANY_JSON
from tests.damage import GONE, seeded, spliced, with_junk

SAMPLE = (Path(__file__).parents[2] / "samples" / "booth-table-1.json").read_text("utf-8")
PLAUSIBLE = [GONE, -1, 0, 1, 6, 13, 10**30, True, "\ud800", "Ice Cubes", "freezer", "Pass", "Roll"]


def use(text):
    rules = Rules()
    try:
        sheet = Sheet.from_json(text, rules)
    except BadInput:
        return
    assert Sheet.from_json(sheet.to_json(), rules) == sheet
    assert 2 <= len(sheet.players) <= 5 and sheet.roller in range(len(sheet.players))
    assert all(len(p.name) <= MAX_NAME and 0 <= p.coins <= MAX_COINS for p in sheet.players)
    game = sheet.game(rules)
    assert min(booth.coins for booth in game.booths) >= 0
    assert all(game.narrate(event, sheet.names) for event in game.events)
    for move in game.legal_moves(sheet.roller)[:2] if sheet.number else ():
        assert sheet.after(move, rules).names == sheet.names


@seeded(80)
@given(place=st.integers(0, 9999), junk=st.sampled_from(PLAUSIBLE) | ANY_JSON)
def test_a_value_that_is_changed_or_gone(place, junk):
    use(with_junk(SAMPLE, place, junk))


@seeded(80)
@given(place=st.integers(0, 9999), lost=st.integers(0, 4), junk=st.binary(max_size=3))
def test_bytes_that_are_changed_or_gone(place, lost, junk):
    use(spliced(SAMPLE.encode(), place, lost, junk))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"players": []}, "2 to 5 players"),
        ({"roller": 3}, "no seat"),
        ({"extra_roll": 1}, "two dice"),
        ({"moves": [["Pass", {}], ["Roll", {"dice": 1}]]}, "one turn"),
        ({"number": 0, "moves": [["Roll", {"dice": 1}]]}, "one turn"),
    ],
)
def test_a_sheet_that_no_table_could_have_is_refused(changes, cause):
    with pytest.raises(BadInput, match=cause):
        Sheet.from_json(json.dumps(json.loads(SAMPLE) | changes), Rules())


def test_the_stored_sheet_still_opens():
    game = Sheet.from_json(SAMPLE, Rules()).game(Rules())
    assert [booth.coins for booth in game.booths] == [6, 2, 3]
    with pytest.raises(BadInput, match="newer"):
        Sheet.from_json(SAMPLE.replace('"version": 1', '"version": 3'), Rules())


def test_the_stored_sheet_of_the_second_version_opens():
    text = (Path(__file__).parents[2] / "samples" / "booth-table-2.json").read_text("utf-8")
    game = Sheet.from_json(text, Rules()).game(Rules())
    assert (game.round, game.standings()) == (4, [1 + 4, 7 + 2])

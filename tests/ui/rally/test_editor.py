import pytest

from kitchen_core.rally import Map
from kitchen_core.rally.rules.files import map_from_json
from tests.ui.visitor import Visitor


@pytest.fixture
def editor():
    visitor = Visitor("game=rally&tab=editor")
    visitor.do("start_from", "blank")
    visitor.do("resize", "width", "4")
    visitor.do("resize", "height", "3")
    return visitor


def paint(visitor, brush, *squares):
    visitor.press(brush)
    visitor.do("paint", squares)


def test_a_painted_map_is_raced_simulated_and_saved(editor):
    assert "A race needs 3 locations" in editor.text
    paint(editor, "location", 0, 3, 11)
    paint(editor, "grease", 1, 5)
    paint(editor, "obstacle", 6)
    expected = Map.parse("tA g t tB / t g t! t / t t t tC")
    editor.press("Save a file")
    assert map_from_json(editor.downloads["rally-map.json"]) == expected
    editor.press("Try a draw")
    assert "Best routes:" in editor.text
    shared = editor.page.select_one("[data-copy]")["data-copy"].partition("?")[2]
    assert Visitor(shared).screen.match.game.rules.floor == expected
    editor.press("Simulate it")
    assert editor.screen.place.rules.floor == expected


def test_it_says_at_once_what_cannot_be_reached_and_undo_mends_it(editor):
    paint(editor, "location", 0, 3, 11, 9)
    paint(editor, "cupboard", 1, 4)
    assert "A (row 1, column 1) cannot be reached" in editor.text
    assert "Race on it" not in editor.text
    editor.press("Undo")
    assert "Race on it" in editor.text


def test_an_unfinished_draft_survives_a_reload(editor):
    paint(editor, "mouse hole", 5)
    editor.reload()
    assert "mouse hole 1 needs two ends" in editor.text
    paint(editor, "mouse hole", 7)
    assert editor.screen.floor.tunnels == {5: 7, 7: 5}


def test_a_link_to_a_map_opens_that_map_and_painting_on_it_makes_a_second(editor):
    draft = editor.screen.floor
    other = Visitor("game=rally&tab=editor&races=1&layout=tAtt/ttBt/tttC", editor.storage)
    assert other.screen.floor.width == 3
    other.do("paint", [0])
    assert len(other.things("map")) == 2
    editor.reload()
    assert editor.screen.floor == draft


def test_a_bad_file_names_its_row_and_leaves_the_map_alone(editor):
    before = editor.screen.floor
    content = b'{"format": "kitchen-school/rally-map", "version": 1, "rows": ["ttt", "tt", "ttt"]}'
    editor.upload("open", "mine.json", content)
    assert editor.notices == ["Row 2 has 2 squares, and the others have 3."]
    assert editor.screen.floor == before

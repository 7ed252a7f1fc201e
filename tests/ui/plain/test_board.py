"""The plain board reaches every move, and stays within its bounds whatever it is given."""

from xml.etree import ElementTree

import pytest

from kitchen_core import registry
from kitchen_core.authoring import Dice, Grid, Hand, Network, Piece, Tile, Track
from kitchen_core.chance import Stream
from kitchen_ui.boards.base import Sight
from kitchen_ui.boards.plain import PlainBoard
from kitchen_ui.drawing.palette import GLOW
from kitchen_ui.drawing.svg import to_svg
from tests.ui.plain.games import GAMES, Bid, Bite, Chomp, Drop, Four, Race, Roll, spec_of, toy
from tests.ui.visitor import Visitor

each_width = pytest.mark.parametrize("narrow", [False, True])


@pytest.fixture
def register(monkeypatch):
    return lambda spec: monkeypatch.setitem(registry._registered, spec.id, spec)


def assert_within(scene):
    boxes = [(m["x"], m["y"], m["w"], m["h"]) for m in scene.marks if m["kind"] == "box"]
    for x, y, w, h in boxes + [spot.area for spot in scene.spots]:
        assert 0 <= x < x + w <= scene.width
        assert 0 <= y < y + h <= scene.height


@each_width
@pytest.mark.parametrize("name", GAMES)
def test_every_legal_move_can_be_reached_all_through_a_game(name, narrow):
    game, board, chance = GAMES[name](), PlainBoard(GAMES[name]), Stream(1, name)
    while not game.over:
        sight = Sight(game, game.to_act()[0], narrow=narrow)
        scene, buttons = board.draw(sight), [each.does for each in board.prompt(sight).choices]
        assert set(sight.moves) <= {*buttons, *(board.tap(sight, *s.tap) for s in scene.spots)}
        assert [each for each in buttons if vars(each)] == []
        assert scene.width == (390 if narrow else 1024)
        assert scene.height <= 650
        assert_within(scene)
        game.play(sight.seat, chance.choice(sight.moves))
    assert board.draw(Sight(game)).spots == []


def test_a_column_is_one_button_and_the_hint_glows_round_it():
    scene = PlainBoard(Four).draw(Sight(Four(), hint=Drop(2)))
    assert [spot.label for spot in scene.spots] == [f"Drop {n}: Column {n + 1}" for n in range(7)]
    (glow,) = [mark for mark in scene.marks if mark.get("stroke") == GLOW]
    assert (glow["x"] + 3, glow["y"] + 3, glow["w"] - 6, glow["h"] - 6) == scene.spots[2].area


def test_a_watcher_has_nothing_to_press():
    board, sight = PlainBoard(Race), Sight(Race(), watching=True)
    assert (board.draw(sight).spots, board.prompt(sight).choices) == ([], ())


def test_a_token_keeps_its_key_as_it_moves_so_that_it_glides():
    game, board = Race(), PlainBoard(Race)
    before = board.draw(Sight(game)).pieces
    game.play(0, Roll())
    after = board.draw(Sight(game)).pieces
    (moved,) = [key for key in before.keys() & after if before[key]["at"] != after[key]["at"]]
    assert after[moved]["at"][0] > before[moved]["at"][0]


def test_very_many_moves_point_to_the_pager_and_keep_the_hint():
    kind = toy({}, lambda *_: [*map(Bid, range(100)), Roll()])
    prompt = PlainBoard(kind).prompt(Sight(kind(), hint=Bid(77)))
    assert [each.does for each in prompt.choices] == [*map(Bid, range(22)), Bid(77), Roll()]
    assert [each.does for each in prompt.choices if each.main] == [Bid(77)]
    assert "77 more moves are under “List all my moves”" in prompt.text


@pytest.mark.parametrize("tap", [(), ("piece",), ("piece", 3), ("piece", "Bite(9, 9)"), ([], {})])
def test_a_tap_on_nothing_means_nothing(tap):
    assert PlainBoard(Chomp).tap(Sight(Chomp()), *tap) is None


def test_a_huge_grid_is_shown_round_the_hint():
    kind = toy([[None] * 100] * 100, lambda *_: [Bite(90, 60)])
    scene = PlainBoard(kind).draw(Sight(kind(), hint=Bite(90, 60), narrow=True))
    texts = [mark["text"] for mark in scene.marks if mark["kind"] == "text"]
    assert texts == ["Board · rows 80–100 of 100, columns 51–71 of 100"]
    assert scene.zoomable


RING = []
RING.append(RING)
ODD_VIEWS = [
    None, 7, "", [], {}, [[]], [[], []], {"board": []}, {"dice": []}, {"hands": [None, []]},
    {"hand": list(range(500))}, {"note": "<b>&</b> " * 5000, "x" * 5000: "y" * 5000},
    {f"fact {n}": n for n in range(300)}, {"ring": RING}, {1: 2, "a": {3: {4}}},
    {"scores": [float("nan"), -3], "goal": 10}, {"positions": [-5, 1e9], "finish": 0.5},
    {"board": {(0, 0): 1, (10**6, 0): 1}}, {"board": [[1], [], [[2], {3: 4}]]},
    {"card": object(), "top": [1], "dice": [{}], "turn": -1, "deck": -1},
]  # fmt: skip
ODD_PARTS = [
    Grid("", []), Grid(None, [[], [Piece("long " * 99, seat=9)]]), Hand("<i>", []), Dice("", []),
    Dice("", range(99)), Track("", 10**12, []), Track("", 1, [0] * 6), Tile("", []),
    Tile("", [[1, 2]] * 99), Network("", {}), Network("", {(0, 0): 1, (1e-9, 0): 2, (9, 0): 3}),
    Network("", {divmod(n, 30): None for n in range(900)}),
]  # fmt: skip


@each_width
@pytest.mark.parametrize("odd", ODD_VIEWS + ODD_PARTS, ids=lambda odd: type(odd).__name__)
def test_anything_odd_or_huge_makes_a_small_sound_picture(odd, narrow):
    is_part = any(odd is part for part in ODD_PARTS)
    kind = toy(None if is_part else odd)
    scene = PlainBoard(kind, (lambda turn: [odd]) if is_part else None).draw(
        Sight(kind(), narrow=narrow)
    )
    assert_within(scene)
    assert len(scene.marks) < 500
    assert 0 < len(scene.label) < 1500
    tags = {each.tag.partition("}")[2] for each in ElementTree.fromstring(to_svg(scene)).iter()}
    assert tags <= {"svg", "g", "rect", "circle", "text", "polygon", "polyline"}


def corner(turn):
    return [Grid("Corner", [[Piece("☠", move=Bite(3, 4)), Piece("Gone", move=Bite(9, 9))]])]


def test_a_games_own_board_is_played_on_and_pictured(register):
    register(spec_of(Chomp, board=corner))
    assert 'aria-label="Corner: 1 by 2. Row 1: ☠, Gone."' in Chomp()._repr_html_()
    visitor = Visitor("game=toy&tab=play&seats=you,you")
    assert len(visitor.page.select(".prompt button")) == 4 * 5 - 1
    visitor.press("Gone")
    assert "Not that one." in visitor.text
    visitor.press("☠")
    assert [step.move for step in visitor.screen.match.game.history] == [Bite(3, 4)]


def test_a_game_that_was_never_registered_has_a_picture():
    assert "Bar: 4 by 5. Row 1: brown × 5." in Chomp()._repr_html_()


def test_an_authors_own_exception_is_left_alone(register):
    register(spec_of(Chomp, board=lambda turn: turn.view["typo"]))
    with pytest.raises(KeyError, match="typo") as raised:
        Chomp()._repr_html_()
    assert raised.traceback[-1].name == "<lambda>"

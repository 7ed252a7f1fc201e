"""What the default board makes of a plain view."""

from collections import namedtuple
from dataclasses import make_dataclass
from types import SimpleNamespace

import numpy as np
import pytest

from kitchen_core.authoring import Dice, Grid, Hand, Piece, Tile, Track
from kitchen_ui.boards.base import Sight
from kitchen_ui.boards.plain.guessing import Guess
from tests.ui.plain.games import (
    Bid,
    Bite,
    Draw,
    Drop,
    Eights,
    Hold,
    Mark,
    Nim,
    Play,
    Take,
    move,
    toy,
)

RED, BLUE = Piece(seat=0), Piece(seat=1)


def parts(view, began=None, moves=()):
    kind = toy(view if began is None else began, lambda *_: list(moves))
    game = kind()
    game.state = view
    return Guess(Sight(game), kind()).parts()


def moves_of(pieces):
    return [getattr(piece, "move", None) for piece in pieces]


@pytest.mark.parametrize(
    ("now", "began"),
    [
        ([[0, None, None], [None, 1, None], [None] * 3], [[None] * 3] * 3),
        ([0, None, None, None, 1, *[None] * 4], [None] * 9),
        ([[1, 0, 0], [0, 2, 0], [0, 0, 0]], [[0] * 3] * 3),
        (np.array([[1, 0, 0], [0, -1, 0], [0, 0, 0]]), np.zeros((3, 3), int)),
        ({(0, 0): 0, (1, 1): 1}, {(0, 0): None, (2, 2): None}),
    ],
)
def test_seats_are_found_however_a_grid_is_written(now, began):
    rows = [[RED, None, None], [None, BLUE, None], [None] * 3]
    assert parts({"marks": now}, {"marks": began}) == [Grid("Marks", rows)]


@pytest.mark.parametrize("view", [["X..", ".O.", "..."], "X..\n.O.\n...", "X...O...."])
def test_text_is_a_grid(view):
    assert parts(view) == [Grid("Board", [["X", None, None], [None, "O", None], [None] * 3])]


@pytest.mark.parametrize(
    ("now", "began"),
    [
        ([[1, 1], [1, 0]], [[1, 1], [1, 1]]),
        ([[True, True], [True, False]], [[True] * 2] * 2),
        ({(0, 0), (0, 1), (1, 0)}, {(0, 0), (0, 1), (1, 0), (1, 1)}),
        ([2, 1], [2, 2]),
    ],
)
def test_chocolate_is_not_mistaken_for_seats(now, began):
    (grid,) = parts({"bar": now}, {"bar": began}, [Bite(0, 0), Bite(1, 0)])
    assert [[each.colour for each in row] for row in grid.rows] == [["brown"] * 2, ["brown", None]]
    assert moves_of(grid.rows[1]) == [Bite(1, 0), Bite(1, 1)]


def test_a_full_board_keeps_its_seats():
    assert parts([[0, 1], [1, 0]], [[None] * 2] * 2) == [Grid("Board", [[RED, BLUE], [BLUE, RED]])]


def test_every_kind_of_record_reads_alike():
    kinds = dict, namedtuple("View", "pot"), make_dataclass("View", ["pot"]), SimpleNamespace
    assert [parts(kind(pot=3)) for kind in kinds] == [[Tile("Pot", "3")]] * 4


At, Put = move("At", "x", "y"), move("Put", "square")


@pytest.mark.parametrize(
    ("moves", "last_row"),
    [
        ([Bite(0, 0)], [Bite(1, 0), Bite(1, 1), Bite(1, 2)]),
        ([Bite(1, 1), Bite(2, 3)], [Bite(2, 1), Bite(2, 2), Bite(2, 3)]),
        ([At(2, 0)], [At(0, 1), At(1, 1), At(2, 1)]),
        ([Put((0, 2))], [Put((1, 0)), Put((1, 1)), Put((1, 2))]),
        ([Mark(0)], [Mark(3), Mark(4), Mark(5)]),
        ([Drop(0)], [Drop(0), Drop(1), Drop(2)]),
        ([Bid(1)], [None] * 3),
        ([Bite(7, 7)], [None] * 3),
    ],
)
def test_a_move_is_tied_to_the_cell_that_it_plainly_names(moves, last_row):
    (grid,) = parts([[None] * 3] * 2, moves=moves)
    assert moves_of(grid.rows[1]) == last_row


def test_columns_that_begin_empty_fill_from_the_bottom():
    (grid,) = parts([[0, 1], [], [1]], [[], [], []], [*map(Drop, range(3))])
    seats = [[piece.seat for piece in row] for row in grid.rows]
    assert seats[-2:] == [[1, None, None], [0, None, 1]]


def test_a_counter_takes_itself_and_those_to_its_right():
    game = Nim()
    game.play(0, Take(0, 1))
    (grid,) = Guess(Sight(game, 1), Nim()).parts()
    assert moves_of(grid.rows[0]) == [Take(0, 2), Take(0, 1), None]


def test_only_your_own_cards_carry_moves_and_a_rivals_lie_face_down():
    top, deck, mine, theirs = Guess(Sight(Eights()), Eights()).parts()
    assert top == Hand("Top", [Piece("9♥")])
    assert deck == Hand("Deck · 3", [Piece(None, move=Draw())])
    assert moves_of(mine.cards) == [Play(card) for card in ("7H", "QS", "2D", "KH", "9C")]
    assert theirs == Hand("Hand · Blue", [None] * 5)


@pytest.mark.parametrize(
    ("hand", "legal", "tied"),
    [
        ([5, 0, 9], Play(0), [Play(5), Play(0), Play(9)]),
        (["ox", "ax", "ex"], Play(0), [Play(0), Play(1), Play(2)]),
        ([5, 0, 9], Bid(5), [None] * 3),
    ],
)
def test_a_card_is_named_by_value_or_by_place(hand, legal, tied):
    assert moves_of(parts({"hand": hand}, moves=[legal])[0].cards) == tied


def test_cards_are_not_mistaken_for_a_grid():
    assert parts({"board": ["7H", "7S", "8H"]}) == [Hand("Board", map(Piece, ["7♥", "7♠", "8♥"]))]
    assert moves_of(parts([4, 2, 6], moves=[Play(2)])[0].cards) == [Play(4), Play(2), Play(6)]


def test_records_by_seat_become_a_track_hands_and_a_tile():
    players = [{"score": 4, "hand": [("red", 7)], "coins": 1}, {"score": 9, "hand": [], "coins": 2}]
    assert parts({"players": players, "goal": 20}) == [
        Track("Score", 20, [4, 9]),
        Hand("Hand · Red", [Piece("red 7", colour="red")]),
        Hand("Hand · Blue", []),
        Tile("Coins", [Piece("1", seat=0), Piece("2", seat=1)]),
    ]


def test_two_dice_are_not_one_for_each_seat():
    held = [Piece(6, move=Hold(0)), Piece(1, move=Hold(1))]
    assert parts({"dice": (6, 1)}, moves=[Hold(0), Hold(1)]) == [Dice("Dice", held)]

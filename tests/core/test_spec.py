"""What a spec works out, and how the parts of a board refuse a mistake."""

import re
from dataclasses import replace

import pytest

from kitchen_core import BadInput, booth, registry
from kitchen_core.authoring import Chapter, Dice, Grid, Hand, Network, Piece, Tile, Track, Words
from kitchen_core.sketch import parts_in

BOOTH = registry.find("booth")


@pytest.mark.parametrize(("noun", "title"), [("", "Chapter"), ('game.chapter = "Day"', "Day")])
def test_a_chapter_with_a_number_shows_it(noun, title):
    class Named(booth.Game):
        words = Words(
            f'{noun}\nchapters.2.title = "{{rules.market_size}} up"\nchapters.a.title = "A"'
        )

    numbered, named = Chapter("2", {"market_size": 7}), Chapter("a")
    spec = replace(BOOTH, game=Named, chapters=[numbered, named])
    assert spec.title_of(numbered) == f"{title} 2: 7 up"
    assert spec.title_of(named) == "A"


def test_player_counts_leave_out_tables_that_cannot_be_laid():
    class Roomy(booth.Game):
        player_counts = range(2, 5)

        def _set_up(self):
            if self.rules.market_size < 3 * self.players:
                raise BadInput("Too small a market.")

    spec = replace(BOOTH, game=Roomy)
    counts = [spec.player_counts(booth.Rules(market_size=size)) for size in (5, 9, 12)]
    assert counts == [[], [2, 3], [2, 3, 4]]


@pytest.mark.parametrize(
    ("mistake", "said"),
    [
        (lambda: Piece(colour="gray"), "no colour 'gray'. Did you mean grey?"),
        (lambda: Piece(colour=(1, 2, 3)), "no colour '(1, 2, 3)'. Choose from: red"),
        (lambda: Piece(seat="Red"), "seat is a whole number from 0, not 'Red'"),
        (lambda: Piece(move=booth.Pass), "with brackets like Roll(), not 'Pass'"),
        (lambda: Grid("Bar", [1, 1]), "Grid 'Bar' needs a list for its row, not '1'"),
        (lambda: Hand("Mine", None), "Hand 'Mine' needs a list for its cards"),
        (lambda: Dice("Roll", 4), "Dice 'Roll' needs a list for its faces, not '4'"),
        (lambda: Track("Race", 0, [0]), "needs a length above 0"),
        (lambda: Track("Race", 9, ["one"]), "needs a number for each seat"),
        (lambda: Network("Map", {"inn": 1}), "needs a dict of places by (x, y)"),
        (lambda: Network("Map", {(0, 0): 1}, [((0, 0), (0, 1))]), "joins two of its places"),
        (lambda: parts_in(None), "returned nothing"),
        (lambda: parts_in("a board"), "must return a list of Grid, Hand, Dice, Track, Tile or"),
        (lambda: parts_in([Tile("Pot", 1), 7]), "Item 2 of the board function's list is '7'"),
        (lambda: replace(BOOTH, board=[]), "a function that takes a turn, not '[]'"),
    ],
)
def test_a_mistake_in_a_board_is_named(mistake, said):
    with pytest.raises(BadInput, match=re.escape(said)):
        mistake()


def test_parts_take_any_iterable_and_one_part_needs_no_list():
    grid = Grid("Bar", (text for text in ("ab", "c")))
    assert grid.rows == (("a", "b"), ("c",))
    assert parts_in(grid) == parts_in(iter([grid])) == [grid]

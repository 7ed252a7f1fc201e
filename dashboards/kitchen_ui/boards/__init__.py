"""One folder for each game's board, named as the game is and offering `BOARD`."""

from importlib import import_module
from importlib.util import find_spec

from kitchen_core import Game
from kitchen_ui.boards.base import Board, Sight
from kitchen_ui.boards.plain import PlainBoard
from kitchen_ui.drawing.svg import to_svg


def board_for(game_id: str) -> Board:
    """A fresh board for the game; the plain one if it has none of its own."""
    name = f"{__name__}.{game_id}"
    if game_id.isidentifier() and find_spec(name) is not None:
        board: Board = getattr(import_module(name), "BOARD", PlainBoard)()
        return board
    return PlainBoard()


def picture_of(game: Game) -> str:
    """The board as an onlooker sees it, in SVG."""
    return to_svg(board_for(game.id).draw(Sight(game, watching=True)), game.clock)

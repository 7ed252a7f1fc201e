"""One folder for each game's board, named as the game is and offering `BOARD`."""

from importlib import import_module
from importlib.util import find_spec

from kitchen_core import BadInput, Game, registry
from kitchen_ui.boards.base import Board, Sight
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.drawing.svg import to_svg


def board_for(game_id: str, game_type: type[Game] | None = None) -> Board:
    """A fresh board for the game; the plain one if it has no folder here.

    `game_type` serves a game that has not been registered.
    """
    name = f"{__name__}.{game_id}"
    has_folder = game_id.isidentifier() and find_spec(name) is not None
    if has_folder and (own := getattr(import_module(name), "BOARD", None)):
        board: Board = own()
        return board
    from kitchen_ui.boards.plain import PlainBoard

    try:
        spec = registry.find(game_id)
    except BadInput:
        return PlainBoard(game_type)
    return PlainBoard(game_type or spec.game, spec.board)


def scene_of(game: Game) -> Scene:
    """The board as an onlooker sees it."""
    return board_for(game.id, type(game)).draw(Sight(game, watching=True))


def picture_of(game: Game) -> str:
    return to_svg(scene_of(game), game.clock)

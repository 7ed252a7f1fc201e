"""Kitchen Rally's board, map editor and table companion."""

from kitchen_ui.boards.rally.board import RallyBoard
from kitchen_ui.boards.rally.pictures import map_picture

BOARD = RallyBoard

__all__ = ["map_picture"]

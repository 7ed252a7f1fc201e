"""The board of Kitchen Rush."""

from kitchen_ui.boards.rush.board import RushBoard

BOARD = RushBoard

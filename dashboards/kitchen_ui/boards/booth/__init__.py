"""The Best Booth's board: a street of kiosks, a market stall and a dice tray."""

from kitchen_ui.boards.booth.board import BoothBoard

BOARD = BoothBoard

__all__ = ["BOARD"]

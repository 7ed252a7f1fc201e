"""Food Chain's board: the town, and a side panel that asks one thing at a time."""

from kitchen_ui.boards.chain.board import ChainBoard

BOARD = ChainBoard

__all__ = ["BOARD"]

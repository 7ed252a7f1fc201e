"""The street-food game's board, and the District Journey's screen."""

from kitchen_ui.boards.street.board import StreetBoard as BOARD  # noqa: N814

__all__ = ["BOARD"]

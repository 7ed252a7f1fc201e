"""The street-food game's board."""

from kitchen_ui.boards.street.board import StreetBoard as BOARD  # noqa: N814

__all__ = ["BOARD"]

"""A game's pages that are built from parts: a folder named as the game is, offering `EXTRAS`."""

from collections.abc import Mapping
from importlib import import_module
from importlib.util import find_spec

from kitchen_ui.boards.base import Extra


def extras_for(game_id: str) -> Mapping[str, Extra]:
    """By tab. Pages that need no part are in the board's own `extras`."""
    name = f"{__name__}.{game_id}"
    if game_id.isidentifier() and find_spec(name) is not None:
        extras: Mapping[str, Extra] = import_module(name).EXTRAS
        return extras
    return {}

"""The engine of Kitchen School: games, replays, the tutor and the lab. It draws nothing.

`docs/reference.md` lists the names that later releases keep.
"""

from typing import TYPE_CHECKING, Any

from kitchen_core.bots import Bot, Turn
from kitchen_core.errors import BadInput
from kitchen_core.game import Game, IllegalMove, Move
from kitchen_core.knobs import Rules, knob

if TYPE_CHECKING:
    from kitchen_core.formats.replays import Record

__all__ = ["BadInput", "Bot", "Game", "IllegalMove", "Move", "Record", "Rules", "Turn", "knob"]


def __getattr__(name: str) -> Any:
    # Replays need pydantic, which would double the command line's start-up time.
    if name == "Record":
        from kitchen_core.formats.replays import Record

        return Record
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

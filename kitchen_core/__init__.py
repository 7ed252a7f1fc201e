"""The engine of Kitchen School: games, replays, the tutor and the lab. It draws nothing."""

from kitchen_core.bots import Bot, Turn
from kitchen_core.errors import BadInput
from kitchen_core.game import Game, IllegalMove, Move
from kitchen_core.knobs import Rules, knob

__all__ = ["BadInput", "Bot", "Game", "IllegalMove", "Move", "Rules", "Turn", "knob"]

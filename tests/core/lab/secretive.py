"""A toy for the arena. Each bot's process imports it, so it is kept apart from the tests."""

from dataclasses import dataclass

from kitchen_core import Move
from tests.core.lab import toy


@dataclass(frozen=True)
class Dither(Move):
    pass


class Secretive(toy.Game):
    """It cannot be imagined, and a seat that dithers keeps the turn."""

    has_secrets = True
    move_types = (*toy.Game.move_types, Dither)

    def to_act(self):
        return [] if self.ending else [len(self.events) % self.players]

    def _candidates(self, seat):
        return [toy.Roll(), toy.Stay(), Dither()]

    def _apply(self, seat, move):
        if move != Dither():
            super()._apply(seat, move)

"""The decision that every piece on the map shares: where does it go?"""

from collections.abc import Iterable
from functools import lru_cache

from kitchen_core.chain.rules import bearings
from kitchen_core.chain.rules.agenda import Decision, Play
from kitchen_core.chain.rules.grid import Site, squares_of
from kitchen_core.chain.rules.moves import Place
from kitchen_core.chain.rules.roads import Squares
from kitchen_core.chain.rules.town import Town
from kitchen_core.game import Move, Refusal, refuse


class Placing(Decision):
    """Where does this piece go? Its `site` holds the ways round and the legal places."""

    accepts = (Place,)

    def __init__(self, seat: int, site: Site) -> None:
        self.seat, self.site = seat, site

    def squares(self, move: Place) -> Squares:
        """The squares that the piece would cover."""
        return self.site.shapes[move.turn].at(move.x, move.y)

    def in_words(self, town: Town, move: Place) -> list[str]:
        """Where the piece would be, and which way round."""
        return [*bearings.where(town, self.squares(move)), *self.way_round(move)]

    def way_round(self, move: Place) -> list[str]:
        return bearings.lie(self.site.shapes[move.turn])

    def waits(self, game: Play) -> bool:
        return bool(self.site)

    def candidates(self, game: Play) -> Iterable[Move]:
        return places_of(self.site)

    def objection(self, game: Play, move: Place) -> Refusal | None:
        fault = self.site.fault(move.x, move.y, move.turn)
        return refuse(self.rule, fault) if fault else None


def places_of(site: Site) -> list[Place]:
    return [move for turn, mask in enumerate(site.places) for move in _places(mask, turn)]


@lru_cache(maxsize=256)
def _places(mask: int, turn: int) -> list[Place]:
    return [Place(x, y, turn) for x, y in squares_of(mask)]

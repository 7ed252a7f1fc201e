"""The Best Booth in numbers. Seats are counted from one's own, so one policy suits them all."""

from collections.abc import Mapping, Sequence

from kitchen_core import encoding
from kitchen_core.booth.rules import moves
from kitchen_core.booth.rules.catalogue import catalogue_of
from kitchen_core.booth.rules.knobs import UPGRADES, Rules
from kitchen_core.booth.rules.pieces import OWED, TAKING
from kitchen_core.booth.rules.state import (
    BUYING,
    CHARGING,
    DECIDING,
    ROLLING,
    SWAPPING,
    View,
    rivals_of,
)
from kitchen_core.encoding import one_hot
from kitchen_core.game import Move

_STAGES = ROLLING, DECIDING, CHARGING, SWAPPING, BUYING


class Encoding(encoding.Encoding[Rules, View]):
    def __init__(self, rules: Rules, players: int) -> None:
        super().__init__(rules, players)
        self.products = tuple(catalogue_of(rules).products)

    def moves(self, seat: int) -> Sequence[Move]:
        rivals = rivals_of(seat, self.players)
        return [
            *(moves.ONE_DIE, moves.TWO_DICE, moves.KEEP, moves.REROLL, moves.BOOST, moves.PASS),
            *map(moves.Upgrade, UPGRADES),
            *map(moves.Buy, self.products),
            *map(moves.Charge, rivals),
            moves.NO_SWAP,
            *map(moves.Offer, self.products),
            *(moves.Take(rival, name) for rival in rivals for name in self.products),
        ]

    def numbers(self, view: View, seat: int) -> Mapping[str, Sequence[float]]:
        seats, products = (seat, *rivals_of(seat, self.players)), self.products
        booths = [view.booths[each] for each in seats]
        return {
            "coins": [booth.coins for booth in booths],
            "spent": [booth.spent for booth in booths],
            "upgrades": [name in booth.upgrades for booth in booths for name in UPGRADES],
            "cards": [booth.cards.get(name, 0) for booth in booths for name in products],
            "last_dice": [booth.dice for booth in booths],
            "extra_turn": [booth.extra_turn == each for booth in booths for each in (OWED, TAKING)],
            "misses_a_turn": [booth.misses_a_turn for booth in booths],
            "market": [view.market.get(name, 0) for name in products],
            "deck_size": [view.deck_size],
            "round": [view.round],
            "seat": [seat],
            "roller": one_hot(view.roller, seats),
            "stage": one_hot(view.stage, _STAGES),
            "dice": (*view.dice, 0, 0)[:2],
            "number": [view.number],
            "goes_again": [view.goes_again],
            "purple": one_hot(view.purple and view.purple.name, products),
            "offered": one_hot(view.offered, products),
        }

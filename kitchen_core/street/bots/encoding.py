"""The street game in numbers. One's own stall comes first, so one policy suits both seats."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations

from kitchen_core import encoding
from kitchen_core.encoding import one_hot
from kitchen_core.game import Move
from kitchen_core.street.rules import moves
from kitchen_core.street.rules.cards import BASICS, INGREDIENTS, KINDS
from kitchen_core.street.rules.knobs import Rules
from kitchen_core.street.rules.pieces import Guest
from kitchen_core.street.rules.state import View

_NOBODY = [0] * (len(BASICS) + len(KINDS) + 4)


class Encoding(encoding.Encoding[Rules, View]):
    def moves(self, seat: int) -> Sequence[Move]:
        rules = self.rules
        counter, line = range(rules.counter_cards), range(rules.line_length)
        places = [(slot, False) for slot in line]
        places += [(slot, True) for slot in range(rules.reserve_limit)]
        # Even on a street with no Spice, since a tool or a rule of one's own can bring some.
        keeps = {
            keep
            for customer in rules.customer_deck
            for size in range(len(customer.recipe) + 1)
            for keep in combinations(customer.recipe, size)
        }
        return [
            *(moves.END_TURN, moves.DRAW),
            *map(moves.Take, counter),
            *map(moves.Coupon, counter),
            *map(moves.Reserve, line),
            *map(moves.Discard, INGREDIENTS),
            *map(moves.HurryUp, line),
            *map(moves.PantryKey, BASICS),
            *(moves.SpicePouch(), moves.DoubleServe()),
            *(moves.Serve(*place, keep) for keep in sorted(keeps) for place in places),
        ]

    def numbers(self, view: View, seat: int) -> Mapping[str, Sequence[float]]:
        rules, turn, stalls = self.rules, view.turn, (view.stall, view.rival)
        counter = [*view.counter, *[""] * rules.counter_cards][: rules.counter_cards]
        return {
            "hand": _counts(view.hand),
            "counter": [card == each for card in counter for each in INGREDIENTS],
            "line": _guests(view, view.line, rules.line_length),
            "reserved": [n for s in stalls for n in _guests(view, s.reserved, rules.reserve_limit)],
            "score": [stall.score for stall in stalls],
            "served": [stall.served for stall in stalls],
            "last_served_in": [stall.last_served_in for stall in stalls],
            "coupons": [stall.coupons for stall in stalls],
            "leftovers": [stall.leftovers for stall in stalls],
            "hand_size": [view.hand_sizes[seat], view.hand_sizes[1 - seat]],
            "hand_limit": [stall.hand_limit for stall in stalls],
            "seen": [count for stall in stalls for count in _counts(stall.seen)],
            "tools": [verb.tool in stall.verbs for stall in stalls for verb in moves.VERBS],
            "discards": _counts(view.discards),
            "deck_size": [view.deck_size],
            "round": [view.round],
            "evening": [view.evening],
            "seat": [seat],
            "turn": [turn.seat == seat, turn.takes_left, turn.serves_left],
            "done": [turn.took, turn.reserved, turn.used_coupon, turn.served, turn.discarded],
        }


def _counts(cards: Sequence[str], kinds: Iterable[str] = INGREDIENTS) -> list[int]:
    return [cards.count(kind) for kind in kinds]


def _guests(view: View, guests: Sequence[Guest], places: int) -> list[int]:
    numbers: list[int] = []
    for guest in guests[:places]:
        numbers += _counts(guest.customer.recipe, BASICS)
        numbers += one_hot(guest.customer.kind, KINDS)
        numbers += guest.patience, guest.arrived, view.pay(guest), view.short_by(guest)
    return numbers + _NOBODY * (places - len(guests))

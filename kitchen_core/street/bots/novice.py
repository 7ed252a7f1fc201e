"""The Journeyman, which is this game's novice."""

from kitchen_core.bots import Turn
from kitchen_core.game import Move
from kitchen_core.street.bots.apprentice import Apprentice
from kitchen_core.street.rules.cards import SPICE, plus, short_by
from kitchen_core.street.rules.moves import COUPONS, DRAW, RESERVES, TAKES
from kitchen_core.street.rules.pieces import Guest
from kitchen_core.street.rules.state import View


class Journeyman(Apprentice):
    """Collects for one customer at a time, and reserves a rich one who would leave too soon."""

    def take(self, turn: Turn[View]) -> Move:
        view = turn.view
        if not view.turn.took and len(view.stall.reserved) < view.rules.reserve_limit:
            for slot, guest in enumerate(view.line):
                if self.would_reserve(view, guest) and not turn.why_not(RESERVES[slot]):
                    return RESERVES[slot]
        target = self.target(view)
        needed = view.lacks(target) if target else ()
        for slot, card in sorted(enumerate(view.counter), key=lambda each: each[1] != SPICE):
            if card in needed or card == SPICE:
                return TAKES[slot]
        if not needed:
            for slot, card in enumerate(view.counter):
                if card not in view.hand:
                    return TAKES[slot]
        return DRAW

    def would_reserve(self, view: View, guest: Guest) -> bool:
        short, takes = view.short_by(guest), view.rules.takes_per_turn
        would_leave = short > guest.patience * takes
        worth_it = len(guest.customer.recipe) >= 4 and self.wants(view, guest)
        return worth_it and would_leave and short <= 2 * takes and view.turns_left() > short

    def serve(self, view: View) -> Move | None:
        move = super().serve(view)
        if move or not view.coupon_at_hand:
            return move
        for guest in sorted(view.guests, key=view.pay, reverse=True):
            if view.short_by(guest) == 1 and self.wants(view, guest):
                for slot, card in enumerate(view.counter):
                    if not short_by(plus(view.hand, card), guest.customer.recipe):
                        return COUPONS[slot]
        return None

    def spare_coupons(self, view: View) -> int:
        return min(1, view.stall.coupons)

"""The three rivals that follow a plan, and three single-minded styles for the lab."""

from kitchen_core.bots import Bot, Turn
from kitchen_core.game import Move
from kitchen_core.street.bots.reasons import reason
from kitchen_core.street.rules.cards import SPICE, minus, plus, short_by
from kitchen_core.street.rules.legality import COUPONS, DISCARDS, DRAW, RESERVES, TAKES
from kitchen_core.street.rules.mistakes import coupon_at_hand
from kitchen_core.street.rules.moves import EndTurn
from kitchen_core.street.rules.state import Guest, View


class Apprentice(Bot):
    """Always draws from the deck, never uses coupons, and serves whoever it can."""

    def choose(self, turn: Turn) -> Move:
        view: View = turn.view
        if view.turn.takes_left:
            return self.take(turn)
        if view.turn.serves_left and not view.turn.discarded and (move := self.serve(view)):
            return move
        if view.over_limit:
            return DISCARDS[self.least_useful(view)]
        return self.end_turn(view)

    def explain(self, turn: Turn, move: Move) -> str:
        return f"{turn.describe(move)}. {reason(turn.view, move, self.target(turn.view))}"

    def take(self, turn: Turn) -> Move:
        return DRAW

    def serve(self, view: View) -> Move | None:
        ready = [g for g in view.guests if not view.short_by(g) and self.wants(view, g)]
        return view.serve(max(ready, key=view.pay)) if ready else None

    def wants(self, view: View, guest: Guest) -> bool:
        return True

    def target(self, view: View) -> Guest | None:
        """The customer with the most points for each card still needed, if there is time."""
        best, best_rate = None, 0.0
        for guest in view.guests:
            short, turns = view.short_by(guest), view.turns_left(guest)
            cards = view.turn.takes_left + turns * view.rules.takes_per_turn
            in_time = short <= cards + self.spare_coupons(view) and (turns or view.turn.serves_left)
            if in_time and self.wants(view, guest):
                rate = view.pay(guest) / (short + 1)
                if rate > best_rate:
                    best, best_rate = guest, rate
        return best

    def spare_coupons(self, view: View) -> int:
        return 0

    def least_useful(self, view: View) -> str:
        target = self.target(view)
        spare = minus(view.hand, target.customer.recipe) if target else view.hand
        return max(spare or view.hand, key=lambda card: (card != SPICE, view.hand.count(card)))

    def end_turn(self, view: View) -> Move:
        """Say what it is collecting for: the best customer who will still be there."""
        staying = [g for g in view.guests if view.turns_left(g)]
        liked = [g for g in staying if self.wants(view, g)] or staying
        aim = max(liked, key=lambda g: self.appeal(view, g), default=None)
        return EndTurn(aim.ticket if aim else None)

    def appeal(self, view: View, guest: Guest) -> tuple[bool, float]:
        short = view.short_by(guest)
        cards = view.turns_left(guest) * view.rules.takes_per_turn + self.spare_coupons(view)
        return short <= cards, view.pay(guest, 1) / (short + 1)


class Journeyman(Apprentice):
    """Collects for one customer at a time, and reserves a rich one who would leave too soon."""

    def take(self, turn: Turn) -> Move:
        view: View = turn.view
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
        if move or not coupon_at_hand(view):
            return move
        for guest in sorted(view.guests, key=view.pay, reverse=True):
            if view.short_by(guest) == 1 and self.wants(view, guest):
                for slot, card in enumerate(view.counter):
                    if not short_by(plus(view.hand, card), guest.customer.recipe):
                        return COUPONS[slot]
        return None

    def spare_coupons(self, view: View) -> int:
        return min(1, view.stall.coupons)


class Master(Journeyman):
    """Keeps a varied hand, and passes up the smallest recipes by day. Never reserves."""

    def take(self, turn: Turn) -> Move:
        view: View = turn.view
        target = self.target(view)
        needed = view.lacks(target) if target else ()
        merit = [(card == SPICE, card in needed, card not in view.hand) for card in view.counter]
        best = max(merit)
        return TAKES[merit.index(best)] if any(best) else DRAW

    def wants(self, view: View, guest: Guest) -> bool:
        small = len(guest.customer.recipe) == 2
        return not small or view.evening or not view.turns_left() or view.over_limit > 0


class SmallRecipes(Journeyman):
    """Goes for the smallest recipe on show, and never reserves."""

    def wants(self, view: View, guest: Guest) -> bool:
        smallest = min([len(each.customer.recipe) for each in view.guests])
        return len(guest.customer.recipe) == smallest or not view.turns_left()

    def would_reserve(self, view: View, guest: Guest) -> bool:
        return False


class BigRecipes(Journeyman):
    """Waits for recipes of four or more, unless its hand is full or the game is ending."""

    def wants(self, view: View, guest: Guest) -> bool:
        return len(guest.customer.recipe) >= 4 or view.over_limit > 0 or not view.turns_left()

    def would_reserve(self, view: View, guest: Guest) -> bool:
        return False


class EveningSaver(Journeyman):
    """Reserves a big customer by day, and serves them only in the evening rush."""

    def wants(self, view: View, guest: Guest) -> bool:
        return view.evening or not view.turns_left() or guest not in view.stall.reserved

    def would_reserve(self, view: View, guest: Guest) -> bool:
        last_call = view.round >= view.rules.first_rush_round - 2
        return not view.evening and len(guest.customer.recipe) >= (3 if last_call else 4)

"""The Apprentice, the gentlest rival. The other bots build on its turn."""

from kitchen_core.bots import Bot, Turn
from kitchen_core.game import Move
from kitchen_core.street.bots.reasons import reason
from kitchen_core.street.rules.cards import SPICE, minus
from kitchen_core.street.rules.moves import DISCARDS, DRAW, EndTurn
from kitchen_core.street.rules.pieces import Guest
from kitchen_core.street.rules.state import View


class Apprentice(Bot[View]):
    """Always draws from the deck, never uses coupons, and serves whoever it can."""

    def choose(self, turn: Turn[View]) -> Move:
        view = turn.view
        if view.turn.takes_left:
            return self.take(turn)
        if view.turn.serves_left and not view.turn.discarded and (move := self.serve(view)):
            return move
        if view.over_limit:
            return DISCARDS[self.least_useful(view)]
        return self.end_turn(view)

    def explain(self, turn: Turn[View], move: Move) -> str:
        return f"{turn.describe(move)}. {reason(turn.view, move, self.target(turn.view))}"

    def take(self, turn: Turn[View]) -> Move:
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

"""The Master, a rival between the novice and the expert, and the lab's usual bot."""

from kitchen_core.bots import Turn
from kitchen_core.game import Move
from kitchen_core.street.bots.novice import Journeyman
from kitchen_core.street.rules.cards import SPICE
from kitchen_core.street.rules.moves import DRAW, TAKES
from kitchen_core.street.rules.pieces import Guest
from kitchen_core.street.rules.state import View


class Master(Journeyman):
    """Keeps a varied hand, and passes up the smallest recipes by day. Never reserves."""

    def take(self, turn: Turn[View]) -> Move:
        view = turn.view
        target = self.target(view)
        needed = view.lacks(target) if target else ()
        merit = [(card == SPICE, card in needed, card not in view.hand) for card in view.counter]
        best = max(merit)
        return TAKES[merit.index(best)] if any(best) else DRAW

    def wants(self, view: View, guest: Guest) -> bool:
        small = len(guest.customer.recipe) == 2
        return not small or view.evening or not view.turns_left() or view.over_limit > 0

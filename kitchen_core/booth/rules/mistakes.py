"""Legal moves that the rules will make you regret."""

from kitchen_core.booth.rules.cards import FACES, GREEN, PURPLE
from kitchen_core.booth.rules.knobs import EMPLOYEE
from kitchen_core.booth.rules.moves import Buy, Charge, Pass, Upgrade
from kitchen_core.booth.rules.paying import takings
from kitchen_core.booth.rules.state import State
from kitchen_core.game import Move, Refusal, refuse


def warning(state: State, seat: int, move: Move) -> Refusal | None:
    booth, catalogue = state.booths[seat], state.catalogue
    if isinstance(move, Buy | Pass) and len(booth.upgrades) + 1 == state.rules.upgrades_to_win:
        for other in state.legal_moves(seat):
            if isinstance(other, Upgrade):
                return refuse("winning", "could_win", upgrade=other.name)
    if isinstance(move, Buy):
        card = catalogue.products[move.product]
        if not catalogue.works(card, booth):
            return refuse("freezer", "asleep", product=card.name, upgrade=card.needs)
        rollers = [booth] if card.colour in (GREEN, PURPLE) else state.booths
        if card.roll_from > FACES and not any(EMPLOYEE in b.upgrades for b in rollers):
            return refuse("employee", "out_of_reach", product=card.name, number=card.roll_from)
        if card.per and card.colour != PURPLE and not catalogue.count(card, booth):
            return refuse("combos", "nothing", product=card.name, counted=card.per)
    if isinstance(move, Charge):
        paid = takings(state.view(seat), seat, state.purples[0])
        if paid[move.rival] < max(paid.values()):
            return refuse("short", "poor_rival", paid=paid[move.rival])
    return None

"""Legal moves that the rules will make you regret."""

from kitchen_core.game import Move, Refusal, refuse
from kitchen_core.street.rules.cards import minus, plus, short_by
from kitchen_core.street.rules.moves import Discard, Draw, EndTurn, Reserve
from kitchen_core.street.rules.pieces import Guest
from kitchen_core.street.rules.state import State, View


def warning(state: State, seat: int, move: Move) -> Refusal | None:
    """Only what is plainly worse than another move: waiting for more points is a fair choice."""
    view, turn = state.view(seat), state.turn
    ready = [g for g in view.guests if not view.short_by(g)] if turn.serves_left else []
    last_round = not view.turns_left()
    match move:
        case Reserve(slot):
            guest = view.line[slot]
            turns = view.turns_left()
            cards = turns * view.rules.takes_per_turn + min(turns, view.stall.coupons)
            blocks = guest == view.aim_of(1 - seat)
            # With no serve to lose in the last round, one card fewer can even win a tie.
            costs = not last_round or (not ready and _one_card_away(view))
            if costs and not blocks and view.short_by(guest) > cards + len(view.stall.verbs):
                return refuse("reserve", "no_time", name=guest.customer.name)
        case Draw() if turn.takes_left == 1 and not ready:
            found = _one_card_away(view)
            if (
                found
                and not view.coupon_at_hand
                and (view.evening or len(found[1].customer.recipe) > 2)
            ):
                return refuse("take", "on_counter", card=found[0], name=found[1].customer.name)
        case Discard() if ready and not turn.discarded:
            return refuse("hand_limit", "serve_first", name=ready[0].customer.name)
        case Discard(card) if not last_round:
            spare = minus(view.hand, tuple(dict.fromkeys(view.hand)))
            wanted = any(card in guest.customer.recipe for guest in view.guests)
            if spare and wanted and card not in spare:
                return refuse("hand_limit", "only_copy", card=card)
        case EndTurn() if ready and last_round and not turn.discarded:
            return refuse("winning", "last_chance", points=max(map(view.pay, ready)))
        case EndTurn() if last_round and turn.serves_left and view.coupon_at_hand:
            if found := _one_card_away(view):
                return refuse("coupon", "unused", card=found[0], name=found[1].customer.name)
    return None


def _one_card_away(view: View) -> tuple[str, Guest] | None:
    for guest in sorted(view.guests, key=view.pay, reverse=True):
        for card in view.counter:
            if not short_by(plus(view.hand, card), guest.customer.recipe):
                return card, guest
    return None

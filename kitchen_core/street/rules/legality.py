"""What is legal: the moves worth trying at each stage, and what each rule has against a move."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import combinations

from kitchen_core.errors import quoted
from kitchen_core.game import ByKind, Move, Refusal, refuse
from kitchen_core.street.rules.cards import BASICS, SPICE, Cards, minus, payment, short_by
from kitchen_core.street.rules.moves import (
    COUPONS,
    DISCARDS,
    DRAW,
    END_TURN,
    RESERVES,
    SERVES,
    SLOTS,
    TAKES,
    Coupon,
    Discard,
    DoubleServe,
    Draw,
    EndTurn,
    HurryUp,
    PantryKey,
    Reserve,
    Serve,
    SpicePouch,
    Take,
    Verb,
)
from kitchen_core.street.rules.pieces import Guest, Stall
from kitchen_core.street.rules.state import State

#: By the number of cards on the counter.
_WAYS_TO_TAKE: list[tuple[Move, ...]] = [(*TAKES[:cards], DRAW) for cards in range(len(SLOTS) + 1)]
_VERBS = (*map(HurryUp, SLOTS), *map(PantryKey, BASICS), SpicePouch(), DoubleServe())


def candidates(state: State, seat: int) -> Sequence[Move]:
    """A turn has two stages: taking, and all that follows it."""
    stall, turn = state.stalls[seat], state.turn
    if turn.takes_left:
        moves = _WAYS_TO_TAKE[len(state.counter)]
        if len(stall.reserved) < state.rules.reserve_limit:
            moves += RESERVES[: len(state.line)]
    else:
        hand = state.hands[seat]
        moves = ()
        if turn.serves_left and not turn.discarded:
            moves = _serves(hand, state.line, False)
            if stall.reserved:
                moves += _serves(hand, stall.reserved, True)
        if stall.coupons and not (turn.used_coupon or turn.reserved):
            moves += COUPONS[: len(state.counter)]
        moves += _discards(hand) if len(hand) > stall.hand_limit else (END_TURN,)
    if stall.verbs:
        moves += _ways_to_use(stall.verbs)
    return moves


def _serves(hand: Cards, guests: Sequence[Guest], reserved: bool) -> tuple[Serve, ...]:
    """Most customers are out of reach on most turns, so only the rest are worth trying."""
    serves: tuple[Serve, ...] = ()
    for slot, guest in enumerate(guests):
        if short_by(hand, guest.customer.recipe):
            continue
        serves += (SERVES[reserved][slot],)
        if SPICE in hand:
            for keep in _ways_to_keep(hand, guest.customer.recipe):
                serves += (Serve(slot, reserved, keep),)
    return serves


def _ways_to_keep(hand: Cards, recipe: Cards) -> Iterable[Cards]:
    """Each choice of cards to keep back by paying with Spice instead."""
    paid = payment(hand, recipe)
    real = [card for card in paid if card != SPICE]
    spare_spices = hand.count(SPICE) - paid.count(SPICE)
    counts = range(1, spare_spices + 1)
    return dict.fromkeys(keep for count in counts for keep in combinations(real, count))


@lru_cache(maxsize=2**12)
def _discards(hand: Cards) -> tuple[Discard, ...]:
    return tuple(DISCARDS[card] for card in dict.fromkeys(hand))


def _ways_to_use(tools: Sequence[str]) -> tuple[Verb, ...]:
    return tuple(move for move in _VERBS if move.tool in tools)


def objection(state: State, seat: int, move: Move) -> Refusal | None:
    return _OBJECTIONS[type(move)](state, seat, move)


def draw(state: State, seat: int, move: Move) -> Refusal | None:
    if state.turn.takes_left:
        return None
    if state.turn.reserved:
        return refuse("reserve", "instead_of_taking")
    return refuse("lunch" if state.rules.takes_per_turn > 1 else "take", "already_took")


def take(state: State, seat: int, move: Take) -> Refusal | None:
    if type(move.slot) is not int or not 0 <= move.slot < len(state.counter):
        return refuse("take", "no_such_card")
    return None if state.turn.takes_left else draw(state, seat, move)


def reserve(state: State, seat: int, move: Reserve) -> Refusal | None:
    if type(move.slot) is not int or not 0 <= move.slot < len(state.line):
        return refuse("serve", "no_such_customer")
    if len(state.stalls[seat].reserved) >= state.rules.reserve_limit:
        return refuse("reserve", "no_room")
    if state.turn.took or state.turn.reserved:
        return refuse("reserve", "too_late")
    if state.line[move.slot].customer.kind == "regular":
        return refuse("regular", "stays")
    return None


def coupon(state: State, seat: int, move: Coupon) -> Refusal | None:
    turn = state.turn
    if type(move.slot) is not int or not 0 <= move.slot < len(state.counter):
        return refuse("take", "no_such_card")
    if not state.stalls[seat].coupons:
        return refuse("coupon", "none_left")
    if turn.reserved:
        return refuse("coupon", "reserved")
    if turn.takes_left:
        return refuse("coupon", "too_early")
    if turn.used_coupon:
        return refuse("coupon", "one_a_turn")
    if turn.served or turn.discarded:
        return refuse("coupon", "too_late")
    return None


def serve(state: State, seat: int, move: Serve) -> Refusal | None:
    turn, hand = state.turn, state.hands[seat]
    guests = state.stalls[seat].reserved if move.reserved else state.line
    if type(move.slot) is not int or not 0 <= move.slot < len(guests):
        return (
            refuse("reserve", "not_yours") if move.reserved else refuse("serve", "no_such_customer")
        )
    if turn.takes_left:
        return _take_first(state)
    if not turn.serves_left:
        return refuse("one_serve", "served")
    if turn.discarded:
        return refuse("hand_limit", "closing")
    customer = guests[move.slot].customer
    if short_by(hand, customer.recipe):
        reason = "lacking_with_spice" if SPICE in hand else "lacking"
        return refuse("serve", reason, name=customer.name, cards=minus(customer.recipe, hand))
    return None if move.keep == () else _against_keeping(hand, customer.recipe, move.keep)


def _against_keeping(hand: Cards, recipe: Cards, keep: Cards) -> Refusal | None:
    real = minus(payment(hand, recipe), (SPICE,) * len(hand))
    if type(keep) is not tuple or any(
        keep.count(card) > real.count(card) for card in keep[: len(real) + 1]
    ):
        return refuse("spice", "not_in_recipe")
    if len(payment(hand, recipe, keep)) < len(recipe):
        return refuse("spice", "too_few")
    return None


def _take_first(state: State) -> Refusal:
    return refuse("lunch", "take_again") if state.turn.took else refuse("take", "take_first")


def discard(state: State, seat: int, move: Discard) -> Refusal | None:
    if state.turn.takes_left:
        return _take_first(state)
    hand, limit = state.hands[seat], state.stalls[seat].hand_limit
    if len(hand) <= limit:
        return refuse("hand_limit", "within", limit=limit)
    if move.card not in hand:
        return refuse("hand_limit", "not_held", given=quoted(move.card))
    return None


def end_turn(state: State, seat: int, move: EndTurn) -> Refusal | None:
    if state.turn.takes_left:
        return _take_first(state)
    stall, held = state.stalls[seat], len(state.hands[seat])
    if held > stall.hand_limit:
        extra = held - stall.hand_limit
        return refuse("hand_limit", "over", held=held, limit=stall.hand_limit, extra=extra)
    return None if move.aim is None else _against_aim(state, stall, move.aim)


def _against_aim(state: State, stall: Stall, ticket: int) -> Refusal | None:
    tickets = [guest.ticket for guest in (*state.line, *stall.reserved)]
    return None if ticket in tickets else refuse("serve", "no_such_customer")


def verb(state: State, seat: int, move: Verb) -> Refusal | None:
    stall, turn = state.stalls[seat], state.turn
    if move.tool not in stall.verbs:
        owned = any(perk.id == move.tool for perk in state.rules.perks[seat])
        return refuse("verbs", "used" if owned else "not_owned", tool=move.tool)
    if turn.discarded:
        return refuse("hand_limit", "closing")
    match move:
        case HurryUp(slot) if type(slot) is not int or not 0 <= slot < len(state.line):
            return refuse("serve", "no_such_customer")
        case PantryKey(card) if card not in BASICS:
            return refuse("verbs", "not_in_pantry")
        case DoubleServe() if turn.serves_left:
            return refuse("verbs", "serve_first")
        case DoubleServe():
            guests = (*state.line, *stall.reserved)
            if all(short_by(state.hands[seat], guest.customer.recipe) for guest in guests):
                return refuse("verbs", "nobody_ready")
    return None


_OBJECTIONS: ByKind[Callable[..., Refusal | None]] = ByKind({
    Take: take,
    Draw: draw,
    Reserve: reserve,
    Coupon: coupon,
    Serve: serve,
    Discard: discard,
    EndTurn: end_turn,
    HurryUp: verb,
    PantryKey: verb,
    SpicePouch: verb,
    DoubleServe: verb,
})  # fmt: skip

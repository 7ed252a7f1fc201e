"""What is legal: one function for each kind of move, and the list of those that pass."""

from collections.abc import Callable
from functools import lru_cache
from itertools import combinations
from typing import TYPE_CHECKING, Any

from kitchen_core.errors import quoted
from kitchen_core.game import Move, Refusal, refuse
from kitchen_core.street.rules.cards import (
    BASICS,
    INGREDIENTS,
    SPICE,
    Cards,
    minus,
    payment,
    short_by,
)
from kitchen_core.street.rules.labels import listed, perk_name
from kitchen_core.street.rules.moves import (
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

if TYPE_CHECKING:
    from kitchen_core.street.rules.game import Game

_SLOTS = range(6)
TAKES = [Take(slot) for slot in _SLOTS]
COUPONS = [Coupon(slot) for slot in _SLOTS]
RESERVES = [Reserve(slot) for slot in _SLOTS]
DISCARDS = {card: Discard(card) for card in INGREDIENTS}
_ALL_KINDS = {*INGREDIENTS}
DRAW, END_TURN = Draw(), EndTurn()
_WAYS_TO_TAKE = [(*TAKES[:size], DRAW) for size in range(len(_SLOTS) + 1)]
_VERBS = (*map(HurryUp, _SLOTS), *map(PantryKey, BASICS), SpicePouch(), DoubleServe())


def legal_moves(game: "Game", seat: int) -> list[Move]:
    """The moves with no objection, built directly because random play spends most time here."""
    turn = game.turn
    stall = game.stalls[seat]
    moves: list[Move]
    if turn.takes_left:
        moves = [*_WAYS_TO_TAKE[len(game.counter)]]
        if len(stall.reserved) < game.rules.reserve_limit and not (turn.took or turn.reserved):
            for slot, guest in enumerate(game.line):
                if guest.customer.kind != "regular":
                    moves.append(RESERVES[slot])
    else:
        hand, moves = game.hands[seat], []
        if turn.serves_left and not turn.discarded:
            # Most customers want a kind that is not in hand, which is quick to see.
            kinds = _ALL_KINDS if SPICE in hand else {*hand}
            for slot, guest in enumerate(game.line):
                if kinds.issuperset(recipe := guest.customer.recipe):
                    moves += _ways_to_serve(hand, recipe, slot, False)
            for slot, guest in enumerate(stall.reserved):
                if kinds.issuperset(recipe := guest.customer.recipe):
                    moves += _ways_to_serve(hand, recipe, slot, True)
        if stall.coupons and not _coupon(game, seat, COUPONS[0]):
            moves += COUPONS[: len(game.counter)]
        moves += _discards(hand) if len(hand) > stall.hand_limit else (END_TURN,)
    if stall.verbs:
        moves += [move for move in _VERBS if not _verb(game, seat, move)]
    return moves


@lru_cache(maxsize=2**15)
def _ways_to_serve(hand: Cards, recipe: Cards, slot: int, reserved: bool) -> tuple[Serve, ...]:
    if short_by(hand, recipe):
        return ()
    paid = payment(hand, recipe)
    real = [card for card in paid if card != SPICE]
    spare_spices = hand.count(SPICE) - paid.count(SPICE)
    keeps = (keep for count in range(spare_spices + 1) for keep in combinations(real, count))
    return tuple(Serve(slot, reserved, keep) for keep in dict.fromkeys(keeps))


@lru_cache(maxsize=2**12)
def _discards(hand: Cards) -> tuple[Discard, ...]:
    return tuple(DISCARDS[card] for card in dict.fromkeys(hand))


def _no_slot(slot: int, size: int) -> bool:
    return type(slot) is not int or not 0 <= slot < size


def _draw(game: "Game", seat: int, move: Move) -> Refusal | None:
    if game.turn.takes_left:
        return None
    if game.turn.reserved:
        return refuse("reserve", "instead_of_taking")
    return refuse("lunch" if game.rules.takes_per_turn > 1 else "take", "already_took")


def _take(game: "Game", seat: int, move: Take) -> Refusal | None:
    if _no_slot(move.slot, len(game.counter)):
        return refuse("take", "no_such_card")
    return None if game.turn.takes_left else _draw(game, seat, move)


def _take_first(game: "Game") -> Refusal:
    return refuse("lunch", "take_again") if game.turn.took else refuse("take", "take_first")


def _reserve(game: "Game", seat: int, move: Reserve) -> Refusal | None:
    if _no_slot(move.slot, len(game.line)):
        return refuse("serve", "no_such_customer")
    if len(game.stalls[seat].reserved) >= game.rules.reserve_limit:
        return refuse("reserve", "no_room")
    if game.turn.took or game.turn.reserved:
        return refuse("reserve", "too_late")
    if game.line[move.slot].customer.kind == "regular":
        return refuse("regular", "stays")
    return None


def _coupon(game: "Game", seat: int, move: Coupon) -> Refusal | None:
    turn = game.turn
    if _no_slot(move.slot, len(game.counter)):
        return refuse("take", "no_such_card")
    if not game.stalls[seat].coupons:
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


def _serve(game: "Game", seat: int, move: Serve) -> Refusal | None:
    turn, hand = game.turn, game.hands[seat]
    guests = game.stalls[seat].reserved if move.reserved else game.line
    if _no_slot(move.slot, len(guests)):
        return (
            refuse("reserve", "not_yours") if move.reserved else refuse("serve", "no_such_customer")
        )
    if turn.takes_left:
        return _take_first(game)
    if not turn.serves_left:
        return refuse("one_serve", "served")
    if turn.discarded:
        return refuse("hand_limit", "closing")
    customer = guests[move.slot].customer
    if short_by(hand, customer.recipe):
        lacking = listed(minus(customer.recipe, hand))
        reason = "lacking_with_spice" if SPICE in hand else "lacking"
        return refuse("serve", reason, name=customer.name, cards=lacking)
    if move.keep != ():
        real = minus(payment(hand, customer.recipe), (SPICE,) * len(hand))
        keep = move.keep if type(move.keep) is tuple else (None,)
        if any(keep.count(card) > real.count(card) for card in keep[: len(real) + 1]):
            return refuse("spice", "not_in_recipe")
        if len(payment(hand, customer.recipe, move.keep)) < len(customer.recipe):
            return refuse("spice", "too_few")
    return None


def _discard(game: "Game", seat: int, move: Discard) -> Refusal | None:
    if game.turn.takes_left:
        return _take_first(game)
    if len(game.hands[seat]) <= game.stalls[seat].hand_limit:
        return refuse("hand_limit", "within", limit=game.stalls[seat].hand_limit)
    if move.card not in game.hands[seat]:
        return refuse("hand_limit", "not_held", card=quoted(move.card))
    return None


def _end_turn(game: "Game", seat: int, move: EndTurn) -> Refusal | None:
    if game.turn.takes_left:
        return _take_first(game)
    stall, held = game.stalls[seat], len(game.hands[seat])
    if held > stall.hand_limit:
        extra = held - stall.hand_limit
        return refuse("hand_limit", "over", held=held, limit=stall.hand_limit, extra=extra)
    if move.aim is not None and move.aim not in [g.ticket for g in (*game.line, *stall.reserved)]:
        return refuse("serve", "no_such_customer")
    return None


def _verb(game: "Game", seat: int, move: Verb) -> Refusal | None:
    stall, turn = game.stalls[seat], game.turn
    if move.tool not in stall.verbs:
        owned = any(perk.id == move.tool for perk in game.rules.perks[seat])
        return refuse("verbs", "used" if owned else "not_owned", tool=perk_name(move.tool))
    if turn.discarded:
        return refuse("hand_limit", "closing")
    match move:
        case HurryUp(slot) if _no_slot(slot, len(game.line)):
            return refuse("serve", "no_such_customer")
        case PantryKey(card) if card not in BASICS:
            return refuse("verbs", "not_in_pantry")
        case DoubleServe() if turn.serves_left:
            return refuse("verbs", "serve_first")
        case DoubleServe():
            guests = (*game.line, *stall.reserved)
            if all(short_by(game.hands[seat], guest.customer.recipe) for guest in guests):
                return refuse("verbs", "nobody_ready")
    return None


OBJECTIONS: dict[type[Move], Callable[["Game", int, Any], Refusal | None]] = {
    Take: _take,
    Draw: _draw,
    Reserve: _reserve,
    Coupon: _coupon,
    Serve: _serve,
    Discard: _discard,
    EndTurn: _end_turn,
    HurryUp: _verb,
    PantryKey: _verb,
    SpicePouch: _verb,
    DoubleServe: _verb,
}

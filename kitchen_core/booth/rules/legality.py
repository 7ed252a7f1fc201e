"""What is legal: the moves worth trying at each stage, and what each rule has against a move."""

from collections.abc import Callable, Iterable

from kitchen_core.booth.rules.cards import PURPLE
from kitchen_core.booth.rules.knobs import BUS_STOP, EMPLOYEE, FREEZER
from kitchen_core.booth.rules.moves import (
    BOOST,
    KEEP,
    NO_SWAP,
    ONE_DIE,
    PASS,
    REROLL,
    TWO_DICE,
    Boost,
    Buy,
    Charge,
    Keep,
    NoSwap,
    Offer,
    Pass,
    Reroll,
    Roll,
    Take,
    Upgrade,
)
from kitchen_core.booth.rules.pieces import Booth
from kitchen_core.booth.rules.state import (
    BUYING,
    CHARGING,
    DECIDING,
    ROLLING,
    SWAPPING,
    State,
    rivals_of,
)
from kitchen_core.booth.words import upgrade_title
from kitchen_core.errors import quoted
from kitchen_core.game import ByKind, Move, Refusal, refuse


def candidates(state: State, seat: int) -> Iterable[Move]:
    booth = state.booths[seat]
    if state.stage == ROLLING:
        return (ONE_DIE, TWO_DICE) if EMPLOYEE in booth.upgrades else (ONE_DIE,)
    if state.stage == BUYING:
        return _within_reach(state, booth)
    if state.stage == DECIDING:
        return KEEP, REROLL, BOOST
    rivals = rivals_of(seat, state.players)
    if state.stage == CHARGING:
        return map(Charge, rivals)
    offers, takes = state.catalogue.offers, state.catalogue.takes
    swaps: list[Move] = [NO_SWAP, *[offers[name] for name in booth.cards]]
    if state.offered:
        swaps += [takes[rival][name] for rival in rivals for name in state.booths[rival].cards]
    return swaps


def _within_reach(state: State, booth: Booth) -> list[Move]:
    """Most of the Market is too dear on most turns, so only the rest is worth trying."""
    catalogue, coins = state.catalogue, booth.coins
    moves: list[Move] = [PASS]
    for name in state.market:
        if catalogue.products[name].cost <= coins:
            moves.append(catalogue.buys[name])
    for name, price in catalogue.prices.items():
        if price <= coins and name not in booth.upgrades:
            moves.append(catalogue.upgrades[name])
    return moves


def objection(state: State, seat: int, move: Move) -> Refusal | None:
    return _OBJECTIONS[type(move)](state, state.booths[seat], move)


def roll(state: State, booth: Booth, move: Roll) -> Refusal | None:
    if state.stage != ROLLING:
        return refuse("turn", state.stage)
    if type(move.dice) is not int or move.dice not in (1, 2):
        return refuse("employee", "one_or_two")
    if move.dice == 2 and EMPLOYEE not in booth.upgrades:
        return refuse("employee", "not_yours")
    return None


def reroll(state: State, booth: Booth, move: Reroll) -> Refusal | None:
    if BUS_STOP not in booth.upgrades:
        return refuse("bus_stop", "not_yours")
    if state.rerolled:
        return refuse("bus_stop", "once")
    return keep(state, booth, move)


def boost(state: State, booth: Booth, move: Boost) -> Refusal | None:
    if FREEZER not in booth.upgrades:
        return refuse("freezer", "not_yours")
    if state.stage != ROLLING and not state.catalogue.can_boost(booth, state.number):
        return refuse("freezer", "too_low", number=state.number)
    return keep(state, booth, move)


def keep(state: State, booth: Booth, move: Move) -> Refusal | None:
    return None if state.stage == DECIDING else refuse("turn", state.stage)


def charge(state: State, booth: Booth, move: Charge) -> Refusal | None:
    if state.stage != CHARGING:
        return refuse("turn", state.stage)
    return _against_rival(state, move.rival)


def no_swap(state: State, booth: Booth, move: Move) -> Refusal | None:
    return None if state.stage == SWAPPING else refuse("turn", state.stage)


def offer(state: State, booth: Booth, move: Offer) -> Refusal | None:
    if state.offered and move.product == state.offered:
        return refuse("swap", "offered", product=move.product)
    return no_swap(state, booth, move) or _against_trading(state, booth, move.product)


def take(state: State, booth: Booth, move: Take) -> Refusal | None:
    if state.stage != SWAPPING:
        return refuse("turn", state.stage)
    if not state.offered:
        return refuse("swap", "offer_first")
    return _against_rival(state, move.rival) or _against_trading(
        state, state.booths[move.rival], move.product
    )


def _against_rival(state: State, rival: int) -> Refusal | None:
    is_rival = type(rival) is int and rival in rivals_of(state.roller, state.players)
    return None if is_rival else refuse("purple", "no_rival")


def _against_trading(state: State, booth: Booth, product: str) -> Refusal | None:
    if product not in booth.cards:
        return refuse("swap", "not_there", product=quoted(product))
    if product in state.catalogue.purples:
        return refuse("swap", "purple", product=product)
    return None


def buy(state: State, booth: Booth, move: Buy) -> Refusal | None:
    if state.stage != BUYING:
        return refuse("turn", state.stage)
    if move.product not in state.market:
        return refuse("market", "not_on_sale", product=quoted(move.product))
    card = state.catalogue.products[move.product]
    if card.colour == PURPLE and card.name in booth.cards:
        return refuse("one_purple", "owned", product=card.name)
    if card.cost > booth.coins:
        return refuse("buy", "too_dear", name=card.name, price=card.cost, coins=booth.coins)
    return None


def upgrade(state: State, booth: Booth, move: Upgrade) -> Refusal | None:
    if state.stage != BUYING:
        return refuse("turn", state.stage)
    price = state.catalogue.prices.get(move.name)
    if price is None:
        return refuse("upgrades", "unknown", name=quoted(move.name))
    if move.name in booth.upgrades:
        return refuse("upgrades", "owned", upgrade=move.name)
    if price > booth.coins:
        name = upgrade_title(move.name)
        return refuse("buy", "too_dear", name=name, price=price, coins=booth.coins)
    return None


def buy_nothing(state: State, booth: Booth, move: Pass) -> Refusal | None:
    return None if state.stage == BUYING else refuse("turn", state.stage)


_OBJECTIONS: ByKind[Callable[..., Refusal | None]] = ByKind({
    Roll: roll,
    Reroll: reroll,
    Boost: boost,
    Keep: keep,
    Charge: charge,
    Offer: offer,
    Take: take,
    NoSwap: no_swap,
    Buy: buy,
    Upgrade: upgrade,
    Pass: buy_nothing,
})  # fmt: skip

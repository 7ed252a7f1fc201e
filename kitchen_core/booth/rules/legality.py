"""What is allowed, and which allowed moves are mistakes."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from kitchen_core.booth.bots import odds
from kitchen_core.booth.rules.cards import GREEN, PURPLE
from kitchen_core.booth.rules.knobs import BUS_STOP, EMPLOYEE, FREEZER
from kitchen_core.booth.rules.labels import money, upgrade_title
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
from kitchen_core.booth.rules.paying import rivals_of
from kitchen_core.booth.rules.state import BUYING, CHARGING, DECIDING, ROLLING, SWAPPING, Booth
from kitchen_core.errors import quoted
from kitchen_core.game import Move, Refusal, refuse

if TYPE_CHECKING:
    from kitchen_core.booth.rules.game import Game


def roll(game: "Game", booth: Booth, move: Roll) -> Refusal | None:
    if game.stage != ROLLING:
        return refuse("turn", game.stage)
    if type(move.dice) is not int or move.dice not in (1, 2):
        return refuse("employee", "one_or_two")
    if move.dice == 2 and EMPLOYEE not in booth.upgrades:
        return refuse("employee", "not_yours")
    return None


def reroll(game: "Game", booth: Booth, move: Reroll) -> Refusal | None:
    if BUS_STOP not in booth.upgrades:
        return refuse("bus_stop", "not_yours")
    if game.rerolled:
        return refuse("bus_stop", "once")
    return keep(game, booth, move)


def boost(game: "Game", booth: Booth, move: Boost) -> Refusal | None:
    if FREEZER not in booth.upgrades:
        return refuse("freezer", "not_yours")
    if game.stage != ROLLING and not game.catalogue.can_boost(booth, game.number):
        return refuse("freezer", "too_low", number=game.number)
    return keep(game, booth, move)


def keep(game: "Game", booth: Booth, move: Move) -> Refusal | None:
    return None if game.stage == DECIDING else refuse("turn", game.stage)


def charge(game: "Game", booth: Booth, move: Charge) -> Refusal | None:
    if game.stage != CHARGING:
        return refuse("turn", game.stage)
    return _against_rival(game, move.rival)


def no_swap(game: "Game", booth: Booth, move: Move) -> Refusal | None:
    return None if game.stage == SWAPPING else refuse("turn", game.stage)


def offer(game: "Game", booth: Booth, move: Offer) -> Refusal | None:
    if game.offered and move.product == game.offered:
        return refuse("swap", "offered", product=move.product)
    return no_swap(game, booth, move) or _against_trading(game, booth, move.product)


def take(game: "Game", booth: Booth, move: Take) -> Refusal | None:
    if game.stage != SWAPPING:
        return refuse("turn", game.stage)
    if not game.offered:
        return refuse("swap", "offer_first")
    return _against_rival(game, move.rival) or _against_trading(
        game, game.booths[move.rival], move.product
    )


def _against_rival(game: "Game", rival: int) -> Refusal | None:
    is_rival = type(rival) is int and rival in rivals_of(game.roller, game.players)
    return None if is_rival else refuse("purple", "no_rival")


def _against_trading(game: "Game", booth: Booth, product: str) -> Refusal | None:
    if product not in booth.cards:
        return refuse("swap", "not_there", product=quoted(product))
    if product in game.catalogue.purples:
        return refuse("swap", "purple", product=product)
    return None


def buy(game: "Game", booth: Booth, move: Buy) -> Refusal | None:
    if game.stage != BUYING:
        return refuse("turn", game.stage)
    if move.product not in game.market:
        return refuse("market", "not_on_sale", product=quoted(move.product))
    card = game.catalogue.products[move.product]
    if card.colour == PURPLE and card.name in booth.cards:
        return refuse("one_purple", "owned", product=card.name)
    return _too_dear(card.name, card.cost, booth) if card.cost > booth.coins else None


def upgrade(game: "Game", booth: Booth, move: Upgrade) -> Refusal | None:
    if game.stage != BUYING:
        return refuse("turn", game.stage)
    price = game.catalogue.prices.get(move.name)
    if price is None:
        return refuse("upgrades", "unknown", name=quoted(move.name))
    if move.name in booth.upgrades:
        return refuse("upgrades", "owned", name=upgrade_title(move.name))
    return _too_dear(upgrade_title(move.name), price, booth) if price > booth.coins else None


def buy_nothing(game: "Game", booth: Booth, move: Pass) -> Refusal | None:
    return None if game.stage == BUYING else refuse("turn", game.stage)


def _too_dear(name: str, price: int, booth: Booth) -> Refusal:
    return refuse("buy", "too_dear", name=name, price=money(price), coins=booth.coins)


OBJECTIONS: Mapping[type[Move], Callable[..., Refusal | None]] = {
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
}


def on_offer(game: "Game", seat: int) -> list[Move]:
    """The seat's moves that meet no objection. A test holds it to the objections above.

    Asking them would mean wording a refusal for each card that is too dear, which takes longer
    than all the rest of a turn.
    """
    booth, catalogue, stage = game.booths[seat], game.catalogue, game.stage
    if stage == ROLLING:
        return [ONE_DIE, TWO_DICE] if EMPLOYEE in booth.upgrades else [ONE_DIE]
    if stage == BUYING:
        coins, buys = booth.coins, catalogue.buys
        legal: list[Move] = [PASS]
        for name in game.market:
            price, purple, product = buys[name]
            if price <= coins and not (purple and name in booth.cards):
                legal.append(product)
        for price, name, improvement in catalogue.upgrades:
            if price <= coins and name not in booth.upgrades:
                legal.append(improvement)
        return legal
    if stage == DECIDING:
        legal = [KEEP, REROLL] if BUS_STOP in booth.upgrades and not game.rerolled else [KEEP]
        return [*legal, BOOST] if catalogue.can_boost(booth, game.number) else legal
    rivals = rivals_of(game.roller, game.players)
    if stage == CHARGING:
        return list(map(Charge, rivals))
    return _swaps(game, booth, rivals)


def _swaps(game: "Game", booth: Booth, rivals: Sequence[int]) -> list[Move]:
    offers, takes, offered = game.catalogue.offers, game.catalogue.takes, game.offered
    legal: list[Move] = [NO_SWAP]
    legal += [offers[name] for name in booth.cards if name in offers and name != offered]
    for rival in rivals if offered else ():
        legal += filter(None, map(takes[rival].get, game.booths[rival].cards))
    return legal


def mistake(game: "Game", seat: int, move: Move) -> Refusal | None:
    """Why a legal move would be regretted."""
    booth, catalogue = game.booths[seat], game.catalogue
    if isinstance(move, Buy | Pass) and len(booth.upgrades) + 1 == game.rules.upgrades_to_win:
        for other in game.legal_moves(seat):
            if isinstance(other, Upgrade):
                return refuse("winning", "could_win", name=upgrade_title(other.name))
    if isinstance(move, Buy):
        card = catalogue.products[move.product]
        if not catalogue.works(card, booth):
            return refuse("freezer", "asleep", product=card.name, name=upgrade_title(card.needs))
        rollers = [booth] if card.colour in (GREEN, PURPLE) else game.booths
        if card.roll_from > odds.FACES and not any(EMPLOYEE in b.upgrades for b in rollers):
            return refuse("employee", "out_of_reach", product=card.name, number=card.roll_from)
        if card.per and card.colour != PURPLE and not catalogue.count(card, booth):
            return refuse("combos", "nothing", product=card.name, counted=" / ".join(card.per))
    if isinstance(move, Charge):
        takings = odds.takings(game.view(seat), seat, game.purples[0])
        if takings[move.rival] < max(takings.values()):
            return refuse("short", "poor_rival", paid=money(takings[move.rival]))
    return None

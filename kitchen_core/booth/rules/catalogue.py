"""The cards of one rule set, checked and sorted for look-up, and what each of them is worth."""

from collections import Counter
from functools import lru_cache

from kitchen_core.booth.rules.cards import (
    BLUE,
    COINS,
    DICE,
    GREEN,
    GUARDED_TYPES,
    HALF,
    HIGHEST_ROLL,
    PURPLE,
    RED,
    Product,
    products,
)
from kitchen_core.booth.rules.knobs import CAMERAS, FREEZER, UPGRADES, Rules
from kitchen_core.booth.rules.moves import Buy, Offer, Take, Upgrade
from kitchen_core.booth.rules.pieces import Booth
from kitchen_core.booth.words import WORDS
from kitchen_core.copying import Fixed
from kitchen_core.errors import BadInput, quoted, unknown

MAX_KINDS = 60
SEATS = 5

say = WORDS.under("cards").say


class Catalogue(Fixed):
    """It never changes, so all games with the same rules share one."""

    def __init__(self, rules: Rules) -> None:
        self.rules = rules
        self.printed: tuple[Product, ...] = products() if rules.cards is None else rules.cards
        _check(self.printed)
        in_play = [card for card in self.printed if not (rules.kids and card.grown_up)]
        if not any(card.copies for card in in_play):
            raise BadInput(say("none_to_buy"))
        #: By name, in the order of their numbers.
        self.products = {card.name: card for card in sorted(in_play, key=_shelf_place)}
        #: The printed deck, with a name for each copy.
        self.box = [card.name for card in self.printed for _ in range(card.copies)]
        self.starters = [card.name for card in in_play if card.starter]
        self.prices: dict[str, int] = {name: getattr(rules, f"{name}_cost") for name in UPGRADES}
        self.purples = frozenset(card.name for card in in_play if card.colour == PURPLE)
        #: The moves that name each Product and each Upgrade.
        self.buys = {card.name: Buy(card.name) for card in in_play}
        self.upgrades = {name: Upgrade(name) for name in UPGRADES}
        self.offers = {name: Offer(name) for name in self.products}
        self.takes = [{name: Take(seat, name) for name in self.products} for seat in range(SEATS)]
        #: For each roll, the cards that it sets off in each step: red; blue and green; purple.
        self.set_off_by = [
            tuple(
                tuple(card for card in in_play if card.colour in step and number in card.numbers)
                for step in ((RED,), (BLUE, GREEN), (PURPLE,))
            )
            for number in range(HIGHEST_ROLL + 1)
        ]
        self.guarded = {card.name for card in in_play if card.type.lower() in GUARDED_TYPES}
        self._times = {BLUE: rules.blue_payout, GREEN: rules.green_payout, RED: rules.red_payout}
        self._counted = {card.name: _counted_by(card, self.printed) for card in in_play}
        #: What a copy is owed, for the cards whose pay depends on nothing at the table.
        self.fixed_income = {c.name: self.income(c, Booth()) for c in in_play if self._is_plain(c)}

    def _is_plain(self, card: Product) -> bool:
        return card.effect == COINS and not (card.per or card.needs or card.name in self.guarded)

    def works(self, card: Product, owner: Booth) -> bool:
        return not card.needs or card.needs in owner.upgrades

    def count(self, card: Product, booth: Booth) -> int:
        """How many of the cards that `card` pays for are in this booth."""
        owned, total = booth.cards, 0
        for name in self._counted[card.name]:
            total += owned.get(name, 0)
        return total

    def income(self, card: Product, owner: Booth, extra_roll: int = 0) -> int:
        """What one working copy of a blue, green or red card is owed."""
        coins = card.amount
        if card.per:
            coins *= self.count(card, owner)
        if card.effect == DICE:
            coins *= extra_roll
        if CAMERAS in owner.upgrades and card.name in self.guarded:
            coins += self.rules.camera_bonus
        return coins * self._times[card.colour]

    def levy(self, card: Product, rival: Booth) -> int:
        """What a purple card asks of one rival."""
        if card.effect == HALF:
            return rival.coins // 2 if rival.coins >= card.amount else 0
        return card.amount * self.count(card, rival) if card.per else card.amount

    def can_boost(self, booth: Booth, number: int) -> bool:
        return number >= self.rules.freezer_from and FREEZER in booth.upgrades

    def tradable(self, booth: Booth) -> list[str]:
        return [name for name in booth.cards if name not in self.purples]


@lru_cache(maxsize=64)
def catalogue_of(rules: Rules) -> Catalogue:
    return Catalogue(rules)


def _shelf_place(card: Product) -> tuple[int, int]:
    return card.roll_from, card.roll_to


def _counted_by(card: Product, deck: tuple[Product, ...]) -> tuple[str, ...]:
    wanted = {word.lower() for word in card.per}
    return tuple(each.name for each in deck if wanted & {each.name.lower(), each.type.lower()})


def _check(deck: tuple[Product, ...]) -> None:
    if not all(isinstance(card, Product) for card in deck):
        raise BadInput(say("foreign"))
    if len(deck) > MAX_KINDS:
        raise BadInput(say("too_many", most=MAX_KINDS, count=len(deck)))
    for name, rows in Counter(card.name.lower() for card in deck).items():
        if rows > 1:
            raise BadInput(say("same_name", count=rows, name=quoted(name)))
    known = sorted({word.lower() for card in deck for word in (card.name, card.type) if word})
    for card in deck:
        for word in card.per:
            if word.lower() not in known:
                raise unknown(say("counted", name=quoted(card.name)), word, known)

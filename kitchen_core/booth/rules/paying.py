"""The second step of a turn: the number is settled, and the cards pay."""

from abc import ABC
from collections.abc import Sequence
from functools import lru_cache

from kitchen_core.booth.rules.cards import BLUE, DICE, GREEN, ONE_RIVAL, SWAP, Product
from kitchen_core.booth.rules.catalogue import Catalogue
from kitchen_core.booth.rules.state import BUYING, CHARGING, SWAPPING, State, View, rivals_of

#: Cards that a roll would set off, each with the seat that would have to own it.
Claims = Sequence[tuple[int, Product]]


@lru_cache(maxsize=1024)
def paying_order(
    catalogue: Catalogue, number: int, roller: int, players: int
) -> tuple[Claims, Claims, tuple[Product, ...]]:
    """Red cards from the roller's right, then blue and green ones, then the roller's purples."""
    reds, blues_and_greens, purples = catalogue.set_off_by[number]
    rivals = rivals_of(roller, players)
    owners = {GREEN: (roller,), BLUE: (roller, *rivals)}
    return (
        [(rival, card) for rival in rivals for card in reds],
        [(seat, card) for card in blues_and_greens for seat in owners[card.colour]],
        purples,
    )


def takings(view: View, seat: int, card: Product) -> dict[int, int]:
    """What each rival could pay this seat right now for a purple card."""
    return {
        rival: min(view.catalogue.levy(card, view.booths[rival]), view.booths[rival].coins)
        for rival in rivals_of(seat, len(view.booths))
    }


class Paying(State, ABC):
    """The part of the game that moves coins when a number comes up."""

    def _pay_out(self) -> None:
        roller, booths = self.roller, self.booths
        order = paying_order(self.catalogue, self.number, roller, self.players)
        reds, blues_and_greens, self.purples = order
        self.extra_roll = 0
        if referee := self._referee:
            if "roll" in referee.at:
                referee.reach(self, "roll", roller)
            if "double" in referee.at:
                referee.reach(self, "double", roller)
        for seat, card in reds:
            if card.name in booths[seat].cards:
                self._transfer(roller, seat, card, self._owed(card, seat))
        for seat, card in blues_and_greens:
            if card.name in booths[seat].cards and (coins := self._owed(card, seat)):
                booths[seat].coins += coins
                self._tell("earned", card.colour, seat, product=card.name, coins=coins)
        if referee and "set_off" in referee.at:
            for seat, card in (*reds, *blues_and_greens, *((roller, c) for c in self.purples)):
                works = self.catalogue.works(card, booths[seat])
                for _ in range(works and booths[seat].cards.get(card.name, 0)):
                    referee.reach(self, "set_off", seat, {"product": card.name})
        self._play_purples()

    def _owed(self, card: Product, seat: int) -> int:
        """What all of a seat's copies of a blue, green or red card come to."""
        owner = self.booths[seat]
        if card.name in self.catalogue.fixed_income:
            return owner.cards[card.name] * self.catalogue.fixed_income[card.name]
        if card.needs and not self.catalogue.works(card, owner):
            self._tell("asleep", card.needs, seat, product=card.name, upgrade=card.needs)
            return 0
        if card.effect == DICE and not self.extra_roll:
            first, second = self.chance("extra").roll(), self.chance("extra").roll()
            self.extra_roll = first + second
            facts = {"product": card.name, "dice": (first, second), "number": self.extra_roll}
            self._tell("extra_roll", "ice_cubes", self.roller, **facts)
        return owner.cards[card.name] * self.catalogue.income(card, owner, self.extra_roll)

    def _transfer(self, payer: int, owner: int, card: Product, owed: int) -> None:
        if not owed:
            return
        paid = min(owed, self.booths[payer].coins)
        self.booths[payer].coins -= paid
        self.booths[owner].coins += paid
        kind, rule = ("paid", card.colour) if paid == owed else ("fell_short", "short")
        self._tell(kind, rule, payer, other=owner, product=card.name, coins=paid, owed=owed)

    def _play_purples(self) -> None:
        """Play the roller's purple cards, stopping at one that needs a choice."""
        booth = self.booths[self.roller]
        while self.purples:
            card = self.purples[0]
            if card.name in booth.cards and self.catalogue.works(card, booth):
                if card.effect == SWAP:
                    if self._swap_is_possible():
                        self.stage = SWAPPING
                        return
                elif card.effect == ONE_RIVAL and self.players > 2:
                    self.stage = CHARGING
                    return
                else:
                    for rival in rivals_of(self.roller, self.players):
                        self._charge(rival, card)
            self.purples = self.purples[1:]
        if not booth.coins and self.rules.extra_income:
            booth.coins = self.rules.extra_income
            self._tell("extra_income", "extra_income", self.roller, coins=booth.coins)
        self.stage = BUYING

    def _finish_purple(self) -> None:
        self.purples = self.purples[1:]
        self._play_purples()

    def _charge(self, rival: int, card: Product) -> None:
        self._transfer(rival, self.roller, card, self.catalogue.levy(card, self.booths[rival]))

    def _swap_is_possible(self) -> bool:
        stocked = [not booth.cards.keys() <= self.catalogue.purples for booth in self.booths]
        return stocked[self.roller] and sum(stocked) > 1

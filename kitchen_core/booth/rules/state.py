"""A player's booth, the stages of a turn, and what the table can see."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, Self

if TYPE_CHECKING:
    from kitchen_core.booth.rules.cards import Product
    from kitchen_core.booth.rules.catalogue import Catalogue

#: The stages of a turn. The middle three come up only when a card gives a choice.
ROLLING, DECIDING, CHARGING, SWAPPING, BUYING = "roll", "decide", "charge", "swap", "buy"


@dataclass(slots=True)
class Booth:
    """What one player owns."""

    coins: int = 0
    #: Copies, by the Product's name.
    cards: dict[str, int] = field(default_factory=dict)
    upgrades: frozenset[str] = frozenset()
    #: All the prices that they have paid.
    spent: int = 0
    #: How many dice they last rolled.
    dice: int = 1

    @property
    def wealth(self) -> int:
        return self.coins + self.spent

    def gain(self, product: str) -> None:
        self.cards[product] = self.cards.get(product, 0) + 1

    def lose(self, product: str) -> None:
        self.cards[product] -= 1
        if not self.cards[product]:
            del self.cards[product]

    def but(self, gain: str = "", lose: str = "", upgrade: str = "") -> Self:
        """The booth as it would be with these changes, for looking ahead."""
        upgrades = self.upgrades | {upgrade} if upgrade else self.upgrades
        other = type(self)(self.coins, dict(self.cards), upgrades, self.spent, self.dice)
        if gain:
            other.gain(gain)
        if lose:
            other.lose(lose)
        return other


class View(NamedTuple):
    """The table. Everything is face up but the order of the deck, which is not here."""

    catalogue: "Catalogue"
    booths: Sequence[Booth]
    #: The height of each stack, by the Product's name.
    market: Mapping[str, int]
    deck_size: int
    round: int
    roller: int
    stage: str
    #: The latest dice, and the number that they count as.
    dice: tuple[int, ...]
    number: int
    #: True when these dice have earned another turn.
    goes_again: bool
    #: The purple card that waits for a choice, and the Product offered in a swap.
    purple: "Product | None"
    offered: str
    winners: Sequence[int]

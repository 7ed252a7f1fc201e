"""A player's booth: its coins, Products and Upgrades."""

from dataclasses import dataclass, field
from typing import Self

OWED, TAKING = "owed", "taking"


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
    #: What house rules have done to their turns. An extra one is `OWED`, and then `TAKING`.
    extra_turn: str = ""
    misses_a_turn: bool = False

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

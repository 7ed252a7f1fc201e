"""Seeded chance, in named streams."""

from collections import deque
from collections.abc import Iterable, Sequence
from math import floor
from random import Random
from typing import Any, TypeVar

from kitchen_core.copying import Fixed

T = TypeVar("T")


class _Pack(tuple[Any, ...], Fixed):
    __slots__ = ()


class Stream:
    """One source of chance, such as a deck or the dice.

    Everything is built on `Random.random`, the only method whose results Python promises to keep
    between versions. Stored replays depend on that.
    """

    def __init__(self, seed: int, name: str) -> None:
        self._random = Random(f"{seed}/{name}")
        self._rolls: deque[int] = deque()
        #: The most that it has shuffled at once, by which a game's hidden cards can be found.
        self.cards: Sequence[Any] = ()

    def fraction(self) -> float:
        """A number from 0 up to 1."""
        return self._random.random()

    def below(self, limit: int) -> int:
        return int(self._random.random() * limit)

    def choice(self, options: Sequence[T]) -> T:
        return options[floor(self._random.random() * len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        # Sorting by drawn keys keeps the other cards in order when a variant adds one at the end.
        draw = self._random.random
        cards = sorted(items, key=lambda _: draw())
        if len(cards) > len(self.cards):
            self.cards = _Pack(cards)
        return cards

    def roll(self, faces: Sequence[int] = (1, 2, 3, 4, 5, 6)) -> int:
        if self._rolls:
            return self._rolls.popleft()
        return faces[floor(self._random.random() * len(faces))]

    def script(self, *rolls: int) -> None:
        """Fix the next rolls, for a test or a drill. A replay does not store them."""
        self._rolls.extend(rolls)

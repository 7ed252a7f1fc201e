"""A game in numbers, for agents that learn. `lab.env` makes an environment of it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Generic

from kitchen_core.game import Move, R, V


class Encoding(ABC, Generic[R, V]):
    """One table's moves and views. Each list keeps its length in every position and seat."""

    def __init__(self, rules: R, players: int) -> None:
        self.rules = rules
        self.players = players

    @abstractmethod
    def moves(self, seat: int) -> Sequence[Move]:
        """Every move that could ever be legal, in an order that means the same to each seat."""

    @abstractmethod
    def numbers(self, view: V, seat: int) -> Mapping[str, Sequence[float]]:
        """What the seat sees, in named parts."""


def one_hot(chosen: object, options: Iterable[object]) -> list[bool]:
    return [each == chosen for each in options]

"""What a game offers the rule finder besides its rules and its set-up."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Card:
    """A card, or any piece with a name, and what it does."""

    name: str
    #: Such as "event". The cards of one kind share the questions under `[kind.event]`.
    kind: str
    text: str
    #: The rules that explain it. It comes with the chapter of the first, unless it names its own.
    rules: tuple[str, ...]
    chapter: str = ""
    #: True when the kit invented it, or its numbers.
    own: bool = False
    details: tuple[str, ...] = ()


@dataclass(frozen=True)
class Way:
    """A printed way to play, such as Family time. With a chapter's knobs, it names that chapter."""

    name: str
    knobs: Mapping[str, Any]
    #: Other words by which a question asks for it.
    said: Sequence[str] = ()


@dataclass(frozen=True)
class Lookups:
    #: Given a rule set, all the game's cards with its numbers, whether in play or not.
    cards: Callable[[Any], Iterable[Card]] = lambda rules: ()
    ways: Callable[[], Sequence[Way]] = tuple

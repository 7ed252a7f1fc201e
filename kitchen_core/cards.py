"""How a game declares a deck that people may replace with their own."""

from collections.abc import Callable, Sequence
from dataclasses import MISSING, dataclass, field, fields, replace
from functools import cached_property, partial
from typing import Any, get_type_hints

from kitchen_core.house.vocabulary import Vocabulary
from kitchen_core.words import WORDS, Words, worded


class Unreadable(str):
    """Stands for a table's cell whose meaning is lost. The text says why."""


@worded("help")
@dataclass(frozen=True)
class Column:
    """One field of a card. In a tuple field, the range and the choices hold for each item."""

    help: str
    low: int = 0
    high: int = 99
    choices: tuple[str, ...] = ()


def column(
    help: str = "",
    low: int = 0,
    high: int = 99,
    *,
    choices: Sequence[str] = (),
    default: Any = MISSING,
) -> Any:
    """Declare a card's field: a `str`, `int`, `bool`, `tuple[str, ...]` or `tuple[int, ...]`."""
    return field(default=default, metadata={"column": Column(help, low, high, tuple(choices))})


def house_rule_column() -> Any:
    """Declare the field `house_rule`, in which a card carries one as its notation."""
    declared = Column(WORDS.later("house.column"))
    return field(default="", repr=False, metadata={"column": declared})


@worded("noun")
@dataclass(frozen=True)
class Deck:
    """A game's replaceable cards. The deck in use is `rules.cards`, or else `cards`.

    A card is a flat frozen dataclass of `column` fields, the first of them its `name`. Its
    `__post_init__` raises `BadInput` for fields that do not go together, and the game's set-up
    raises it for a deck that cannot be played.
    """

    #: What the cards are called, in the plural.
    noun: str
    card_type: type[Any]
    #: The kit's own cards.
    cards: Callable[[], tuple[Any, ...]]
    #: A column declared with no help has it here, at `columns.<name>`.
    words: Words = field(default=Words(""))
    #: What its cards' house rules may say. The reader of a card file fills it in.
    vocabulary: Vocabulary | None = None

    @cached_property
    def shapes(self) -> dict[str, Any]:
        return get_type_hints(self.card_type)

    @cached_property
    def defaults(self) -> dict[str, Any]:
        return {f.name: f.default for f in fields(self.card_type) if f.default is not MISSING}

    @cached_property
    def columns(self) -> dict[str, Column]:
        declared = {each.name: each.metadata["column"] for each in fields(self.card_type)}
        return {
            name: each if each.help else replace(each, help=partial(self._help, name))
            for name, each in declared.items()
        }

    def _help(self, name: str) -> str:
        return self.words.get(f"columns.{name}") or ""

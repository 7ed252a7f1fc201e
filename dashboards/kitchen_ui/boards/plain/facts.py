"""A view of any shape as a flat list of named values, and any value as a short text."""

import re
from collections.abc import Collection, Iterator, Mapping, Set
from dataclasses import fields, is_dataclass
from enum import Enum
from itertools import islice
from typing import Any, NamedTuple, TypeGuard

from kitchen_core.words import numeral
from kitchen_ui.page.markup import label_of
from kitchen_ui.words import WORDS

say = WORDS.under("plain_board").say

#: The name of a view that is a bare value.
BARE = "board"
#: The last word of a name that holds cards, and of one that holds a single card.
CARDS = {"hand", "hands", "card", "cards", "deck", "discard", "discards", "market", "trick"}
CARD = {"card", "top", "discard", "lead", "prize"}

#: A playing card in short, such as "QS" or "10♥".
PLAYING_CARD = re.compile(r"(10|[2-9TJQKA]) ?([SHDC♠♥♦♣])")

_LONGEST = 160
_MOST_ITEMS = 20
_DEEPEST = 3


class Fact(NamedTuple):
    #: The view's own name for it, in small letters.
    name: str
    label: str
    value: Any
    #: True where the view itself says that the list follows the seats.
    by_seat: bool = False

    @property
    def noun(self) -> str:
        return self.name.rpartition("_")[2]


def facts_of(view: Any, players: int) -> list[Fact]:
    named = record(view)
    if named is None and type(view).__module__ != "builtins" and not is_list(plain(view)):
        named = {k: v for k, v in getattr(view, "__dict__", {}).items() if k[0] != "_"} or None
    if named is None:
        return [] if view is None else [*_facts(BARE, say("board"), view, players, 0)]
    return [
        fact
        for name, value in named.items()
        for fact in _facts(name, label_of(name), value, players, 0)
    ]


def _facts(name: str, label: str, value: Any, players: int, depth: int) -> Iterator[Fact]:
    fact = Fact(re.sub(r"\W", "_", name.lower()), label, plain(value))
    value = fact.value
    if isinstance(value, Mapping) and value.keys() == set(range(players)):
        value = [plain(value[seat]) for seat in range(players)]
        fact = fact._replace(value=value, by_seat=True)
    inner = record(value)
    if is_list(value) and len(value) == players and fact.noun not in CARDS:
        seats = [record(each) or {} for each in value]
        if seats[0] and (fact.by_seat or fact.noun in ("players", "seats")):
            for key in seats[0]:
                yield Fact(key.lower(), label_of(key), [plain(s.get(key)) for s in seats], True)
            return
    is_flat = isinstance(value, Mapping) and all(map(is_single, value.values()))
    if inner and not is_flat and fact.noun not in CARD and depth < _DEEPEST:
        for key, each in inner.items():
            both = say("within", outer=label, inner=label_of(key))
            yield from _facts(key, both, each, players, depth + 1)
    else:
        yield fact


def plain(value: Any) -> Any:
    """Arrays, sets and the like as lists, and the lists within them too."""
    value = _unwrapped(value)
    return [_unwrapped(each) for each in value] if is_list(value) else value


def _unwrapped(value: Any) -> Any:
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Set) and not all(map(is_pair, value)):
        return sorted(value, key=lambda each: (each if is_whole(each) else 0, str(each)))
    return value


def record(value: Any) -> dict[str, Any] | None:
    """The named fields of a dataclass, a named tuple or a dict of names."""
    if is_dataclass(value):
        return {each.name: getattr(value, each.name) for each in fields(value)}
    if hasattr(value, "_asdict"):
        return dict(value._asdict())
    if isinstance(value, Mapping) and all(isinstance(key, str) for key in value):
        return dict(value)
    return None


def is_list(value: Any) -> bool:
    is_other = isinstance(value, str | bytes | Mapping | Set | range) or hasattr(value, "_asdict")
    return isinstance(value, Collection) and not is_other and getattr(value, "ndim", 1) > 0


def is_single(value: Any) -> bool:
    return value is None or isinstance(value, str | int | float | Enum)


def is_whole(value: Any) -> TypeGuard[int]:
    return type(value) is int


def is_pair(value: Any) -> bool:
    return isinstance(value, tuple) and len(value) == 2 and all(map(is_whole, value))


def text_of(value: Any, depth: int = 0) -> str:
    if value is None:
        text = ""
    elif isinstance(value, bool):
        text = say("yes" if value else "no")
    elif isinstance(value, float):
        text = numeral(value, "g")
    elif isinstance(value, Enum):
        text = value.value if isinstance(value.value, str) else label_of(value.name)
    elif isinstance(value, str | int):
        text = str(value)
    elif depth > _DEEPEST:
        text = "…"
    elif isinstance(value, Mapping):
        text = _joined(value.items(), ", ", depth)
    elif "__str__" not in vars(type(value)) and (named := record(value)):
        text = _joined(named.values(), " ", depth)
    elif is_list(value) or isinstance(value, Set):
        text = _joined(value, " " if isinstance(value, tuple) else ", ", depth)
    else:
        text = str(value)
    return " ".join(text[:_LONGEST].split()) + "…" * (len(text) > _LONGEST)


def _joined(values: Collection[Any], between: str, depth: int) -> str:
    texts = [text_of(each, depth + 1) for each in islice(values, _MOST_ITEMS)]
    return between.join(texts) + "…" * (len(values) > _MOST_ITEMS)

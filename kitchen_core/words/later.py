"""For objects that are made once, and then read in each reader's language."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, TypeVar

from kitchen_core.words import language

T = TypeVar("T")


def worded(*fields: str) -> Callable[[type[T]], type[T]]:
    """Goes above `@dataclass`. These fields then also take a function that gives their text."""

    def decorate(kind: type[T]) -> type[T]:
        for name in fields:
            setattr(kind, name, _Field(name))
        return kind

    return decorate


class _Field:
    def __init__(self, name: str) -> None:
        self._name = name

    def __get__(self, holder: object, owner: type | None = None) -> Any:
        given = self if holder is None else vars(holder)[self._name]
        return given() if callable(given) else given

    def __set__(self, holder: object, given: object) -> None:
        vars(holder)[self._name] = given


class OnDemand(Generic[T]):
    """A class's constant that is worded whenever it is read."""

    def __init__(self, word: Callable[[], T]) -> None:
        self._word = word

    def __get__(self, holder: object, owner: type | None = None) -> T:
        return self._word()


class Retold(str):
    """An event's fact, in English. A sentence words it afresh for its reader."""

    word: Callable[[], str]


def retold(word: Callable[..., str], *given: object) -> Retold:
    """`word(*given)`, which must go on giving the same."""
    with language.speaking(language.ENGLISH):
        text = Retold(word(*given))
    text.word = partial(word, *given)
    return text

"""The game's words, and values that put themselves into words only when a sentence is shown."""

from collections import Counter
from functools import partial
from pathlib import Path

from kitchen_core import lists
from kitchen_core.words import Words

WORDS = Words(Path(__file__).parent)
say = WORDS.say
joined = partial(lists.joined, WORDS)


def counted(number: int, noun: str) -> str:
    """A number with its noun, such as "1 coin" or "3 coins"."""
    return WORDS.count(number, noun)


def minutes(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


class Name(str):
    """The id of a piece, place or card. In a sentence it reads as the name under `[names]`."""

    def __format__(self, spec: str) -> str:
        return WORDS.get("names").get(self, str(self))  # type: ignore[no-any-return]


class Count(int):
    """A number that takes its noun from the sentence: `{tip:coin}` reads "1 coin"."""

    def __format__(self, noun: str) -> str:
        return counted(int(self), noun) if noun else str(int(self))


class Listed(tuple[str, ...]):
    """Pieces that read as "1 cheese and 2 bread"."""

    def parts(self) -> list[str]:
        return [counted(number, item) for item, number in Counter(self).items()]

    def __format__(self, spec: str) -> str:
        return joined(self.parts())

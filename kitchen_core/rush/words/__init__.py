"""All that Kitchen Rush says, and how its sentences name things."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from kitchen_core.words import Words, listed


def name_of(thing: str) -> str:
    """What a piece, a place or a cause is called inside a sentence."""
    return WORDS.say(f"names.{thing}")


def by_kind(pieces: Iterable[str]) -> list[str]:
    """Such as "1 cheese", "2 bread". The pieces may be named one by one, or be a stock."""
    return [WORDS.count(number, piece) for piece, number in Counter(pieces).items() if number]


def minutes(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def _pieces(pieces: Iterable[str]) -> str:
    return listed(by_kind(pieces)) or WORDS.say("phrases.nothing")


WORDS = Words(
    Path(__file__).parent,
    formats={"name": name_of, "pieces": _pieces, "minutes": minutes},
    book="rush",
)

"""All that Food Chain says, and how its sentences name things."""

from collections.abc import Mapping
from pathlib import Path

from kitchen_core.errors import quoted
from kitchen_core.words import Words, listed


def _name(path: str, given: str) -> str:
    """A refused move can name a thing that does not exist. That is quoted back."""
    found = WORDS.get(path)
    return found if isinstance(found, str) else quoted(given)


def card_name(card: str) -> str:
    return _name(f"cards.{card}.name", card)


def milestone_name(milestone: str) -> str:
    return _name(f"milestones.{milestone}.name", milestone)


def item_name(item: str, count: int = 1) -> str:
    return WORDS.say(f"items.{item}", count=count) if item in WORDS.get("items") else quoted(item)


def house_name(house: str) -> str:
    if str(house).isdigit() and len(str(house)) < 4:
        return WORDS.say("houses.numbered", number=house)
    return _name(f"houses.{house}", house)


def goods_text(goods: Mapping[str, int]) -> str:
    """Such as "2 burgers, 1 beer"."""
    lots = (WORDS.say("things.lot", count=n, item=item_name(item, n)) for item, n in goods.items())
    return listed(lots, "commas")


WORDS: Words = Words(
    Path(__file__).parent,
    formats={
        "card": card_name,
        "cards": lambda cards: listed(map(card_name, cards), "commas"),
        "milestone": milestone_name,
        "item": item_name,
        "goods": goods_text,
        "house": house_name,
        "houses": lambda houses: listed(map(house_name, houses), "commas"),
        "medium": lambda medium: _name(f"media.{medium}", medium),
        "fixture": lambda fixture: _name(f"fixtures.{fixture}", fixture),
        "size": lambda size: WORDS.say("things.size", size=size) if size else "",
    },
    book="chain",
)

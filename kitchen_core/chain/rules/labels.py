"""Ids as the words that people read."""

from collections.abc import Mapping
from typing import Any

from kitchen_core.chain.rules.box import WORDS
from kitchen_core.chain.rules.knobs import Rules
from kitchen_core.chain.rules.module import Reserve
from kitchen_core.chain.rules.staff import Employee
from kitchen_core.errors import quoted


def _name(path: str, fallback: object) -> str:
    found = WORDS.get(path)
    return found if isinstance(found, str) else quoted(fallback)


def card_name(card: str) -> str:
    return _name(f"cards.{card}.name", card)


def milestone_name(milestone: str) -> str:
    return _name(f"milestones.{milestone}.name", milestone)


def item_name(item: str, count: int = 1) -> str:
    return _name(f"items.{item}.{'one' if count == 1 else 'many'}", item)


def house_name(house: str) -> str:
    if house.isdigit() and len(house) < 4:
        return WORDS.say("houses.numbered", number=house)
    return _name(f"houses.{house}", house)


def goods_text(goods: Mapping[str, int]) -> str:
    return ", ".join(f"{count} {item_name(item, count)}" for item, count in goods.items())


_NAMERS: dict[str, Any] = {
    "card": card_name,
    "into": card_name,
    "team": lambda cards: ", ".join(map(card_name, cards)),
    "milestone": milestone_name,
    "item": item_name,
    "goods": goods_text,
    "duration": lambda n: WORDS.say(f"durations.{'one' if n == 1 else 'many'}", count=n),
    "house": house_name,
    "medium": lambda medium: _name(f"media.{medium}", medium),
    "fixture": lambda fixture: _name(f"fixtures.{fixture}", fixture),
}


def named(facts: Mapping[str, Any]) -> dict[str, Any]:
    """The facts of an event, a refusal or a move, ready for a sentence."""
    return {key: _NAMERS[key](value) if key in _NAMERS else value for key, value in facts.items()}


def reserve_text(card: Reserve) -> str:
    return WORDS.say(f"reserves.{'slots' if card.price is None else 'price'}", **card._asdict())


def card_text(card: Employee, rules: Rules) -> str:
    """What a card does at work."""
    return WORDS.say(f"cards.{card.id}.does", card=card, change=abs(card.price), rules=rules)


def milestone_text(milestone: str, rules: Rules) -> tuple[str, str]:
    """How it is earned, and what it gives."""
    path = f"milestones.{milestone}"
    return WORDS.say(f"{path}.earn", rules=rules), WORDS.say(f"{path}.gives", rules=rules)

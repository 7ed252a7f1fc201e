"""All that the street game says, and how its sentences name things."""

from collections.abc import Sequence
from pathlib import Path

from kitchen_core.words import Words, listed


def ingredient_name(card: str) -> str:
    return WORDS.say(f"ingredients.{card}")


def kind_name(kind: str) -> str:
    return WORDS.say(f"kinds.{kind}")


def perk_name(perk_id: str) -> str:
    return WORDS.say(f"perks.{perk_id}.name")


def cause_name(cause: str) -> str:
    """The name of one line of a bill."""
    return perk_name(cause) if WORDS.get(f"perks.{cause}") else WORDS.say(f"causes.{cause}")


def _ingredients(cards: Sequence[str]) -> str:
    return listed(map(ingredient_name, cards)) if cards else WORDS.say("cards.nothing")


def _bill(items: Sequence[tuple[str, int]]) -> str:
    """Such as "5 points", or "5 (recipe) + 2 (evening rush)"."""
    if not items[1:]:
        return WORDS.say("bill.plain", points=items[0][1])
    return " + ".join(WORDS.say("bill.item", points=n, cause=cause) for cause, n in items)


WORDS = Words(
    Path(__file__).parent,
    formats={
        "ingredient": ingredient_name,
        "ingredients": _ingredients,
        "kind": kind_name,
        "perk": perk_name,
        "cause": cause_name,
        "bill": _bill,
    },
    book="street",
)

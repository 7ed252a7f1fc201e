"""The game's wording, and the names of its pieces."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from kitchen_core import lists
from kitchen_core.street.rules.knobs import Rules
from kitchen_core.street.rules.perks import PERKS
from kitchen_core.words import Words

WORDS = Words(Path(__file__).parents[1] / "words")
say = WORDS.say
joined = partial(lists.joined, WORDS)


def card_name(card: str) -> str:
    return say(f"ingredients.{card}")


def listed(cards: Sequence[str]) -> str:
    return joined([card_name(card) for card in cards])


def street_name(rules: Rules) -> str:
    return say(f"streets.{rules.place.id}")


def perk_name(perk_id: str) -> str:
    return say(f"perks.{perk_id}.name")


def perk_text(perk_id: str) -> str:
    return say(f"perks.{perk_id}.text", perk=PERKS[perk_id])


def cause_name(cause: str) -> str:
    """The name of one line of a bill."""
    return perk_name(cause) if cause in PERKS else say(f"causes.{cause}")


def sum_of(bill: Sequence[tuple[str, int]]) -> str:
    """A bill as a sum in words: "5 (recipe) + 2 (evening rush)"."""
    if len(bill) == 1:
        return say("phrases.points", points=bill[0][1])
    return " + ".join(f"{points} ({cause_name(cause)})" for cause, points in bill)

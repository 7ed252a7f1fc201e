"""All that Kitchen Rally says, and how its sentences name things."""

from pathlib import Path

from kitchen_core.game import Refusal
from kitchen_core.words import Words


def location_name(letter: str) -> str:
    return WORDS.say(f"locations.{letter}")


def sign_name(sign: str) -> str:
    """What a texture or a thing is called, by its sign in a map's text."""
    return WORDS.say(f"signs.{sign}")


def event_name(card: str) -> str:
    return WORDS.say(f"cards.{card}.name")


def place_name(xy: tuple[int, int]) -> str:
    return WORDS.say("floor.place", row=xy[1] + 1, column=xy[0] + 1)


def fault_text(fault: Refusal) -> str:
    return WORDS.refusal(fault.rule, fault.reason, **fault.facts)


WORDS = Words(
    Path(__file__).parent,
    formats={
        "location": location_name,
        "sign": sign_name,
        "event": event_name,
        "place": place_name,
        "fault": fault_text,
        "arrows": " → ".join,
    },
    book="rally",
)

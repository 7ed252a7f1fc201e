"""All that The Best Booth says, and how its sentences name things."""

from pathlib import Path

from kitchen_core.words import Words


def upgrade_title(name: str) -> str:
    return WORDS.say(f"upgrades.{name}.title")


def colour_name(colour: str) -> str:
    return WORDS.say(f"colours.{colour}")


def _any(names: tuple[str, ...]) -> str:
    return " / ".join(map(WORDS.named, names))


def _throw(dice: tuple[int, ...]) -> str:
    """Such as "4", or "3 + 4 = 7"."""
    return WORDS.say("throw.sum", count=len(dice), first=dice[0], last=dice[-1], total=sum(dice))


WORDS = Words(
    Path(__file__).parent,
    formats={"upgrade": upgrade_title, "throw": _throw, "colour": colour_name, "any": _any},
    book="booth",
)

"""Cards, coins and Upgrades in words."""

from pathlib import Path

from kitchen_core.booth.rules.cards import Product
from kitchen_core.words import Words

WORDS = Words(Path(__file__).parents[1] / "words")
SEAT_NAMES = ("Ana", "Ben", "Cleo", "Dev", "Eli")


def names_for(seat: int) -> list[str]:
    """The seats' names as this seat would say them."""
    return ["You" if each == seat else name for each, name in enumerate(SEAT_NAMES)]


def money(coins: int) -> str:
    return WORDS.say("money.one" if coins == 1 else "money.many", coins=coins)


def upgrade_title(name: str) -> str:
    return WORDS.say(f"upgrades.{name}.title")


def numbers_of(card: Product) -> str:
    return f"{card.roll_from}" if len(card.numbers) == 1 else f"{card.roll_from}–{card.roll_to}"


def effect_of(card: Product) -> str:
    """What the card does, in the few words that fit on its face."""
    text = WORDS.say(f"effects.{card.colour}_{card.effect}", amount=card.amount)
    if card.per:
        text = WORDS.say("effects.per", effect=text, counted=" / ".join(card.per))
    if card.needs:
        text = WORDS.say("effects.needs", effect=text, upgrade=upgrade_title(card.needs))
    return text

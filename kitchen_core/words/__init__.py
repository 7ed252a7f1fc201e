"""Wording, kept in TOML apart from the logic so that it can be translated.

The TOML files here hold what the engine itself says, whatever the game.
"""

from kitchen_core.words.book import ENGINE, Rule, Section, Words
from kitchen_core.words.grammar import capital, listed, numeral
from kitchen_core.words.language import cached_by_language
from kitchen_core.words.later import OnDemand, retold, worded

WORDS = ENGINE

__all__ = [
    "WORDS", "OnDemand", "Rule", "Section", "Words", "cached_by_language", "capital", "listed",
    "numeral", "retold", "worded",
]  # fmt: skip

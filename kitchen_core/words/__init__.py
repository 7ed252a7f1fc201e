"""Wording, kept in TOML apart from the logic so that it can be translated.

The TOML files here hold what the engine itself says, whatever the game.
"""

from pathlib import Path

from kitchen_core.words.book import Rule, Section, Words
from kitchen_core.words.grammar import capital, listed

WORDS = Words(Path(__file__).parent)

__all__ = ["WORDS", "Rule", "Section", "Words", "capital", "listed"]

"""A game's cards, to and from a spreadsheet."""

from kitchen_core.formats.card_files import read_cards, write_cards

__all__ = ["read_cards", "write_cards"]

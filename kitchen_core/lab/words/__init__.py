"""What the lab says: its titles, findings, measures and refusals."""

from pathlib import Path

from kitchen_core.words import Words

WORDS = Words(Path(__file__).parent, book="lab")

"""The tutor's own wording, and what it knows of the language that questions come in."""

from pathlib import Path

from kitchen_core.words import Words

WORDS = Words(Path(__file__).parent, book="tutor")

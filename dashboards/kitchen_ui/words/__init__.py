"""What the shared screens say. Boards and lessons have words of their own."""

from pathlib import Path

from kitchen_core.words import Words

WORDS = Words(Path(__file__).parent, book="screens")

"""The rulebook of Food Chain. Start at `game.py`."""

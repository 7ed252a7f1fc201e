"""The rulebook of Kitchen Rush. Start at `game.py`."""

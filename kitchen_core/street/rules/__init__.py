"""The rulebook of the street game. Start at `game.py`."""

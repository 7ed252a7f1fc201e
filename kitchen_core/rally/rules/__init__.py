"""The rulebook of Kitchen Rally. Start at `game.py`."""

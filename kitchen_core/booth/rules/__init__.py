"""The rulebook of The Best Booth. Start at `game.py`."""

"""The bots of the street game."""

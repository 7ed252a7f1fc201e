"""The screens that work for any game."""

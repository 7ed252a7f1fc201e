"""Playing a game live: the match and its wall clock, and the screens around the board."""

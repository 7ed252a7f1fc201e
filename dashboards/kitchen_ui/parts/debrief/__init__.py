"""The Debrief tab: looking back on a game."""

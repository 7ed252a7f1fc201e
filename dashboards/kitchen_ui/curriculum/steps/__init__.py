"""A screen for each step of a lesson."""

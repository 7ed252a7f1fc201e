"""A chapter before it is played: its place on the path, what is new, and the set-up."""

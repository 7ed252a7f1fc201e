"""Getting a game to someone else: the Share drawer, and replays that need no server."""

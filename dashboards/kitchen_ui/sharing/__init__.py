"""Getting a game to someone else: links, Binder, and replays that need no server."""

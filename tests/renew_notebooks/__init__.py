"""Stores what each notebook shows, so that it reads well unrun, as on GitHub."""

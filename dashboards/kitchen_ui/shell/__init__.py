"""The app around the parts: its frame, its home page, its routes and its drawers."""

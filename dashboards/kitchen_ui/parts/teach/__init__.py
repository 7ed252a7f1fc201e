"""Teach me: a first game on screen, an evening with the box, and a refresher."""

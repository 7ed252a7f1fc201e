"""Your own cards: editing a deck in the app, loading and saving its table, and printing it."""

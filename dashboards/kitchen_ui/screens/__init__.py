"""The shell, and the screens that are too small for a folder of their own."""

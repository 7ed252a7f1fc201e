"""Playtest day: students' designs, the tables that try them, and what those found."""

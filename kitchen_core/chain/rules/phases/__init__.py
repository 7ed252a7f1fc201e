"""The phases of a round, one file for each kind of step. `rounds.py` puts them in order."""

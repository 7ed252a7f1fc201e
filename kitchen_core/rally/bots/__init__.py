"""The bots of Kitchen Rally."""

"""The bots of The Best Booth."""

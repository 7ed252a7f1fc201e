"""The rule finder's drawer."""

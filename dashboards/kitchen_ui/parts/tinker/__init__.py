"""The design lab's screens: the Tinker tab and its results."""

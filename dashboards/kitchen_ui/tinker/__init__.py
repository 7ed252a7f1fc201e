"""The released address of the Tinker tab, whose code is in `parts/tinker/`."""

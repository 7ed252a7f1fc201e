"""The time until a screen's next beat. Each view of a screen wakes it, but it beats only once."""

import time


class Metronome:
    def __init__(self) -> None:
        self._due = 0.0

    def set(self, seconds: float) -> None:
        self._due = time.monotonic() + seconds

    def left(self) -> float:
        # A browser's alarm may ring a moment early.
        left = self._due - time.monotonic()
        return left if left > 0.01 else 0

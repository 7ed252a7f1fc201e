"""The benchmark. Each module here with a `measure()` that yields `Figure`s is one topic."""

import time
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    value: str
    target: str = ""
    met: bool | None = None


def cpu_rate(work, seconds=3.0):
    """Units of work per CPU second. `work(n)` does the n-th piece and returns its units."""
    start, units, pieces = time.process_time(), 0, 0
    while time.process_time() - start < seconds:
        units += work(pieces)
        pieces += 1
    return units / (time.process_time() - start)

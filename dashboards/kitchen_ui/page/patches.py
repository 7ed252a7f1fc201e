"""What changed in a stored text. `static/storage.js` reads and writes the same form."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import zip_longest
from typing import TypedDict

#: How much of the old text's start and end to keep, and what to put between them.
Splice = tuple[int, int, str]

# A browser measures text in UTF-16.
_UNITS = "utf-16-le", "surrogatepass"


class Patch(TypedDict):
    key: str
    #: The first line of the text that it was made from; None if there was no text.
    was: str | None
    #: One for each new line, against the old line of that number. None removes the entry.
    lines: Sequence[Splice] | None


def splice(old: str, new: str) -> Splice:
    most = min(len(old), len(new))
    start = bisect_left(range(1, most + 1), True, key=lambda n: old[:n] != new[:n])
    end = bisect_left(range(1, most - start + 1), True, key=lambda n: old[-n:] != new[-n:])
    stop = len(new) - end
    return _length(new[:start]), _length(new[stop:]), new[start:stop]


def spliced(old: str, change: Splice) -> str:
    start, end, put = change
    units = old.encode(*_UNITS)
    return units[: 2 * start].decode(*_UNITS) + put + units[len(units) - 2 * end :].decode(*_UNITS)


def first_line(text: str | None) -> str | None:
    return None if text is None else text.partition("\n")[0]


def patch(key: str, old: str | None, new: str | None) -> Patch:
    if new is None:
        return Patch(key=key, was=first_line(old), lines=None)
    lines = new.split("\n")
    pairs = zip_longest((old or "").split("\n")[: len(lines)], lines, fillvalue="")
    return Patch(key=key, was=first_line(old), lines=[splice(*pair) for pair in pairs])


def patched(old: str | None, change: Patch) -> str | None:
    if (lines := change["lines"]) is None:
        return None
    olds = (old or "").split("\n") + [""] * len(lines)
    return "\n".join(spliced(*pair) for pair in zip(olds, lines, strict=False))


def _length(text: str) -> int:
    return len(text.encode(*_UNITS)) // 2

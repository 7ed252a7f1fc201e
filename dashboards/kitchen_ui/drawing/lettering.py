"""How wide text will be, so that a scene can wrap and trim it before a browser sees it."""

import unicodedata
from functools import lru_cache

from kitchen_core.words import cached_by_language, language

_NARROW, _SLIM, _WIDE = "ijl.,:;'’!| ", "frtI-()·", "mwMW"
_SHARES, _SMALLEST = (1, 0.92, 0.85, 0.78, 0.71, 0.65), 8


@lru_cache(maxsize=4096)
def width_of(text: str, size: float, bold: bool = False) -> float:
    """A slightly generous estimate for Helvetica and its look-alikes."""
    return sum(map(_ems, text)) * size * (1.08 if bold else 1.0)


def trimmed(text: str, width: float, size: float, bold: bool = False) -> str:
    if width_of(text, size, bold) <= width:
        return text
    while text and width_of(text + "…", size, bold) > width:
        text = text[:-1]
    return text.rstrip() + "…"


def wrapped(text: str, width: float, size: float, bold: bool = False, most: int = 99) -> list[str]:
    """At most `most` lines, the last one trimmed."""
    lines = [""]
    for word in text.split():
        longer = f"{lines[-1]} {word}".lstrip()
        if lines[-1] and len(lines) < most and width_of(longer, size, bold) > width:
            lines.append(word)
        else:
            lines[-1] = longer
    return [trimmed(line, width, size, bold) for line in lines]


@cached_by_language(4096)
def fitted(text: str, width: float, size: float, bold: bool, lines: int) -> float:
    """The largest size at which it is not cut. Boards are laid out for English, which stays."""
    for share in _SHARES * (language.current() != language.ENGLISH):
        smaller = size if share == 1 else max(round(size * share, 1), min(size, _SMALLEST))
        if " ".join(wrapped(text, width, smaller, bold, lines)) == " ".join(text.split()):
            return smaller
    # It will be cut anyway, so it may as well be easy to read.
    return size


@lru_cache(maxsize=1024)
def _ems(letter: str) -> float:
    # An accent adds no width.
    letter = unicodedata.normalize("NFD", letter)[0]
    if letter in _NARROW:
        return 0.26
    if letter in _SLIM:
        return 0.32
    if letter in _WIDE or ord(letter) > 0x2000:
        return 0.9
    return 0.69 if letter.isupper() else 0.55

"""How wide text will be, so that a scene can wrap and trim it before a browser sees it."""

from functools import lru_cache

_NARROW, _SLIM, _WIDE = "ijl.,:;'’!| ", "frtI-()·", "mwMW"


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


def _ems(letter: str) -> float:
    if letter in _NARROW:
        return 0.26
    if letter in _SLIM:
        return 0.32
    if letter in _WIDE or ord(letter) > 0x2000:
        return 0.9
    return 0.69 if letter.isupper() else 0.55

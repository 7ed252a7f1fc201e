"""The error that every reader of people's input raises."""

import unicodedata
from collections.abc import Callable, Iterable
from difflib import get_close_matches

from kitchen_core.words import WORDS, language

say = WORDS.under("errors").say


class BadInput(ValueError):
    """Something a person typed, linked or loaded cannot be used. The message says why.

    The message calls things what a program calls them. `plain` is for a screen, and uses labels.
    """

    def __init__(self, *message: object, plain: str = "") -> None:
        super().__init__(*message)
        self.plain = plain or str(self)


def quoted(value: object, limit: int = 40) -> str:
    """A person's input, cut short enough to repeat in a message."""
    text = str(value)
    return f"'{text}'" if len(text) <= limit else f"'{text[:limit]}…'"


def printable(text: str) -> str:
    """With accents composed, and nothing that a terminal would obey."""
    letters = unicodedata.normalize("NFC", text)
    return "".join(each if each.isprintable() else " " for each in letters).strip()


def unknown(
    what: str,
    given: object,
    known: Iterable[str],
    label: Callable[[str], str] | None = None,
    plain_what: str = "",
) -> BadInput:
    """The error for a name that is not among `known`, with the likeliest fix.

    `what` is the noun that follows "There is no". `label` gives a name as people know it.
    """
    names = list(known)
    close = get_close_matches(str(given)[:60].lower(), names, n=1)

    def sentence(what: str, given: object, label: Callable[[str], str]) -> str:
        if close:
            return say("did_you_mean", what=what, given=quoted(given), name=label(close[0]))
        return say("choose_from", what=what, given=quoted(given), names=map(label, names))

    plain = sentence(plain_what or what, str(given).replace("_", " "), label) if label else ""
    return BadInput(sentence(what, given, str), plain=plain)


def spoken(tag: str) -> str:
    """The code of the kit's language that this names, such as "es" for "es-MX"."""
    if code := language.nearest([tag]):
        return code
    raise BadInput(say("no_language", given=quoted(tag), codes=language.available()))

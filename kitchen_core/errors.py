"""The error that every reader of people's input raises."""

from collections.abc import Iterable
from difflib import get_close_matches

from kitchen_core.words import WORDS

say = WORDS.under("errors").say


class BadInput(ValueError):
    """Something a person typed, linked or loaded cannot be used. The message says why."""


def quoted(value: object, limit: int = 40) -> str:
    """A person's input, cut short enough to repeat in a message."""
    text = str(value)
    return f"'{text}'" if len(text) <= limit else f"'{text[:limit]}…'"


def unknown(what: str, given: object, known: Iterable[str]) -> BadInput:
    """The error for a name that is not among `known`, with the likeliest fix.

    `what` is the noun that follows "There is no".
    """
    names = list(known)
    close = get_close_matches(str(given)[:60].lower(), names, n=1)
    if close:
        return BadInput(say("did_you_mean", what=what, given=quoted(given), name=close[0]))
    return BadInput(say("choose_from", what=what, given=quoted(given), names=names))

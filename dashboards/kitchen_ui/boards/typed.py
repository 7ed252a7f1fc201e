"""Numbers as people type them at a table: "6", "6s", "4+2", "4, 2" or "4 + 2 = 6"."""

import re
from collections.abc import Sequence

from kitchen_core.errors import BadInput, quoted
from kitchen_ui.words import WORDS

say = WORDS.under("typed").say

LONGEST = 200

_SUM = re.compile(r"(?P<terms>\+? ?\d+(?:(?: ?[+,] ?| )\d+)*)(?: ?= ?(?P<stated>\d+))?")
# "1,000" and "1 000" may be one number or two.
_THOUSANDS = re.compile(r"\d[, ]\d{3}")


def seconds() -> Sequence[str]:
    """The ways in which people write the unit."""
    return WORDS.lines("typed.seconds")


def within_length(typed: object) -> str:
    if len(text := str(typed)) > LONGEST:
        raise BadInput(say("too_long"))
    return text


def whole_number(typed: object, what: str, most: int, units: Sequence[str] = ()) -> int:
    """The number meant, or a `BadInput` about `what`. Any of `units` may follow a number."""
    text = " ".join(within_length(typed).split())
    facts = {"what": what, "given": quoted(text)}
    bare = re.sub(
        r"(?<=\d) ?([a-z]+)\.?(?![\w.])",
        lambda word: "" if word[1] in units else word[0],
        text.lower(),
    )
    found = _SUM.fullmatch(bare)
    if found is None or _THOUSANDS.search(bare):
        raise BadInput(say("unreadable", **facts))
    total = sum(map(int, re.findall(r"\d+", found["terms"])))
    if found["stated"] and int(found["stated"]) != total:
        raise BadInput(say("wrong_sum", total=total, **facts))
    if total > most:
        raise BadInput(say("too_big", most=most, **facts))
    return total

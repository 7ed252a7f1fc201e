"""Reads a house rule from one line of text, which is the same in every language."""

import re

from kitchen_core.errors import BadInput, quoted
from kitchen_core.house.rule import Condition, HouseRule, Outcome
from kitchen_core.words import WORDS

say = WORDS.under("house.faults").say

LONGEST = 500
_RULE = re.compile(
    r"(?:when (?P<moment>\w+)(?: every (?P<every>[0-9]{1,6}))?|nobody may (?P<deed>\w+))"
    r"(?: (?:if|when|while) (?P<conditions>.+?))?(?: then (?P<outcomes>.+))?"
)
_CONDITION = re.compile(r"(\w+)(?: ?([<>]=?|=) ?| ([a-z]+) ?)([0-9]{1,6})?")
_OUTCOME = re.compile(
    r"(\w+) (\w+)(?: ([0-9]{1,6}))?(?: ([^\W\d]\w*))??(?: to (\w+))?(?: per (\w+))?"
)
_AS_TYPED = str.maketrans({"≥": ">=", "≤": "<=", ",": " ", ".": " ", "$": ""})


def read(text: str) -> HouseRule:
    """The rule whose `str` this is. Capitals, commas and spacing do not matter."""
    if len(text) > LONGEST:
        raise BadInput(say("too_long", most=LONGEST))
    body, *name = re.split(r"\scalled\s", text, maxsplit=1, flags=re.IGNORECASE)
    found = _RULE.fullmatch(" ".join(body.lower().translate(_AS_TYPED).split()))
    if found is None:
        raise BadInput(say("no_rule", given=quoted(text.strip())))
    return HouseRule(
        found["moment"] or found["deed"],
        bool(found["deed"]),
        int(found["every"] or 0),
        tuple(map(_condition, _clauses(found["conditions"]))),
        tuple(map(_outcome, _clauses(found["outcomes"]))),
        "".join(name),
    )


def _clauses(text: str | None) -> list[str]:
    return text.split(" and ") if text else []


def _condition(text: str) -> Condition:
    if (found := _CONDITION.fullmatch(text)) is None:
        raise BadInput(say("no_condition", given=quoted(text)))
    quantity, sign, word, number = found.groups()
    return Condition(quantity, sign or word, int(number) if number else None)


def _outcome(text: str) -> Outcome:
    if (found := _OUTCOME.fullmatch(text)) is None:
        raise BadInput(say("no_outcome", given=quoted(text)))
    who, does, amount, *rest = found.groups("")
    return Outcome(who, does, int(amount) if amount else None, *rest)

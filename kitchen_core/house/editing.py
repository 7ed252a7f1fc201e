"""Filling one blank of a rule. The rest follows where it must, so there is always a whole rule."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from kitchen_core.errors import BadInput, quoted
from kitchen_core.house.rule import (
    BY_RANK,
    OTHERS,
    PAYS,
    PLAYER,
    SOON,
    START,
    Condition,
    HouseRule,
    Outcome,
)
from kitchen_core.house.vocabulary import Vocabulary
from kitchen_core.words import WORDS

say = WORDS.under("house.faults").say

T = TypeVar("T")

#: The ways in which a sentence can begin.
WHEN, EVERY, BAN = "when", "every", "ban"
_USUAL_EVERY = 3


def openings(vocabulary: Vocabulary) -> list[str]:
    return [WHEN, EVERY, SOON, *[BAN] * bool(vocabulary.deeds)]


def opening_of(rule: HouseRule) -> str:
    return BAN if rule.is_a_ban else SOON if rule.subject == SOON else EVERY if rule.every else WHEN


def subjects_for(vocabulary: Vocabulary, opening: str) -> list[str]:
    if opening == SOON:
        return [SOON]
    return (
        [*vocabulary.deeds]
        if opening == BAN
        else [*vocabulary.moments, *[START] * (opening == WHEN)]
    )


def first_rule(vocabulary: Vocabulary, on_a_card: bool = False) -> HouseRule:
    """For a card, it is about a moment that concerns the card."""
    fitting = [name for name, each in vocabulary.moments.items() if on_a_card and each.card]
    return _mended(vocabulary, HouseRule([*fitting, *subjects_for(vocabulary, WHEN)][0]))


def filled(vocabulary: Vocabulary, rule: HouseRule, blank: str, at: int, text: str) -> HouseRule:
    """With `text` in one blank. `at` says which condition or outcome, for a blank of those."""
    conditions, outcomes = list(rule.conditions), list(rule.outcomes)
    # Another tab may have taken the clause away.
    has_if, has_then = at in range(len(conditions)), at in range(len(outcomes))
    match blank:
        case "opening" if text in openings(vocabulary):
            subject = _one_of(rule.subject, subjects_for(vocabulary, text) or [START])
            every = _USUAL_EVERY * (text == EVERY and subject != START)
            rule = replace(rule, subject=subject, is_a_ban=text == BAN, every=every)
        case "subject" if text in subjects_for(vocabulary, opening_of(rule)):
            rule = replace(rule, subject=text)
        case "name":
            rule = replace(rule, name=text)
        case "every":
            return _with_number(vocabulary, replace(rule, every=_number(text) or -1))
        case "number" if has_if:
            conditions[at] = conditions[at]._replace(number=_number(text))
            return _with_number(vocabulary, replace(rule, conditions=tuple(conditions)))
        case "amount" if has_then:
            outcomes[at] = outcomes[at]._replace(amount=_number(text))
            return _with_number(vocabulary, replace(rule, outcomes=tuple(outcomes)))
        case "quantity" | "test" if has_if:
            conditions[at] = conditions[at]._replace(**{blank: text})  # type: ignore[arg-type]
        case "who" | "to" | "per" if has_then:
            outcomes[at] = outcomes[at]._replace(**{blank: text})  # type: ignore[arg-type]
        case "action" if has_then:
            does, _, stock = text.partition(" ")
            amount = outcomes[at].amount if stock and outcomes[at].stock else None
            outcomes[at] = outcomes[at]._replace(does=does, stock=stock, amount=amount)
        case "add_if":
            conditions.append(Condition("", ""))
        case "add_then":
            outcomes.append(Outcome("", ""))
        case "drop_if" if has_if:
            del conditions[at]
        case "drop_then" if has_then:
            del outcomes[at]
    return _mended(
        vocabulary, replace(rule, conditions=tuple(conditions), outcomes=tuple(outcomes))
    )


def _number(text: str) -> int:
    if not text.strip():
        raise BadInput(say("empty_blank"))
    if not (text.strip().isascii() and text.strip().isdecimal() and len(text) < 10):
        raise BadInput(say("not_a_number", given=quoted(text)))
    return int(text)


def _with_number(vocabulary: Vocabulary, rule: HouseRule) -> HouseRule:
    """A number that was typed is refused, and never quietly changed."""
    for name, allowed in vocabulary.ranges(rule).items():
        if rule.numbers()[name] not in allowed:
            raise BadInput(say("out_of_range", low=allowed[0], high=allowed[-1]))
    return vocabulary.checked(rule)


def _mended(vocabulary: Vocabulary, rule: HouseRule) -> HouseRule:
    known = vocabulary.quantities_for(rule)
    # One about the old moment's own details has no meaning at the new one.
    conditions = [each for each in rule.conditions if each.quantity in ("", *known)]
    conditions = conditions or [Condition("", "")] * (opening_of(rule) == SOON)
    outcomes = () if rule.is_a_ban else rule.outcomes or (Outcome("", ""),)
    return vocabulary.checked(
        replace(
            rule,
            conditions=tuple(_condition(vocabulary, known, each) for each in conditions),
            outcomes=tuple(_outcome(vocabulary, known, each) for each in outcomes),
        )
    )


def _condition(vocabulary: Vocabulary, known: Sequence[str], given: Condition) -> Condition:
    quantity = _one_of(given.quantity, known)
    test = _one_of(given.test, vocabulary.tests_for(quantity))
    allowed = None if test in BY_RANK else vocabulary.numbers_for(quantity)
    return Condition(quantity, test, _within(given.number, allowed))


def _outcome(vocabulary: Vocabulary, known: Sequence[str], given: Outcome) -> Outcome:
    does, stock = _one_of((given.does, given.stock), vocabulary.actions)
    bare = Outcome("", does, stock=stock)
    who = _one_of(given.who, vocabulary.doers_of(bare))
    usual = vocabulary.effects[does].usual if does in vocabulary.effects else 1
    amount = _within(given.amount, vocabulary.amounts_for(bare), usual)
    payees = [OTHERS] * (who == PLAYER) + vocabulary.payees_of(who)
    to = _one_of(given.to, payees) if does == PAYS else ""
    return Outcome(who, does, amount, stock, to, given.per if stock and given.per in known else "")


def _one_of(wanted: T, options: Sequence[T]) -> T:
    return wanted if wanted in options else options[0]


def _within(number: int | None, allowed: range | None, usual: int = 1) -> int | None:
    if allowed is None:
        return None
    return min(max(usual if number is None else number, allowed[0]), allowed[-1])

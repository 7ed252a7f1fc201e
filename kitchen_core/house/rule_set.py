"""How house rules sit in a rule set: which are in force, and what links and knobs call them."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

from kitchen_core.errors import BadInput, quoted
from kitchen_core.house.rule import MOST_ON_CARDS, MOST_RULES, HouseRule, InForce
from kitchen_core.house.vocabulary import Vocabulary
from kitchen_core.words import WORDS

say = WORDS.under("house.faults").say

#: The field in which a card carries a rule, as its notation.
CARD_FIELD = "house_rule"
_SETTING = re.compile(r"house([0-9]{1,3})")


def rule_id(place: int) -> str:
    """It is also the rule's parameter in a link."""
    return f"house{place + 1}"


def settings_of_rules(names: Iterable[str]) -> list[str]:
    """Those of a link's parameters that hold a rule, in the rules' order."""
    found = {name: int(match[1]) for name in names if (match := _SETTING.fullmatch(name))}
    return sorted(found, key=found.__getitem__)


def is_a_number(name: str) -> bool:
    """Whether a setting is meant for one of a rule's numbers, such as house1_then."""
    rule, _, which = name.partition("_")
    return bool(which and _SETTING.fullmatch(rule))


def checked_rules(vocabulary: Vocabulary | None, given: Any) -> tuple[HouseRule, ...]:
    alone = isinstance(given, str) or not isinstance(given, Iterable)
    listed = [given] if alone else list(islice(given, MOST_RULES + 1))
    if len(listed) > MOST_RULES:
        raise BadInput(say("too_many", most=MOST_RULES))
    return tuple(
        _checked(vocabulary, each, WORDS.say("house.numbered", number=number))
        for number, each in enumerate(listed, 1)
    )


def in_force(
    vocabulary: Vocabulary | None, rules: Sequence[HouseRule], cards: Iterable[Any]
) -> tuple[InForce, ...]:
    """The table's rules, then those on its cards. Cards of one name share their rules."""
    carried = dict.fromkeys(
        (card.name, text) for card in cards if (text := getattr(card, CARD_FIELD, ""))
    )
    if not all(isinstance(text, str) for _, text in carried):
        raise BadInput(say("not_notation"))
    if len(carried) > MOST_ON_CARDS:
        raise BadInput(say("too_many_on_cards", most=MOST_ON_CARDS))
    found = [InForce(rule_id(place), rule) for place, rule in enumerate(rules)]
    for number, (name, text) in enumerate(carried, 1):
        rule = _checked(vocabulary, text, say("the_card", name=quoted(name)))
        found.append(InForce(f"house_card{number}", rule, name))
    return tuple(found)


def _checked(vocabulary: Vocabulary | None, given: object, where: str) -> HouseRule:
    if vocabulary is None:
        raise BadInput(say("none_here"))
    try:
        return vocabulary.checked(given)
    except BadInput as problem:
        raise BadInput(say("in", where=where, problem=problem)) from None

"""A table's house rules, turned once into small functions, since bots play millions of moves."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from typing import Any

from kitchen_core.house.rule import (
    AHEAD,
    BEHIND,
    HIGHEST,
    SOON,
    Condition,
    HouseRule,
    InForce,
    Outcome,
)
from kitchen_core.house.terms import Deed, Moment, Occasion
from kitchen_core.house.vocabulary import Vocabulary

#: Each is given the game, a seat, and an event's facts or a move.
Reader = Callable[[Any, int, Any], int]
Test = Callable[[Any, int, Any], bool]

_SIGNS = {
    ">=": operator.ge,
    "<=": operator.le,
    "=": operator.eq,
    ">": operator.gt,
    "<": operator.lt,
}


@dataclass(frozen=True, slots=True, eq=False)
class Live:
    """A rule, ready to be tried."""

    id: str
    rule: HouseRule
    occasion: Occasion
    #: Whether the occasion is one that it speaks of, and its conditions hold.
    holds: Test
    for_each_player: bool
    #: Each outcome, with what multiplies its amount.
    outcomes: Sequence[tuple[Outcome, Reader | None]]


class _Bans(dict[type, Sequence[Live]]):
    """By kind of move. A subclass of a move has its parent's."""

    def __init__(self, bans: Sequence[Live]) -> None:
        self.every = bans

    def __missing__(self, kind: type) -> Sequence[Live]:
        found = self[kind] = [
            ban
            for ban in self.every
            if isinstance(ban.occasion, Deed) and issubclass(kind, ban.occasion.moves)
        ]
        return found


class Book:
    """It never changes, so all games with the same rules share one."""

    def __init__(self, vocabulary: Vocabulary, entries: tuple[InForce, ...]) -> None:
        self.vocabulary, self.entries = vocabulary, entries
        lives = [_live(vocabulary, entry) for entry in entries]
        self.bans = _Bans([each for each in lives if each.rule.is_a_ban])
        self.bans_tell_moves_apart = any(
            _looks_at_the_move(vocabulary, each) for each in entries if each.rule.is_a_ban
        )
        #: The other rules: by their moment, by the kinds of event that bring it, and by the stock
        #: whose gain does.
        self.at: dict[str, list[Live]] = {}
        self.on_event: dict[str, list[Live]] = {}
        self.on_gain: dict[str, list[Live]] = {}
        for live in lives:
            if isinstance(moment := live.occasion, Moment):
                self.at.setdefault(live.rule.subject, []).append(live)
                if moment.gaining:
                    self.on_gain.setdefault(moment.gaining, []).append(live)
                for kind in [moment.events] if isinstance(moment.events, str) else moment.events:
                    self.on_event.setdefault(kind, []).append(live)
        self.watching = self.at.pop(SOON, [])


@lru_cache(maxsize=256)
def book_of(vocabulary: Vocabulary, entries: tuple[InForce, ...]) -> Book:
    return Book(vocabulary, entries)


def _looks_at_the_move(vocabulary: Vocabulary, ban: InForce) -> bool:
    deed = vocabulary.occasion(ban.rule)
    tests_a_detail = any(each.quantity in deed.details for each in ban.rule.conditions)
    return bool(ban.card or deed.only or tests_a_detail)


def _live(vocabulary: Vocabulary, entry: InForce) -> Live:
    rule, card = entry.rule, entry.card
    occasion = vocabulary.occasion(rule)
    tests: list[Test] = []
    if only := occasion.only:
        tests.append(lambda game, seat, about: only(game, about))
    if card and (name_of := occasion.card):
        tests.append(lambda game, seat, about: name_of(game, about) == card)
    elif card:
        tests.append(lambda game, seat, about: vocabulary.holds(game, seat, card))
    tests += [_test(vocabulary, occasion, each) for each in rule.conditions]
    outcomes = [(o, _reader(vocabulary, occasion, o.per) if o.per else None) for o in rule.outcomes]
    each = vocabulary.is_for_each_player(rule, bool(card))
    return Live(entry.id, rule, occasion, _all_of(tests), each, outcomes)


def _all_of(tests: Sequence[Test]) -> Test:
    if len(tests) < 2:
        return tests[0] if tests else lambda game, seat, about: True
    first, rest = tests[0], _all_of(tests[1:])
    return lambda game, seat, about: first(game, seat, about) and rest(game, seat, about)


def _roll(game: Any, about: Any) -> Any:
    return game.chance("house_die").roll()


def _reader(vocabulary: Vocabulary, occasion: Occasion, quantity: str) -> Reader:
    if quantity not in vocabulary.quantities or quantity in occasion.details:
        detail = occasion.details.get(quantity, _roll)
        return lambda game, seat, about: detail(game, about)
    read = vocabulary.quantities[quantity].read
    return lambda game, seat, about: read(game, seat)


def _test(vocabulary: Vocabulary, occasion: Occasion, condition: Condition) -> Test:
    quantity, test, number = condition.quantity, condition.test, condition.number or 0
    if quantity not in vocabulary.quantities or quantity in occasion.details:
        detail, sign = occasion.details.get(quantity, _roll), _SIGNS[test]
        return lambda game, seat, about: sign(detail(game, about), number)
    read, playing = vocabulary.quantities[quantity].read, vocabulary.playing
    if compare := _SIGNS.get(test):
        return lambda game, seat, about: compare(read(game, seat), number)

    def against_the_others(game: Any, seat: int, about: Any) -> bool:
        own, most, least = read(game, seat), -inf, inf
        for other in playing(game):
            if other != seat:
                theirs = read(game, other)
                most, least = theirs if theirs > most else most, theirs if theirs < least else least
        if test == AHEAD:
            return inf > own - most >= number
        if test == BEHIND:
            return most - own >= number
        # Where all are level, nobody has the most or the least.
        return least < own >= most if test == HIGHEST else most > own <= least

    return against_the_others

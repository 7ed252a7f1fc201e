"""A house rule as data, and the expression that builds one."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

MOST_RULES, MOST_ON_CARDS = 8, 40
#: Of conditions, and of outcomes, in one rule.
MOST_CLAUSES = 3
MOST_EVERY = 20
LONGEST_NAME = 40

#: The moments that every game has. `SOON` comes whenever the conditions turn true.
START, SOON = "start", "soon"
#: Whom a rule can point at in every game.
PLAYER, EVERYONE, OTHERS, NEXT = "player", "everyone", "others", "next"
#: What can be done with any stock, and to the game.
GAINS, LOSES, PAYS, WINS, FAILS = "gains", "loses", "pays", "wins", "fails"
#: A condition's tests: against a number, against the other players by a margin, and by rank.
AGAINST_A_NUMBER = (">=", "<=", "=", ">", "<")
BY_A_MARGIN = AHEAD, BEHIND = ("ahead", "behind")
BY_RANK = HIGHEST, LOWEST = ("highest", "lowest")


class Condition(NamedTuple):
    quantity: str
    test: str
    number: int | None = None


class Outcome(NamedTuple):
    who: str
    does: str
    amount: int | None = None
    stock: str = ""
    to: str = ""
    #: A quantity by which the amount is multiplied.
    per: str = ""


@dataclass(frozen=True, repr=False)
class HouseRule:
    """Build one with `when` or `nobody_may`. A game checks it when it joins a rule set."""

    #: A moment, or for a ban the deed that it forbids.
    subject: str
    is_a_ban: bool = False
    #: With 3, it fires every third time. 0 leaves the number out of the sentence.
    every: int = 0
    conditions: tuple[Condition, ...] = ()
    outcomes: tuple[Outcome, ...] = ()
    name: str = ""

    def given(self, quantity: str, test: str, number: int | None = None) -> Self:
        """Only if this holds too, as in `given("coins", ">=", 40)`."""
        return replace(self, conditions=(*self.conditions, Condition(quantity, test, number)))

    def then(
        self,
        who: str,
        does: str,
        amount: int | None = None,
        stock: str = "",
        *,
        to: str = "",
        per: str = "",
    ) -> Self:
        """What happens, as in `then("richest", "pays", 2, "coins", to="poorest")`."""
        return replace(self, outcomes=(*self.outcomes, Outcome(who, does, amount, stock, to, per)))

    def called(self, name: str) -> Self:
        return replace(self, name=name)

    def numbers(self) -> dict[str, int]:
        """Its numbers, each by the end of its knob's name."""
        found: dict[str, int | None] = {"every": self.every or None}
        found |= {part("if", at): each.number for at, each in enumerate(self.conditions)}
        found |= {part("then", at): each.amount for at, each in enumerate(self.outcomes)}
        return {name: number for name, number in found.items() if number is not None}

    def renumbered(self, numbers: Mapping[str, int]) -> Self:
        return replace(
            self,
            every=numbers.get("every", self.every),
            conditions=tuple(
                each._replace(number=numbers.get(part("if", at), each.number))
                for at, each in enumerate(self.conditions)
            ),
            outcomes=tuple(
                each._replace(amount=numbers.get(part("then", at), each.amount))
                for at, each in enumerate(self.outcomes)
            ),
        )

    def __str__(self) -> str:
        """Its notation, which `notation.read` reads."""
        outcomes = (_words(*o[:4], _led("to", o.to), _led("per", o.per)) for o in self.outcomes)
        return _words(
            _led("nobody may" if self.is_a_ban else "when", self.subject),
            _led("every", self.every),
            _led("if", " and ".join(_words(*each) for each in self.conditions)),
            _led("then", " and ".join(outcomes)),
            _led("called", self.name),
        )

    def __repr__(self) -> str:
        opening = "nobody_may" if self.is_a_ban else "when"
        calls = [_call(opening, self.subject, every=self.every or None)]
        calls += [_call("given", *each) for each in self.conditions]
        calls += [_call("then", *each[:4], to=each.to, per=each.per) for each in self.outcomes]
        return ".".join(calls + [_call("called", self.name)] * bool(self.name))


class InForce(NamedTuple):
    """A rule at a table."""

    #: What its events and refusals name: house1 and on, or house_card1 and on.
    id: str
    rule: HouseRule
    #: The name of the card that carries it, if one does.
    card: str = ""


def when(moment: str, every: int = 0) -> HouseRule:
    """Begin a rule that makes something happen."""
    return HouseRule(moment, every=every)


def nobody_may(deed: str) -> HouseRule:
    """Begin a rule that forbids a move."""
    return HouseRule(deed, is_a_ban=True)


def part(clause: str, at: int) -> str:
    """Such as "if" for the first condition, and "if2" for the second."""
    return f"{clause}{at + 1}" if at else clause


def _call(name: str, *placed: object, **named: object) -> str:
    given = [*(("", each) for each in placed), *((f"{key}=", each) for key, each in named.items())]
    written = (
        key + json.dumps(value, ensure_ascii=False, default=repr)
        for key, value in given
        if value not in (None, "")
    )
    return f"{name}({', '.join(written)})"


def _words(*parts: object) -> str:
    return " ".join(str(each) for each in parts if each not in (None, ""))


def _led(word: str, rest: object) -> str:
    return f"{word} {rest}" if rest else ""

"""What house rules may speak of in one game, and the check that a rule keeps to it."""

import re
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from kitchen_core.errors import BadInput, quoted, unknown
from kitchen_core.house import notation
from kitchen_core.house.rule import (
    AGAINST_A_NUMBER,
    BY_A_MARGIN,
    BY_RANK,
    EVERYONE,
    FAILS,
    GAINS,
    LONGEST_NAME,
    LOSES,
    MOST_CLAUSES,
    MOST_EVERY,
    NEXT,
    OTHERS,
    PAYS,
    PLAYER,
    SOON,
    START,
    WINS,
    Condition,
    HouseRule,
    Outcome,
    part,
)
from kitchen_core.house.terms import Deed, Effect, Leader, Moment, Occasion, Quantity
from kitchen_core.words import WORDS, Words

say = WORDS.under("house.faults").say

#: A roll of a die of the house rules' own. Only a moment may ask for it, since asking rolls it.
DIE = "die"
_EVERY_GAME = {START: Moment(shared=True), SOON: Moment(shared=True)}
ROUND = Quantity(lambda game, seat: game.round, shared=True)
_HIGHEST_DETAIL, _FACES = 99, 6
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Vocabulary:
    """Made by `declare`. The wording of each entry is under `[house]` in the game's words."""

    words: Words
    cooperative: bool
    moments: Mapping[str, Moment]
    quantities: Mapping[str, Quantity]
    deeds: Mapping[str, Deed] = field(default_factory=dict)
    pointers: Mapping[str, Leader] = field(default_factory=dict)
    effects: Mapping[str, Effect] = field(default_factory=dict)
    #: Rules to start from, by id.
    ready_made: Mapping[str, HouseRule] = field(default_factory=dict)
    #: For any of them that seldom matters in the first chapter that allows it, one where it does.
    shown_in: Mapping[str, str] = field(default_factory=dict)
    #: The moments that the set-up has brought, such as the first turn's start. They are seat 0's.
    opening: Sequence[str] = ()
    #: The seats that are still in the game.
    playing: Callable[[Any], Sequence[int]] = lambda game: range(game.players)
    #: Whether a seat holds the card of this name.
    holds: Callable[[Any, int, str], bool] = lambda game, seat, name: False
    #: Stops play when a house rule ends the game, where setting `ending` is not enough.
    stop: Callable[[Any], object] = lambda game: None
    #: What a bot does, if it can, when the move that it wanted is forbidden.
    passing: object = None

    @property
    def whole(self) -> str:
        """Whom a rule points at to change what the table shares."""
        return "team" if self.cooperative else "table"

    @cached_property
    def examples(self) -> dict[str, HouseRule]:
        """The ready-made rules, with their names."""
        named = self.words.english.get("house", {}).get("examples", {})
        return {
            key: self.checked(rule.called(named.get(key, rule.name)))
            for key, rule in self.ready_made.items()
        }

    def name_of(self, rule: HouseRule) -> str:
        """A ready-made rule is stored under its English name, and shown under the reader's."""
        key = next((key for key, each in self.examples.items() if each.name == rule.name), None)
        return str(self.words.get(f"house.examples.{key}") or rule.name)

    def occasions(self, bans: bool) -> Mapping[str, Occasion]:
        return self.deeds if bans else {**self.moments, **_EVERY_GAME}

    def occasion(self, rule: HouseRule) -> Occasion:
        return self.occasions(rule.is_a_ban)[rule.subject]

    def quantities_for(self, rule: HouseRule) -> list[str]:
        has_die = not rule.is_a_ban and rule.subject != SOON
        return [*self.occasion(rule).details, *self.quantities, *[DIE] * has_die]

    def is_a_players(self, quantity: str) -> bool:
        return quantity in self.quantities and not self.quantities[quantity].shared

    def tests_for(self, quantity: str) -> tuple[str, ...]:
        return AGAINST_A_NUMBER + (BY_A_MARGIN + BY_RANK) * self.is_a_players(quantity)

    def numbers_for(self, quantity: str) -> range:
        if quantity in self.quantities:
            return range(self.quantities[quantity].high + 1)
        return range((_FACES if quantity == DIE else _HIGHEST_DETAIL) + 1)

    @cached_property
    def actions(self) -> list[tuple[str, str]]:
        """All that an outcome can do: each verb, with its stock if it has one."""
        found = [
            (verb, name)
            for name, stock in self.quantities.items()
            for verb in (GAINS, LOSES, PAYS)
            if stock.change and (verb != PAYS or (stock.can_be_paid and not stock.shared))
        ]
        return found + [(verb, "") for verb in (*self.effects, WINS, *[FAILS] * self.cooperative)]

    @property
    def people(self) -> list[str]:
        return [PLAYER, *self.pointers, EVERYONE, OTHERS, NEXT]

    def doers_of(self, outcome: Outcome) -> list[str]:
        ends_for_all = self.cooperative and outcome.does in (WINS, FAILS)
        is_shared = ends_for_all or (outcome.stock and self.quantities[outcome.stock].shared)
        return [self.whole] if is_shared else self.people

    def payees_of(self, who: str) -> list[str]:
        """Nobody pays themselves."""
        return [each for each in self.people if each != who or who in (EVERYONE, OTHERS)]

    def amounts_for(self, outcome: Outcome) -> range | None:
        if outcome.stock:
            return self.numbers_for(outcome.stock)
        return self.effects[outcome.does].amounts if outcome.does in self.effects else None

    def ranges(self, rule: HouseRule) -> dict[str, range]:
        """What each of the rule's `numbers` may be."""
        found: dict[str, range | None] = {"every": range(1, MOST_EVERY + 1)}
        found |= {
            part("if", n): self.numbers_for(c.quantity) for n, c in enumerate(rule.conditions)
        }
        found |= {part("then", n): self.amounts_for(o) for n, o in enumerate(rule.outcomes)}
        return {name: allowed for name in rule.numbers() if (allowed := found[name])}

    def is_for_each_player(self, rule: HouseRule, on_a_card: bool = False) -> bool:
        """True if its moment is nobody's, yet it speaks of a player. It is then tried for each."""
        occasion = self.occasion(rule)
        if not (isinstance(occasion, Moment) and occasion.shared):
            return False
        tested = [each.quantity for each in rule.conditions]
        tested += [each.per for each in rule.outcomes if each.who == self.whole]
        pointed = {name for each in rule.outcomes for name in (each.who, each.to)}
        needs_a_holder = on_a_card and occasion.card is None
        names_one = not pointed.isdisjoint((PLAYER, OTHERS, NEXT))
        return needs_a_holder or names_one or any(map(self.is_a_players, tested))

    def printed_rules_behind(self, rule: HouseRule) -> list[str]:
        """The printed rules that must be in play for it to matter."""
        names = [each.quantity for each in rule.conditions]
        names += [name for each in rule.outcomes for name in (each.stock, each.per)]
        used = [self.occasion(rule).rule]
        used += [self.quantities[name].rule for name in names if name in self.quantities]
        used += [
            self.effects[each.does].rule for each in rule.outcomes if each.does in self.effects
        ]
        return list(dict.fromkeys(filter(None, used)))

    def checked(self, given: object) -> HouseRule:
        """A rule, its notation or a ready-made one's id, as a rule that this game can play."""
        if isinstance(given, str) and len(given[: notation.LONGEST].split()) == 1:
            name = given.strip().lower()
            _among(say("unknown.example"), name, self.examples)
            return self.examples[name]
        rule = notation.read(given) if isinstance(given, str) else given
        if not isinstance(rule, HouseRule):
            raise BadInput(say("code" if callable(rule) else "not_a_rule", given=quoted(rule)))
        kind = say("unknown.deed" if rule.is_a_ban else "unknown.moment")
        _among(kind, rule.subject, self.occasions(rule.is_a_ban))
        _check_shape(rule)
        for condition in rule.conditions:
            self._check_condition(rule, condition)
        for outcome in rule.outcomes:
            self._check_outcome(rule, outcome)
        return replace(rule, name=_checked_name(rule.name))

    def _check_condition(self, rule: HouseRule, condition: Condition) -> None:
        quantity, test, number = condition
        _among(say("unknown.quantity"), quantity, self.quantities_for(rule))
        _among(say("unknown.test", quantity=quantity), test, self.tests_for(quantity))
        allowed = None if test in BY_RANK else self.numbers_for(quantity)
        _check_number(f"{quantity} {test}", number, allowed)

    def _check_outcome(self, rule: HouseRule, outcome: Outcome) -> None:
        does = outcome.does
        _among(say("unknown.effect"), does, dict(self.actions))
        stocks = [stock for verb, stock in self.actions if verb == does]
        if any(stocks):
            _among(say("unknown.stock", does=does), outcome.stock, stocks)
        doers = self.doers_of(self._bare(outcome))
        if doers == [self.whole] and outcome.who in self.people:
            raise BadInput(say("not_a_players", what=outcome.stock or does, whole=self.whole))
        _among(say("unknown.pointer", does=does), outcome.who, doers)
        _check_number(does, outcome.amount, self.amounts_for(self._bare(outcome)))
        if does == PAYS:
            if outcome.to in ("", *self.people) and outcome.to not in self.payees_of(outcome.who):
                raise BadInput(say("no_payee", names=self.payees_of(outcome.who)))
            _among(say("unknown.payee"), outcome.to, self.people)
        if outcome.per and any(stocks):
            _among(say("unknown.quantity"), outcome.per, self.quantities_for(rule))
        strays = outcome.to * (does != PAYS), *(outcome.stock, outcome.per) * (not any(stocks))
        if stray := next(filter(None, strays), None):
            raise BadInput(say("stray", does=does, given=quoted(stray)))

    def _bare(self, outcome: Outcome) -> Outcome:
        """Without a stock that its verb does not take, which is reported on its own."""
        is_known = (outcome.does, outcome.stock) in self.actions
        return outcome if is_known else outcome._replace(stock="")

    def listing(self) -> dict[str, list[str]]:
        """Every word that a rule may use, by kind."""
        details = (each.details for each in (*self.moments.values(), *self.deeds.values()))
        return {
            "moments": [*self.occasions(bans=False)],
            "deeds": [*self.deeds],
            "quantities": [*self.quantities, DIE],
            "details": [*dict.fromkeys(name for each in details for name in each)],
            "tests": [*AGAINST_A_NUMBER, *BY_A_MARGIN, *BY_RANK],
            "pointers": [*self.people, self.whole],
            "effects": [" ".join(each).strip() for each in self.actions],
            "examples": [*self.examples],
        }

    def __repr__(self) -> str:
        lists = self.listing().items()
        return "\n".join(WORDS.say(f"house.listing.{kind}", names=n) for kind, n in lists if n)


def declare(game: type[Any], **entries: Any) -> Vocabulary:
    """Let a game take house rules. `entries` are `Vocabulary`'s: `moments`, `quantities` and on."""
    if not game.rules_type.knobs() and game.rules_type.__module__ == "kitchen_core.knobs":
        raise BadInput(say("no_rules_class", game=game.__name__))
    if "house_rules" in game.rules_type.knobs():
        raise BadInput(say("knob_in_the_way", game=game.__name__))
    entries["quantities"] = {**entries.get("quantities", {}), "round": ROUND}
    vocabulary = Vocabulary(
        words=game.words, cooperative=game.cooperative, **{"moments": {}, **entries}
    )
    for pointer in vocabulary.pointers.values():
        _among(say("unknown.quantity"), pointer.quantity, vocabulary.quantities)
    game.rules_type._vocabulary = vocabulary
    return vocabulary


def _among(what: str, given: object, known: Collection[str]) -> None:
    if not (isinstance(given, str) and given in known):
        raise unknown(what, given, known)


def _check_number(what: str, number: object, allowed: range | None) -> None:
    if allowed is None and number is not None:
        raise BadInput(say("no_number", what=what))
    if allowed is not None and (type(number) is not int or number not in allowed):
        given = say("nothing") if number is None else quoted(number)
        raise BadInput(say("number", what=what, low=allowed[0], high=allowed[-1], given=given))


def _check_shape(rule: HouseRule) -> None:
    if max(len(rule.conditions), len(rule.outcomes)) > MOST_CLAUSES:
        raise BadInput(say("too_many_clauses", most=MOST_CLAUSES))
    if rule.is_a_ban == bool(rule.outcomes):
        raise BadInput(say("ban_with_outcome" if rule.is_a_ban else "nothing_happens"))
    if rule.subject == SOON and not (rule.conditions or rule.is_a_ban):
        raise BadInput(say("soon_needs_if"))
    if rule.every != 0:
        can_repeat = not rule.is_a_ban and rule.subject != START
        _check_number("every", rule.every, range(1, MOST_EVERY + 1) if can_repeat else None)


def _checked_name(name: object) -> str:
    if not isinstance(name, str) or len(name.strip()) > LONGEST_NAME:
        raise BadInput(say("long_name", most=LONGEST_NAME, given=quoted(name)))
    name = " ".join(name.split())
    if _CONTROL.search(name):
        raise BadInput(say("odd_name"))
    return name

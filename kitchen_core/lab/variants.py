"""Rule sets as the lab takes them: knobs alone, or with a rule of one's own."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any

from kitchen_core import registry
from kitchen_core.errors import BadInput, quoted
from kitchen_core.game import Event, Game, Move
from kitchen_core.house import HouseRule
from kitchen_core.knobs import Knob, Rules
from kitchen_core.lab.words import WORDS
from kitchen_core.words import language, listed, numeral

say = WORDS.under("variant").say

#: A subclass of the game, or a function that is called with the game and each event.
OwnRule = type[Game[Any]] | Callable[[Any, Event], object]
#: One or several, each as a rule, its notation or a ready-made one's id.
HouseRules = HouseRule | str | Sequence[HouseRule | str]


@dataclass(frozen=True)
class Variant:
    """A rule set, and the class of game that plays it."""

    rules: Rules
    game: type[Game[Any]]

    def but(self, **changes: Any) -> "Variant":
        return Variant(self.rules.but(**changes), self.game)

    @property
    def own_rule(self) -> str:
        """The name of the rule that was added, if any."""
        return "" if self.game is registry.find(self.game.id).game else self.game.__name__

    def differences(self, other: "Variant") -> str:
        """What is different here from `other`, in a few words."""
        known = type(self.rules).knobs()
        parts = [
            setting(self.rules, name, getattr(self.rules, name))
            for name in known
            if getattr(self.rules, name) != getattr(other.rules, name, known[name].default)
        ]
        parts += _house_differences(self.rules, other.rules)
        if self.rules.cards != other.rules.cards:
            parts.append(say("kits_cards" if self.rules.cards is None else "own_cards"))
        if self.game is not other.game:
            parts.append(self.own_rule or say("no_own_rule"))
        return listed(parts, "commas")


Playable = Rules | Variant | str | type[Game[Any]]


def variant(rules: Playable, rule: OwnRule | HouseRules | None = None) -> Variant:
    """These rules with one more: a house rule, a subclass of the game, or `rule(game, event)`.

    A function is called for each thing that happens, once the move that caused it is complete.
    """
    base = _as_variant(rules)
    if rule is None:
        return base
    if isinstance(rule, HouseRule | str | list | tuple):
        added = rule if isinstance(rule, list | tuple) else [rule]
        return base.but(house_rules=(*base.rules._house_rules, *added))
    if isinstance(rule, type):
        if not issubclass(rule, registry.find(base.game.id).game):
            raise BadInput(
                WORDS.say("errors.foreign_subclass", name=rule.__name__, game=base.game.id)
            )
        if isinstance(base.rules, rule.rules_type):
            return Variant(base.rules, rule)
        # The subclass brings knobs of its own, which start at their defaults.
        own = base.rules._own_parts()
        return Variant(rule.rules_type(**own, **base.rules.changes()), rule)
    if not callable(rule):
        raise BadInput(WORDS.say("errors.not_a_rule", given=quoted(rule)))
    return Variant(base.rules, _with_reaction(base.game, rule))


def _house_differences(new: Rules, old: Rules) -> list[str]:
    """The numbers that differ in the same rules; or else the rules that have come and gone."""
    numbers = {name: getattr(new, name) for name in new.knobs().keys() - type(new).knobs().keys()}
    turned = {name: n for name, n in sorted(numbers.items()) if getattr(old, name, n) != n}
    with suppress(BadInput):
        if old.but(**turned)._house_rules == new._house_rules:
            return [setting(new, name, number) for name, number in turned.items()]
    return [
        say(key, title=rules.house_book()[each.id].title)
        for key, rules, others in (("house_rule", new, old), ("no_house_rule", old, new))
        for each in rules.in_force
        if not each.card and each.rule not in others._house_rules
    ]


def spoken(rules: Rules, name: str) -> str:
    """A knob's name, as it reads in a sentence. In English, that is how it is typed."""
    if number := re.fullmatch(r"house([0-9])_(every|if|then)([0-9]?)", name):
        return say(f"house_numbers.{number[2]}", rule=number[1], count=int(number[3] or 1))
    knob = _to_translate(rules, name)
    return knob.label if knob else name.replace("_", " ")


def setting(rules: Rules, name: str, value: Any) -> str:
    """A knob at a value, as it reads in a sentence."""
    knob = _to_translate(rules, name)
    text = knob.label_of(value) if knob and knob.choices else shown(value)
    return say("setting", knob=spoken(rules, name), value=text)


def settings(rules: Rules, names: Iterable[str], values: Iterable[Any]) -> str:
    return listed(map(partial(setting, rules), names, values), "commas")


def _to_translate(rules: Rules, name: str) -> Knob | None:
    return None if language.current() == language.ENGLISH else rules.knobs().get(name)


def shown(value: Any) -> str:
    if isinstance(value, bool):
        return say("on" if value else "off")
    if isinstance(value, tuple):
        return " + ".join(value) or say("none")
    if isinstance(value, str):
        return value if 0 < len(value) <= 24 else quoted(value, 24)
    return say("as_printed") if value is None else numeral(value, "g")


def _as_variant(rules: Playable) -> Variant:
    if isinstance(rules, Variant):
        return rules
    if isinstance(rules, Rules):
        return Variant(rules, registry.spec_of(rules).game)
    game = registry.find(rules).game if isinstance(rules, str) else rules
    if not (isinstance(game, type) and issubclass(game, Game)):
        if isinstance(game, type):
            raise BadInput(WORDS.say("errors.not_called", given=quoted(rules)))
        raise BadInput(WORDS.say("errors.not_rules", given=quoted(rules)))
    return Variant(game.rules_type(), game)


def _with_reaction(base: Any, rule: Callable[[Any, Event], object]) -> type[Game[Any]]:
    def react(game: Game[Any], first: int) -> None:
        for event in game.events[first:]:
            rule(game, event)

    def apply(game: Game[Any], seat: int, move: Move) -> None:
        first = len(game.events)
        base._apply(game, seat, move)
        react(game, first)

    def on_time(game: Game[Any]) -> None:
        first = len(game.events)
        base._on_time(game)
        react(game, first)

    name = getattr(rule, "__name__", "").replace("<lambda>", "") or "own_rule"
    members = {"_apply": apply, "_on_time": on_time, "_reaction": staticmethod(rule)}
    return type(base)(name, (base,), members)  # type: ignore[no-any-return]

"""How a rule set differs from the printed game."""

from contextlib import suppress
from typing import Any, NamedTuple

from kitchen_core.errors import BadInput
from kitchen_core.knobs import Knob, Rules
from kitchen_core.spec import GameSpec
from kitchen_core.teaching import Chapter
from kitchen_core.words import WORDS, Rule

say = WORDS.under("knobs.changed").say

_LONGEST_TEXT = 24


class Difference(NamedTuple):
    """One change. As text, it is in people's words."""

    #: None for cards of one's own, and for a house rule.
    knob: Knob | None
    value: Any = None
    #: None where it is not known.
    printed: Any = None
    house_rule: Rule | None = None

    def __str__(self) -> str:
        if self.house_rule:
            return self.house_rule.title
        if self.knob is None:
            return say("cards")
        is_long = isinstance(self.value, str) and len(self.value) > _LONGEST_TEXT
        label, value = self.knob.label, say("own") if is_long else self.knob.label_of(self.value)
        if self.printed in (None, ""):
            return say("knob", label=label, value=value)
        return say("beside", label=label, value=value, printed=self.knob.label_of(self.printed))


def differences(
    spec: GameSpec, chapter: Chapter, rules: Rules, players: int | None = None
) -> list[Difference]:
    """Empty for a printed way to play. Some printed numbers are known only given `players`."""
    own = spec.rules_of(chapter)
    found = [Difference(None, house_rule=each) for each in rules.house_book().values()]
    for name, knob in type(rules).knobs().items():
        value, printed = getattr(rules, name), getattr(own, name, knob.default)
        if value == printed or _is_an_option(chapter, knob, value):
            continue
        if printed is None and knob.printed and players:
            with suppress(BadInput):
                printed = knob.printed(spec.game(printed_rules(spec, chapter, rules), players))
        if value != printed:
            found.append(Difference(knob, value, printed))
    return found if rules.cards is None else [*found, Difference(None)]


def printed_rules(spec: GameSpec, chapter: Chapter, rules: Rules) -> Rules:
    """The same way to play, with every rule as printed and the kit's own cards."""
    own = spec.rules_of(chapter)
    values = ((knob, getattr(rules, name)) for name, knob in own.knobs().items())
    with suppress(BadInput):
        return own.but(**{k.name: v for k, v in values if _is_an_option(chapter, k, v)})
    return own


def _is_an_option(chapter: Chapter, knob: Knob, value: Any) -> bool:
    return knob.picks or value in chapter.covers.get(knob.name, ())

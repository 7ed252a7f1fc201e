"""House rules in plain words. A game's words under `[house]` come before the engine's own."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from kitchen_core.house.rule import SOON, Condition, HouseRule, InForce, Outcome
from kitchen_core.house.vocabulary import Vocabulary
from kitchen_core.words import WORDS, Rule, cached_by_language, capital
from kitchen_core.words.grammar import ordinal_form

say = WORDS.under("house").say

TESTS = {">=": "at_least", "<=": "at_most", "=": "exactly", ">": "more_than", "<": "less_than"}


@dataclass(frozen=True)
class Wording:
    vocabulary: Vocabulary
    #: True for a rule that is written on a card.
    on_a_card: bool = False

    def sentence(self, rule: HouseRule) -> str:
        vocabulary = self.vocabulary
        occasion = self.occasion(rule.subject, rule.is_a_ban)
        tests = [self.condition(each) for each in rule.conditions]
        held = self.on_a_card and vocabulary.occasion(rule).card is None
        tests = [say("sentence.holding")] * held + tests
        if rule.is_a_ban:
            return say("sentence.ban", count=len(tests), deed=occasion, tests=tests)
        each = vocabulary.is_for_each_player(rule, self.on_a_card)
        if rule.subject == SOON:
            occasion, tests = say("sentence.tests", tests=tests), []
        opening = self._opening(rule, occasion)
        clauses = [opening, *[say("sentence.each")] * each]
        clauses = clauses[::-1] if rule.subject == SOON else clauses
        clauses += [say("sentence.if", tests=tests)] if tests else []
        outcomes = [self.outcome(outcome) for outcome in rule.outcomes]
        return capital(say("sentence.whole", clauses=clauses, outcomes=outcomes))

    def _opening(self, rule: HouseRule, moment: str) -> str:
        if rule.every < 2:
            return say("sentence.soon" if rule.subject == SOON else "sentence.when", moment=moment)
        forms = WORDS.get("house.ordinal")
        nth = WORDS.format(forms.get(ordinal_form(rule.every), forms["other"]), n=rule.every)
        is_shared = getattr(self.vocabulary.occasion(rule), "shared", False)
        key = "sentence.every" if is_shared or self.vocabulary.cooperative else "sentence.every_own"
        return say(key, nth=nth, moment=moment)

    def occasion(self, name: str, is_a_ban: bool) -> str:
        kind = "deeds" if is_a_ban else "moments"
        return (
            (self.on_a_card and self._say(f"card_{kind}.{name}"))
            or self._say(f"{kind}.{name}")
            or _spaced(name)
        )

    def pointer(self, name: str) -> str:
        return self._say(f"pointers.{name}") or _spaced(name)

    def label(self, quantity: str) -> str:
        return self._say(f"quantities.{quantity}.label") or _spaced(quantity)

    def amount(self, quantity: str, number: int) -> str:
        own = self._say(f"quantities.{quantity}.amount", n=number)
        return own or say("amount", n=number, label=self.label(quantity))

    def condition(self, condition: Condition, to_you: bool = False) -> str:
        quantity, test, number = condition
        facts = {"amount": self.amount(quantity, number or 0), "label": self.label(quantity)}
        test = TESTS.get(test, test)
        what = self._say(f"quantities.{quantity}.{test}") or say(f"tests.{test}", **facts)
        if to_you and (own := self._say(f"quantities.{quantity}.you_have", what=what)):
            return own
        if to_you and self.vocabulary.is_a_players(quantity):
            return WORDS.say("habits.you_have", what=what)
        usual = "player_has" if self.vocabulary.is_a_players(quantity) else "table_has"
        return self._say(f"quantities.{quantity}.has", what=what) or say(usual, what=what)

    def outcome(self, outcome: Outcome) -> str:
        who, to = self.pointer(outcome.who), outcome.to and self.pointer(outcome.to)
        text = self._deed("text", outcome.does, outcome.stock, outcome.amount, who, to)
        if not outcome.per:
            return text
        own = self._say(f"quantities.{outcome.per}.per")
        return say("per", outcome=text, per=own or say("times", label=self.label(outcome.per)))

    def action(self, does: str, stock: str) -> str:
        """Its line in a menu."""
        own = self._say(f"quantities.{stock}.{does}.label") if stock else ""
        usual = self._say(f"effects.{does}.label", stock=stock and self.label(stock))
        return own or usual or _spaced(does)

    def happened(self, facts: Mapping[str, Any], who: str, to: str) -> str:
        """What an outcome did, from the facts of its event."""
        stock, amount, asked = facts["stock"], facts["amount"], facts["asked"]
        text = self._deed("did", facts["does"], stock, amount, who, to)
        return text if amount == asked else say("short", did=text, asked=self.amount(stock, asked))

    def _deed(self, form: str, does: str, stock: str, n: int | None, who: str, to: str) -> str:
        facts = {"who": who, "to": to, "n": n, "amount": stock and self.amount(stock, n or 0)}
        own = self._say(f"quantities.{stock}.{does}.{form}", **facts) if stock else ""
        plain = " ".join([who, _spaced(does), *[str(n)] * (n is not None)])
        return own or self._say(f"effects.{does}.{form}", **facts) or plain

    def _say(self, key: str, **facts: object) -> str:
        """Empty if neither the game nor the engine has words for it."""
        for words in self.vocabulary.words, WORDS:
            if words.get(f"house.{key}"):
                return words.say(f"house.{key}", **facts)
        return ""


def title(vocabulary: Vocabulary, entry: InForce) -> str:
    """What the log, the board and a refusal call it."""
    own = vocabulary.name_of(entry.rule) or vocabulary.words.named(entry.card)
    return own or say("numbered", number=entry.id.removeprefix("house"))


@cached_by_language(256)
def as_rule(vocabulary: Vocabulary, entry: InForce) -> Rule:
    """As a rule of the rulebook, though of no chapter. Boards ask for it on every frame."""
    text = Wording(vocabulary, bool(entry.card)).sentence(entry.rule)
    is_about_a_stock = any(each.stock for each in entry.rule.outcomes)
    points = {"no_move": entry.rule.is_a_ban, "short": is_about_a_stock}
    points["ties"] = any(
        name in vocabulary.pointers for each in entry.rule.outcomes for name in (each.who, each.to)
    )
    return Rule(
        entry.id,
        title(vocabulary, entry),
        say("on_card", card=vocabulary.words.named(entry.card), text=text)
        if entry.card and entry.rule.name
        else text,
        chapter="",
        details=tuple(say(f"points.{name}") for name, applies in points.items() if applies),
    )


def _spaced(name: str) -> str:
    """For a game that gives a word no wording."""
    return name.replace("_", " ")

"""One rule as a sentence whose blanks are menus. Each calls `on_blank(rule, blank, at, text)`."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import htpy as h

from kitchen_core.house import HouseRule, editing
from kitchen_core.house.rule import (
    LONGEST_NAME,
    MOST_CLAUSES,
    PAYS,
    SOON,
    Condition,
    Outcome,
    part,
)
from kitchen_core.house.wording import TESTS, Wording
from kitchen_ui.page.markup import action, button, styles
from kitchen_ui.words import WORDS

say = WORDS.under("house.sentence").say

STYLES = Path(__file__).with_name("house.css")


@dataclass(frozen=True)
class Sentence:
    wording: Wording
    rule: HouseRule
    #: Which rule it is, for `on_blank`.
    place: int = 0
    #: Part of each box's key, so that what was refused does not stay in its box.
    refusals: int = 0

    def render(self) -> h.Node:
        rule, is_soon = self.rule, editing.opening_of(self.rule) == SOON
        first_if = "when" if rule.is_a_ban else "is" if is_soon else "if"
        return h.div(".sentence")[
            styles(STYLES),
            self._opening(),
            (
                self._line("and" if at else first_if, "if", at, self._condition(at, each))
                for at, each in enumerate(rule.conditions)
            ),
            len(rule.conditions) < MOST_CLAUSES and self._adder("add_if"),
            (
                self._line("and" if at else "then", "then", at, self._outcome(at, each))
                for at, each in enumerate(rule.outcomes)
            ),
            0 < len(rule.outcomes) < MOST_CLAUSES and self._adder("add_then"),
            h.p(".reads", aria_live="polite")[self.wording.sentence(rule)],
            h.label(".field.called")[
                h.span[say("name")],
                h.input(
                    type="text",
                    value=rule.name,
                    maxlength=LONGEST_NAME,
                    autocomplete="off",
                    data_input=self._filling("name"),
                    data_change=self._filling("name"),
                    data_key=f"name {self.place} {self.refusals}",
                ),
            ],
        ]

    def _opening(self) -> h.Node:
        rule, vocabulary = self.rule, self.wording.vocabulary
        opening = editing.opening_of(rule)
        openings = {each: say(f"openings.{each}") for each in editing.openings(vocabulary)}
        subjects = {
            each: self.wording.occasion(each, rule.is_a_ban)
            for each in editing.subjects_for(vocabulary, opening)
        }
        return h.div(".blanks.opening")[
            self._menu("opening", 0, openings, opening),
            bool(rule.every) and [self._number("every", 0, "every"), h.span[say("times")]],
            opening != SOON and self._menu("subject", 0, subjects, rule.subject),
        ]

    def _condition(self, at: int, condition: Condition) -> h.Node:
        vocabulary = self.wording.vocabulary
        quantities = {q: self.wording.label(q) for q in vocabulary.quantities_for(self.rule)}
        tests = {
            each: say(f"tests.{TESTS.get(each, each)}")
            for each in vocabulary.tests_for(condition.quantity)
        }
        return [
            self._menu("quantity", at, quantities, condition.quantity),
            self._menu("test", at, tests, condition.test),
            self._number("number", at, part("if", at)),
        ]

    def _outcome(self, at: int, outcome: Outcome) -> h.Node:
        wording, vocabulary = self.wording, self.wording.vocabulary
        doers = {each: wording.pointer(each) for each in vocabulary.doers_of(outcome)}
        payees = {
            each: say("to", who=wording.pointer(each)) for each in vocabulary.payees_of(outcome.who)
        }
        actions = {" ".join(each): wording.action(*each) for each in vocabulary.actions}
        factors = {
            each: say("per", label=wording.label(each))
            for each in vocabulary.quantities_for(self.rule)
        }
        return [
            self._menu("who", at, doers, outcome.who),
            self._menu("action", at, actions, f"{outcome.does} {outcome.stock}"),
            self._number("amount", at, part("then", at)),
            outcome.does == PAYS and self._menu("to", at, payees, outcome.to),
            outcome.stock and self._menu("per", at, {"": say("once")} | factors, outcome.per),
        ]

    def _line(self, word: str, clause: str, at: int, blanks: h.Node) -> h.Node:
        rule = self.rule
        is_needed = len(rule.outcomes if clause == "then" else rule.conditions) == 1 and (
            clause == "then" or editing.opening_of(rule) == SOON
        )
        drop = f"drop_{clause}"
        return h.div(class_=["clause", clause], data_key=f"{clause} {at}")[
            h.strong[say(f"words.{word}")],
            h.div(".blanks")[blanks],
            not is_needed
            and button(
                "×", "blank", self.place, drop, at, "", look="quiet", title=say(drop), once=True
            ),
        ]

    def _adder(self, blank: str) -> h.Node:
        return h.div(".adder", data_key=blank)[
            button(say(blank), "blank", self.place, blank, 0, "", look="quiet", once=True)
        ]

    def _menu(self, blank: str, at: int, options: Mapping[str, str], chosen: str) -> h.Node:
        return h.select(
            class_=blank, data_change=self._filling(blank, at), aria_label=self._label(blank, at)
        )[(h.option(value=key, selected=key == chosen)[text] for key, text in options.items())]

    def _number(self, blank: str, at: int, name: str) -> h.Node:
        allowed = self.wording.vocabulary.ranges(self.rule).get(name)
        return allowed is not None and h.input(
            type="number",
            inputmode="numeric",
            value=self.rule.numbers()[name],
            min=allowed[0],
            max=allowed[-1],
            aria_label=self._label(blank, at),
            data_change=self._filling(blank, at),
            data_key=f"{blank} {self.place} {self.refusals}",
        )

    def _filling(self, blank: str, at: int = 0) -> str:
        return action("blank", self.place, blank, at)

    def _label(self, blank: str, at: int) -> str:
        return say("label", count=at + 1, blank=say(f"blanks.{blank}"))

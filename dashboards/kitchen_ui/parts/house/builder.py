"""A table's house rules: to add, to fill in, to try and to take away."""

from collections.abc import Callable, Sequence

import htpy as h

from kitchen_core import BadInput, Rules
from kitchen_core.formats.house_files import vocabulary_of
from kitchen_core.house import HouseRule, editing
from kitchen_core.house.rule import MOST_RULES
from kitchen_core.house.rule_set import rule_id
from kitchen_core.house.vocabulary import Vocabulary
from kitchen_core.house.wording import Wording
from kitchen_core.tutor.syllabus import chapter_needed
from kitchen_ui.page.changed_rules import house_rule_lines
from kitchen_ui.page.markup import button, printable, styles
from kitchen_ui.page.place import Place
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.house.demonstration import Demonstration
from kitchen_ui.parts.house.sentence import STYLES, Sentence
from kitchen_ui.words import WORDS

say = WORDS.under("house.builder").say


class Builder(Screen):
    """`present` gives the table as it is now. `changed` is handed each new rule set.

    With `relocate`, it offers the chapter that a rule needs, by the knobs that lead there.
    """

    def __init__(
        self,
        visit: Visit,
        present: Callable[[], Place],
        changed: Callable[[Rules], object],
        relocate: Callable[[dict[str, object]], object] | None = None,
        most: int = MOST_RULES,
    ) -> None:
        super().__init__(visit)
        self._present, self._changed, self._relocate, self._most = present, changed, relocate, most
        #: The place of the rule whose blanks are shown. Until one is chosen, it is the last.
        self._open = MOST_RULES
        self._refusals = 0
        self._firing: Demonstration | None = None

    @property
    def state(self) -> object:
        """What it shows, apart from the rules."""
        return self._open, self._refusals

    @property
    def _rules(self) -> list[HouseRule]:
        return list(self._present().rules.house_rules)

    @property
    def _vocabulary(self) -> Vocabulary:
        return vocabulary_of(self._present().spec)

    def parts(self) -> Sequence[Screen]:
        return [self._firing] if self._firing else []

    def render(self) -> h.Node:
        rules, vocabulary = self._rules, self._vocabulary
        unused = {key: rule for key, rule in vocabulary.examples.items() if rule not in rules}
        has_room, wording = len(rules) < self._most, Wording(vocabulary)
        offers = h.div(".examples")[
            (
                button(
                    [
                        h.span[vocabulary.name_of(rule) or key],
                        h.span(".small.soft")[wording.sentence(rule)],
                    ],
                    "add_rule",
                    key,
                    once=True,
                )
                for key, rule in unused.items()
            )
        ]
        return h.div(".stack.house")[
            styles(STYLES),
            not rules and h.p(".soft")[say("lead")],
            (self._entry(place, rule) for place, rule in enumerate(rules)),
            h.div(".row")[
                has_room
                and button(
                    say("another" if rules else "first"),
                    "add_rule",
                    "",
                    look="plain" if rules else "main",
                    once=True,
                ),
                bool(rules) and button(say("print"), "print_house_rules"),
            ],
            not has_room and self._most > 1 and h.p(".small.soft")[say("full", most=self._most)],
            has_room
            and bool(unused)
            and (
                h.details(data_key="examples")[h.summary[say("more_examples")], offers]
                if rules
                else [h.h3[say("examples")], offers]
            ),
        ]

    def render_firing(self) -> h.Node:
        """It lies over the page, so it goes outside whatever scrolls."""
        return self._firing.render() if self._firing else None

    def on_add_rule(self, example: str) -> None:
        vocabulary, rules = self._vocabulary, self._rules
        if len(rules) >= self._most:
            raise BadInput(say("full", most=self._most))
        rule = vocabulary.checked(str(example)) if example else editing.first_rule(vocabulary)
        self._put([*rules, rule])
        self._open = len(rules)
        if example:
            self._go_where_needed(rule, vocabulary.shown_in.get(example, ""))

    def on_open_house_rule(self, place: int) -> None:
        self._open = int(place)

    def on_drop_rule(self, place: int) -> None:
        self._put([rule for at, rule in enumerate(self._rules) if at != place])

    def on_blank(self, place: int, blank: str, at: int, text: str) -> None:
        rules = self._rules
        if place not in range(len(rules)):
            return
        try:
            rules[place] = editing.filled(self._vocabulary, rules[place], blank, at, str(text))
        except BadInput:
            self._refusals += 1
            raise
        self._put(rules)

    def on_go_where_needed(self, place: int) -> None:
        if place in range(len(self._rules)):
            self._go_where_needed(self._rules[place])

    def _go_where_needed(self, rule: HouseRule, also: str = "") -> None:
        here = self._present()
        needed = chapter_needed(here.spec, here.rules, rule, also)
        if needed and self._relocate:
            there = here.spec.rules_of(needed)
            self._relocate({n: getattr(there, n) for n in (*here.chapter.knobs, *needed.knobs)})
            self.visit.notice(say("moved", chapter=self._present().chapter_title))

    def on_show_firing(self, place: int) -> None:
        if place in range(len(self._rules)):
            self._firing = Demonstration(self.visit, self._present(), rule_id(place))

    def on_hide_firing(self) -> None:
        self._firing = None

    def on_print_house_rules(self) -> None:
        here = self._present()
        title = say("card_title", game=here.spec.title)
        self.visit.print(printable(title, h.h1[title], house_rule_lines(here.rules)))

    def _put(self, rules: Sequence[HouseRule]) -> None:
        self._changed(self._present().rules.but(house_rules=rules))

    def _entry(self, place: int, rule: HouseRule) -> h.Node:
        here = self._present()
        worded = here.rules.house_book()[rule_id(place)]
        is_open = place == min(self._open, len(here.rules.house_rules) - 1)
        needed = chapter_needed(here.spec, here.rules, rule)
        chapter = here.spec.title_of(needed) if needed else ""
        return h.section(class_=["house-rule", {"open": is_open}], aria_label=worded.title)[
            Sentence(Wording(self._vocabulary), rule, place, self._refusals).render()
            if is_open
            else h.p[h.strong[worded.title], " ", worded.text],
            chapter
            and h.div(".note.small")[
                h.p[say("not_in_play", chapter=chapter)],
                self._relocate is not None
                and button(say("go", chapter=chapter), "go_where_needed", place),
            ],
            h.div(".row")[
                button(say("show"), "show_firing", place, look="main" if is_open else "plain"),
                not is_open and button(say("edit"), "open_house_rule", place),
                button(say("drop"), "drop_rule", place, look="quiet", once=True),
            ],
        ]

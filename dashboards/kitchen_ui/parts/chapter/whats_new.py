"""The What's new tab: the rules that a chapter adds, each as a picture and a few words."""

from collections.abc import Sequence

import htpy as h

from kitchen_core.tutor.syllabus import first_drill, rules_brought
from kitchen_core.words import Rule
from kitchen_ui.boards import board_for
from kitchen_ui.page.markup import button, card, href, link, picture
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.chapter.mechanics import MechanicsSteps, own_tag
from kitchen_ui.parts.chapter.path import path
from kitchen_ui.words import WORDS

say = WORDS.under("chapter").say


class _Acted(MechanicsSteps):
    def beside_position(self) -> h.Node:
        return link(say("mechanics.all"), self.place.address("new"), "small")

    def way_on(self) -> h.Node:
        return link(say("new.learn"), self.place.address("learn"), "button main")

    def go_to(self, index: int) -> None:
        super().go_to(index)
        self.visit.amend(_rule=self.rules[self.at].id)


class WhatsNewScreen(Screen):
    """With `_rule` in the link, the same rules are acted out, from that one on."""

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        place, words = visit.place, visit.place.spec.words
        self._new = rules_brought(place.spec, place.rules, [place.chapter])
        self._again = [words.rule(rule_id, place.rules) for rule_id in place.chapter.revisits]
        listed = [rule.id for rule in self._new + self._again]
        self.acted: _Acted | None = None
        if (asked := visit.address.get("_rule")) in listed:
            self.acted = _Acted(visit, place, self._new + self._again)
            self.acted.go_to(listed.index(asked))

    def parts(self) -> Sequence[Screen]:
        return [self.acted] if self.acted else []

    def render(self) -> h.Node:
        if self.acted:
            return self.acted.render()
        place, new, again = self.visit.place, self._new, self._again
        words, chapter = place.spec.words, place.chapter
        # A chapter may have a page of its own, such as a campaign's map.
        own_page = self.visit.extra_tabs.get(chapter.id)
        house = place.rules.house_book().values()
        return h.div(".page")[
            h.div(".row.spread")[
                h.div(".heading")[
                    h.h1[place.chapter_title],
                    h.p(".lead")[words.say(f"chapters.{chapter.id}.blurb", rules=place.rules)],
                ],
                h.div(".row")[
                    link(say("new.teach"), place.address("teach"), "button main"),
                    link(say("new.set_up"), place.address("setup"), "button"),
                    link(own_page, place.address(chapter.id), "button")
                    if own_page
                    else link(say("new.play"), place.address("play"), "button"),
                ],
            ],
            bool(house)
            and [
                h.h2[say("new.house")],
                h.div(".grid.rules")[map(_house_rule, house)],
                bool(new) and h.h2[say("new.printed")],
            ],
            h.div(".grid.rules")[map(self._rule, new)],
            bool(again)
            and [h.h2[say("new.revisits")], h.div(".grid.rules")[map(self._rule, again)]],
            len(place.spec.chapters) > 1
            and card(
                say("new.all_steps", title=place.spec.title),
                path(self.visit, place.spec, place),
                look="trail",
            ),
        ]

    def _rule(self, rule: Rule) -> h.Node:
        place = self.visit.place
        scene = board_for(place.spec.id).illustrate(rule.id, place.rules)
        return h.section(".card")[
            scene is not None and picture(scene),
            h.h2[rule.title, own_tag(rule)],
            h.p[rule.text],
            h.div(".row.spread.onward")[
                first_drill(place.spec, rule.id) is not None
                and h.a(
                    ".button.quiet",
                    href=href(place.address("new", _rule=rule.id)),
                    data_go=True,
                    aria_label=say("new.watch_rule", title=rule.title),
                )[say("new.watch")],
                bool(rule.points)
                and button(say("new.readings"), "show_rule", rule.id, look="quiet"),
            ],
        ]


def _house_rule(rule: Rule) -> h.Node:
    return card(rule.title, h.p[rule.text], (h.p(".small.soft")[each] for each in rule.points))

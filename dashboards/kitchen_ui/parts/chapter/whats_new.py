"""The What's new tab: the rules that a chapter adds, each as a picture and a few words."""

import htpy as h

from kitchen_core.words import Rule
from kitchen_ui.boards import board_for
from kitchen_ui.page.markup import button, card, link, picture
from kitchen_ui.page.screen import Screen
from kitchen_ui.parts.chapter.path import path
from kitchen_ui.parts.stars import progress_of
from kitchen_ui.words import WORDS

say = WORDS.under("chapter").say


class WhatsNewScreen(Screen):
    def render(self) -> h.Node:
        place = self.visit.place
        words, chapter = place.spec.words, place.chapter
        new = [rule for rule in words.rulebook(place.rules) if rule.chapter == chapter.id]
        again = [words.rule(rule_id, place.rules) for rule_id in chapter.revisits]
        # A chapter may have a page of its own, such as a campaign's map.
        own_page = self.visit.extra_tabs.get(chapter.id)
        return h.div(".page")[
            h.div(".row.spread")[
                h.div(".heading")[
                    h.h1[place.chapter_title],
                    h.p(".lead")[words.say(f"chapters.{chapter.id}.blurb", rules=place.rules)],
                ],
                h.div(".row")[
                    link(say("new.set_up"), place.address("setup"), "button main"),
                    link(say("new.learn"), place.address("learn"), "button"),
                    link(own_page, place.address(chapter.id), "button")
                    if own_page
                    else link(say("new.play"), place.address("play"), "button"),
                ],
            ],
            h.div(".grid.rules")[map(self._rule, new)],
            bool(again)
            and [h.h2[say("new.revisits")], h.div(".grid.rules")[map(self._rule, again)]],
            len(place.spec.chapters) > 1
            and card(
                say("new.all_steps", title=place.spec.title),
                path(place.spec, progress_of(self.visit), place),
                look="trail",
            ),
        ]

    def _rule(self, rule: Rule) -> h.Node:
        place = self.visit.place
        scene = board_for(place.spec.id).illustrate(rule.id, place.rules)
        return h.section(".card")[
            scene is not None and picture(scene),
            h.h2[rule.title, rule.own and [" ", h.span(".tag")[say("new.own")]]],
            h.p[rule.text],
            bool(rule.readings) and button(say("new.readings"), "show_rule", rule.id, look="quiet"),
        ]

"""The drawer that changes chapter, players and printed options, and leads to a game's own pages."""

from dataclasses import replace
from typing import Any

import htpy as h

from kitchen_core.knobs import Knob
from kitchen_ui.page.markup import action, label_of, link, select
from kitchen_ui.page.screen import Screen
from kitchen_ui.shell.routes import GAME_TABS, extras_of
from kitchen_ui.words import WORDS

say = WORDS.under("shell").say

_LONGEST_MENU = 20


class MoreScreen(Screen):
    def render(self) -> h.Node:
        place = self.visit.place
        spec, words = place.spec, place.spec.words
        chapters = {each.id: spec.title_of(each) for each in spec.chapters}
        counts = {count: str(count) for count in spec.game.player_counts}
        noun = spec.chapter_noun
        # A knob that the chapters are named after would be the same menu twice.
        options = [k for k in place.rules.knobs().values() if k.picks and k.name != noun.lower()]
        return [
            h.div(".row")[
                (
                    link(each.title, place.address(tab), "button")
                    for tab, each in extras_of(spec).items()
                ),
                link(say("tabs.things"), {"tab": "things"}, "button"),
            ],
            h.h3[say("more.heading")],
            h.div(".options")[
                select(noun, chapters, place.chapter.id, "chapter"),
                len(counts) > 1 and select(say("more.players"), counts, place.players, "players"),
                (self._option(knob, getattr(place.rules, knob.name)) for knob in options),
            ],
            link(say("more.tinker"), place.address("tinker")),
            h.p(".small.soft")[words.get("game.credit"), " ", words.get("game.own")],
        ]

    def on_chapter(self, chapter_id: str) -> None:
        place = self.visit.place
        self.visit.change_settings(
            place.in_chapter(place.spec.chapter(chapter_id)).address(self._tab())
        )

    def on_option(self, name: str, value: object) -> None:
        rules = self.visit.place.rules
        self._change(name, rules.knobs()[name].parse(str(value)))

    def on_among(self, name: str, choice: str, wanted: bool) -> None:
        others = [each for each in getattr(self.visit.place.rules, name) if each != choice]
        self._change(name, [*others, choice] if wanted else others)

    def _change(self, name: str, value: object) -> None:
        place = self.visit.place
        rules = place.rules.but(**{name: value})
        fits = place.spec.fits(place.chapter, rules) and not place.chapter.knobs
        moved = replace(
            place, rules=rules, chapter=place.chapter if fits else place.spec.chapter_of(rules)
        )
        moved.new_game()
        self.visit.change_settings(moved.address(self._tab()))

    def _tab(self) -> str:
        tab = self.visit.address.get("tab", "play")
        return tab if tab in GAME_TABS or tab in extras_of(self.visit.place.spec) else "new"

    def _option(self, knob: Knob, value: Any) -> h.Node:
        label = label_of(knob.name)
        control: h.Node
        if knob.kind == "switch":
            control = _tick(label, value, action("option", knob.name))
        elif knob.kind == "several":
            control = h.div(".row")[
                (
                    _tick(each.replace("_", " "), each in value, action("among", knob.name, each))
                    for each in knob.choices
                )
            ]
        else:
            numbers = range(int(knob.low or 0), int(knob.high or 0) + 1)
            if knob.kind not in ("choice", "whole") or len(numbers) > _LONGEST_MENU:
                return None
            menu = {"none": say("more.none")} if knob.default is None else {}
            menu |= {str(each): str(each) for each in knob.choices or numbers}
            control = select(label, menu, knob.format(value), "option", knob.name)
        return h.div[control, h.p(".small.soft")[knob.help]]


def _tick(label: str, ticked: bool, does: str) -> h.Node:
    return h.label(".field")[h.input(type="checkbox", checked=ticked, data_change=does), label]

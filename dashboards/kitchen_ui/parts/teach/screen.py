"""The page that Teach me opens. It asks one thing, and `_way` in the link holds the answer."""

from collections.abc import Callable, Mapping
from contextlib import suppress

import htpy as h

from kitchen_core import BadInput
from kitchen_ui.boards import board_for
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page import saved
from kitchen_ui.page.markup import href, link, picture, styles
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.things import ways
from kitchen_ui.page.things.thing import Thing
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts import teach_links
from kitchen_ui.parts.teach import art
from kitchen_ui.parts.teach.box import BoxSetup, BoxShow
from kitchen_ui.parts.teach.refresher import Refresher
from kitchen_ui.parts.teach.show import STYLES
from kitchen_ui.words import WORDS

say = WORDS.under("teach.ask").say


class _Asking(Screen):
    def render(self) -> h.Node:
        visit, place = self.visit, self.visit.place
        spec, whole = place.spec, teach_links.whole_game(place)
        about = "game" if place.is_a_topic else f"chapters.{place.chapter.id}"
        start, begun = teach_links.on_screen(visit, place), self._begun()
        cover = board_for(spec.id).cover()
        return h.div(".page.asking")[
            styles(STYLES),
            h.div[
                h.p(".soft")[
                    h.strong[spec.title if place.is_a_topic else whole.chapter_title, ". "],
                    spec.words.say(f"{about}.blurb", rules=place.rules),
                ],
                h.h1[say("question")],
            ],
            h.div(".grid")[
                _way(
                    art.on_a_screen(cover),
                    say("on_screen"),
                    say("go_on" if begun else "on_screen_more"),
                    ways.playing(visit.things, begun) if begun else start,
                ),
                _way(
                    art.in_a_box(cover),
                    say("box"),
                    say("box_more"),
                    teach_links.with_the_box(visit, place),
                ),
            ],
            h.p(".row.others")[
                begun and link(say("start_again"), start),
                bool(spec.drills) and link(say("drills"), place.address("learn")),
            ],
        ]

    def _begun(self) -> Thing | None:
        """The guided game of this chapter that was left unfinished."""
        place = self.visit.place
        for thing in self.visit.things.own_first(saved.GAME):
            if thing.unfinished and thing.address.get("game") == place.spec.id:
                with suppress(BadInput):
                    found = saved.read(thing)
                    is_here = place.spec.chapter_of(found.record.rules).knobs == place.chapter.knobs
                    if found.guide is not None and is_here:
                        return thing
        return None


def _way(scene: Scene, title: str, more: str, address: Mapping[str, object]) -> h.Node:
    return h.a(".card.way", href=href(address), data_go=True)[
        h.div(aria_hidden="true")[picture(scene)], h.div[h.h2[title], h.p[more]]
    ]


_WAYS: Mapping[str, Callable[[Visit], Screen]] = {
    "box": BoxSetup,
    "show": BoxShow,
    "refresh": Refresher,
}


def teach(visit: Visit) -> Screen:
    return _WAYS.get(visit.address.get("_way", ""), _Asking)(visit)

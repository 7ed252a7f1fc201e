"""The page that Teach me opens. It asks one thing, and `_way` in the link holds the answer."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress

import htpy as h

from kitchen_core import BadInput
from kitchen_ui.boards import board_for
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page import saved, teach_links
from kitchen_ui.page.markup import href, link, picture, styles
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.things import ways
from kitchen_ui.page.things.thing import GAME, Thing
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.teach.box import BoxSetup, BoxShow
from kitchen_ui.parts.teach.refresher import Refresher
from kitchen_ui.parts.teach.show import STYLES
from kitchen_ui.words import WORDS

say = WORDS.under("teach.ask").say


class _Asking(Screen):
    def render(self) -> h.Node:
        visit, place = self.visit, self.visit.place
        spec, whole = place.spec, teach_links.whole_game(place)
        is_first = place.is_a_topic or place.chapter == spec.chapters[0]
        about = "game" if is_first else f"chapters.{place.chapter.id}"
        start, begun = teach_links.on_screen(visit, place), self._begun()
        cover = board_for(spec.id).cover()
        return h.div(".page.asking")[
            styles(STYLES),
            h.div[
                h.p(".soft")[
                    h.strong[spec.title if is_first else teach_links.name_of(whole), ". "],
                    spec.words.say(f"{about}.blurb", rules=place.rules),
                ],
                h.h1[say("question")],
            ],
            h.div(".grid")[
                _way(
                    _framed(cover, "screen"),
                    say("on_screen"),
                    say("go_on" if begun else "on_screen_more"),
                    ways.playing(visit.things, begun) if begun else start,
                ),
                _way(
                    _framed(cover, "lid"),
                    say("box"),
                    say("box_more"),
                    teach_links.with_the_box(visit, place),
                ),
            ],
            h.p(".row.others")[
                begun is not None and link(say("start_again"), start),
                bool(spec.drills) and link(say("drills"), place.address("learn")),
            ],
        ]

    def _begun(self) -> Thing | None:
        """The guided game of this chapter that was left unfinished."""
        place = self.visit.place
        for thing in self.visit.things.own_first(GAME):
            if thing.unfinished and thing.address.get("game") == place.spec.id:
                with suppress(BadInput):
                    found = saved.read(thing)
                    is_here = place.spec.chapter_of(found.record.rules).knobs == place.chapter.knobs
                    if found.guide is not None and is_here:
                        return thing
        return None


def _framed(cover: Scene | None, frame: str) -> h.Node:
    return h.div(class_=frame, aria_hidden="true")[cover is not None and picture(cover)]


def _way(art: h.Node, title: str, more: str, address: Mapping[str, object]) -> h.Node:
    return h.a(".card.way", href=href(address), data_go=True)[art, h.div[h.h2[title], h.p[more]]]


_WAYS: Mapping[str, Callable[[Visit], Screen]] = {
    "box": BoxSetup,
    "show": BoxShow,
    "refresh": Refresher,
}


class TeachScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self.way = _WAYS.get(visit.address.get("_way", ""), _Asking)(visit)

    def parts(self) -> Sequence[Screen]:
        return [self.way]

    def render(self) -> h.Node:
        return self.way.render()

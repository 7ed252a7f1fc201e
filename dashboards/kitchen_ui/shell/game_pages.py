"""The drawer under a game's name: its own pages, and My things."""

from collections.abc import Mapping

import htpy as h

from kitchen_ui.page import languages
from kitchen_ui.page.markup import link
from kitchen_ui.page.screen import Screen
from kitchen_ui.shell.routes import PAGES, extras_of
from kitchen_ui.words import WORDS

say = WORDS.under("shell.pages").say


class GamePagesScreen(Screen):
    def render(self) -> h.Node:
        place = self.visit.place
        words = place.spec.words
        usual = {"cards": say("cards")}
        return [
            h.p[words.get("game.blurb")],
            h.nav(".stack.pages", aria_label=say("label", game=place.spec.title))[
                (
                    _way(
                        each.title, words.get(f"pages.{tab}") or usual.get(tab), place.address(tab)
                    )
                    for tab, each in extras_of(place.spec).items()
                ),
                _way(PAGES["things"].title, say("things"), {"tab": "things"}),
            ],
            languages.labelled_menu(),
            h.p(".small.soft")[words.get("game.credit"), " ", words.get("game.own")],
        ]


def _way(title: str, about: str | None, address: Mapping[str, object]) -> h.Node:
    return h.div(".card")[link(title, address), h.p(".small.soft")[about]]

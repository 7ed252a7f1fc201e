"""The home page: the lead game's chapters as a path, then the other games."""

import htpy as h

from kitchen_core import registry
from kitchen_core.spec import GameSpec
from kitchen_core.teaching import Chapter
from kitchen_ui.boards import board_for
from kitchen_ui.page.markup import href, link, picture
from kitchen_ui.page.place import Place
from kitchen_ui.page.screen import Screen


class HomeScreen(Screen):
    def render(self) -> h.Node:
        lead, *others = registry.games()
        return h.div(".page.home")[
            h.div[
                h.h1["Learn a board game by playing it"],
                h.p(".lead")["No rulebook needed. Then change a rule, and see why the game works."],
            ],
            h.section(".card.lead-game")[self._introduction(lead), self._path(lead)],
            h.div(".grid", style="--least:250px")[
                (
                    h.section(".card.game")[
                        self._introduction(spec),
                        h.details[h.summary[f"All {len(spec.chapters)} steps"], self._path(spec)],
                    ]
                    for spec in others
                )
            ],
            h.p(".small.soft")[
                "Kitchen School is unofficial. The games belong to their makers; the words, "
                "pictures, cards and maps here are the kit’s own. ",
                " ".join(spec.words.get("game.credit") or "" for spec in (lead, *others)),
            ],
        ]

    def _introduction(self, spec: GameSpec) -> h.Node:
        cover = board_for(spec.id).cover()
        first, counts = _opening(spec, spec.chapters[0]), spec.game.player_counts
        players = f"{counts[0]} to {counts[-1]}" if len(counts) > 1 else f"{counts[0]}"
        return h.div(".introduction")[
            cover is not None and picture(cover),
            h.div(".stack")[
                h.h2[spec.title],
                h.p[spec.words.say("game.blurb")],
                h.p(".small.soft")[
                    f"{players} players",
                    spec.game.cooperative and " · one team",
                    spec.game.realtime and " · against the clock",
                ],
                h.div(".row")[
                    link("Teach me", first.address("learn"), "button main"),
                    link("Just play", first.address("play"), "button"),
                ],
            ],
        ]

    def _path(self, spec: GameSpec) -> h.Node:
        return h.ol(".path", aria_label=f"The steps of {spec.title}")[
            (
                h.li[
                    h.a(href=href(place.address("new")), data_go=True)[
                        h.span(".stop", aria_hidden="true")[number],
                        h.span(".name")[place.chapter_name],
                    ]
                ]
                for number, place in enumerate((_opening(spec, c) for c in spec.chapters), 1)
            )
        ]


def _opening(spec: GameSpec, chapter: Chapter) -> Place:
    players = chapter.players or spec.game.player_counts[0]
    return Place(spec, chapter, spec.rules_of(chapter), players)

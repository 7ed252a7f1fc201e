"""The home page: the lead game's chapters as a path, then the other games."""

import htpy as h

from kitchen_core import registry
from kitchen_core.spec import GameSpec
from kitchen_ui.boards import board_for
from kitchen_ui.curriculum.catalogue import titles
from kitchen_ui.page.markup import link, picture
from kitchen_ui.page.place import Place
from kitchen_ui.page.screen import Screen
from kitchen_ui.parts.chapter.path import path
from kitchen_ui.parts.stars import progress_of
from kitchen_ui.shell.routes import extras_of

_TEACHERS = {"tab": "course", "_for": "teacher"}


class HomeScreen(Screen):
    def render(self) -> h.Node:
        self._progress = progress_of(self.visit)
        lead, *others = registry.games()
        return h.div(".page.home")[
            h.div(".row.spread")[
                h.div[
                    h.h1["Learn a board game by playing it"],
                    h.p(".lead")["No rulebook needed. Then change a rule, and see why it works."],
                ],
                h.div(".row")[
                    link("For teachers", _TEACHERS, "button"),
                    link("★ Your stars", {"tab": "progress"}, "button"),
                ],
            ],
            h.section(".card.lead-game")[self._introduction(lead), path(lead, self._progress)],
            h.div(".grid", style="--least:250px")[
                (
                    h.section(".card.game")[
                        self._introduction(spec),
                        len(spec.chapters) > 1
                        and h.details[
                            h.summary[f"All {len(spec.chapters)} steps"], path(spec, self._progress)
                        ],
                    ]
                    for spec in others
                )
            ],
            self._course(),
            h.p(".small.soft")[
                "Kitchen School is unofficial. The games belong to their makers; the words, "
                "pictures, cards and maps here are the kit’s own. ",
                " ".join(spec.words.get("game.credit") or "" for spec in (lead, *others)),
            ],
        ]

    def _introduction(self, spec: GameSpec) -> h.Node:
        cover = board_for(spec.id).cover()
        first, counts = Place.opening(spec, spec.chapters[0]), spec.game.player_counts
        reached = self._progress.reached(spec)
        teach = "Teach me" if reached is None else "Go on learning"
        onward = first if reached is None else Place.opening(spec, reached)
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
                h.div(".row.ways")[
                    link(teach, onward.address("learn"), "button main"),
                    link("Just play", first.address("play"), "button"),
                ],
                h.p(".row.small.extras")[
                    (link(each.title, first.address(tab)) for tab, each in extras_of(spec).items())
                ],
            ],
        ]

    def _course(self) -> h.Node:
        lessons = (h.li[link(title, {"tab": "course", "lesson": n})] for n, title in titles())
        return h.section(".card.course")[
            h.div(".row.spread")[
                h.div[
                    h.h2["Why do games work? A course in twelve lessons"],
                    h.p["Predict, play, change a rule and measure. No programming needed."],
                ],
                link("Plans and worksheets", _TEACHERS, "button"),
            ],
            h.ol[lessons],
        ]

"""The home page: the lead game's chapters as a path, then the other games."""

from collections.abc import Mapping
from pathlib import Path
from urllib.parse import urlsplit

import htpy as h

from kitchen_core import registry
from kitchen_core.spec import GameSpec
from kitchen_core.words import language
from kitchen_ui.boards import board_for
from kitchen_ui.curriculum.catalogue import titles
from kitchen_ui.page import keeping, languages
from kitchen_ui.page.links import under_voila
from kitchen_ui.page.markup import link, picture, styles
from kitchen_ui.page.place import Place
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.stars import progress_of
from kitchen_ui.page.things import ways
from kitchen_ui.page.things.thing import SHEET
from kitchen_ui.page.usual_table import usual
from kitchen_ui.parts.chapter.path import path
from kitchen_ui.shell.mastery import mastery, welcome_back
from kitchen_ui.shell.routes import extras_of
from kitchen_ui.shell.things.looks import continuing
from kitchen_ui.words import WORDS

say = WORDS.under("shell").say

_STYLES = Path(__file__).with_name("mastery.css")
_TEACHERS = {"tab": "course", "_for": "teacher"}
_DASHBOARDS = ("scenarios", "watch", "bench")


class HomeScreen(Screen):
    def render(self) -> h.Node:
        self._progress = progress_of(self.visit)
        lead, *others = registry.games()
        # A newcomer has none, so for them it waits at the foot of the page.
        stars = link(say("home_page.stars"), {"tab": "progress"}, "button")
        return h.div(".page.home")[
            styles(_STYLES),
            h.div(".row.spread")[
                h.div[
                    h.h1[say("home_page.title")],
                    h.p(".lead")[say("home_page.lead")],
                ],
                h.div(".row")[
                    link(say("home_page.teachers"), _TEACHERS, "button"),
                    bool(self._progress.games) and stars,
                    link(say("tabs.things"), {"tab": "things"}, "button"),
                ],
            ],
            welcome_back(self.visit, self._progress),
            continuing(self.visit),
            keeping.reminder(self.visit),
            h.section(".card.lead-game")[self._introduction(lead), path(self.visit, lead)],
            h.div(".grid", style="--least:250px")[
                (
                    h.section(".card.game")[
                        self._introduction(spec),
                        len(spec.chapters) > 1
                        and h.details[
                            h.summary[say("home_page.all_steps", count=len(spec.chapters))],
                            path(self.visit, spec),
                        ],
                    ]
                    for spec in others
                )
            ],
            self._course(),
            self._dashboards(),
            not self._progress.games and h.div(".row")[stars],
            languages.origin(),
            h.p(".small.soft")[
                say("home_page.unofficial"),
                " ",
                " ".join(spec.words.get("game.credit") or "" for spec in (lead, *others)),
            ],
        ]

    def _introduction(self, spec: GameSpec) -> h.Node:
        cover = board_for(spec.id).cover()
        first, counts = Place.opening(spec, spec.chapters[0]), spec.game.player_counts
        reached = self._progress.reached(spec)
        teach = say("home_page.teach") if reached is None else say("home_page.go_on")
        onward = usual(self.visit, Place.opening(spec, reached) if reached else first)
        traits = (
            say("home_page.players_between", low=counts[0], high=counts[-1])
            if len(counts) > 1
            else say("home_page.players", count=counts[0]),
            spec.game.cooperative and say("home_page.cooperative"),
            spec.game.realtime and say("home_page.realtime"),
        )
        return h.div(".introduction")[
            cover is not None and picture(cover),
            h.div(".stack")[
                h.h2[spec.title],
                h.p[spec.words.say("game.blurb")],
                h.p(".small.soft")[" · ".join(each for each in traits if each)],
                h.div(".row.ways")[
                    link(teach, onward.address("teach"), "button main"),
                    link(say("home_page.play"), first.address("play"), "button"),
                ],
                mastery(spec, self._progress),
                h.p(".row.small.extras")[
                    (
                        link(each.title, self._latest(onward if tab == "table" else first, tab))
                        for tab, each in extras_of(spec).items()
                    )
                ],
            ],
        ]

    def _latest(self, first: Place, tab: str) -> Mapping[str, object]:
        """A game's own page, with whatever was last made there."""
        things, page = self.visit.things, {"game": first.spec.id, "tab": tab}
        made = (each for each in things.own_first() if page.items() <= each.address.items())
        latest = next(made, None)
        is_played_out = latest and latest.kind == SHEET and not latest.unfinished
        return ways.at(latest) if latest and not is_played_out else first.address(tab)

    def _course(self) -> h.Node:
        lessons = (h.li[link(title, {"tab": "course", "lesson": n})] for n, title in titles())
        return h.section(".card.course")[
            h.div(".row.spread")[
                h.div[
                    h.h2[say("home_page.course")],
                    h.p[say("home_page.course_lead")],
                ],
                link(say("home_page.plans"), _TEACHERS, "button"),
            ],
            h.ol[lessons],
        ]

    def _dashboards(self) -> h.Node:
        """They are notebooks beside the app's own, so only Voila can open them."""
        path = urlsplit(self.visit.url).path
        beside = path == "/" or path.endswith("/home.ipynb")
        if not (self.visit.owns_page and beside and under_voila()):
            return None
        query = "" if language.current() == language.ENGLISH else f"?lang={language.current()}"
        return h.section(".card.course")[
            h.div[h.h2[say("home_page.dashboards")], h.p[say("home_page.dashboards_lead")]],
            h.div(".grid", style="--least:320px")[
                (
                    h.p[
                        h.a(href=f"{name}.ipynb{query}")[h.strong[say(f"dashboards.{name}.title")]],
                        h.br,
                        say(f"dashboards.{name}.blurb"),
                    ]
                    for name in _DASHBOARDS
                )
            ],
        ]

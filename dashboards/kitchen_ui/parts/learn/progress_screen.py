"""The page of all the learner's stars, and the code that carries them to another device."""

from collections.abc import Mapping

import htpy as h

from kitchen_core import registry
from kitchen_core.spec import GameSpec
from kitchen_core.teaching import Chapter
from kitchen_core.tutor import codes
from kitchen_core.tutor.progress import Progress
from kitchen_core.words import listed
from kitchen_ui.page.markup import action, button, card, link, styles
from kitchen_ui.page.place import Place
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.stars import changing, progress_of, star_row
from kitchen_ui.page.things.merging import STARS
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.drill_links import practice_links
from kitchen_ui.parts.learn.kept_check import forget_checks
from kitchen_ui.parts.learn.layout import STYLES
from kitchen_ui.words import WORDS

say = WORDS.under("learn").say


class ProgressScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._forgetting = False

    def render(self) -> h.Node:
        progress = progress_of(self.visit)
        return h.div(".page.all-stars")[
            styles(STYLES),
            h.div[h.h1[say("progress.title")], h.p(".lead")[say("progress.lead")]],
            h.div(".columns")[
                h.div(".stack")[
                    (_game(progress, spec, n == 0) for n, spec in enumerate(registry.games()))
                ],
                self._moving(progress),
            ],
        ]

    def on_add_code(self, form: Mapping[str, str]) -> None:
        brought = codes.from_code(str(form.get("code", "")))
        with changing(self.visit) as progress:
            progress.merge(brought)
        self.visit.notice(say("progress.added"))

    def on_ask_to_forget(self, asking: bool) -> None:
        self._forgetting = bool(asking)

    def on_forget(self) -> None:
        if self._forgetting:
            self.visit.storage.keep(STARS, None)
            forget_checks(self.visit.things)
        self._forgetting = False

    def _moving(self, progress: Progress) -> h.Node:
        code = codes.to_code(progress) if any(progress.games.values()) else ""
        copy = h.button(".button", type="button", data_copy=code)[say("progress.copy")]
        return card(
            say("progress.move"),
            h.p(".soft")[say("progress.kept")],
            [h.h3[say("progress.code")], h.code(".code")[code], h.div(".row")[copy]]
            if code
            else h.p[say("progress.no_code")],
            h.form(".stack", data_submit=action("add_code"))[
                h.label(".stack")[
                    h.strong[say("progress.enter")],
                    h.input(name="code", autocomplete="off", spellcheck="false"),
                ],
                h.div(".row")[h.button(".button.main", type="submit")[say("progress.add")]],
            ],
            code and self._forget(),
        )

    def _forget(self) -> h.Node:
        if not self._forgetting:
            return button(say("progress.forget"), "ask_to_forget", True, look="quiet")
        return h.div(".note.bad", role="alert")[
            h.p[say("progress.sure")],
            h.div(".row")[
                button(say("progress.really"), "forget"),
                button(say("progress.cancel"), "ask_to_forget", False, look="main"),
            ],
        ]


def _game(progress: Progress, spec: GameSpec, leading: bool) -> h.Node:
    earned = [progress.chapter(spec, chapter) for chapter in spec.chapters]
    total = say("progress.total", count=sum(each.count for each in earned))
    headings = (
        say("progress.step"),
        say("progress.stars"),
        say("progress.drills"),
        say("progress.check"),
        say("progress.game"),
    )
    return h.details(".card", open=leading or any(each.begun for each in earned))[
        h.summary[spec.title, " ", h.span(".tag")[total]],
        h.table[
            h.thead[h.tr[(h.th(scope="col")[heading] for heading in headings)]],
            h.tbody[(_row(progress, spec, chapter) for chapter in spec.chapters)],
        ],
        practice_links(
            Place.opening(spec, spec.chapters[0]), progress.shaky(spec), say("progress.shaky")
        ),
    ]


def _row(progress: Progress, spec: GameSpec, chapter: Chapter) -> h.Node:
    earned = progress.chapter(spec, chapter)
    drills = say("progress.passed", passed=earned.drills_passed, drills=earned.drills)
    name = link(spec.title_of(chapter), Place.opening(spec, chapter).address("learn"))
    return h.tr[
        h.th(scope="row")[name],
        h.td[star_row(earned.count, earned.out_of)],
        h.td(".count")[drills if earned.drills else "–"],
        h.td[say("progress.checked") if earned.checked else "–"],
        h.td[listed(earned.won, "commas") or "–"],
    ]

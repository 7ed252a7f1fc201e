"""The Set up tab: the table laid one step at a time, marked against the chapter before."""

from dataclasses import replace

import htpy as h

from kitchen_core.laying import laying_steps
from kitchen_ui.boards import board_for
from kitchen_ui.boards.base import Sight
from kitchen_ui.page import saved
from kitchen_ui.page.markup import action, button, link, printable, select, stage
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("chapter").say


class SetupScreen(Screen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        self._game = replace(
            visit.place, seed=saved.safe_seed(visit, visit.place.seed or 0)
        ).new_game()
        self._steps = laying_steps(visit.place.spec, visit.place.chapter, self._game)
        asked = visit.address.get("_step", "")
        step = int(asked) if asked.isdecimal() and len(asked) <= 3 else 1
        self._at = max(0, min(step, len(self._steps)) - 1)

    def render(self) -> h.Node:
        place = self.visit.place
        learn = link(say("setup.learn"), place.address("learn"), "button main")
        if not self._steps:
            return h.div(".page")[h.h1[say("setup.nothing")], h.div(".row")[learn]]
        laid = [step.id for step, _ in self._steps[: self._at + 1]]
        sight = Sight(self._game, narrow=self.visit.narrow, watching=True, paused=True)
        scene = board_for(place.spec.id).draw_setup(sight, laid)
        scene.spots.clear()
        step, mark = self._steps[self._at]
        companion = self.visit.extra_tabs.get("table")
        position = say("setup.position", number=self._at + 1, count=len(self._steps))
        at_start = self._at == 0
        counts = {count: str(count) for count in place.spec.game.player_counts}
        return h.div(".split.setup")[
            stage(scene),
            h.div(".stack")[
                h.section(".card.step", aria_live="polite")[
                    h.div(".row.spread")[
                        h.span(".small.soft")[position],
                        len(counts) > 1
                        and select(say("setup.players"), counts, place.players, "players"),
                    ],
                    h.div(".row")[
                        button(say("setup.back"), "step", -1, key="ArrowLeft", disabled=at_start),
                        learn if len(laid) == len(self._steps)
                        else button(say("setup.next"), "step", 1, look="main", key="ArrowRight"),
                    ],
                    h.h1[step.title, " ", _tag(mark)],
                    h.p[step.text],
                    step.note and h.p(".note.small")[step.note],
                ],
                h.section(".card")[
                    h.ol(".checklist")[(self._entry(index) for index in range(len(self._steps)))],
                    button(say("setup.print"), "print_list", look="quiet"),
                    companion is not None and link(companion, place.address("table")),
                ],
            ],
        ]  # fmt: skip

    def on_step(self, by: int) -> None:
        self.on_jump(self._at + by)

    def on_jump(self, index: int) -> None:
        self._at = max(0, min(int(index), len(self._steps) - 1))
        self.visit.amend(_step=self._at + 1)

    def on_print_list(self) -> None:
        place = self.visit.place
        title = say(
            "setup.printed",
            title=place.spec.title,
            chapter=place.chapter_title,
            players=place.players,
        )
        items = (
            h.li[h.strong[step.title], " ", _tag(mark), h.p[step.text, " ", step.note]]
            for step, mark in self._steps
        )
        self.visit.print(printable(title, h.h1[title], h.ol(".stack")[items]))

    def _entry(self, index: int) -> h.Node:
        step, mark = self._steps[index]
        return h.li[
            h.button(
                type="button",
                data_do=action("jump", index),
                aria_current=index == self._at and "step",
            )[
                h.span(".tick", aria_hidden="true")["✓" if index < self._at else index + 1],
                step.title,
                _tag(mark),
            ]
        ]


def _tag(mark: str) -> h.Node:
    return mark and h.span(class_=["tag", mark])[say(f"marks.{mark}")]

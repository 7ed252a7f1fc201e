"""The table laid one step at a time, marked against the chapter before; and the Set up tab."""

from dataclasses import replace

import htpy as h

from kitchen_core.laying import laying_steps
from kitchen_ui.boards import board_for
from kitchen_ui.boards.base import Sight
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page import saved
from kitchen_ui.page.markup import button, link, printable, select
from kitchen_ui.page.place import Place
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.chapter.stepper import Stepper
from kitchen_ui.words import WORDS

say = WORDS.under("chapter").say


class SetupSteps(Stepper):
    def __init__(self, visit: Visit, place: Place) -> None:
        self.place = place
        self._game = place.new_game()
        self._steps = laying_steps(place.spec, place.chapter, self._game)
        super().__init__(visit, [[step.title, " ", _tag(mark)] for step, mark in self._steps])

    def scene(self) -> Scene:
        house = self.place.rules.house_book()
        laid = [step.id for step, _ in self._steps[: self.at + 1] if step.id not in house]
        sight = Sight(self._game, narrow=self.visit.narrow, watching=True, paused=True)
        scene = board_for(self.place.spec.id).draw_setup(sight, laid)
        scene.spots.clear()
        return scene

    def caption(self) -> tuple[str, str]:
        step, _ = self._steps[self.at]
        return step.title, step.text

    def under_text(self) -> h.Node:
        step, _ = self._steps[self.at]
        return step.note and h.p(".note.small")[step.note]

    def nothing(self) -> str:
        return say("setup.nothing")

    def under_list(self) -> h.Node:
        return button(say("setup.print"), "print_list", look="quiet")

    def on_print_list(self) -> None:
        place = self.place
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


class SetupScreen(SetupSteps):
    def __init__(self, visit: Visit) -> None:
        seed = saved.safe_seed(visit, visit.place.seed or 0)
        super().__init__(visit, replace(visit.place, seed=seed))
        asked = visit.address.get("_step", "")
        super().go_to(int(asked) - 1 if asked.isdecimal() and len(asked) <= 3 else 0)

    def beside_position(self) -> h.Node:
        counts = {count: str(count) for count in self.place.spec.game.player_counts}
        players = select(say("setup.players"), counts, self.place.players, "players")
        return len(counts) > 1 and players

    def way_on(self) -> h.Node:
        return link(say("setup.learn"), self.visit.place.address("learn"), "button main")

    def under_list(self) -> h.Node:
        companion = self.visit.extra_tabs.get("table")
        return [
            super().under_list(),
            companion is not None and link(companion, self.visit.place.address("table")),
        ]

    def go_to(self, index: int) -> None:
        super().go_to(index)
        self.visit.amend(_step=self.at + 1)


def _tag(mark: str) -> h.Node:
    return mark and h.span(class_=["tag", mark])[say(f"marks.{mark}")]

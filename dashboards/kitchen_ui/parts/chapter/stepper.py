"""A board beside a numbered list, gone through one step at a time."""

from collections.abc import Sequence
from pathlib import Path

import htpy as h

from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page.markup import action, button, stage, styles
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("chapter.steps").say

STYLES = Path(__file__).with_name("stepper.css")


class Stepper(Screen):
    """`titles` has one for each step. A tab adds its links in the methods that return nothing."""

    def __init__(self, visit: Visit, titles: Sequence[h.Node]) -> None:
        super().__init__(visit)
        self.titles = titles
        self.at = 0

    @property
    def last(self) -> int:
        return max(0, len(self.titles) - 1)

    def scene(self) -> Scene:
        raise NotImplementedError

    def caption(self) -> tuple[str, str]:
        """The present step's title and text."""
        raise NotImplementedError

    @property
    def clock(self) -> int:
        return 0

    def board(self) -> h.Node:
        return stage(self.scene())

    def under_text(self) -> h.Node:
        return None

    def nothing(self) -> str:
        """What to say if there are no steps."""
        raise NotImplementedError

    def beside_position(self) -> h.Node:
        return None

    def way_on(self) -> h.Node:
        """Takes the place of Next on the last step."""
        return None

    def under_list(self) -> h.Node:
        return None

    def render(self) -> h.Node:
        if not self.titles:
            return h.div(".page")[h.h1[self.nothing()], h.div(".row")[self.way_on()]]
        at, at_end = self.at, self.at == self.last
        return h.div(".split.stepper")[
            styles(STYLES),
            self.board(),
            h.div(".stack")[
                h.section(".card.step", aria_live="polite")[
                    h.div(".row.spread")[
                        h.span(".small.soft")[say("position", number=at + 1, count=self.last + 1)],
                        self.beside_position(),
                    ],
                    h.div(".row.ways")[
                        button(say("back"), "step", -1, key="ArrowLeft", disabled=not at),
                        (at_end and self.way_on())
                        or button(
                            say("next"), "step", 1, look="main", key="ArrowRight", disabled=at_end
                        ),
                    ],
                    h.h1[self.titles[at]],
                    h.p[self.caption()[1]],
                    self.under_text(),
                ],
                h.section(".card")[
                    h.ol(".checklist")[map(self._entry, range(len(self.titles)))], self.under_list()
                ],
            ],
        ]

    def on_step(self, by: int) -> None:
        self.go_to(self.at + int(by))

    def on_jump(self, index: int) -> None:
        self.go_to(int(index))

    def go_to(self, index: int) -> None:
        self.at = max(0, min(index, self.last))

    def _entry(self, index: int) -> h.Node:
        current = index == self.at and "step"
        return h.li[
            h.button(type="button", data_do=action("jump", index), aria_current=current)[
                h.span(".tick", aria_hidden="true")["✓" if index < self.at else index + 1],
                self.titles[index],
            ]
        ]

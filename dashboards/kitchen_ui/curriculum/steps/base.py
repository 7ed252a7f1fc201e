"""What the steps' screens have in common."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import htpy as h

from kitchen_ui.curriculum.desk import Desk
from kitchen_ui.curriculum.findings import Findings
from kitchen_ui.curriculum.model import Lesson
from kitchen_ui.curriculum.studies import Run
from kitchen_ui.curriculum.words import SHARED
from kitchen_ui.page.markup import button
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.play.match_screen import MatchScreen

say = SHARED.under("board").say


class StepScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.visit)
        self.desk = desk
        self.lesson = desk.lesson

    @property
    def fills_page(self) -> bool:
        """True while it shows a board, which needs all the room."""
        return False


@dataclass(frozen=True, kw_only=True)
class ActivityLesson(Lesson):
    """A lesson that brings its own screen for the Play step, in place of `plays`."""

    activity: Callable[[Desk], StepScreen]
    #: The page that a link with `_card` opens, where pairs make something to share.
    card_page: Callable[[Visit, Lesson], Screen] | None = None


class StepMatch(MatchScreen):
    """A game inside a step."""

    def next_steps(self) -> h.Node:
        return button(say("back"), "put_away", look="main")


class BoardStep(StepScreen):
    """A step that gives way to a board while `playing` is set."""

    playing: StepMatch | None = None

    @property
    def fills_page(self) -> bool:
        return self.playing is not None

    def parts(self) -> Sequence[Screen]:
        return [self.playing] if self.playing else []

    def with_board(self, title: str, text: str) -> h.Node:
        leave = button(say("leave"), "put_away", look="quiet")
        task = h.div(".task")[leave, h.p[h.strong[title, ". "], text]]
        return [task, self.playing.render() if self.playing else None]

    def on_put_away(self) -> None:
        self.playing = None


class StudyScreen(StepScreen):
    """A step that lets bots play. Set `run`, and `take` is called with what it finds."""

    run: Run | None = None

    def take(self, found: Findings) -> None:
        raise NotImplementedError

    def wake_in(self) -> float | None:
        return 0.0 if self.run else None

    def on_wake(self) -> None:
        # Should the study fail, it must not be woken again.
        run, self.run = self.run, None
        if run and run.step():
            self.run = run
        elif run:
            self.take(run.finish())
            self.desk.save()
            self.visit.announce(" ".join(run.finish().sentences))

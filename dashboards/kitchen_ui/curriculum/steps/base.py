"""What the steps' screens have in common."""

from collections.abc import Sequence

import htpy as h

from kitchen_ui.curriculum import blocks
from kitchen_ui.curriculum.desk import Desk
from kitchen_ui.curriculum.findings import Findings
from kitchen_ui.curriculum.studies import Run
from kitchen_ui.curriculum.words import SHARED
from kitchen_ui.page.changed_rules import changed_rules
from kitchen_ui.page.markup import button
from kitchen_ui.page.place import Place
from kitchen_ui.page.screen import Screen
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

    def prose(self, path: str) -> h.Node:
        lines = () if self.desk.in_cells else self.lesson.lines(path)
        return bool(lines) and h.div(".stack")[blocks.paragraphs(lines)]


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
        rules = self.desk.in_cells and button(say("rules"), "drawer", "Rules", look="quiet")
        task = h.div(".task")[leave, h.p[h.strong[title, ". "], text], rules]
        if self.playing is None:
            return task
        game = self.playing.match.game
        return [
            task,
            bool(game.rules.in_force) and changed_rules(Place.of(game)),
            self.playing.render(),
        ]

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
        if run and run.step(self.visit.slice_seconds):
            self.run = run
        elif run:
            self.take(run.finish())
            self.desk.save()
            self.visit.announce(" ".join(run.finish().sentences))

"""What the steps' screens have in common."""

from kitchen_ui.course.desk import Desk
from kitchen_ui.course.findings import Findings
from kitchen_ui.course.studies import Run
from kitchen_ui.page.screen import Screen


class StepScreen(Screen):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.visit)
        self.desk = desk
        self.lesson = desk.lesson

    @property
    def fills_page(self) -> bool:
        """True while it shows a board, which needs all the room."""
        return False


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

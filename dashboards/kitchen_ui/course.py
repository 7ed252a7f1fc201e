"""The twelve-lesson course on game design. Nothing heavy loads until a lesson is opened."""

from typing import TYPE_CHECKING

from kitchen_ui import app, lesson
from kitchen_ui.curriculum.catalogue import entry, titles

if TYPE_CHECKING:
    from kitchen_ui.hosts.widget import ScreenWidget

__all__ = ["lesson", "rehearse", "teacher_page", "titles"]


def teacher_page(number: int | None = None) -> "ScreenWidget":
    """A lesson's printable page and worksheet; with no number, the plan of the whole course."""
    return app(
        tab="course", lesson=None if number is None else entry(number).number, _for="teacher"
    )


def rehearse(number: int | None = None, *, teacher: bool = False) -> None:
    """Work every step of a lesson, or its teacher's page, with a few games. A fault is raised.

    It touches nobody's saved work. With no number it checks the plan and all the worksheets.
    """
    from kitchen_ui.curriculum.rehearsal import rehearse_lesson, rehearse_papers

    if number is None:
        print(rehearse_papers(None))
    else:
        print((rehearse_papers if teacher else rehearse_lesson)(entry(number).number))

"""The twelve-lesson course on game design. Nothing heavy loads until a lesson is opened."""

from typing import TYPE_CHECKING

from kitchen_ui.course.catalogue import entries, entry

if TYPE_CHECKING:
    from kitchen_ui.page.widget import ScreenWidget

__all__ = ["lesson", "titles"]


def titles() -> list[tuple[int, str]]:
    """Each lesson's number and title."""
    return [(each.number, each.title) for each in entries()]


def lesson(number: int) -> "ScreenWidget":
    """One lesson, from its question to the page that is handed in."""
    from kitchen_ui import app

    return app(tab="course", lesson=entry(number).number)

"""The course on game design, and a teacher's own lessons. Nothing heavy loads until it is used."""

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl

from kitchen_core.errors import unknown
from kitchen_ui import app, lesson
from kitchen_ui.curriculum.catalogue import entry, survey, titles
from kitchen_ui.curriculum.words import SHARED

if TYPE_CHECKING:
    from kitchen_ui.hosts.widget import ScreenWidget

__all__ = ["lesson", "rehearse", "step", "teacher_page", "titles", "use"]


def use(folder: str | Path) -> None:
    """Add a course folder's lessons, games, drills, house rules and decks, as `--with` does."""
    from kitchen_core.formats import course_folder
    from kitchen_core.formats.authored import Fault

    if faults := course_folder.add(Path(folder).expanduser()) + survey(course_folder.in_use)[1]:
        raise Fault.of_all(faults)


def step(number: int, name: str) -> "ScreenWidget":
    """One step of a lesson, such as "predict", without its prose. The steps share one work."""
    from kitchen_ui.curriculum.model import STEPS
    from kitchen_ui.curriculum.work import address_of
    from kitchen_ui.hosts.lesson_step import StepShell
    from kitchen_ui.hosts.widget import ScreenWidget

    if name not in STEPS:
        raise unknown(SHARED.say("lesson_screen.step"), name, STEPS)
    number = entry(number).number
    # Under Voila, a link to this notebook may name a place, such as a pair's scenario.
    linked = dict(parse_qsl(os.environ.get("QUERY_STRING", ""))) if name == STEPS[0] else {}
    address = linked if linked.keys() & {"game", "tab"} else address_of(number)
    return ScreenWidget(partial(StepShell, lesson=number, step=name), address)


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

"""One module for each lesson, with its `LESSON`. The wording is in `../words/`."""

from importlib import import_module

from kitchen_ui.curriculum.catalogue import entry
from kitchen_ui.curriculum.model import Lesson


def load(number: object) -> Lesson:
    """A lesson's module loads its game, so it is imported only when it is wanted."""
    lesson: Lesson = import_module(f"{__name__}.{entry(number).name}").LESSON
    return lesson

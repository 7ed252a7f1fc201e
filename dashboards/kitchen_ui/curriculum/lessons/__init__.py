"""Our lessons' files. Some have Python beside them, whose wording is in `../words/`."""

import runpy
from importlib import import_module
from pathlib import Path
from typing import Any

from kitchen_core.formats.authored import running
from kitchen_core.words import cached_by_language
from kitchen_ui.curriculum import catalogue
from kitchen_ui.curriculum.building import build
from kitchen_ui.curriculum.model import Lesson
from kitchen_ui.curriculum.words import SHARED

say = SHARED.under("building").say


def load(number: object) -> Lesson:
    """Ours or a teacher's, as its files are now."""
    entry = catalogue.entry(number)
    return _load(entry, None if entry.is_ours else catalogue.changed_at(python_of(entry)))


def python_of(entry: catalogue.Entry) -> Path:
    return entry.file.path.with_suffix(".py")


@cached_by_language(catalogue.HIGHEST)
def _load(entry: catalogue.Entry, own_python: object) -> Lesson:
    theirs = {}
    if own_python:
        with running(python_of(entry)):
            theirs = runpy.run_path(str(python_of(entry)))
    return build(entry, _our_python(entry if entry.is_ours else _lender(entry)), theirs)


def _lender(entry: catalogue.Entry) -> catalogue.Entry | None:
    if (number := entry.file.data["lesson"].get("borrows")) is None:
        return None
    for each in catalogue.ours():
        if (each.number, each.game) == (number, entry.game):
            return each
    raise entry.file.fault(("lesson", "borrows"), say("no_lender"))


def _our_python(entry: catalogue.Entry | None) -> dict[str, Any]:
    """It loads its game, so it is imported only when it is wanted."""
    if entry is None or not python_of(entry).exists():
        return {}
    return vars(import_module(f"{__name__}.{entry.name}"))

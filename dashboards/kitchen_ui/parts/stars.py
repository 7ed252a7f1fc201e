"""The learner's progress in the browser's storage."""

from collections.abc import Iterator
from contextlib import contextmanager

import htpy as h

from kitchen_core import BadInput
from kitchen_core.tutor.progress import Progress
from kitchen_ui.page.things.merging import STARS
from kitchen_ui.page.things.thing import UNREADABLE, Thing, new_id
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("stars").say


def progress_of(visit: Visit) -> Progress:
    """Read afresh each time, since another tab may have added to it."""
    try:
        return Progress.from_json(visit.storage[STARS])
    except (KeyError, BadInput):
        return Progress()


@contextmanager
def changing(visit: Visit) -> Iterator[Progress]:
    """The progress, to be stored again at the end. What cannot be read is never written over."""
    progress = Progress()
    if STARS in visit.storage:
        try:
            progress = Progress.from_json(visit.storage[STARS])
        except BadInput as problem:
            visit.things.save(
                Thing(new_id(), UNREADABLE, body=visit.storage[STARS], note=str(problem))
            )
            visit.storage.keep(STARS, None)
            visit.notice(say("unreadable", problem=problem), problem=True)
    yield progress
    if progress.games:
        visit.storage.keep(STARS, progress.to_json())


def stars_label(count: int, most: int = 3) -> str:
    return say("of", count=count, most=most)


def star_row(count: int, most: int = 3) -> h.Element:
    label = stars_label(count, most)
    return h.span(".stars", role="img", aria_label=label)["★" * count + "☆" * (most - count)]

"""The learner's progress in the browser's storage."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy

import htpy as h

from kitchen_core import BadInput
from kitchen_core.formats import stored
from kitchen_core.tutor.progress import Progress
from kitchen_ui.page.things.merging import STARS
from kitchen_ui.page.things.thing import UNREADABLE, Thing, new_id
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("stars").say

_VISITS = "visits"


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
    before = deepcopy(progress.games)
    yield progress
    if progress.games:
        visit.storage.keep(STARS, progress.to_json())
        note_visit(
            visit, [game for game in progress.games if progress.games[game] != before.get(game)]
        )


def last_visits(visit: Visit) -> dict[str, float]:
    """By game, when something was last learnt there, in seconds since 1970."""
    try:
        data = stored.unwrap(visit.storage.get(_VISITS, ""), _VISITS, 1)
        return stored.parsed(dict[str, float], data.get("games"), _VISITS)
    except BadInput:
        return {}


def note_visit(visit: Visit, games: Sequence[str]) -> None:
    if games:
        # To the hour, so that it is seldom written.
        seen = last_visits(visit) | dict.fromkeys(games, time.time() // 3600 * 3600)
        visit.storage.keep(_VISITS, stored.wrap(_VISITS, 1, {"games": seen}))


def stars_label(count: int, most: int = 3) -> str:
    return say("of", count=count, most=most)


def star_row(count: int, most: int = 3) -> h.Element:
    label = stars_label(count, most)
    return h.span(".stars", role="img", aria_label=label)["★" * count + "☆" * (most - count)]

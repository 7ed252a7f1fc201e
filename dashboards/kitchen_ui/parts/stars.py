"""The learner's progress in the browser's storage, and what earns a star on the Play tab."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import htpy as h

from kitchen_core import BadInput, Rules
from kitchen_core.spec import GameSpec
from kitchen_core.teaching import Chapter
from kitchen_core.tutor.progress import Progress
from kitchen_core.tutor.wording import say
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.play.match import PERSON, Match

KEY = "progress"


def progress_of(visit: Visit) -> Progress:
    """Read afresh each time, since another tab may have added to it."""
    try:
        return Progress.from_json(visit.storage[KEY])
    except (KeyError, BadInput):
        return Progress()


@contextmanager
def changing(visit: Visit) -> Iterator[Progress]:
    """The progress, to be stored again at the end. What cannot be read is never written over."""
    progress = Progress()
    if KEY in visit.storage:
        try:
            progress = Progress.from_json(visit.storage[KEY])
        except BadInput as problem:
            visit.copy_aside(KEY)
            visit.keep(KEY, None)
            visit.notice(say("progress.unreadable", problem=problem), problem=True)
    yield progress
    if progress.games:
        visit.keep(KEY, progress.to_json())


def note_play(visit: Visit, match: Match, seat: int, slips: Iterable[str]) -> None:
    """Call it when the person slips and when the game ends. Calling it again changes nothing.

    Stars go only to a game played without help, under rules as they are printed.
    """
    spec, game = match.spec, match.game
    if match.seats[seat] != PERSON:
        return
    with changing(visit) as progress:
        for rule in slips:
            progress.note_slip(spec, rule)
        if not game.over:
            return
        for moment in spec.debrief(game, seat).moments if spec.debrief else ():
            if moment.slip:
                progress.note_slip(spec, moment.rule)
        chapter = visit.place.chapter if "game" in visit.address else spec.chapter_of(game.rules)
        if not match.helped and _as_printed(spec, chapter, game.rules):
            rivals = [name for other, name in enumerate(match.seats) if other != seat]
            for star in sorted(spec.stars(game, seat, rivals)):
                progress.note_win(spec, chapter, star)


def star_row(count: int, most: int = 3) -> h.Element:
    label = say("stars.of", count=count, most=most)
    return h.span(".stars", role="img", aria_label=label)["★" * count + "☆" * (most - count)]


def _as_printed(spec: GameSpec, chapter: Chapter, rules: Rules) -> bool:
    own = spec.rules_of(chapter)
    return rules.cards is None and all(
        knob.picks or getattr(rules, name) == getattr(own, name)
        for name, knob in rules.knobs().items()
    )

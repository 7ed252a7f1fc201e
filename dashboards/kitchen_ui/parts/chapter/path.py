"""A game's chapters as a path of links, with the learner's stars on it."""

from dataclasses import replace

import htpy as h

from kitchen_core.spec import GameSpec
from kitchen_core.teaching import Chapter
from kitchen_core.tutor.progress import ChapterStars
from kitchen_ui.page.markup import href
from kitchen_ui.page.place import Place
from kitchen_ui.page.stars import progress_of, star_row
from kitchen_ui.page.usual_table import usual
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("chapter").say


def path(visit: Visit, spec: GameSpec, here: Place | None = None) -> h.Node:
    """From `here`, the links keep its players and cards, and its own stop is marked."""
    progress = progress_of(visit)

    def place_of(chapter: Chapter) -> Place:
        if here is None:
            return usual(visit, Place.opening(spec, chapter))
        place = here.in_chapter(chapter)
        return replace(place, rules=usual(visit, place).rules)

    stops = (
        _stop(place_of(chapter), number, progress.chapter(spec, chapter), here)
        for number, chapter in enumerate(spec.chapters, 1)
    )
    return h.ol(".path", aria_label=say("path", title=spec.title))[stops]


def _stop(place: Place, number: int, stars: ChapterStars, here: Place | None) -> h.Node:
    spec, chapter = place.spec, place.chapter
    current = here is not None and here.chapter == chapter
    # Beside numbered scenarios, a named extra would be misread as the next number.
    extra = spec.chapters[0].id.isdecimal() and not chapter.id.isdecimal()
    return h.li(class_={"begun": stars.begun})[
        h.a(href=href(place.address("new")), data_go=True, aria_current=current and "step")[
            h.span(".stop", aria_hidden="true")["+" if extra else number],
            h.span(".name")[place.chapter_name],
            stars.begun and star_row(stars.count, stars.out_of),
        ]
    ]

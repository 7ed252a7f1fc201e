"""A game's chapters as a path of links, with the learner's stars on it."""

import htpy as h

from kitchen_core.spec import GameSpec
from kitchen_core.teaching import Chapter
from kitchen_core.tutor.progress import ChapterStars, Progress
from kitchen_ui.page.markup import href
from kitchen_ui.page.place import Place
from kitchen_ui.page.stars import star_row
from kitchen_ui.words import WORDS

say = WORDS.under("chapter").say


def path(spec: GameSpec, progress: Progress, here: Place | None = None) -> h.Node:
    """From `here`, the links keep its players and cards, and its own stop is marked."""
    stops = (
        _stop(spec, chapter, number, progress.chapter(spec, chapter), here)
        for number, chapter in enumerate(spec.chapters, 1)
    )
    return h.ol(".path", aria_label=say("path", title=spec.title))[stops]


def _stop(
    spec: GameSpec, chapter: Chapter, number: int, stars: ChapterStars, here: Place | None
) -> h.Node:
    place = here.in_chapter(chapter) if here else Place.opening(spec, chapter)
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

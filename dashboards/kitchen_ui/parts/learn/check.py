"""A chapter's mixed check as it goes along, and the page that ends the chapter."""

from dataclasses import dataclass, field

import htpy as h

from kitchen_core.tutor.progress import PASS_MARK, stars_for_check
from kitchen_core.tutor.syllabus import Exercise
from kitchen_ui.boards import board_for
from kitchen_ui.page.markup import button, card, href, link, picture
from kitchen_ui.page.place import Place
from kitchen_ui.page.stars import star_row
from kitchen_ui.parts.drill_links import practice_links
from kitchen_ui.words import WORDS

say = WORDS.under("learn").say


@dataclass
class Check:
    exercises: list[Exercise]
    #: The rules that are in it because they were got wrong before.
    returning: list[str]
    #: Makes up its quizzes' questions.
    seed: int = 0
    at: int = 0
    #: By place in the check: whether the first try was right.
    marks: dict[int, bool] = field(default_factory=dict)
    #: The answer given, if the present exercise is a quiz.
    chosen: int | None = None

    @property
    def finished(self) -> bool:
        return self.at >= len(self.exercises)

    @property
    def right(self) -> int:
        return sum(self.marks.values())

    @property
    def stars(self) -> int:
        return stars_for_check(self.right, len(self.exercises))

    @property
    def missed(self) -> list[str]:
        return [each.rule for at, each in enumerate(self.exercises) if not self.marks.get(at)]


def ending(place: Place, check: Check | None, has_drills: bool) -> h.Node:
    """The ways on from a chapter, with the result of its check if one was just taken."""
    spec, cover = place.spec, board_for(place.spec.id).cover()
    ways = [(say("play"), place.address("play"))]
    heading, lead = say("check.ready"), say("check.done")
    if following := place.following():
        label = say("check.next_chapter", title=following.chapter_title)
        ways.append((label, following.address("learn")))
        # The next chapter teaches more of this same game, so it comes before Play.
        if spec.rules_of(following.chapter) == spec.rules_of(place.chapter):
            ways.reverse()
            heading = say("check.passed")
    if check is not None:
        heading = heading if check.stars >= PASS_MARK else say("check.nearly")
        lead = say("check.result", right=check.right, asked=len(check.exercises))
    elif not has_drills:
        heading, lead = say("nothing"), say("nothing_more")
    (label, address), *others = ways
    return card(
        None,
        cover is not None and picture(cover),
        h.h1[heading],
        h.p(".lead")[check is not None and [star_row(check.stars), " "], lead],
        check is not None and practice_links(place, check.missed, say("check.practise")),
        h.a(".button.main.big", href=href(address), data_go=True, data_focus=True)[label],
        h.div(".row")[
            has_drills and button(say("check.retake"), "check"),
            [link(*way, "button") for way in others],
        ],
        look="ending",
    )

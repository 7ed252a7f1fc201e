"""The review on a page. It is worked out in slices, and shows its findings as they come."""

from collections.abc import Sequence
from time import monotonic

import htpy as h
from markupsafe import Markup

from kitchen_core import Record, lab
from kitchen_core.game import rule_named
from kitchen_core.lab.review_findings import Mistake, Swing
from kitchen_core.words import cached_by_language
from kitchen_ui.page import saved
from kitchen_ui.page.markup import button, card, link, picture
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.debrief.chances import chart
from kitchen_ui.parts.drill_links import practice_address
from kitchen_ui.words import WORDS

say = WORDS.under("debrief.review").say

#: A tap waits for the slice in hand, and each redraw sends the whole page.
_SLICE_SECONDS, _REDRAW_SECONDS = 0.15, 1.0
_WIDTH, _FEW_GAMES = 350, 300
EFFORT = 1.0


class Choices(Screen):
    def __init__(self, visit: Visit, record: Record, seats: Sequence[str], seat: int) -> None:
        super().__init__(visit)
        self.review, self._seats = _review_of(record, seat), seats
        self._drawn: tuple[object, float, Markup] | None = None

    def render(self) -> h.Node:
        review, last = self.review, self._drawn
        state = review.looks, review.done, self.visit.address.get("moment")
        if not last or last[0] != state or (not review.done and monotonic() > last[1]):
            self._drawn = last = state, monotonic() + _REDRAW_SECONDS, Markup(self._card())
        return last[2]

    def _card(self) -> h.Element:
        review = self.review
        percent = round(100 * review.progress)
        lead = "" if review.done else "may_change" if review.mistakes else "looking"
        if review.done and not any(each.clear for each in review.mistakes):
            lead = "closest" if review.mistakes else "costless"
        is_rough = review.done and review.played < _FEW_GAMES
        return card(
            say("chance"),
            picture(chart(review, _WIDTH).finish()),
            not review.done
            and h.div(".meter", role="progressbar", aria_label=say("work"), aria_valuenow=percent)[
                h.span(style=f"width:{percent}%")
            ],
            h.p(".small")[review.sentence],
            h.h2[say("costliest" if review.done else "costliest_so_far")],
            h.p(".soft")[say(lead)] if lead else None,
            bool(review.mistakes)
            and h.ol(".moments.decisions")[map(self._mistake, review.mistakes)],
            (self._swing(each) for each in review.swings),
            h.p(".small.soft")[
                say("method", count=review.played), is_rough and [" ", say("rough")]
            ],
            look="chances",
        )

    def wake_in(self) -> float | None:
        return None if self.review.done else 0

    def on_wake(self) -> None:
        if not self.review.done and not self.review.step(
            min(_SLICE_SECONDS, self.visit.slice_seconds)
        ):
            self.visit.announce(self.review.sentence)

    def on_try_again(self, step: int, clock: int) -> None:
        """By the moment itself, since the list may have changed under the tap."""
        review = self.review
        saved.try_again(self.visit, review.position(step, clock), self._seats, review.seat)

    def _swing(self, swing: Swing) -> h.Node:
        there = {**self.visit.address, "moment": swing.step}
        return h.p(".small")[self.review.about(swing), " ", link(WORDS.say("debrief.see"), there)]

    def _mistake(self, mistake: Mistake) -> h.Node:
        visit, game = self.visit, self.review.game
        rule = rule_named(game.words, game.rules, mistake.rule)
        drill = practice_address(visit.place, mistake.rule)
        # The replay goes by moves, so it has no moment at which a wait began.
        is_a_wait = mistake.span[0] < mistake.span[1]
        here = visit.address.get("moment") == str(mistake.step)
        return h.li(aria_current=here and "true", data_key=f"{mistake.step} {mistake.clock}")[
            h.p[self.review.about(mistake)],
            h.div(".row")[
                not is_a_wait
                and link(
                    WORDS.say("debrief.see"), {**visit.address, "moment": mistake.step}, "button"
                ),
                button(say("try_again"), "try_again", mistake.step, mistake.clock),
                link(WORDS.say("debrief.practise", title=rule.title), drill)
                if rule and drill
                else None,
            ],
        ]


# A review is the same each time, and "See it" and "Try again" lead away from the page and back.
@cached_by_language(4)
def _review_of(record: Record, seat: int) -> lab.Review:
    return lab.Review(record, seat, EFFORT)

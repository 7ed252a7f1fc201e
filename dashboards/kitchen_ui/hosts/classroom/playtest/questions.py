"""The three questions that testers answer after a game."""

from dataclasses import replace
from typing import Any

import htpy as h

from kitchen_core import BadInput
from kitchen_ui.curriculum import blocks
from kitchen_ui.hosts.classroom.playtest.shelf import LONGEST_COMMENT, RATED, RATINGS, Answers
from kitchen_ui.hosts.classroom.room import Room
from kitchen_ui.page.markup import action, button, card
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.playtest.questions").say

_COMMENT = "comment"


class Questions(Screen):
    """About the game whose answers are kept under `key`. Each is saved as it is given."""

    def __init__(self, visit: Visit, room: Room, student: int, key: str) -> None:
        super().__init__(visit)
        self._room, self._student, self.key = room, student, key

    @property
    def answers(self) -> Answers | None:
        return self._room.shelf.answers(self._student, self.key)

    def render(self) -> h.Node:
        answers = self.answers
        if answers is None or (version := self._room.shelf.version(answers.edition)) is None:
            return None
        return card(
            say("title", title=version.place.title),
            (_scale(name, answers.ratings.get(name)) for name in RATED),
            h.form(".stack", data_submit=action("send_answers"), data_key=self.key)[
                blocks.writing(_COMMENT, say("change"), answers.comment, LONGEST_COMMENT),
                h.div(".row")[blocks.submit(say("send")), h.span(".small.soft")[say("who_reads")]],
            ],
            look="questions",
        )

    def on_rate_design(self, name: str, rating: int) -> None:
        if (answers := self.answers) and name in RATED and rating in RATINGS:
            self.change(ratings=answers.ratings | {name: int(rating)})

    def on_write(self, key: str, text: str) -> None:
        if key == _COMMENT:
            self.change(comment=str(text)[:LONGEST_COMMENT])

    def on_send_answers(self, form: dict[str, str]) -> None:
        self.on_write(_COMMENT, form.get(_COMMENT, ""))
        if self.answers and self.answers.ratings.keys() < set(RATED):
            raise BadInput(say("unrated"))
        self.change(sent=True, stopped=True)
        self._room.stale.update(self._room.shelf.authors_of(self.answers))

    def change(self, **changes: Any) -> None:
        if (answers := self.answers) and not answers.sent:
            self._room.shelf.answer(self.key, replace(answers, **changes))
            self._room.stale.update(self._room.roll.team(self._student)[1:])


def _scale(name: str, chosen: int | None) -> h.Node:
    ratings = (
        button(str(n), "rate_design", name, n, look="on" if n == chosen else "plain")
        for n in RATINGS
    )
    ask = say(f"{name}.ask")
    return h.div(".stack.scale", role="group", aria_label=ask)[
        h.strong[ask],
        h.div(".row")[ratings],
        h.span(".small.soft")[say(f"{name}.ends", low=RATINGS[0], high=RATINGS[-1])],
    ]

"""A tester's page: what is new in the design, the game, the questions, and their own results."""

from collections.abc import Sequence
from typing import Any

import htpy as h

from kitchen_core.as_printed import Difference
from kitchen_core.words import listed
from kitchen_ui.hosts.classroom.changes import changes
from kitchen_ui.hosts.classroom.playtest.dealing import DealtTables
from kitchen_ui.hosts.classroom.playtest.evidence import STYLES, Evidence
from kitchen_ui.hosts.classroom.playtest.questions import Questions
from kitchen_ui.hosts.classroom.playtest.shelf import Answers
from kitchen_ui.hosts.classroom.room import Room
from kitchen_ui.hosts.classroom.seat import SeatScreen
from kitchen_ui.hosts.classroom.store import Student
from kitchen_ui.hosts.classroom.tables import ClassTable
from kitchen_ui.page.markup import button, card, styles
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.cards.faces import face
from kitchen_ui.parts.house.demonstration import Demonstration
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.playtest.testing").say

_MOST_CARDS = 12


class _TestersSeat(SeatScreen):
    def next_steps(self) -> h.Node:
        return button(say("to_questions"), "stop_playing", True, look="main")

    def table_options(self) -> h.Node:
        return not self.match.game.over and button(say("stop"), "stop_playing", True, look="quiet")


class Testing(Screen):
    def __init__(
        self, visit: Visit, room: Room, student: Student, at: tuple[ClassTable, int]
    ) -> None:
        super().__init__(visit)
        assert isinstance(room.tables, DealtTables)
        self._room, self._tables, self._student, self._table = room, room.tables, student.id, at[0]
        self._seat = _TestersSeat(visit, room, student, at)
        self._questions = Questions(visit, room, student.id, room.tables.key(self._table))
        self._evidence = Evidence(visit, room)
        self._firing: Demonstration | None = None

    def parts(self) -> Sequence[Screen]:
        answers = self._questions.answers
        if answers is None or self._awaited():
            return [self._firing] if self._firing else []
        return [
            self._evidence if answers.sent else self._questions if answers.stopped else self._seat
        ]

    def render(self) -> h.Node:
        return [styles(STYLES), self._page()]

    def _page(self) -> h.Node:
        answers = self._questions.answers
        if answers is None or self._awaited():
            return self._briefing(is_ready=answers is not None)
        if answers.sent:
            return self._thanks()
        if answers.stopped:
            back = button(say("back_to_game"), "stop_playing", False, look="quiet")
            return h.div(".page.narrow")[self._questions.render(), back]
        return self._seat.render()

    def on_ready(self) -> None:
        room, self._firing = self._room, None
        if self._questions.answers is None:
            answers = Answers(
                self._tables.edition(self._table), sorted(room.roll.team(self._student))
            )
            room.shelf.answer(self._questions.key, answers)
        self._tables.run_clocks()
        room.stale.update(
            each for student in self._table.people for each in room.roll.team(student)
        )

    def on_stop_playing(self, stopped: bool) -> None:
        self._questions.change(stopped=bool(stopped))
        self._tables.run_clocks()

    def on_show_firing(self, rule: str) -> None:
        if rule in self._table.place.rules.house_book():
            self._firing = Demonstration(self.visit, self._table.place, rule)

    def on_hide_firing(self) -> None:
        self._firing = None

    def _awaited(self) -> list[int]:
        return [] if self._table.has_begun else self._tables.not_ready(self._table)

    def _briefing(self, is_ready: bool) -> h.Node:
        place, version = (
            self._table.place,
            self._room.shelf.version(self._tables.edition(self._table)),
        )
        names = listed(map(self._room.roll.name, self._awaited()))
        base = say("based_on", game=place.spec.title, chapter=place.spec.title_of(place.chapter))
        return h.div(".page.narrow")[
            h.div[h.p(".lead")[say("testing")], h.h1[place.title]],
            h.p[base, " ", say("with", names=self._table.match.names)],
            version is not None and version.aim and h.p(".note")[say("aim", aim=version.aim)],
            h.h2[say("whats_new")],
            (self._change(each) for each in changes(place)),
            h.p(".small.soft")[say("not_published")],
            h.p(".lead", role="status")[say("waiting", names=names)]
            if is_ready
            else h.div(".row")[
                button(say("ready"), "ready", look="main", once=True),
                button(say("rules"), "drawer", "Rules"),
            ],
            self._firing is not None and self._firing.render(),
        ]

    def _change(self, change: Difference) -> h.Node:
        if rule := change.house_rule:
            show = button(
                say("show"), "show_firing", rule.id, title=say("show_named", title=rule.title)
            )
            return card(rule.title, h.p[rule.text], h.div(".row")[show])
        if change.knob:
            return card(str(change), h.p[change.knob.help])
        spec, cards = self._table.place.spec, self._table.place.rules.cards or ()
        printed: Sequence[Any] = spec.deck.cards() if spec.deck else ()
        new, names = [each for each in cards if each not in printed], {each.name for each in cards}
        gone = [each.name for each in printed if each.name not in names]
        return card(
            str(change),
            h.p[
                say("cards", count=len(new)), " ", bool(gone) and say("cards_gone", count=len(gone))
            ],
            h.div(".row.new-cards")[(face(spec, each) for each in new[:_MOST_CARDS])],
            len(new) > _MOST_CARDS
            and h.p(".small.soft")[say("more_cards", count=len(new) - _MOST_CARDS)],
        )

    def _thanks(self) -> h.Node:
        own = self._room.shelf.design_of(self._student)
        return h.div(".page")[
            h.div(role="status")[h.h1[say("thanks")], h.p(".lead")[say("sent")]],
            own is not None and [h.h2[say("own")], self._evidence.show(own)],
        ]

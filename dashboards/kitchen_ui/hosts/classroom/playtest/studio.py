"""An author's page: make a design, hand it in, read what testers found, and revise it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import htpy as h

from kitchen_core import BadInput
from kitchen_ui.curriculum import blocks
from kitchen_ui.hosts.classroom.place_form import PlaceForm
from kitchen_ui.hosts.classroom.plan import Plan
from kitchen_ui.hosts.classroom.playtest.evidence import STYLES, Evidence
from kitchen_ui.hosts.classroom.playtest.questions import Questions
from kitchen_ui.hosts.classroom.playtest.shelf import LONGEST_AIM, Design
from kitchen_ui.hosts.classroom.room import Room
from kitchen_ui.hosts.classroom.store import Student
from kitchen_ui.hosts.classroom.task import PLAYTEST
from kitchen_ui.page import saved
from kitchen_ui.page.markup import action, button, card, styles
from kitchen_ui.page.place import LONGEST_TITLE, Place
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.playtest.studio").say

#: The kind of note that holds what has not been handed in: its `plan`, `title` and `aim`.
_DRAFT = "draft"
_LONGEST = {"title": LONGEST_TITLE, "aim": LONGEST_AIM}


def take_up(room: Room, student: Student, place: Place) -> None:
    """Make these rules the draft's."""
    draft = _Draft(room, student.id)
    if draft.plan().place != replace(place, seed=None):
        draft.keep_plan(draft.plan().at(replace(place, seed=None)))


class _Draft:
    """Both of a pair have it, and keep it if they part."""

    def __init__(self, room: Room, student: int) -> None:
        self._room, self._student = room, student
        self._read: tuple[object, Plan] | None = None

    def get(self, key: str) -> Any:
        roll = self._room.roll
        drafts = (roll.notes(each, _DRAFT) for each in roll.team(self._student))
        return next((draft[key] for draft in drafts if key in draft), None)

    def text(self, key: str) -> str:
        return str(self.get(key) or "")

    def keep(self, key: str, value: object) -> None:
        for each in self._room.roll.team(self._student):
            self._room.roll.note(each, _DRAFT, key, value)
            if each != self._student or self._room.online.get(each, 0) > 1:
                self._room.stale.add(each)

    def plan(self) -> Plan:
        data = self.get("plan")
        if self._read is None or self._read[0] is not data:
            self._read = data, Plan().at(replace(self._room.task.place, seed=None))
            with suppress(BadInput):
                self._read = data, self._read[1] if data is None else Plan.from_data(data)
        return self._read[1]

    def keep_plan(self, plan: Plan) -> None:
        self._read = plan.to_data(), plan
        self.keep("plan", self._read[0])


class Studio(PlaceForm):
    def __init__(self, visit: Visit, room: Room, student: Student) -> None:
        self._room, self._student = room, student.id
        self._draft = _Draft(room, student.id)
        super().__init__(visit, self._draft.plan, self._draft.keep_plan)
        self._evidence = Evidence(visit, room)

    def parts(self) -> Sequence[Screen]:
        return [*super().parts(), self._evidence, *filter(None, [self._owed()])]

    def render(self) -> h.Node:
        design, owed, place = (
            self._room.shelf.design_of(self._student),
            self._owed(),
            self.plan.place,
        )
        self.subject = place
        return h.div(".page.studio")[
            styles(STYLES),
            h.div[h.h1[say("title")], h.p(".lead")[self._lead(design)]],
            design is not None and design.hidden and h.p(".note.bad", role="status")[say("hidden")],
            owed is not None and owed.render(),
            design is not None and self._evidence.show(design),
            design is not None and h.h2[say("revise")],
            h.div(".workbench")[
                card(say("game"), h.div(".stack.chooser")[self.game_menus()], self.knobs.render()),
                card(
                    say("own_parts"),
                    self.house_rules(),
                    h.h3[say("cards")],
                    place.spec.deck is not None
                    and h.div(".row")[button(say("edit_cards"), "try_it", "cards")],
                    self.from_elsewhere(say("open_file")),
                ),
                card(say("hand_it_in"), self.other_changes(), self._form(design)),
            ],
            self.builder.render_firing(),
        ]

    def on_write(self, key: str, text: str) -> None:
        if key in _LONGEST:
            self._draft.keep(key, str(text)[: _LONGEST[key]])
        elif owed := self._owed():
            owed.on_write(key, text)

    def on_try_it(self, tab: str) -> None:
        if tab in ("play", "tinker", "cards"):
            self.visit.go(saved.with_deck(self.visit, self._titled()).address(tab))

    def on_hand_in(self, form: dict[str, str]) -> None:
        for key in _LONGEST.keys() & form.keys():
            self.on_write(key, form[key])
        self._room.shelf.hand_in(self._student, self._titled(), self._draft.text("aim").strip())
        self.visit.notice(say("handed_in"))

    def _titled(self) -> Place:
        place = self.plan.place
        return replace(place, title=" ".join(self._draft.text("title").split()) or place.title)

    def _owed(self) -> Questions | None:
        """Questions that they had not answered when the teacher moved on."""
        shelf = self._room.shelf
        for key, answers in reversed(shelf.said()):
            if self._student in answers.by and not answers.sent and shelf.version(answers.edition):
                return Questions(self.visit, self._room, self._student, key)
        return None

    def _lead(self, design: Design | None) -> str:
        if self._room.task.kind == PLAYTEST:
            return say("no_table")
        if design is None:
            return say("start")
        is_dealt = self._room.shelf.tables_of(design.editions[-1])
        return say("tested" if is_dealt else "waiting", number=len(design.versions))

    def _form(self, design: Design | None) -> h.Node:
        title, aim = self._draft.text("title") or self.plan.place.title, self._draft.text("aim")
        return h.form(".stack", data_submit=action("hand_in"))[
            blocks.box("title", say("name_it"), title, short=False, most=LONGEST_TITLE),
            blocks.writing("aim", say("aim"), aim, LONGEST_AIM),
            h.div(".row")[
                button(say("play"), "try_it", "play"), button(say("tinker"), "try_it", "tinker")
            ],
            h.div(".row")[blocks.submit(say("hand_in" if design is None else "hand_in_again"))],
        ]

"""What a part has in place of the app's shell: a place for a rule, and for its author's fault."""

import logging
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import htpy as h
from markupsafe import Markup

from kitchen_core import BadInput, IllegalMove, Rules
from kitchen_core.game import rule_named
from kitchen_core.words import Rule, Words
from kitchen_ui.page.markup import button, styles
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.session import Session
from kitchen_ui.parts.chapter.mechanics import own_tag
from kitchen_ui.parts.finder.points import point_notes
from kitchen_ui.widgets.faults import own_lines
from kitchen_ui.words import WORDS

say = WORDS.under("widgets").say

_STYLES = Path(__file__).with_name("part.css")
_log = logging.getLogger(__name__)


class PartFrame(Screen):
    def __init__(self, screen: Screen, rulebook: tuple[Words, Rules] | None) -> None:
        super().__init__(screen.visit)
        self.fault = ""
        #: True after a fault that would come again at every wake, such as one in a bot.
        self.halted = False
        #: The height of its box in CSS, if one was set.
        self.room: str | None = None
        self._screen, self._rulebook = screen, rulebook
        self._rule: Rule | None = None

    def parts(self) -> Sequence[Screen]:
        return (self._screen,)

    def render(self) -> h.Node:
        try:
            body = Markup(h.fragment[self._screen.render()])
        except Exception as error:
            body = Markup()
            self.show_fault(error, halt=True)
        room = self.room and f"--room:{self.room};max-height:{self.room};overflow:auto"
        notes = self.fault and self._fault(), self._card(self._rule) if self._rule else None
        return h.div(".part-frame", style=room)[styles(_STYLES), notes, body]

    def show_fault(self, error: BaseException, halt: bool = False) -> None:
        if (fault := own_lines(error)) != self.fault:
            _log.error("%s", fault)
        self.fault, self.halted = fault, self.halted or halt

    def on_show_rule(self, rule: str) -> None:
        if self._rulebook:
            words, rules = self._rulebook
            for pause in self.handlers("hidden"):
                pause()
            self._rule = rule_named(words, rules, rule)

    def on_put_away(self) -> None:
        self._rule, self.fault = None, ""

    def _fault(self) -> h.Node:
        return h.div(".note.bad.aside", role="alert")[
            h.div(".row.spread")[h.strong[say("fault")], button(say("close"), "put_away")],
            h.pre[self.fault],
        ]

    def _card(self, rule: Rule) -> h.Node:
        return h.div(".note.aside", role="status")[
            h.div(".row.spread")[
                h.strong[rule.title, own_tag(rule)],
                button(say("close"), "put_away", key="Escape"),
            ],
            h.p[rule.text],
            point_notes(rule),
        ]


class PartSession(Session):
    """Its screen exists before any browser has shown it."""

    def __init__(self, frame: PartFrame, send: Callable[[dict[str, Any]], None]) -> None:
        super().__init__(lambda _: frame, self._pass_on)
        self.visit, self.screen, self.frame = frame.visit, frame, frame
        self.shown = False
        self._onward = send

    def refresh(self, answering: bool = False) -> None:
        if self.shown:
            super().refresh(answering)

    def _act(self, message: Mapping[str, Any]) -> None:
        self.shown, self.frame.halted = True, False
        try:
            super()._act(message)
        except Exception as error:
            # A refusal of something that the person did is a notice, as it is in the app.
            if isinstance(error, BadInput | IllegalMove) and message.get("action") != ["wake"]:
                raise
            self.frame.show_fault(error, halt=True)

    def _pass_on(self, frame: dict[str, Any]) -> None:
        self._onward(frame | {"wake": None} if self.frame.halted else frame)

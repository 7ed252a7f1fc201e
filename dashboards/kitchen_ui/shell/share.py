"""The drawer with this screen's link, and the ways to save or open a replay."""

import htpy as h
import segno
from markupsafe import Markup

from kitchen_core import BadInput
from kitchen_core.formats.replays import Record
from kitchen_ui.curriculum.desk import report_of
from kitchen_ui.curriculum.work import read_work, storage_key
from kitchen_ui.page import saved
from kitchen_ui.page.links import link_to
from kitchen_ui.page.markup import button, upload
from kitchen_ui.page.screen import Screen
from kitchen_ui.parts.debrief.aside import load_aside
from kitchen_ui.parts.replay_page.document import replay_page
from kitchen_ui.shell.results.codes import code_for
from kitchen_ui.words import WORDS

say = WORDS.under("shell").say

_LONGEST_QR = 500


class ShareScreen(Screen):
    def render(self) -> h.Node:
        shared = link_to(self.visit, self.visit.address)
        scannable = shared.travels and len(shared.url) <= _LONGEST_QR
        has_game = self._game() is not None
        return [
            self._result_code(),
            h.h3[say("share.heading")],
            h.input(type="text", readonly=True, value=shared.url, aria_label=say("share.link")),
            h.div(".row")[shared.copy_button(say("share.copy"), "main")],
            shared.caveat and h.p(".small.soft")[shared.caveat],
            scannable and qr_code(shared.url),
            h.h3[say("share.replays")],
            has_game and h.p(".small.soft")[say("share.page_help")],
            h.div(".row")[
                has_game and button(say("share.save_page"), "save_page"),
                has_game and button(say("share.save"), "save_replay"),
                upload(say("share.open"), "open_replay", ".json,application/json"),
            ],
        ]

    def on_save_replay(self) -> None:
        if game := self._game():
            self.visit.download(f"{self.visit.place.spec.id}-replay.json", game.replay)

    def on_save_page(self) -> None:
        if game := self._game():
            page = replay_page(Record.from_json(game.replay))
            self.visit.download(f"{self.visit.place.spec.id}-replay.html", page)

    def on_open_replay(self, _: str, content: bytes) -> None:
        saved.open_game(self.visit, Record.from_json(content).replay())

    def _result_code(self) -> h.Node:
        lesson = self.visit.address.get("lesson", "")
        work = (
            self.visit.storage.get(storage_key(int(lesson)))
            if lesson[:2].isdecimal() and len(lesson) < 3
            else None
        )
        if work is None:
            return None
        try:
            code = code_for(self.visit, int(lesson), report_of(read_work(work)))
        except BadInput as problem:
            return h.p(".note.bad")[str(problem)]
        return [
            h.h3[say("share.your_code")],
            h.p(".small.soft")[say("share.code_help")],
            h.input(type="text", readonly=True, value=code, aria_label=say("share.code")),
            h.div(".row")[
                h.button(".button", type="button", data_copy=code)[say("share.copy_code")]
            ],
        ]

    def _game(self) -> saved.SavedGame | None:
        """The game on the screen. A bad link has none, and must not stop a replay being opened."""
        visit = self.visit
        try:
            return (
                load_aside(visit) if "_aside" in visit.address else saved.load(visit, visit.place)
            )
        except BadInput:
            return None


def qr_code(url: str, scale: int = 4) -> h.Node:
    drawing = segno.make(url, micro=False).svg_inline(scale=scale, light="#fff")
    return h.div(role="img", aria_label=say("share.qr"))[Markup(drawing)]

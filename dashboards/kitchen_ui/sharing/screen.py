"""The drawer with this screen's link, and the ways to save or open a replay."""

import os
from urllib.parse import urlsplit

import htpy as h
import segno
from markupsafe import Markup

from kitchen_core import BadInput
from kitchen_core.record import Record
from kitchen_ui.course.desk import report_of
from kitchen_ui.course.work import read_work, storage_key
from kitchen_ui.debrief.aside import load_aside
from kitchen_ui.live import saved
from kitchen_ui.page.markup import button, href, upload
from kitchen_ui.page.screen import Screen
from kitchen_ui.results.codes import code_for
from kitchen_ui.sharing import binder
from kitchen_ui.sharing.replay_page import replay_page

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")
_LONGEST_QR = 500
#: Jupyter's password, and JupyterHub's count of redirects, which ends in an error at four.
_FOR_THIS_VISIT = ("token", "redirects")


class ShareScreen(Screen):
    def render(self) -> h.Node:
        url, caveat, travels = self._link()
        scannable = travels and len(url) <= _LONGEST_QR
        has_game = self._game() is not None
        return [
            self._result_code(),
            h.h3["A link to this screen"],
            h.input(type="text", readonly=True, value=url, aria_label="Link"),
            h.div(".row")[h.button(".button.main", type="button", data_copy=url)["Copy the link"]],
            caveat and h.p(".small.soft")[caveat],
            "deck" in self.visit.address
            and h.p(".small.soft")["A link cannot carry your own cards. A saved replay does."],
            scannable and qr_code(url),
            h.h3["Replays"],
            has_game and h.p(".small.soft")["A web page plays in any browser, with no kit needed."],
            h.div(".row")[
                has_game and button("Save as a web page", "save_page"),
                has_game and button("Save this game", "save_replay"),
                upload("Open a replay", "open_replay", ".json,application/json"),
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

    def _link(self) -> tuple[str, str, bool]:
        """The link that suits where the app is running, its limits, and if others can open it."""
        visit = self.visit
        address = {name: v for name, v in visit.address.items() if name not in _FOR_THIS_VISIT}
        if launcher := binder.launcher_of_this_server(os.environ):
            return binder.app_link(launcher, address), "", True
        if not visit.owns_page:
            app = "of the app on this Hub" if visit.on_a_hub else "that `kitchen app` prints"
            return href(address), f"Put this after the address {app}.", False
        if visit.on_a_hub:
            caveat = "It opens for anyone on this Hub who has the kit in the same folder."
            return visit.page_url + href(address), caveat, True
        local = urlsplit(visit.url).hostname in _THIS_MACHINE
        caveat = "The app runs on this computer, so the link opens only here." if local else ""
        return visit.page_url + href(address), caveat, not local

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
            h.h3["Your result code"],
            h.p(".small.soft")[
                "Give it to your teacher, for the class’s chart. It holds no names."
            ],
            h.input(type="text", readonly=True, value=code, aria_label="Result code"),
            h.div(".row")[h.button(".button", type="button", data_copy=code)["Copy the code"]],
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
    return h.div(role="img", aria_label="The link as a QR code")[Markup(drawing)]

"""The drawer with this screen's link, and the way to save or open a replay."""

from urllib.parse import urlsplit

import htpy as h

from kitchen_core.record import Record
from kitchen_ui.live import saved
from kitchen_ui.page.markup import button, href, upload
from kitchen_ui.page.screen import Screen

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


class ShareScreen(Screen):
    def render(self) -> h.Node:
        visit = self.visit
        url = (visit.page_url if visit.owns_page else "") + href({**visit.address, "token": None})
        local = urlsplit(visit.url).hostname in _THIS_MACHINE
        return [
            h.h3["A link to this screen"],
            h.input(type="text", readonly=True, value=url, aria_label="Link"),
            h.div(".row")[h.button(".button.main", type="button", data_copy=url)["Copy the link"]],
            local
            and h.p(".small.soft")["The app runs on this computer, so the link opens only here."],
            h.h3["Replays"],
            h.div(".row")[
                self._game() is not None and button("Save this game", "save_replay"),
                upload("Open a replay", "open_replay", ".json,application/json"),
            ],
        ]

    def on_save_replay(self) -> None:
        if game := self._game():
            self.visit.download(f"{self.visit.place.spec.id}-replay.json", game.replay)

    def on_open_replay(self, _: str, content: bytes) -> None:
        saved.open_game(self.visit, Record.from_json(content).replay())

    def _game(self) -> saved.SavedGame | None:
        return saved.load(self.visit, self.visit.place) if "game" in self.visit.address else None

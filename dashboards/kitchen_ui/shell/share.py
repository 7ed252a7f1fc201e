"""The drawer with this screen's link, and the ways to save or open a replay."""

from collections.abc import Mapping

import htpy as h
import segno
from markupsafe import Markup

from kitchen_core import BadInput
from kitchen_core.formats import stored
from kitchen_core.formats.replays import Record
from kitchen_ui.curriculum.desk import report_of
from kitchen_ui.curriculum.work import read_work
from kitchen_ui.page import saved
from kitchen_ui.page.links import SharedLink, cannot_share, link_to
from kitchen_ui.page.markup import button, upload
from kitchen_ui.page.place import TICKET
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.things import backup, ways
from kitchen_ui.page.things.thing import GAME, LESSON, UNREADABLE, Thing
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.replay_page.document import replay_page
from kitchen_ui.shell.results.codes import code_for
from kitchen_ui.words import WORDS

say = WORDS.under("shell").say

FILES = ".json,application/json"
_LONGEST_QR = 700


class ShareScreen(Screen):
    def render(self) -> h.Node:
        visit = self.visit
        thing, has_game = visit.things.get(visit.showing), self._game() is not None
        can_replay = has_game and TICKET not in visit.address
        return [
            self._result_code(thing),
            h.h3[say("share.heading")],
            panel(visit, visit.address, None if thing and _is_untouched(thing) else thing),
            h.h3[say("share.replays")],
            has_game and h.p(".small.soft")[say("share.page_help")],
            h.div(".row")[
                has_game and button(say("share.save_page"), "save_page"),
                can_replay and button(say("share.save"), "save_replay"),
                upload(say("share.open"), "open_replay", FILES),
            ],
        ]

    def on_save_replay(self) -> None:
        if record := self._game():
            self.visit.download(f"{record.game_type.id}-replay.json", record.to_json())

    def on_save_page(self) -> None:
        if record := self._game():
            self.visit.download(f"{record.game_type.id}-replay.html", replay_page(record))

    def on_open_replay(self, _: str, content: bytes) -> None:
        open_file(self.visit, content)

    def _result_code(self, thing: Thing | None) -> h.Node:
        if thing is None or thing.kind != LESSON:
            return None
        try:
            work = read_work(thing.body)
            code = code_for(self.visit, work.lesson, report_of(work), work.pair)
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

    def _game(self) -> Record | None:
        """The game on the screen. A bad link has none, and must not stop a replay being opened."""
        try:
            thing = self.visit.things.get(self.visit.showing)
            if thing is None or thing.kind != GAME:
                thing = saved.game_here(self.visit)
            return saved.read(thing).record if thing else None
        except BadInput:
            return None


def panel(visit: Visit, address: Mapping[str, object], thing: Thing | None) -> h.Node:
    """The link to a screen with the thing on it, or why there can be none, and the file."""
    if ticket := address.get(TICKET):
        return h.p(".note", role="status")[cannot_share(str(ticket))]
    file = thing is not None and button(WORDS.say("page.caveats.file"), "save_thing", thing.id)
    if thing and thing.kind == UNREADABLE:
        return h.div(".row")[file]
    # The drawer offers a game's replay, which would be a second file beside this one.
    game = thing if thing and thing.kind == GAME else None
    has_replay = game is not None and game.id == visit.showing
    # A teacher who shares a lesson must not hand out the answers with it.
    private = thing is not None and thing.kind == LESSON
    shared = link_to(visit, address, None if private else thing)
    unplayed = {**address, "tab": "play", "moment": None, "_seat": None}
    deal = link_to(visit, unplayed) if game else None
    coded = next((each for each in (shared, deal) if each and _is_scannable(each)), None)
    return [
        private and h.p(".note")[WORDS.say("page.caveats.private")],
        [
            h.p(".note")[WORDS.say("page.caveats.too_much")],
            h.div(".row")[shared.file_button("main")],
        ]
        if shared.left_out
        else [
            h.input(type="text", readonly=True, value=shared.url, aria_label=say("share.link")),
            h.div(".row")[shared.copy_button(say("share.copy"), "main"), not has_replay and file],
        ],
        deal is not None
        and not deal.left_out
        and h.div(".row")[deal.copy_button(say("share.copy_deal"))],
        shared.caveat and h.p(".small.soft")[shared.caveat],
        coded and [coded is deal and h.p(".small.soft")[say("share.deal_qr")], qr_code(coded.url)],
    ]


def open_file(visit: Visit, content: bytes) -> None:
    """A replay, a backup, or one thing's file."""
    # A file too damaged to say what it is gets the complaint that suits the page.
    usual = backup.KIND if visit.address.get("tab") == "things" else ""
    if (stored.kind_of(content) or usual) != backup.KIND:
        saved.open_game(visit, Record.from_json(content).replay(), source="shared")
        return
    things, brought = visit.things, backup.read(content)
    before = {(thing.id, thing.body) for thing in things.listed()}
    ids = backup.restore(things, brought)
    added = [thing for thing in things.listed() if (thing.id, thing.body) not in before]
    visit.notice(WORDS.say("things.backup.added", count=len(added)))
    if visit.address.get("tab") != "things":
        is_one = brought.things and brought.settings is None
        one = things.get(ids[brought.things[0].id]) if is_one else None
        visit.go(ways.opening(things, one) if one and one.address else {"tab": "things"})


def _is_untouched(thing: Thing) -> bool:
    """Whether it is a deal with no move in it, of which the address says all."""
    is_a_deal = thing.kind == GAME and thing.spare and not thing.source
    return is_a_deal and not saved.read(thing).record.steps


def _is_scannable(link: SharedLink) -> bool:
    return link.travels and not link.left_out and len(link.url) <= _LONGEST_QR


def qr_code(url: str, scale: int = 4) -> h.Node:
    drawing = segno.make(url, micro=False).svg_inline(scale=scale, light="#fff")
    return h.div(role="img", aria_label=say("share.qr"))[Markup(drawing)]

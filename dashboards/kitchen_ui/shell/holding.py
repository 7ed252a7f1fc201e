"""Keeping hold of the thing in use while the person looks at something else."""

from collections.abc import Mapping

import htpy as h

from kitchen_core.errors import BadInput
from kitchen_ui.page.markup import button, card, link
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.things import backup, ways
from kitchen_ui.page.things.merging import receive
from kitchen_ui.page.things.thing import GAME, JOURNEY, Thing, as_text
from kitchen_ui.page.visit import HELD, Visit
from kitchen_ui.words import WORDS

say = WORDS.under("things").say

#: In an address: the page is to begin another sheet, and not take up the last.
AFRESH = "_afresh"


def bring_along(visit: Visit, before: Mapping[str, str]) -> None:
    """Complete a new address with what its link carries, or with what was in use `before`."""
    address = visit.address
    if "_with" in address:
        ids = receive(visit.things, backup.unpack(address["_with"]))
        renamed = {
            name: ids[address[name]] for name in ("_thing", "deck") if address.get(name) in ids
        }
        visit.amend(_with=None, **renamed)
    elif visit.in_use is None and address.get("_thing") not in (None, before.get("_thing")):
        visit.notice(say("not_here"))
    elif "_thing" not in address and "_thing" in before and _subject(address) == _subject(before):
        visit.amend(**{name: before.get(name) for name in HELD})


def tab_address(visit: Visit, tab: str) -> Mapping[str, object]:
    """Where a tab of the bar leads. A drill from another chapter does not change the game."""
    place, thing = visit.place, visit.in_use
    if thing is None or not _is_played(visit, thing):
        return place.address(tab)
    back = visit.way_back
    if tab == "play" and thing.source == "shared" and not thing.unfinished and back:
        return ways.playing(visit.things, back)
    if tab == "play" and (thing.kind == JOURNEY or thing.within or "_detour" in visit.address):
        return ways.playing(visit.things, thing)
    if "_detour" in visit.address and tab != "learn":
        return ways.at(thing, tab)
    held = {name: visit.address.get(name) for name in HELD}
    return place.address(tab, **held)


def ribbon(visit: Visit) -> h.Node:
    """The way back to what was in use, unless it is on the screen or under the Play tab."""
    for thing in visit.in_use, visit.way_back:
        if thing is None or thing.id == visit.showing or thing.spare or thing.binned:
            continue
        if thing.kind == GAME and not thing.unfinished:
            continue
        if _is_under_play(visit, thing):
            continue
        back = (
            say("back_to_named", name=thing.name)
            if thing.name
            else say("back_to", noun=ways.noun(thing))
        )
        back = say("to_twin") if thing.source == "twin" else back
        return h.nav(".ribbon", aria_label=say("way_back"))[
            link(back, ways.opening(visit.things, thing)),
            h.span(".soft")[_about(visit, thing)],
            button("×", "let_go", thing.id, look="quiet", title=say("let_go")),
        ]
    return None


class Question(Screen):
    """Asked when a setting is changed, and the thing in use cannot follow."""

    def __init__(self, visit: Visit, thing: Thing) -> None:
        super().__init__(visit)
        self._thing = thing
        self._wanted = {**visit.address, "_carry": None}

    def render(self) -> h.Node:
        noun = ways.noun(self._thing)
        return h.div(".page.question")[
            card(
                None,
                h.h1[say("question.title", noun=noun)],
                h.p[say("question.why", noun=noun)],
                h.p(".soft")[_about(self.visit, self._thing)],
                h.div(".row")[
                    button(say("question.new", noun=noun), "settle", True, look="main"),
                    button(say("question.keep", noun=noun), "settle", False),
                ],
            )
        ]

    def on_settle(self, afresh: bool) -> None:
        self.visit.reopen(self._wanted if afresh else ways.playing(self.visit.things, self._thing))


def _about(visit: Visit, thing: Thing) -> str:
    return " · ".join(filter(None, (ways.setting(visit.things, thing), thing.note)))


def _subject(address: Mapping[str, str]) -> object:
    return address.get("game") or address.get("lesson") or address.get("tab")


def _is_played(visit: Visit, thing: Thing) -> bool:
    is_ours = thing.kind == JOURNEY or (thing.kind == GAME and thing.source != "bots")
    return is_ours and thing.address.get("game") == visit.address.get("game")


def _is_under_play(visit: Visit, thing: Thing) -> bool:
    if thing.kind != GAME or thing.within or "_detour" in visit.address:
        return False
    try:
        place = visit.place
    except BadInput:
        return False
    on_play = visit.address.get("tab", "play") == "play"
    return not on_play and visit.things.fits(thing, as_text(place.address("play")))

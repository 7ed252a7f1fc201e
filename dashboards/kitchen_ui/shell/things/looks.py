"""How a thing is shown in a list."""

import time

import htpy as h

from kitchen_core import BadInput, registry
from kitchen_ui.boards import board_for
from kitchen_ui.curriculum.catalogue import entry
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page.markup import link
from kitchen_ui.page.place import Place
from kitchen_ui.page.things import ways
from kitchen_ui.page.things.store import Things
from kitchen_ui.page.things.thing import Thing
from kitchen_ui.page.visit import Visit
from kitchen_ui.shell import routes
from kitchen_ui.words import WORDS

say = WORDS.under("things").say

_MOST_TO_CONTINUE = 3
_MINUTE, _HOUR, _DAY = 60, 3600, 86_400
#: The times of things from before there were times are only their ranks.
_KNOWN_SINCE = 1e9


def about(things: Things, thing: Thing) -> str:
    whole = things.whole_of(thing)
    kind = thing.name and ways.default_title(thing)
    has_cards = "deck" in thing.address and isinstance(thing.cards, list)
    size = say("cards", count=len(thing.cards)) if has_cards else ""
    twin = say("twin") if thing.source == "twin" else ""
    parts = kind, whole and ways.title(whole), ways.setting(things, thing), size, thing.note, twin
    return " · ".join(part for part in parts if part)


def when(thing: Thing) -> str:
    age = int(time.time() - thing.changed)
    if thing.changed < _KNOWN_SINCE:
        return say("when.unknown")
    if age < _HOUR:
        return say("when.minutes", count=max(0, age) // _MINUTE)
    return (
        say("when.hours", count=age // _HOUR) if age < _DAY else say("when.days", count=age // _DAY)
    )


def scene_of(things: Things, thing: Thing) -> Scene | None:
    """Its own picture if its page draws one, or else its game's."""
    try:
        lesson = thing.address.get("lesson")
        spec = registry.find(entry(lesson).game if lesson else thing.address.get("game", ""))
    except BadInput:
        return None
    page = (routes.GAME_TABS | routes.extras_of(spec)).get(thing.address.get("tab", ""))
    try:
        own = page and page.picture and page.picture(Place.read(thing.address, things), thing.body)
    except BadInput:
        own = None
    return own or board_for(spec.id).cover()


def continuing(visit: Visit) -> h.Node:
    """The home page's row of what is unfinished. A newcomer sees nothing of it."""
    things = visit.things
    unfinished = [t for t in things.listed() if t.unfinished and not things.whole_of(t)]
    return (
        bool(unfinished)
        and h.nav(".continue", aria_label=say("continue"))[
            (
                link(
                    [
                        h.span(".tag.new")[say("continue")],
                        h.strong[ways.title(thing)],
                        h.span(".small.soft")[
                            " · ".join(filter(None, (about(things, thing), when(thing))))
                        ],
                    ],
                    ways.opening(things, thing),
                    "card",
                )
                for thing in unfinished[:_MOST_TO_CONTINUE]
            )
        ]
    )

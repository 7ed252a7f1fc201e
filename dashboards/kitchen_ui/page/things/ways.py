"""What a thing is called, and the links that lead to it."""

from contextlib import suppress

from kitchen_core import registry
from kitchen_core.errors import BadInput
from kitchen_ui.page.place import Place
from kitchen_ui.page.things.store import Things
from kitchen_ui.page.things.thing import DECK, GAME, UNREADABLE, Thing
from kitchen_ui.words import WORDS

say = WORDS.under("things").say


def at(thing: Thing, tab: str | None = None) -> dict[str, str]:
    """The thing itself, on its own tab or on another."""
    return thing.address | {"_thing": thing.id} | ({"tab": tab} if tab else {})


def playing(things: Things, thing: Thing) -> dict[str, str]:
    """Where work on it goes on. A Journey's or a lesson's game is played there."""
    whole = things.whole_of(thing)
    if whole is None:
        return at(thing)
    return at(whole) | ({"_play": thing.id} if thing.unfinished else {})


def showing(thing: Thing) -> dict[str, str]:
    """The thing by itself. A game that is over is looked back on."""
    return at(thing, "debrief" if thing.kind == GAME and not thing.unfinished else None)


def opening(things: Things, thing: Thing) -> dict[str, str]:
    return playing(things, thing) if thing.unfinished else showing(thing)


def noun(thing: Thing) -> str:
    kind = thing.kind if WORDS.get(f"things.kinds.{thing.kind}") else UNREADABLE
    return (
        say(f"sources.{thing.source}")
        if thing.kind == GAME and thing.source
        else say(f"kinds.{kind}")
    )


def title(thing: Thing) -> str:
    return thing.name or default_title(thing)


def default_title(thing: Thing) -> str:
    if "lesson" in thing.address:
        return say("lesson_title", number=thing.address["lesson"])
    with suppress(BadInput):
        return say(
            "title", game=registry.find(thing.address.get("game", "")).title, noun=noun(thing)
        )
    return noun(thing).capitalize()


def setting(things: Things, thing: Thing) -> str:
    """Its chapter and players, for those that have them."""
    with suppress(BadInput):
        if "players" in thing.address and thing.kind != DECK:
            place = Place.read(thing.address, things)
            chapter = [] if place.is_a_topic else [place.chapter_title]
            return " · ".join([*chapter, say("players", count=place.players)])
    return ""

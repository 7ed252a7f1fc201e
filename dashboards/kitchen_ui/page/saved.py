"""Games and decks among a person's things."""

import secrets
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from kitchen_core import BadInput, Game
from kitchen_core.formats import stored
from kitchen_core.words import capital
from kitchen_ui.page.place import Place
from kitchen_ui.page.saved_game import PERSON, SavedGame, usual_seats
from kitchen_ui.page.things import ways
from kitchen_ui.page.things.thing import DECK, GAME, LONGEST_NAME, Thing, as_text, new_id
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

#: Only a deck with a house rule on a card needs version 2.
DECK_VERSION, PLAIN_DECK_VERSION = 2, 1


def new_game(found: SavedGame, **facts: Any) -> Thing:
    """A thing for this game, which is not stored yet. `facts` are its other fields."""
    thing_id = new_id()
    address = as_text(replace(Place.of(found.record), deck=thing_id).address("play"))
    return Thing(thing_id, GAME, address, found.to_json(), unfinished=not found.over, **facts)


def read(thing: Thing) -> SavedGame:
    """The game in a thing, which must be the game that its address names."""
    found, address = SavedGame.from_json(thing.body), thing.address
    record = found.record
    named = address.get("game"), address.get("players"), address.get("deck")
    deck = None if record.rules.cards is None else thing.id
    if named != (record.game_type.id, str(record.players), deck):
        raise BadInput(WORDS.say("page.other_game"))
    return found


def safe_seed(visit: Visit, seed: int | None) -> int:
    """A deal to show afresh. One that two people are still playing would give their cards away."""
    deal = {"game": visit.address.get("game"), "seed": str(seed)}
    for thing in filter(None, (visit.in_use, *visit.things.listed(GAME))):
        with suppress(BadInput):
            if deal.items() <= thing.address.items() and read(thing).hides_cards:
                seed = None
    return secrets.randbelow(100_000) if seed is None else seed


def game_here(visit: Visit, to_play: bool = False) -> Thing | None:
    """The game in use if it fits the address; or else the latest that does, one's own first.

    An address with no seed asks `to_play` an unfinished one, or a new deal.
    """
    things, place = visit.things, visit.place
    address = as_text(place.address("play"))
    held = [each for each in (visit.in_use, visit.way_back) if each]
    if held and not to_play and (parts := things.within(held[0])):
        return parts[0]
    others = things.own_first(GAME)
    for thing in (*held, *(each for each in others if not (to_play and each.within))):
        if thing.kind != GAME or not things.fits(thing, address):
            continue
        if not to_play:
            return thing
        if thing.source == "bots":
            continue
        if place.seed is not None or thing.unfinished:
            return thing
    return None


def open_game(
    visit: Visit,
    game: Game[Any],
    seats: Sequence[str] | None = None,
    tab: str = "debrief",
    source: str = "bots",
    **address: object,
) -> None:
    """Show a game that was not played here, such as a friend's replay or a dot on a chart."""
    found = SavedGame.of(game, seats or usual_seats(game.players, game.cooperative), helped=True)
    former = visit.things.get(visit.showing)
    origin = (former.origin or former.id) if former and former.kind == GAME else ""
    thing = new_game(
        found, source=source, spare=source == "bots", note=capital(game._worded_ending or "")
    )
    thing = thing if source == "shared" else replace(thing, origin=origin)
    twins = (t for t in visit.things if (t.body, t.source) == (thing.body, source) and not t.binned)
    thing = next(twins, None) or visit.things.save(thing)
    back = former.id if former and former.unfinished else visit.address.get("_back")
    back = None if thing.origin else back
    visit.go({**ways.at(thing, tab), "_back": back, **address})


def try_again(visit: Visit, game: Game[Any], seats: Sequence[str], seat: int) -> None:
    """Play on from a position of another game, with a person in `seat`.

    One who played alone changes places with the bot that sat there.
    """
    seated = list(seats)
    if seated.count(PERSON) == 1:
        seated[seated.index(PERSON)] = seated[seat]
    seated[seat] = PERSON
    open_game(visit, game, seated, "play", "retry")


def deck_text(place: Place) -> str:
    cards = stored.rules_to_data(place.rules)["cards"]
    version = DECK_VERSION if any(e.card for e in place.rules.in_force) else PLAIN_DECK_VERSION
    return stored.wrap("deck", version, {"game": place.spec.id, "cards": cards})


def deck_thing(place: Place, name: str = "") -> Thing:
    """A thing for the place's own cards, under its `deck`. It is not stored yet."""
    return Thing(place.deck, DECK, deck_address(place), deck_text(place), name[:LONGEST_NAME])


def with_deck(visit: Visit, place: Place, name: str = "") -> Place:
    """The place, with a thing that holds its own cards, so that links to it open."""
    if place.rules.cards is None:
        return place
    deck = deck_thing(replace(place, deck=new_id()), name)
    held = visit.things.get(place.deck)
    twins = (each for each in (held, *visit.things.listed(DECK)) if each)
    twin = next((each for each in twins if each.cards == deck.cards), None)
    return replace(place, deck=(twin or visit.things.save(deck)).id)


def deck_address(place: Place) -> dict[str, str]:
    return as_text(replace(place, seed=None).address("cards"))

"""Entries that were stored before there were things, each under the address that made it."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from urllib.parse import parse_qsl

from kitchen_core.errors import BadInput
from kitchen_core.formats import stored
from kitchen_core.formats.replays import Record
from kitchen_ui.page.place import Place
from kitchen_ui.page.saved_game import SavedGame, usual_seats
from kitchen_ui.page.things import thing as kinds
from kitchen_ui.page.things.merging import digest
from kitchen_ui.page.things.store import Things
from kitchen_ui.page.things.thing import Thing, as_text

_JOURNEY, _DRAFT = "street/journey", "rally/draft"
#: By the part of a key before its "?": the thing's kind, and what the key leaves out.
_PLAIN = {
    "ledger/": (kinds.SHEET, {}),
    "booth-table/": (kinds.SHEET, {}),
    "chain-sandbox/": (kinds.SANDBOX, {}),
    "rally/scorecard": (kinds.SHEET, {"game": "rally", "tab": "table"}),
    _DRAFT: (kinds.MAP, {"game": "rally", "tab": "editor"}),
    _JOURNEY: (kinds.JOURNEY, {"game": "street", "tab": "journey"}),
    "pasted codes": (kinds.CODES, {"tab": "pool"}),
}
_DISTRICT_GAME, _DRAFT_OF, _SECOND_GAME = f"{_JOURNEY} game", f"{_DRAFT} of", "second game"


def migrate(things: Things) -> None:
    """Turn each into a thing. An entry goes only when its thing has been stored."""
    old = {key: text for key, text in things.storage.items() if not key.startswith(kinds.PREFIX)}
    # These lists, newest first, were all that was known of time.
    lists = [key for key in old if key == "games" or key.startswith("decks/")]
    ranks = {key: n for each in lists for n, key in enumerate(reversed(old[each].split("\n")), 1)}
    for key, thing in _things_in(old):
        thing = replace(thing, changed=ranks.get(key, 0))
        with_it = [_DRAFT_OF] if key == _DRAFT else []
        things.put(things.get(thing.id) or thing, replaces=[key, *with_it])
    for key in lists:
        things.storage.keep(key, None)


def _things_in(old: Mapping[str, str]) -> Iterator[tuple[str, Thing]]:
    def id_of(key: str) -> str:
        return digest(key, old[key]) if key in old else ""

    for key, text in old.items():
        start, _, query = key.partition("?")
        address, folders = dict(parse_qsl(query)), key.split("/")
        thing = Thing(id_of(key), kinds.UNREADABLE, body=text)
        if folders[-1] == "unreadable":
            yield key, thing
        elif folders[0] == "deck":
            yield key, _deck(thing, folders[-1])
        elif start in ("game/", "aside/game/") or key == _SECOND_GAME:
            yield key, replace(_game(thing), source="retry" if key == _SECOND_GAME else "")
        elif key == _DISTRICT_GAME:
            yield key, replace(_game(thing), within=id_of(_JOURNEY))
        elif folders[0] == "course" and folders[2:3] == ["game"]:
            whole = id_of("/".join(folders[:2]))
            yield key, replace(_game(thing), within=whole, part=folders[-1])
        elif folders[0] == "course":
            address = {"tab": "course", "lesson": folders[-1]}
            yield key, replace(thing, kind=kinds.LESSON, address=address, unfinished=True)
        elif start in _PLAIN:
            kind, rest = _PLAIN[start]
            layout = {"layout": old[_DRAFT_OF]} if key == _DRAFT and old.get(_DRAFT_OF) else {}
            address |= rest | layout
            yield key, replace(thing, kind=kind, address=address, unfinished=kind != kinds.CODES)


def _deck(thing: Thing, name: str) -> Thing:
    """It keeps its name as its id, so that old links still find it."""
    with suppress(BadInput):
        game = str(stored.unwrap(thing.body, "deck", 1).get("game"))
        address = {"game": game, "deck": name, "tab": "cards"}
        if name == digest(thing.body):
            return replace(thing, id=name, kind=kinds.DECK, address=address)
    return thing


def _game(thing: Thing) -> Thing:
    try:
        found = SavedGame.from_json(thing.body)
    except BadInput:
        try:
            record = Record.from_json(thing.body)
        except BadInput:
            return thing
        found = SavedGame(record, usual_seats(record.players, record.game_type.cooperative))
    place = replace(Place.of(found.record), deck=thing.id)
    address = as_text(place.address("play"))
    return replace(
        thing, kind=kinds.GAME, address=address, body=found.to_json(), unfinished=not found.over
    )

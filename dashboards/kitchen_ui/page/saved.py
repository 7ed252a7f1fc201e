"""Games kept in the browser, so that a reload, Back or another tab finds them again."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, Self

from kitchen_core import Game
from kitchen_core.formats import stored
from kitchen_core.formats.replays import Record
from kitchen_ui.page.markup import href
from kitchen_ui.page.place import Place
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("page").say

#: A seat that no bot plays.
PERSON = "you"
VERSION = 1
#: Older games and decks are dropped, to stay inside the few megabytes that a browser allows.
MOST_KEPT = 15
_KIND = "saved game"
_GAMES = "games"
_ASIDE = "aside/"


@dataclass(frozen=True)
class SavedGame:
    replay: str
    seats: list[str]
    helped: bool
    over: bool

    @classmethod
    def of(cls, game: Game[Any], seats: Sequence[str], helped: bool) -> Self:
        return cls(Record.of(game).to_json(), list(seats), helped, game.over)

    @classmethod
    def from_json(cls, text: str) -> Self:
        data = stored.unwrap(text, _KIND, VERSION)
        return stored.parsed(cls, data, say("saved_game"))

    def to_json(self) -> str:
        return stored.wrap(_KIND, VERSION, asdict(self))

    def game(self, moves: int | None = None) -> Game[Any]:
        return Record.from_json(self.replay).replay(moves)


def usual_seats(players: int, cooperative: bool) -> list[str]:
    """One person, with strong team-mates or gentle rivals."""
    return [PERSON] + ["expert" if cooperative else "novice"] * (players - 1)


def save(visit: Visit, game: Game[Any], seats: Sequence[str], helped: bool = False) -> None:
    place = Place.of(game)
    if game.rules.cards is not None:
        keep_deck(visit, place)
    key = _key(place)
    visit.keep(key, SavedGame.of(game, seats, helped).to_json())
    _put_first(visit, _GAMES, key)


def keep_deck(visit: Visit, place: Place) -> None:
    """Store the place's own cards, so that links to it open in this browser."""
    key, text = place.deck_entry()
    visit.keep(key, text)
    _put_first(visit, f"decks/{place.spec.id}", key)


def last_deck(visit: Visit, game_id: str) -> str:
    """The `deck` parameter of the cards last used for this game; empty if there are none."""
    return next(iter(_keys(visit, f"decks/{game_id}")), "").removeprefix("deck/")


def load(visit: Visit, place: Place) -> SavedGame | None:
    """The game on this place's deal; or, if it names no seed, the latest under its rules."""
    wanted = _key(place)
    for key in _keys(visit, _GAMES):
        if key == wanted or (place.seed is None and key.rpartition("&seed=")[0] == wanted):
            return SavedGame.from_json(visit.storage[key])
    return None


def open_game(
    visit: Visit,
    game: Game[Any],
    seats: Sequence[str] | None = None,
    tab: str = "debrief",
    moment: int | None = None,
) -> None:
    """Show any game, such as a loaded replay or a dot on a chart, on one of its tabs."""
    place = Place.of(game)
    if json.dumps(Record.of(game).to_json(), ensure_ascii=False) not in (
        text_of(visit, place) or ""
    ):
        set_aside(visit, place)
        save(visit, game, seats or usual_seats(game.players, game.cooperative), helped=True)
    visit.go(place.address(tab, moment=moment))


def text_of(visit: Visit, place: Place) -> str | None:
    """The game on this deal, as it is stored."""
    return visit.storage.get(_key(place))


def set_aside(visit: Visit, place: Place) -> None:
    """Make room on this deal for another game. One that was set aside before takes its place."""
    key = _key(place)
    present, earlier = visit.storage.get(key), visit.storage.get(_ASIDE + key)
    if present is not None:
        visit.keep(_ASIDE + key, present)
        visit.keep(key, earlier)


def has_one_aside(visit: Visit, place: Place) -> bool:
    return _ASIDE + _key(place) in visit.storage


def _put_first(visit: Visit, index: str, key: str) -> None:
    newest_first = [key, *(other for other in _keys(visit, index) if other != key)]
    for dropped in newest_first[MOST_KEPT:]:
        visit.keep(dropped, None)
        visit.keep(_ASIDE + dropped, None)
    visit.keep(index, "\n".join(newest_first[:MOST_KEPT]))


def _keys(visit: Visit, index: str) -> list[str]:
    return [key for key in visit.storage.get(index, "").split("\n") if key in visit.storage]


def _key(place: Place) -> str:
    # Chapters that share their rules share their games.
    address = replace(place, chapter=place.spec.chapter_of(place.rules)).address("")
    return "game/" + href({**address, "tab": None})

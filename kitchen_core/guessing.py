"""Finding the hidden cards of a game that has no `_guess` of its own.

A card is anything that one of the game's streams has shuffled. It is hidden from a seat if it lies
in a list, and the seat's view stays the same when another card takes its place.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from copy import deepcopy
from typing import Any

from kitchen_core.chance import Stream
from kitchen_core.errors import BadInput
from kitchen_core.game import Game
from kitchen_core.words import WORDS

#: The keys that lead from a game to one card: an attribute's name, then keys and indexes.
Path = tuple[Any, ...]
_NOT_THE_TABLE = ("history", "events", "_streams")
_DEEPEST = 4


class CannotImagine(BadInput):
    """A game of someone's own hides something that cannot be dealt afresh without its help."""


def hidden_cards(game: Game[Any], seat: int) -> list[list[Path]]:
    """For each deck, the places of the cards that `seat` cannot see."""
    packs = [stream.cards for stream in game._streams.values() if stream.cards]
    if type(game)._guess is not Game._guess or not (packs or game.has_secrets):
        return []
    trial = game.copy()
    table = {name: value for name, value in vars(trial).items() if name not in _NOT_THE_TABLE}
    seen, decks = deepcopy(trial.view(seat)), []
    for pack in packs:
        places = [
            path for path in _places(table, pack, ()) if _is_hidden(trial, seat, path, pack, seen)
        ]
        if Counter(repr(_card(trial, path)) for path in places) - Counter(map(repr, pack)):
            break
        decks.append(places)
    else:
        if packs and seen == trial.view(seat):
            return decks
    raise CannotImagine(WORDS.say("game.cannot_imagine", game=type(game).__name__))


def deal_afresh(game: Game[Any], places: Sequence[Path], chance: Stream) -> None:
    cards = chance.shuffled(sorted((_card(game, path) for path in places), key=repr))
    for path, card in zip(places, cards, strict=True):
        _card(game, path[:-1])[path[-1]] = card


def _card(game: Game[Any], path: Path) -> Any:
    found: Any = game
    for key in path:
        found = found[key] if isinstance(found, list | tuple | dict) else getattr(found, key)
    return found


def _places(holder: Any, pack: Sequence[Any], path: Path) -> Iterator[Path]:
    if isinstance(holder, list) and all(each is None or each in pack for each in holder):
        yield from ((*path, index) for index, each in enumerate(holder) if each is not None)
    elif len(path) < _DEEPEST and not hasattr(holder, "__deepcopy__"):
        inside = dict(enumerate(holder)) if isinstance(holder, list | tuple) else holder
        for key, value in (inside if isinstance(inside, dict) else _attributes(inside)).items():
            yield from _places(value, pack, (*path, key))


def _attributes(thing: object) -> dict[str, Any]:
    names = [*getattr(thing, "__dict__", ()), *getattr(thing, "__slots__", ())]
    return {name: getattr(thing, name, None) for name in names}


def _is_hidden(game: Game[Any], seat: int, path: Path, pack: Sequence[Any], seen: object) -> bool:
    pile, index = _card(game, path[:-1]), path[-1]
    card = pile[index]
    pile[index] = next((each for each in pack if each != card), card)
    try:
        return bool(game.view(seat) == seen)
    finally:
        pile[index] = card

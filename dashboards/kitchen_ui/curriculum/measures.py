"""The measures that a lesson can name: the lab's, a game's tallies by seat, and Python's."""

from collections.abc import Callable, Mapping
from functools import partial
from inspect import isfunction, signature
from typing import Any

from kitchen_core import BadInput, Game
from kitchen_core.errors import quoted, unknown
from kitchen_core.lab.measures import Played, measures_of
from kitchen_core.spec import GameSpec, Tally
from kitchen_ui.curriculum.words import SHARED

say = SHARED.under("measures").say

Reader = Callable[[Game[Any], int], Any]
#: These need the standings of every round, which only the lab notes.
_OF_THE_LAB = ("lead_changes", "halfway_leader_wins", "comebacks")


class Measures:
    """`python` holds a module's names. Its measures are the functions of `game`, or also `seat`."""

    def __init__(self, spec: GameSpec, players: int, python: Mapping[str, Any]) -> None:
        self._known = measures_of(spec, players)
        self._tallies = {name: t for name, t in spec.tallies.items() if name.endswith("_by_seat")}
        self._own: dict[str, Reader] = {
            name: partial(_of_seat, tally) for name, tally in self._tallies.items()
        }
        for name, function in python.items():
            takes = list(signature(function).parameters) if isfunction(function) else []
            if takes == ["game", "seat"]:
                self._own[name] = function
            elif takes == ["game"]:
                self._own[name] = partial(_of_game, function)

    def helps(self) -> dict[str, str]:
        """What each of the game's own means."""
        tallies = {name: say("of_seat", help=each.help) for name, each in self._tallies.items()}
        return {name: each.help for name, each in self._known.items()} | tallies

    def label(self, name: str) -> str:
        named = self._known.get(name) or self._tallies.get(name)
        return named.label if named else name.replace("_", " ")

    def for_bots(self, name: str) -> str | Callable[[Game[Any]], Any]:
        """As the lab takes it. One that is about a seat is about the first."""
        reader = self._find(name)
        if reader is None:
            return name

        def of_the_first_seat(game: Game[Any]) -> Any:
            return reader(game, 0)

        of_the_first_seat.__name__ = name
        return of_the_first_seat

    def by_hand(self, name: str) -> Reader:
        if reader := self._find(name):
            return reader
        measure = self._known[name]
        if measure.watched or name in _OF_THE_LAB:
            raise BadInput(say("bots_only", name=quoted(name)))
        return lambda game, seat: measure.take(Played(game, seat))

    def _find(self, name: str) -> Reader | None:
        """None for one of the lab's."""
        if name in self._known and name in self._own:
            raise BadInput(say("taken", name=quoted(name)))
        if name not in self._known and name not in self._own:
            raise unknown(say("measure"), name, [*self._known, *self._own])
        return self._own.get(name)


def _of_seat(tally: Tally, game: Game[Any], seat: int) -> float:
    return tally.count(game)[game.seat_names[seat]]


def _of_game(function: Callable[[Game[Any]], Any], game: Game[Any], seat: int) -> Any:
    return function(game)

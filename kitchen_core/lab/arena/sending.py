"""What a bot's process is sent: what its seat knows, and nothing that it has had already."""

import pickle
from collections.abc import Sequence
from io import BytesIO
from itertools import compress, count
from operator import is_not
from types import FunctionType
from typing import Any

from kitchen_core.bots import Turn
from kitchen_core.copying import itself
from kitchen_core.errors import BadInput
from kitchen_core.guessing import CannotImagine
from kitchen_core.lab.arena.child import LOGS
from kitchen_core.lab.words import WORDS

say = WORDS.under("arena").say


def _kept(number: int) -> None:
    """Only a name. In the bot's process it looks up something that was sent before."""


class Sender(pickle.Pickler):
    """Packs the requests to one process. Classes, rules and cards go once, and then by number."""

    def __init__(self) -> None:
        import cloudpickle

        self._body, self._head = BytesIO(), BytesIO()
        super().__init__(self._body, pickle.HIGHEST_PROTOCOL)
        # It remembers all that it has packed, so a card and the catalogue's stay one object.
        self._lasting = cloudpickle.Pickler(self._head)
        self._numbered: dict[int, tuple[Any, tuple[int]]] = {}
        self._new: list[Any] = []
        self._logs: dict[str, list[Any]] = {name: [] for name in LOGS}

    def reducer_override(self, thing: Any) -> Any:
        if id(thing) not in self._numbered:
            is_code = isinstance(thing, type | FunctionType) and thing is not _kept
            if not is_code and getattr(type(thing), "__deepcopy__", None) is not itself:
                return NotImplemented
            self._numbered[id(thing)] = _kept, (len(self._numbered),)
            self._new.append(thing)
        return self._numbered[id(thing)]

    def packed(self, request: tuple[Any, ...]) -> bytes:
        for buffer in self._head, self._body:
            buffer.seek(0)
            buffer.truncate()
        self.clear_memo()
        try:
            self.dump(request)
            # Its memory also keeps these alive, so that no other thing gets the id of one.
            self._lasting.dump(tuple(self._new))
        except Exception as error:
            raise BadInput(say("errors.game_not_sent", error=error)) from None
        self._new.clear()
        return self._head.getvalue() + self._body.getvalue()

    def position(self, turn: Turn) -> tuple[Any, dict[str, Any]]:
        """A game that fits the seat's view, without its logs; and the changes to those."""
        try:
            game = turn.imagine()
        except CannotImagine as error:
            return _told(turn, str(error)), {}
        changes = {}
        for name, old in self._logs.items():
            new = self._logs[name] = vars(game).pop(name)
            changes[name] = _changes(old, new)
        return game, changes


def _changes(old: Sequence[Any], new: Sequence[Any]) -> tuple[int, Sequence[Any], dict[int, Any]]:
    # An imagined game may also differ in earlier entries, where those were secret.
    differing = compress(count(), map(is_not, old, new))
    start = min(len(old), len(new))
    return start, new[start:], {index: new[index] for index in differing}


def _told(turn: Turn, why: str) -> dict[str, Any]:
    known = {name: getattr(turn, name) for name in ("rules", "players", "clock", "view", "moves")}
    labels = list(map(turn.describe, turn.moves))
    return known | {"labels": labels, "why": why, "refusal": say("not_listed")}

"""A screen's hold on the thing that it shows. It reads the newest copy, and saves each edit."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, Generic, TypeVar

from kitchen_core.errors import BadInput
from kitchen_ui.page.things import ways
from kitchen_ui.page.things.thing import Thing, as_text, new_id
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("things").say

T = TypeVar("T")


class Misfit(Exception):
    """A setting was changed, and the thing in use cannot follow. The shell asks what to do."""

    def __init__(self, thing: Thing) -> None:
        self.thing = thing


def left_behind(visit: Visit, kind: str, address: Mapping[str, str]) -> Thing | None:
    """The thing in use, if the person has just changed a setting that it was made under."""
    thing = visit.in_use
    if "_carry" not in visit.address or thing is None or thing.kind != kind:
        return None
    return None if visit.things.fits(thing, address) else thing


class Hold(Generic[T]):
    """Takes up the thing in use if it was made under `address`, or else the latest that was.

    With neither, `value` is `fresh()`, and becomes a thing at its first `save`. When a setting has
    just been changed, `carry` gives the value of the thing in use under the new settings, or None.
    """

    def __init__(
        self,
        visit: Visit,
        kind: str,
        address: Mapping[str, object],
        read: Callable[[str], T],
        write: Callable[[T], str],
        fresh: Callable[[], T],
        carry: Callable[[Thing], T | None] = lambda thing: None,
    ) -> None:
        self._visit, self._kind, self.address = visit, kind, as_text(address)
        self._read, self._write, self._fresh = read, write, fresh
        self._id, self._is_spare = "", False
        self._seen: tuple[str | None, T] | None = None
        if behind := left_behind(visit, kind, self.address):
            if (carried := carry(behind)) is None:
                raise Misfit(behind)
            self._id = behind.id
            self.save(carried)
            visit.notice(say("carried", noun=ways.noun(behind)))
        elif thing := visit.find(kind, self.address):
            self._id = thing.id
            if self._load(thing):
                visit.take_up(thing)

    @property
    def thing(self) -> Thing | None:
        return self._visit.things.get(self._id)

    @property
    def value(self) -> T:
        """As it is stored now. Another tab may have changed it."""
        thing, visit = self.thing, self._visit
        if thing and not visit.things.fits(thing, self.address):
            visit.reopen(ways.at(thing))
        elif thing and (self._seen is None or self._seen[0] != thing.body):
            self._load(thing)
        elif thing is None and self._id and self._seen and not self._is_spare:
            # It never reached the browser, or another tab erased it. What is on show is not lost.
            self.save(self._seen[1], undoable=False)
        if self._seen is None:
            self._seen = None, self._fresh()
        return self._seen[1]

    @property
    def can_undo(self) -> bool:
        return self.thing is not None and self.thing.can_undo

    def save(
        self,
        value: T,
        *,
        undoable: bool = True,
        address: Mapping[str, object] | None = None,
        **facts: Any,
    ) -> Thing:
        """`facts` are fields of `Thing`, such as `note`. Give `address` if the edit changes it.

        An edit that is not `undoable` ends the steps before it too.
        """
        self.address = self.address if address is None else as_text(address)
        body, old = self._write(value), self.thing
        thing = old
        if thing is None:
            before = self._write(self._fresh()) if undoable else body
            thing = Thing(self._id or new_id(), self._kind, self.address, before, unfinished=True)
        self.address = replace(thing, body=body, address=self.address).self_contained().address
        if (body, self.address) != (thing.body, thing.address):
            if undoable:
                thing = thing.edited(body, self.address)
            else:
                thing = replace(thing, body=body, address=self.address, undo="")
        # An edit makes it the person's own, wherever it came from.
        thing = replace(thing, source="", **facts)
        if thing != old:
            thing = self._visit.things.save(thing)
        self._id, self._seen, self._is_spare = thing.id, (body, value), thing.spare
        self._visit.take_up(thing, edited=True)
        return thing

    def start(self, value: T, **facts: Any) -> Thing:
        """Begin another thing. The one before is kept, and the page offers the way back."""
        former = self.thing
        if former and former.body == self._write(value):
            return former
        self._id = ""
        thing = self.save(value, undoable=False, **facts)
        if former and not former.spare:
            self._visit.amend(_back=former.id)
        return thing

    def undo(self) -> None:
        if (thing := self.thing) and thing.can_undo:
            self._visit.things.save(thing.undone())

    def _load(self, thing: Thing) -> bool:
        self._is_spare = thing.spare
        try:
            self._seen = thing.body, self._read(thing.body)
        except BadInput as problem:
            # Letting go of it means that nothing writes over it.
            self._id, self._seen = "", None
            self._visit.notice(say("cannot_open", problem=problem), problem=True)
        return bool(self._id)

"""One person's things, in their storage."""

import time
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from kitchen_core.errors import BadInput
from kitchen_ui.page.storage import Storage, size_of
from kitchen_ui.page.things.thing import GAME, JOURNEY, LESSON, PREFIX, UNREADABLE, Thing, new_id

#: Every page is sent all that is stored, so what nobody made may not pile up.
_MOST_SPARE_BYTES = 300_000
#: These say what is shown of a thing, and not what it was made under.
_NOT_SETTINGS = ("tab", "chapter", "seats", "drill", "moment", "seed", "deck")


class Things:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self._read: dict[str, tuple[str, Thing]] = {}

    def __iter__(self) -> Iterator[Thing]:
        """Every one, the newest first, with those in the bin."""
        ids = (key.removeprefix(PREFIX) for key in self.storage if key.startswith(PREFIX))
        return iter(sorted(filter(None, map(self.get, ids)), key=lambda thing: -thing.changed))

    def get(self, thing_id: str | None) -> Thing | None:
        key = PREFIX + (thing_id or "")
        if (text := self.storage.get(key)) is None:
            return None
        if key not in self._read or self._read[key][0] != text:
            try:
                thing = Thing.read(key, text)
            except BadInput as problem:
                thing = Thing(thing_id or "", UNREADABLE, body=text, note=str(problem))
            self._read[key] = text, thing
        return self._read[key][1]

    def listed(self, kind: str | None = None) -> list[Thing]:
        """Those that the person has made and not deleted, the newest first."""
        return [t for t in self if kind in (None, t.kind) and not (t.binned or t.spare)]

    def own_first(self, kind: str | None = None) -> list[Thing]:
        """Those listed, with what came from someone else behind the person's own."""
        return sorted(self.listed(kind), key=lambda thing: bool(thing.source))

    def latest(self, kind: str, address: Mapping[str, str]) -> Thing | None:
        return next((t for t in self.own_first(kind) if self.fits(t, address)), None)

    def within(self, whole: Thing | None) -> list[Thing]:
        return [
            thing for thing in self.listed(GAME) if whole and thing.within == whole.id != thing.id
        ]

    def whole_of(self, thing: Thing) -> Thing | None:
        """The Journey or lesson work that a game is part of."""
        whole = self.get(thing.within)
        return whole if whole and thing.kind == GAME and whole.kind in (JOURNEY, LESSON) else None

    def fits(self, thing: Thing, address: Mapping[str, str]) -> bool:
        """Whether it was made under the address's settings, and on its deal if both name one."""
        seeds = {each["seed"] for each in (thing.address, address) if "seed" in each}
        if len(seeds) > 1 or _settings(thing.address) != _settings(address):
            return False
        ours, theirs = (self.get(each.get("deck")) for each in (thing.address, address))
        return ours is theirs or bool(ours and theirs and ours.cards == theirs.cards)

    def save(self, thing: Thing) -> Thing:
        """Store a change to it, which makes it the newest and brings it out of the bin."""
        # A clock may be coarse, or another computer's may have been ahead.
        newest = max((each.changed for each in self), default=0)
        changed = round(max(time.time(), min(newest + 0.001, 1e11)), 3)
        return self.put(replace(thing, changed=changed, binned=False))

    def put(self, thing: Thing, replaces: Collection[str] = ()) -> Thing:
        """Store it as it is."""
        thing = thing.self_contained()
        text = thing.text()
        self.storage.keep(thing.key, text, list(replaces))
        self._read[thing.key] = text, thing
        return thing

    def copy(self, thing: Thing) -> Thing:
        """Store it under a new id, with copies of the games within it."""
        copy = self.put(replace(thing, id=new_id()))
        for game in self.within(thing):
            self.put(replace(game, id=new_id(), within=copy.id))
        return copy

    def erase(self, thing: Thing) -> None:
        self.storage.keep(thing.key, None)
        self._read.pop(thing.key, None)

    def size(self, thing: Thing) -> int:
        return size_of(thing.key, self.storage.get(thing.key))

    def erasable(self) -> list[Thing]:
        """Those in the bin, but for a deck that something else still uses."""
        needed = {thing.address.get("deck") for thing in self.listed()}
        return [thing for thing in self if thing.binned and thing.id not in needed]

    def make_room(self, in_use: Collection[str]) -> None:
        """Erase spare things, the oldest first, if they pile up or their room is needed."""
        if not self.storage.is_waiting:
            return
        spares = [thing for thing in self if thing.spare][::-1]
        wanted = max(self.storage.shortfall, sum(map(self.size, spares)) - _MOST_SPARE_BYTES)
        if wanted <= 0:
            return
        needed = {*in_use, *(thing.address.get("deck") for thing in self if not thing.spare)}
        for thing in spares:
            if wanted > 0 and thing.id not in needed:
                wanted -= self.size(thing)
                self.erase(thing)


def _settings(address: Mapping[str, str]) -> dict[str, str]:
    return {n: v for n, v in address.items() if n not in _NOT_SETTINGS and not n.startswith("_")}

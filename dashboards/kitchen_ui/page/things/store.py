"""One person's things, in their storage."""

import time
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

from kitchen_core.errors import BadInput
from kitchen_ui.page.storage import Storage, size_of
from kitchen_ui.page.things.thing import PREFIX, UNREADABLE, Thing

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

    def latest(self, kind: str, address: Mapping[str, str]) -> Thing | None:
        return next((thing for thing in self.listed(kind) if self.fits(thing, address)), None)

    def within(self, whole: Thing | None) -> list[Thing]:
        return [thing for thing in self.listed() if whole and thing.within == whole.id]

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
        # With its own cards inside, it does not change when the deck that they came from does.
        if thing.address.get("deck", thing.id) != thing.id and thing.cards:
            thing = replace(thing, address=thing.address | {"deck": thing.id})
        text = thing.text()
        self.storage.keep(thing.key, text, list(replaces))
        self._read[thing.key] = text, thing
        return thing

    def erase(self, thing: Thing) -> None:
        self.storage.keep(thing.key, None)
        self._read.pop(thing.key, None)

    def size(self, thing: Thing) -> int:
        return size_of(thing.key, self.storage.get(thing.key))

    def erasable(self, in_use: Collection[str] = ()) -> list[Thing]:
        """The spare and the binned that nothing else needs, in the order in which they may go."""
        needed = {*in_use, *(thing.address.get("deck") for thing in self.listed())}
        unwanted = [t for t in self if (t.spare or t.binned) and t.id not in needed]
        return sorted(unwanted, key=lambda thing: (not thing.spare, thing.changed))

    def make_room(self, in_use: Collection[str]) -> None:
        """Erase what may go unasked, if that lets all that waits be saved."""
        if not self.storage.unsaved:
            return
        unnamed = [thing for thing in self.erasable(in_use) if not thing.name]
        spare_bytes = sum(self.size(thing) for thing in unnamed if thing.spare)
        wanted = self.storage.shortfall
        if wanted > sum(map(self.size, unnamed)):
            wanted = 0
        wanted = max(wanted, spare_bytes - _MOST_SPARE_BYTES)
        for thing in unnamed:
            if wanted <= 0:
                break
            wanted -= self.size(thing)
            self.erase(thing)


def _settings(address: Mapping[str, str]) -> dict[str, str]:
    return {n: v for n, v in address.items() if n not in _NOT_SETTINGS and not n.startswith("_")}

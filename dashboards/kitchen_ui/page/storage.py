"""The browser's storage as screens see it, and what has still to reach it.

The browser takes a write only if it was made from the text that it holds now. So a page that has
fallen behind is refused, and never covers a newer copy.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from kitchen_ui.page.patches import Patch, first_line, patch, patched

#: Browsers allow a site about 5 MB. This leaves a backup of everything under the limit of a file.
ROOM = 4_000_000


class Clash(NamedTuple):
    """This page's text for an entry that another page has changed meanwhile."""

    key: str
    text: str
    #: False if only bots and clocks made it.
    by_hand: bool


class Storage(Mapping[str, str]):
    """`write` is for a host that keeps `held` itself, as the classroom does.

    It is given each key, its new text, and the text before.
    """

    def __init__(
        self,
        held: dict[str, str] | None = None,
        write: Callable[[str, str | None, str | None], None] | None = None,
        room: int = ROOM,
    ) -> None:
        self.room = room
        #: False while the page acts by itself.
        self.by_hand = True
        #: For whoever can merge them, or keep both.
        self.clashes: list[Clash] = []
        self._held = {} if held is None else held
        self._write = write
        self._waiting: dict[str, str | None] = {}
        #: What was held when each began to wait.
        self._bases: dict[str, str | None] = {}
        #: The waiting entries that the browser had no room for, and so are not sent again as is.
        self._refused: set[str] = set()
        #: The entries of an older release that each new one takes the place of.
        self._replaces: dict[str, Sequence[str]] = {}
        #: Writes are sent in numbered batches. These hold a batch's number for each key.
        self._batch = 0
        self._last_by_hand: dict[str, int] = {}
        self._settled: dict[str, int] = {}

    def __getitem__(self, key: str) -> str:
        text = self._waiting[key] if key in self._waiting else self._held[key]
        if text is None:
            raise KeyError(key)
        return text

    def __iter__(self) -> Iterator[str]:
        return (key for key, text in (self._held | self._waiting).items() if text is not None)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    @property
    def in_browser(self) -> bool:
        return self._write is None

    @property
    def used(self) -> int:
        return sum(size_of(key, text) for key, text in self._held.items())

    @property
    def unsaved(self) -> set[str]:
        """The entries for which there is no room."""
        return {key for key, text in self._waiting.items() if text}.difference(self._fitting())

    @property
    def is_waiting(self) -> bool:
        return bool(self._waiting)

    @property
    def shortfall(self) -> int:
        """The bytes to free for all that waits to be saved."""
        if not any(self._growth(key) > 0 for key in self._waiting):
            return 0
        refused = sum(map(self._growth, self._refused & self._waiting.keys()))
        return max(refused, self.used + sum(map(self._growth, self._waiting)) - self.room, 0)

    def keep(self, key: str, text: str | None, replaces: Sequence[str] = ()) -> None:
        """None removes the entry. Those that it `replaces` go only if it is stored."""
        if replaces:
            self._replaces[key] = [*self._replaces.get(key, ()), *replaces]
            for old in replaces:
                self._held.pop(old, None)
        elif self.get(key) == text:
            return
        if key not in self._waiting:
            self._bases[key] = self._held.get(key)
        self._waiting[key] = text
        self._refused.discard(key)
        if self.by_hand:
            self._last_by_hand[key] = self._batch + 1

    def flush(self) -> dict[str, Any] | None:
        """Write all that there is room for. Returns what to tell the browser, if anything."""
        if not self._waiting:
            return None
        self._batch += 1
        writes = [self._store(key) for key in self._fitting()]
        return {"batch": self._batch, "writes": writes} if writes and self.in_browser else None

    def reset(self, entries: Mapping[str, str]) -> None:
        """Take all that the browser holds, when a page opens or is connected again."""
        replaced = {old for key in self._waiting for old in self._replaces.get(key, ())}
        for key in (self._held.keys() | entries.keys()) - replaced:
            if self._held.get(key) != entries.get(key):
                self._take(key, entries.get(key))
        self._settled = dict.fromkeys(self._held, self._batch)
        self._refused.clear()

    def catch_up(self, patches: Iterable[Patch]) -> None:
        """Take another page's changes."""
        for change in patches:
            held = self._held.get(change["key"])
            # If not, a write of ours is on its way, and its refusal will bring the whole text.
            if first_line(held) == change["was"]:
                self._take(change["key"], patched(held, change))
            self._refused.clear()

    def notice_others(self) -> None:
        """For a host's storage, which a person's other pages change with no message."""
        for key in [key for key in self._waiting if self._bases.get(key) != self._held.get(key)]:
            self._take(key, self._held.get(key))

    def refuse(self, batch: int, key: str, text: str | None, full: bool) -> None:
        """The browser did not take a write, and holds `text`. Later writes from it fail too."""
        if batch <= self._settled.get(key, 0):
            return
        self._settled[key] = self._batch
        ours = self._waiting.pop(key) if key in self._waiting else self._held.get(key)
        _put(self._held, key, text)
        if full:
            self._waiting[key] = ours
            self._refused.add(key)
        elif ours is not None:
            self.clashes.append(Clash(key, ours, self._last_by_hand.get(key, 0) >= batch))

    def _fitting(self) -> list[str]:
        """The waiting entries that can be written, with those that free room first."""
        used, fitting = self.used if self._waiting else 0, []
        fresh = self._waiting.keys() - self._refused
        frees_room = any(self._growth(key) < 0 for key in fresh)
        for key in sorted(self._waiting if frees_room else fresh, key=self._growth):
            growth = self._growth(key)
            # What an older release stored is already there, whatever the room.
            moves_in = key in self._replaces and key not in self._held
            if growth <= 0 or used + growth <= self.room or moves_in:
                used += growth
                fitting.append(key)
        return fitting

    def _take(self, key: str, text: str | None) -> None:
        _put(self._held, key, text)
        if text is not None and (ours := self._waiting.pop(key, None)) is not None:
            self.clashes.append(Clash(key, ours, True))

    def _store(self, key: str) -> dict[str, Any]:
        text = self._waiting.pop(key)
        self._refused.discard(key)
        replaces = () if text and key in self._held else self._replaces.get(key, ())
        before = self._held.get(key)
        change = {**patch(key, before, text), "replaces": replaces}
        _put(self._held, key, text)
        if self._write:
            self._write(key, text, before)
            for old in replaces:
                self._write(old, None, None)
        return change

    def _growth(self, key: str) -> int:
        return size_of(key, self._waiting[key]) - size_of(key, self._held.get(key))


def size_of(key: str, text: str | None) -> int:
    if text is None:
        return 0
    return len(key) + len(text if text.isascii() else text.encode(errors="replace"))


def _put(entries: dict[str, str], key: str, text: str | None) -> None:
    if text is None:
        entries.pop(key, None)
    else:
        entries[key] = text

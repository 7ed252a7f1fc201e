"""Things on their way to another browser: as a file, or packed into a link."""

import base64
import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from kitchen_core.errors import BadInput
from kitchen_core.formats import stored
from kitchen_core.formats.stored import Within
from kitchen_ui.page.things.merging import STARS, add_stars, adopt, digest, receive
from kitchen_ui.page.things.store import Things
from kitchen_ui.page.things.thing import GAME, PLAIN_VERSION, UNREADABLE, VERSION, Thing
from kitchen_ui.words import WORDS

say = WORDS.under("things").say

KIND = "backup"
MOST_THINGS = 20_000
#: The entries beside things that a backup holds. A class's tokens stay in their own browser.
_SETTINGS = (STARS, "coach", "pair")


@dataclass(frozen=True)
class Backup:
    things: Annotated[list[Thing], Within(max_length=MOST_THINGS)]
    #: None for one thing that is being shared, which comes first.
    settings: dict[str, str] | None = None


def with_needs(things: Things, chosen: Iterable[Thing]) -> list[Thing]:
    """These, with the games within them and the decks that they use."""
    found = {thing.id: thing for thing in chosen}
    found |= {game.id: game for game in things.listed(GAME) if game.within in found}
    decks = filter(None, (things.get(thing.address.get("deck")) for thing in found.values()))
    return list((found | {deck.id: deck for deck in decks}).values())


def to_json(chosen: Iterable[Thing], settings: Mapping[str, str] | None = None) -> str:
    # An unreadable entry's key may be anything.
    sent = [replace(t, id=digest(t.body)) if t.kind == UNREADABLE else t for t in chosen]
    body = {"things": [thing.facts() for thing in sent], "settings": settings}
    return stored.wrap(KIND, max((t.version for t in sent), default=PLAIN_VERSION), body)


def files(things: Things, chosen: Sequence[Thing]) -> list[str]:
    """One file with the stars and settings; several only if one could not be opened again."""
    text = to_json(chosen, {key: things.storage[key] for key in _SETTINGS if key in things.storage})
    if len(text.encode(errors="replace")) <= stored.MAX_BYTES or len(chosen) < 2:
        return [text]
    half = len(chosen) // 2
    return files(things, chosen[:half]) + files(things, chosen[half:])


def read(source: str | bytes) -> Backup:
    backup = stored.parsed(Backup, stored.unwrap(source, KIND, VERSION), say("backup.this"))
    ids = {thing.id for thing in backup.things}
    if len(ids - {""}) < len(backup.things):
        raise BadInput(say("backup.ids"))
    return replace(backup, things=[replace(thing, undo="") for thing in backup.things])


def restore(things: Things, backup: Backup) -> dict[str, str]:
    """Add it to what is here. Returns each thing's id here."""
    if backup.settings is None:
        return receive(things, backup.things)
    for key, text in backup.settings.items():
        if key == STARS:
            add_stars(things, text)
        elif key in _SETTINGS and key not in things.storage:
            things.storage.keep(key, text[:100])
    return adopt(things, backup.things, catch_up=True)


def pack(chosen: Iterable[Thing]) -> str:
    # Without times, a link stays the same for as long as what it shows does.
    text = to_json(replace(thing, changed=0) for thing in chosen)
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def unpack(packed: str) -> list[Thing]:
    unzip = zlib.decompressobj()
    try:
        text = unzip.decompress(base64.urlsafe_b64decode(packed + "=="), stored.MAX_BYTES)
    except (ValueError, zlib.error):
        raise BadInput(say("backup.cut_link")) from None
    if not unzip.eof:
        raise BadInput(say("backup.cut_link"))
    return read(text).things

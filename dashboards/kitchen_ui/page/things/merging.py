"""When two copies of a thing meet: from two tabs, a backup or a link. Neither is lost."""

import hashlib
import json
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from kitchen_core.errors import BadInput
from kitchen_core.tutor.progress import Progress
from kitchen_ui.page.storage import Clash
from kitchen_ui.page.things.store import Things
from kitchen_ui.page.things.thing import GAME, PREFIX, UNREADABLE, Thing

#: The key of the learner's stars, which are one record and not a thing.
STARS = "progress"


def settle(things: Things, clash: Clash) -> Thing | None:
    """Keep this page's side of a clash. Returns the copy, if that took one."""
    if clash.key == STARS:
        add_stars(things, clash.text)
    if not (clash.key.startswith(PREFIX) and clash.by_hand):
        return None
    ours = Thing.read(clash.key, clash.text)
    theirs = things.get(ours.id)
    if theirs is None:
        things.put(ours)
    elif ours.body != theirs.body and not _leads_to(ours, theirs):
        return things.copy(replace(ours, source="twin"))
    return None


def add_stars(things: Things, text: str) -> None:
    """Keep the better of each mark. A record that cannot be read becomes a thing."""
    progress = Progress()
    for record in filter(None, (things.storage.get(STARS), text)):
        try:
            progress.merge(Progress.from_json(record))
        except BadInput as problem:
            things.put(Thing(digest(record), UNREADABLE, body=record, note=str(problem)))
    things.storage.keep(STARS, progress.to_json() if progress.games else None)


def receive(things: Things, sent: Sequence[Thing]) -> dict[str, str]:
    """Add what someone has shared, just as they saw it. Returns ids as `adopt` does."""
    known = {thing.id for thing in things}
    ids = adopt(things, [replace(t, spare=False, binned=False) for t in sent], catch_up=False)
    for thing in filter(None, map(things.get, set(ids.values()) - known)):
        things.save(replace(thing, source=thing.source or "shared"))
    return ids


def adopt(things: Things, brought: Sequence[Thing], catch_up: bool) -> dict[str, str]:
    """Add things from elsewhere. Returns the id that each has here, by the id that it came with.

    One that differs from its namesake is added beside it. With `catch_up`, two stages of one game
    become the later.
    """
    ids = {thing.id: _id_here(things, thing, catch_up) for thing in brought if not thing.within}
    for game in () if catch_up else brought:
        # An earlier stage of a Journey's game must not join the Journey that has gone on.
        twin = things.get(game.id)
        if game.within in ids and things.get(game.within) and (not twin or twin.body != game.body):
            owner = next(thing for thing in brought if thing.id == game.within)
            ids[owner.id] = _id_here(things, replace(owner, id=digest(owner.id, game.body)), False)
    for game in (thing for thing in brought if thing.within):
        # A second copy of a lesson's work needs its own games.
        whole = ids.get(game.within, game.within)
        own = game if whole == game.within else replace(game, id=digest(whole, game.id))
        ids[game.id] = _id_here(things, own, catch_up)
    for thing in brought:
        here = things.get(ids[thing.id])
        deck = {"deck": ids[name]} if (name := thing.address.get("deck", "")) in ids else {}
        thing = replace(
            thing,
            id=ids[thing.id],
            address=thing.address | deck,
            within=ids.get(thing.within, thing.within),
            origin=ids.get(thing.origin, thing.origin),
        )
        if here is None:
            things.put(thing)
            continue
        later = thing if here.body != thing.body and _leads_to(here, thing) else here
        merged = replace(
            later,
            name=here.name or thing.name,
            binned=here.binned and thing.binned,
            spare=here.spare and thing.spare,
        )
        if merged != here:
            things.put(merged)
    return ids


def digest(*texts: str) -> str:
    """An id that is the same each time, so that bringing a thing twice adds it once."""
    return hashlib.sha256("\n".join(texts).encode(errors="replace")).hexdigest()[:10]


def _id_here(things: Things, thing: Thing, catch_up: bool) -> str:
    thing_id = thing.id
    while here := things.get(thing_id):
        same = here.body == thing.body and here.kind == thing.kind
        if same or (catch_up and (_leads_to(here, thing) or _leads_to(thing, here))):
            break
        thing_id = digest(thing_id, thing.body)
    return thing_id


def _leads_to(earlier: Thing, later: Thing) -> bool:
    """Whether they are one game, and `later` has every move of `earlier`."""
    if not earlier.kind == later.kind == GAME:
        return False
    with suppress(ValueError, LookupError, TypeError, AttributeError, RecursionError):
        first, second = json.loads(earlier.body), json.loads(later.body)
        deal = ("game", "rules", "cards", "players", "seed")
        return bool(
            all(first.get(name) == second.get(name) for name in deal)
            and first["moves"] == second["moves"][: len(first["moves"])]
            and first["clock"] <= second["clock"]
        )
    return False

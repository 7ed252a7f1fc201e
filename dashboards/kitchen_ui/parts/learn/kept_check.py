"""A chapter's latest check, stored so that every tab and every reload meets the same one.

It is a spare thing: My things does not list it, and the stars that it earns are kept elsewhere.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated

from kitchen_core import BadInput
from kitchen_core.formats import stored
from kitchen_core.formats.stored import Within
from kitchen_core.spec import GameSpec
from kitchen_core.tutor import syllabus
from kitchen_ui.page.place import Place
from kitchen_ui.page.things.store import Things
from kitchen_ui.page.things.thing import CHECK, Thing, as_text, new_id
from kitchen_ui.parts.learn.check import Check

VERSION = 1
_Place = Annotated[int, Within(ge=0, le=syllabus.LONGEST_CHECK)]


@dataclass(frozen=True)
class _Stored:
    exercises: Annotated[list[str], Within(min_length=1, max_length=syllabus.LONGEST_CHECK)]
    returning: list[str]
    seed: int
    at: _Place
    #: For each exercise: whether the first try was right, or None before there was one.
    marks: list[bool | None]
    chosen: int | None


def check_to_json(check: Check) -> str:
    ids = [each.id for each in check.exercises]
    marks = [check.marks.get(at) for at in range(len(ids))]
    data = _Stored(ids, check.returning, check.seed, check.at, marks, check.chosen)
    return stored.wrap(CHECK, VERSION, vars(data))


def check_from_json(spec: GameSpec, source: str) -> Check:
    data = stored.parsed(_Stored, stored.unwrap(source, CHECK, VERSION), CHECK)
    exercises = [syllabus.find_exercise(spec, each) for each in data.exercises]
    marks = {at: mark for at, mark in enumerate(data.marks[: len(exercises)]) if mark is not None}
    return Check(exercises, data.returning, data.seed, data.at, marks, data.chosen)


def load_check(things: Things, place: Place) -> Check | None:
    # One that cannot be read, as when a drill has been withdrawn, gives way to a new check.
    with suppress(BadInput):
        if thing := _thing(things, place):
            return check_from_json(place.spec, thing.body)
    return None


def save_check(things: Things, place: Place, check: Check) -> None:
    thing = _thing(things, place) or Thing(new_id(), CHECK, _address(place), spare=True)
    if (body := check_to_json(check)) != thing.body:
        things.save(replace(thing, body=body))


def forget_checks(things: Things) -> None:
    for thing in things:
        if thing.kind == CHECK:
            things.erase(thing)


def _address(place: Place) -> dict[str, str]:
    return as_text(
        {"game": place.spec.id, "chapter": place.chapter.id, "tab": "learn", "_part": "check"}
    )


def _thing(things: Things, place: Place) -> Thing | None:
    address = _address(place)
    return next((t for t in things if t.kind == CHECK and t.address == address), None)

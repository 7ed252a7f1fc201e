"""Who sits at a real table: their names, and how a companion shows the winners."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, TypeVar

import htpy as h

from kitchen_core.errors import BadInput
from kitchen_core.formats.stored import Within
from kitchen_ui.page.markup import action, gadget, seat_badge, styles
from kitchen_ui.page.things.thing import SHEET
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("naming").say

T = TypeVar("T")

MAX_NAME = 16
Name = Annotated[str, Within(max_length=MAX_NAME)]


def tidied(typed: object, seat: int, names: Sequence[str], usual: Sequence[str]) -> str:
    """A seat's name as it is kept. With none, it has its `usual` one again."""
    name = " ".join(str(typed).split())[:MAX_NAME].strip() or usual[seat]
    if any(
        other != seat and name.casefold() == each.casefold() for other, each in enumerate(names)
    ):
        raise BadInput(say("taken", name=name))
    return name


def last_sheet(visit: Visit, read: Callable[[str], T]) -> T | None:
    """The person's latest sheet of this game, so that a family types its names once."""
    for thing in visit.things.listed(SHEET):
        if thing.address.get("game") == visit.place.spec.id and not thing.source:
            with suppress(BadInput):
                return read(thing.body)
    return None


def name_box(seat: int, name: str) -> h.Node:
    """It calls `on_name` with the seat and the text."""
    return h.input(
        value=name, maxlength=MAX_NAME, autocomplete="off", data_change=action("name", seat)
    )


def naming(names: Sequence[str]) -> h.Node:
    boxes = (
        h.label(".field")[
            seat_badge(seat),
            h.span(".unseen")[say("seat", number=seat + 1)],
            name_box(seat, name),
        ]
        for seat, name in enumerate(names)
    )
    return h.details(".naming")[h.summary[say("title")], h.div(".names")[boxes]]


def result(winners: Iterable[int], headline: str, *body: h.Node) -> h.Node:
    return h.section(".card.verdict.to-press", role="status")[
        h.div(".row")[map(seat_badge, winners)], h.h2[headline], body
    ]


def table_styles() -> h.Node:
    """For a page with the class `at-table`."""
    return styles(Path(__file__).with_name("seating.css"))


def keep_in_view(step: object) -> h.Node:
    """When `step` changes, what has the class `to-press` beside this is brought into view."""
    return h.div(hidden=True)[gadget(Path(__file__).with_name("in_view.js"), str(step))]

"""The list of lessons. It loads no game, so the home page can show it."""

from functools import cache
from typing import NamedTuple

from kitchen_core.errors import BadInput, quoted
from kitchen_ui.curriculum.words import COURSE, SHARED

say = SHARED.under("catalogue").say


class Entry(NamedTuple):
    number: int
    title: str
    #: What the lesson sets out to answer.
    puzzle: str
    game: str
    #: The name of its module in `lessons/`, and of its files in `words/` and `notebooks/`.
    name: str


@cache
def entries() -> tuple[Entry, ...]:
    return tuple(Entry(**row) for row in COURSE.get("lessons"))


def titles() -> list[tuple[int, str]]:
    """Each lesson's number and title."""
    return [(each.number, each.title) for each in entries()]


def entry(number: object) -> Entry:
    for each in entries():
        if str(each.number) == str(number).strip().lstrip("0"):
            return each
    raise BadInput(say("no_such_lesson", given=quoted(number), last=len(entries())))

"""The list of lessons. It loads no game, so the home page can show it."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from kitchen_core.errors import BadInput, quoted
from kitchen_core.words import Words

if TYPE_CHECKING:
    from kitchen_ui.curriculum.model import Lesson

WORDS_FOLDER = Path(__file__).with_name("words")


class Entry(NamedTuple):
    number: int
    title: str
    question: str
    game: str
    #: The name of its module in `lessons/`, and of its files in `words/` and `notebooks/`.
    name: str


@cache
def words_of(name: str) -> Words:
    return Words((WORDS_FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


def say(name: str, **facts: object) -> str:
    """A sentence that all lessons share."""
    return words_of("course").say(f"says.{name}", **facts)


@cache
def entries() -> tuple[Entry, ...]:
    return tuple(Entry(**row) for row in words_of("course").get("lessons"))


def titles() -> list[tuple[int, str]]:
    """Each lesson's number and title."""
    return [(each.number, each.title) for each in entries()]


def entry(number: object) -> Entry:
    for each in entries():
        if str(each.number) == str(number).strip().lstrip("0"):
            return each
    raise BadInput(f"There is no lesson {quoted(number)}. They go from 1 to {len(entries())}.")


def load(number: object) -> "Lesson":
    lesson: Lesson = import_module(f"kitchen_ui.curriculum.lessons.{entry(number).name}").LESSON
    return lesson

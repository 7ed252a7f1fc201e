"""Quizzes, and the questions whose answer is a number."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from kitchen_core.chance import Stream
from kitchen_core.game import Game

#: How many answers a question offers.
CHOICES = 4


@dataclass(frozen=True)
class Question:
    """Something that a real table has to work out by hand."""

    prompt: str
    choices: Sequence[str]
    #: The index of the right choice.
    answer: int
    #: The working, shown once it is answered.
    why: str
    #: The position that it asks about, drawn as seat 0 sees it.
    position: Game[Any] | None = None
    #: Lines to show under the prompt, such as a set-up list to check.
    exhibit: Sequence[str] = ()


@dataclass(frozen=True)
class Quiz:
    """An endless source of questions, answered by the engine. Its words: `quizzes.<id>.title`."""

    id: str
    rule: str
    ask: Callable[[Stream], Question]
    chapter: str | None = None


def number_question(
    prompt: str,
    right: int,
    tempting: Iterable[int],
    why: str,
    *,
    show: Callable[[int], str] = str,
    position: Game[Any] | None = None,
    exhibit: Sequence[str] = (),
) -> Question:
    """The right number among the first few `tempting` ones that are not below 0, in order."""
    numbers = sorted([*dict.fromkeys([right, *(n for n in tempting if n >= 0)])][:CHOICES])
    choices = [show(number) for number in numbers]
    return Question(prompt, choices, numbers.index(right), why, position, exhibit)


def near(chance: Stream, right: int) -> list[int]:
    """Numbers close by, to tempt with when the usual slips run out."""
    return chance.shuffled(right + gap for gap in (-2, -1, 1, 2, 3))

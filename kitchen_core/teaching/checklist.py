"""The set-up, as steps to follow at a real table."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from kitchen_core.words import Words


@dataclass(frozen=True)
class SetupStep:
    """One step of laying the table. It keeps its id from chapter to chapter."""

    id: str
    title: str
    text: str
    note: str = ""


@dataclass(frozen=True)
class Setup:
    steps: Sequence[SetupStep]
    #: The same set-up as data, for `kitchen setup --json`.
    facts: Mapping[str, Any]


class Checklist:
    """Words the steps from `setup.<id>.title`, `.text` and, where there is one, `.note`."""

    def __init__(self, words: Words, /, **facts: object) -> None:
        self._words = words
        self._facts = facts
        self.steps: list[SetupStep] = []

    def add(self, step: str, /, text: str = "text", note: str = "note", **facts: object) -> None:
        """`text` and `note` pick among the step's sentences. A `note` of "" leaves it out."""
        words, facts = self._words, self._facts | facts
        has_note = bool(words.get(f"setup.{step}.{note}"))
        self.steps.append(
            SetupStep(
                step,
                words.say(f"setup.{step}.title", **facts),
                words.say(f"setup.{step}.{text}", **facts).strip(),
                words.say(f"setup.{step}.{note}", **facts) if has_note else "",
            )
        )

"""Why a bot lost a game without playing it out, and at which of its author's lines."""

import linecache
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath

from kitchen_core.errors import printable
from kitchen_core.lab import faults
from kitchen_core.lab.arena.entrants import Entry
from kitchen_core.lab.words import WORDS

say = WORDS.under("arena.fault").say

#: Files and lines, the innermost last.
Frames = Sequence[tuple[str, int]]
_LONGEST_LINE = 200


@dataclass(frozen=True)
class Fault:
    """`line` is 0 where no line is known."""

    bot: str
    #: A word for programs, such as "crashed" or "slow".
    cause: str
    problem: str
    file: str = ""
    line: int = 0
    source: str = ""

    @classmethod
    def of(cls, entry: Entry, cause: str, frames: Frames = (), **facts: object) -> "Fault":
        # A file's author is shown that file, even where it called something else of theirs.
        theirs = [
            (file, line)
            for file, line in frames
            if (file == entry.file if entry.file else faults.is_theirs(file))
        ]
        problem = printable(say(f"causes.{cause}", **facts))
        return cls(entry.name, cause, problem, *(theirs[-1] if theirs else (entry.file, 0)))

    def with_source(self, entry: Entry) -> "Fault":
        """Only the process that was given a notebook's bot has the text of its cell."""
        lines = entry.code.split("\n") if isinstance(entry.code, str) else None
        lines = lines or linecache.getlines(self.file)
        source = lines[self.line - 1] if 0 < self.line <= len(lines) else ""
        file = "" if faults.is_a_cell(self.file) else PurePath(self.file).name
        return replace(self, file=entry.file or file, source=printable(source)[:_LONGEST_LINE])

    @property
    def place(self) -> str:
        if not self.line:
            return self.file
        return say("in_file" if self.file else "in_cell", file=self.file, line=self.line)

    def __str__(self) -> str:
        said = say("placed", place=self.place, problem=self.problem) if self.place else self.problem
        return f"{said}\n    {self.source}" if self.source else said


class Forfeit(Exception):
    """Ends the game in which it is raised."""

    def __init__(self, fault: Fault) -> None:
        super().__init__(fault)
        self.fault = fault

"""When code goes wrong in a bot game: whose line it was, and in which game."""

import linecache
import sys
import sysconfig
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from traceback import walk_tb
from types import CodeType, FrameType
from typing import Any, NamedTuple

from kitchen_core.formats.replays import Record
from kitchen_core.lab.words import WORDS

say = WORDS.under("faults").say

_NOT_THEIRS = (
    str(Path(__file__).parents[1]),
    *(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")),
)


class Line(NamedTuple):
    file: str
    number: int
    function: str

    @classmethod
    def first_of(cls, code: CodeType) -> "Line":
        return cls(code.co_filename, code.co_firstlineno, code.co_qualname)


class PlayError(Exception):
    """A bot, a measure or a rule went wrong. `record` is the game up to that point."""

    def __init__(self, problem: str, place: str, line: Line | None, record: Record) -> None:
        super().__init__(problem, place, line, record)
        self.problem, self.place, self.line, self.record = problem, place, line, record

    def __str__(self) -> str:
        parts = [self.problem]
        if self.line:
            file, number, function = self.line
            cell = is_a_cell(file)
            parts.append(
                say("in_cell" if cell else "in_file", function=function, number=number, file=file)
            )
            parts.append("    " + (linecache.getline(file, number).strip() or say("no_source")))
        return "\n".join([*parts, self.place])

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of the lab's own frames."""
        return [f"PlayError: {self}"]


def is_a_cell(file: str) -> bool:
    return "ipykernel" in file or file.startswith("<")


def is_theirs(file: str) -> bool:
    return not file.startswith((*_NOT_THEIRS, "<string>", "<frozen"))


def their_line(error: BaseException) -> Line | None:
    """The innermost line of the traceback that is not the kit's or a library's."""
    theirs = [
        Line(frame.f_code.co_filename, number, frame.f_code.co_qualname)
        for frame, number in walk_tb(error.__traceback__)
        if is_theirs(frame.f_code.co_filename)
    ]
    return theirs[-1] if theirs else None


def last_return(code: CodeType, run: Callable[[], object]) -> Line:
    """The line from which `code` last returned while `run` ran into its error again."""
    line = Line.first_of(code)

    def note(frame: FrameType, event: str, _: Any) -> None:
        nonlocal line
        if event == "return" and frame.f_code is code:
            line = line._replace(number=frame.f_lineno)

    profiler = sys.getprofile()
    sys.setprofile(note)
    try:
        with suppress(Exception):
            run()
    finally:
        sys.setprofile(profiler)
    return line

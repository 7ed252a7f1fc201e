"""An exception as its author needs to see it: their own lines, and none of the libraries'."""

import sysconfig
import traceback
from pathlib import Path

from IPython import get_ipython

import kitchen_core
from kitchen_core import BadInput, IllegalMove
from kitchen_ui.words import WORDS

say = WORDS.under("widgets").say

_NOT_THEIRS = (
    *(sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")),
    str(Path(kitchen_core.__file__).parent),
    str(Path(__file__).parents[1]),
)
_MOST_LINES = 6


def own_lines(error: BaseException) -> str:
    every = traceback.extract_tb(error.__traceback__)
    theirs = [each for each in every if not each.filename.startswith(_NOT_THEIRS)]
    # The fault may be in a package that they have installed. The kit's refusals need no line.
    if not (theirs or isinstance(error, BadInput | IllegalMove)):
        theirs = every[-1:]
    lines = (
        say("fault_line", file=_name_of(each.filename), number=each.lineno, function=each.name)
        + f"\n    {each.line}\n"
        for each in theirs[-_MOST_LINES:]
    )
    return "".join([*lines, f"{type(error).__name__}: {error}"])


def _name_of(file: str) -> str:
    shell = get_ipython()
    cell = shell and shell.compile.format_code_name(file)
    return " ".join(cell) if cell else Path(file).name

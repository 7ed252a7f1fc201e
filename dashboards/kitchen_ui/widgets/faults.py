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
    return "".join([*map(_quoted, theirs[-_MOST_LINES:]), f"{type(error).__name__}: {error}"])


def _quoted(frame: traceback.FrameSummary) -> str:
    file, line, shell = Path(frame.filename).name, frame.line, get_ipython()
    if file.endswith(".ipynb"):
        # Under `panel serve`, the number counts the lines of a script made from the cells.
        from panel.io.handlers import NotebookHandler, parse_notebook

        script = parse_notebook(frame.filename, preamble=NotebookHandler._imports)[1]
        line = dict(enumerate(script.splitlines(), 1)).get(frame.lineno or 0, "").strip()
        place = say("fault_place", file=file, function=frame.name)
    else:
        cell = shell and shell.compile.format_code_name(frame.filename)
        file = " ".join(cell) if cell else file
        place = say("fault_line", file=file, number=frame.lineno, function=frame.name)
    return f"{place}\n    {line}\n"

"""What the user interface sets, so that results can draw themselves without the lab knowing how."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

#: An experiment as "html" for a notebook, an "svg" image, or a whole "page".
painter: Callable[[Any, str], str] | None = None
#: For as long as a `run` lasts, gives a function that shows the experiment so far.
reporter: Callable[[], AbstractContextManager[Callable[[Any], object] | None]] | None = None

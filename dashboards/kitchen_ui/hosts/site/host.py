"""What runs inside Pyodide: one session, whose messages cross to the page as JSON text."""

import json
import sys
from collections.abc import Callable
from pathlib import Path

from kitchen_core.formats import course_folder
from kitchen_ui.page.session import Session
from kitchen_ui.shell.frame import Shell
from kitchen_ui.words import WORDS

say = WORDS.under("hosts").say


class SiteSession(Session):
    def report_fault(self) -> None:
        fault = sys.exception()
        if isinstance(fault, ModuleNotFoundError):
            self.visit.notice(say("needs_the_kit", library=fault.name), problem=True)
        else:
            super().report_fault()


def connect(post: Callable[[str], None]) -> Callable[[str], None]:
    """Start a session that answers through `post`. Returns the function that takes messages."""
    if (course := Path(__file__).with_name("course")).is_dir():
        course_folder.add(course)
    session = SiteSession(Shell, lambda frame: post(json.dumps(frame)))
    return lambda message: session.receive(json.loads(message))

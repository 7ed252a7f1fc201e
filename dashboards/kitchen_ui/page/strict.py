"""A session for tests and rehearsals: it raises what a person's session would let pass."""

import json
import re
from functools import lru_cache
from html.parser import HTMLParser

from kitchen_ui.page.keeping import SAVE_UNSAVED
from kitchen_ui.page.session import Session

#: The attributes that controls.js turns into actions.
SENDERS = ("data-do", "data-change", "data-input", "data-submit", "data-upload")
_GADGET_SENDS = re.compile(r"""\bsend\(\s*["'`](\w+)["'`]""")


class UnknownAction(Exception):
    """An action was sent, or a control would send one, that no screen on the page handles."""


class StrictSession(Session):
    def refresh(self, answering: bool = False) -> None:
        super().refresh(answering)
        family = list(self.screen.family()) if self.screen else []
        # Not `Screen.handlers`, which a screen may override to refuse every action.
        if dead := sorted(
            name
            for name in _actions_in(self._html) - {SAVE_UNSAVED}
            if not any(hasattr(screen, f"on_{name}") for screen in family)
        ):
            raise UnknownAction(f"The page has controls for {dead}, unknown to {self._screens()}.")

    def report_fault(self) -> None:
        raise

    def report_unknown(self, action: str) -> None:
        raise UnknownAction(f"The action {action!r} is unknown to {self._screens()}.")

    def _screens(self) -> str:
        family = self.screen.family() if self.screen else ()
        return ", ".join(type(screen).__name__ for screen in family)


class _Actions(HTMLParser):
    """The names that a page's controls send, and those written out in its gadgets' scripts."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.names: set[str] = set()
        self._in_gadget = False
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.names.update(json.loads(does)[0] for name, does in attrs if name in SENDERS and does)
        if ("data-island", "gadget") in attrs:
            self._in_gadget = True

    def handle_data(self, data: str) -> None:
        if self._in_gadget:
            self._in_gadget = False
            self.names.update(_GADGET_SENDS.findall(json.loads(data)["source"]))


# Most frames repeat the page before them.
@lru_cache(maxsize=8)
def _actions_in(html: str) -> frozenset[str]:
    return frozenset(_Actions(html).names)

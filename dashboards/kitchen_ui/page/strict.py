"""A session for tests and rehearsals: it raises what a person's session would let pass."""

import json
import re
from html import unescape

from kitchen_ui.page.keeping import SAVE_UNSAVED
from kitchen_ui.page.languages import CHOOSE
from kitchen_ui.page.session import Session

#: The attributes that controls.js turns into actions.
SENDERS = ("data-do", "data-change", "data-input", "data-submit", "data-upload")
# Every quote in text is escaped, so these match only attributes. A parser takes far longer.
_CONTROL = re.compile(rf' (?:{"|".join(SENDERS)})="([^"]+)"')
_GADGET = re.compile(r' data-island="gadget"[^>]*><script[^>]*>([^<]*)')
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
            for name in _actions_in(self._html) - {SAVE_UNSAVED, CHOOSE}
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


def _actions_in(page: str) -> set[str]:
    """The names that a page's controls send, and those written out in its gadgets' scripts."""
    names = {json.loads(unescape(does))[0] for does in set(_CONTROL.findall(page))}
    for data in _GADGET.findall(page):
        names.update(_GADGET_SENDS.findall(json.loads(data)["source"]))
    return names

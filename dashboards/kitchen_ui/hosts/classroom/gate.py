"""What stands between a browser and a student's place: a count of wrong codes, and the nod."""

import secrets
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from kitchen_core import BadInput
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.roll").say

#: From one browser, within `_LOCKOUT` seconds.
MOST_WRONG_CODES = 10
#: A whole class may share one address, but a script that guesses can pose as many browsers.
MOST_FROM_ONE_ADDRESS = 60 * MOST_WRONG_CODES
_LOCKOUT = 300
_KNOCK_SECONDS, _MOST_KNOCKS = 900, 200


class Caller(NamedTuple):
    address: str
    browser: str


@dataclass
class Knock:
    """A browser's request to be let in as a student."""

    token: str
    #: On both screens, so that the teacher can see who is asking.
    number: int
    at: float
    #: None until the teacher has answered.
    granted: bool | None = None


def as_code(typed: str) -> str:
    return "".join(filter(str.isalnum, typed)).upper()


class Gate:
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._wrong_codes: list[tuple[float, Caller]] = []
        self._knocks: dict[str, Knock] = {}

    def check(self, caller: Caller, is_right: bool, if_wrong: str) -> None:
        """Raises for a wrong code, and for any code after too many wrong ones."""
        now = self._now()
        self._wrong_codes = [(at, who) for at, who in self._wrong_codes if now - at < _LOCKOUT]
        nearby = [who for _, who in self._wrong_codes if who.address == caller.address]
        if nearby.count(caller) >= MOST_WRONG_CODES or len(nearby) >= MOST_FROM_ONE_ADDRESS:
            raise BadInput(say("locked_out", minutes=_LOCKOUT // 60))
        if not is_right:
            self._wrong_codes.append((now, caller))
            raise BadInput(if_wrong)

    @property
    def knocks(self) -> dict[str, Knock]:
        """By the mark of the browser that knocks."""
        since = self._now() - _KNOCK_SECONDS
        self._knocks = {mark: knock for mark, knock in self._knocks.items() if knock.at > since}
        return self._knocks

    def knock(self, caller: Caller, token: str) -> None:
        if len(self.knocks) >= _MOST_KNOCKS:
            raise BadInput(say("too_many_knocks"))
        taken = {knock.number for knock in self.knocks.values()}
        number = secrets.choice([n for n in range(100, 1000) if n not in taken])
        self.knocks[caller.browser] = Knock(token, number, self._now())

"""What a real table has told the till, and the format in which the browser keeps it."""

import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from typing import Annotated, Any, Self

from kitchen_core import BadInput, rush
from kitchen_core.errors import quoted
from kitchen_core.formats import stored
from kitchen_core.formats.stored import Within
from kitchen_core.rush.rules.cards import KINDS
from kitchen_core.rush.rules.extras import AWARDS, EVENTS, MOST_AWARDS
from kitchen_core.rush.words import WORDS

say = WORDS.under("saved_till").say

VERSION = 2
MOST = 999
MOST_ORDERS = 1000
LONGEST_NAME = 20
#: Coins carry over from shift to shift, so a stored till may hold more than a box takes.
_MOST_STORED = 10_000_000
_MOST_PLAYERS = max(rush.Game.player_counts)
#: The name of the stored format, and the start of the stored clock's name.
KIND = "ledger"

_Change = Annotated[int, Within(ge=-MOST, le=MOST)]
_Short = Annotated[str, Within(max_length=LONGEST_NAME)]


@dataclass
class Entry:
    """An order at the buzzer."""

    kind: str
    price: int
    correct: bool
    served: bool = False
    #: None where nobody has said whose it is.
    seat: Annotated[int, Within(ge=0, lt=_MOST_PLAYERS)] | None = None

    @property
    def bill(self) -> rush.Bill:
        return rush.Bill(self.kind, self.price, self.correct, self.served)


@dataclass
class TableCard:
    """An Award or an Event: one of the kit's by its id, or else a real one by what it does."""

    id: str = ""
    seconds: _Change = 0
    coins: _Change = 0


@dataclass
class SavedTill:
    shift: int
    #: As counted at the buzzer. Until then, as the shift began.
    coins: int
    reputation: int
    #: At work, and on strike, as the shift began.
    timers: int
    strikers: int = 0
    orders: list[Entry] = field(default_factory=list)
    #: In this shift: the strikers who got a Late Payment, and whether a Temp was hired.
    back: int = 0
    hired: bool = False
    #: True once the table has asked for the sums.
    settled: bool = False
    #: For each seat, the patrons of each kind that it fed in earlier shifts.
    fed: Annotated[list[dict[str, int]], Within(max_length=_MOST_PLAYERS)] = field(
        default_factory=list
    )
    #: True if `fed` lacks shifts that were played before the till kept it.
    uncounted: bool = False
    #: In the order drawn. One that is handed back stays, since it is the next to be drawn.
    awards: Annotated[list[TableCard], Within(max_length=MOST_AWARDS)] = field(default_factory=list)
    event: TableCard = field(default_factory=TableCard)
    #: Where the real board gives its Awards; empty for the kit's own marks.
    marks: list[int] = field(default_factory=list)
    #: By seat; empty for its colour.
    names: Annotated[list[_Short], Within(max_length=_MOST_PLAYERS)] = field(default_factory=list)
    #: Tells this game's clock from that of the game before.
    game: _Short = ""

    @classmethod
    def opening(cls, kitchen: rush.Kitchen) -> Self:
        working = len(kitchen.working_timers)
        return cls(1, kitchen.coins, kitchen.reputation, working, len(kitchen.timers) - working)

    @classmethod
    def from_json(cls, text: str, kitchen: rush.Kitchen) -> Self:
        """`kitchen` is the game as it opens, which says what version 1 left out."""
        data = stored.unwrap(text, KIND, VERSION)
        till = stored.parsed(
            cls, _from_1(data, kitchen) if data["version"] == 1 else data, say("name")
        )
        if fault := next(till._faults(), ""):
            raise BadInput(say("damaged", fault=fault))
        return till

    def to_json(self) -> str:
        return stored.wrap(KIND, VERSION, asdict(self))

    def _faults(self) -> Iterator[str]:
        if not 1 <= self.shift <= (rush.Rules.knobs()["shifts"].high or 0):
            yield say("bad_shift", given=quoted(self.shift))
        if len(self.orders) > MOST_ORDERS:
            yield say("too_many", most=MOST_ORDERS)
        numbers = [self.coins, self.reputation, self.timers, self.strikers, self.back, *self.marks]
        numbers += [order.price for order in self.orders]
        numbers += [count for kinds in self.fed for count in kinds.values()]
        if not all(0 <= number <= _MOST_STORED for number in numbers):
            yield say("bad_number", most=_MOST_STORED)
        if self.back > self.strikers:
            yield say("bad_back")
        if len(self.marks) not in (0, MOST_AWARDS):
            yield say("bad_marks", count=MOST_AWARDS)
        kinds = [order.kind for order in self.orders] + [k for kinds in self.fed for k in kinds]
        yield from (say("bad_kind", given=quoted(kind)) for kind in kinds if kind not in KINDS)
        for cards, deck in (self.awards, AWARDS), ([self.event], EVENTS):
            known = {"", *(card.id for card in deck)}
            yield from (say("bad_card", given=quoted(c.id)) for c in cards if c.id not in known)


@dataclass
class _Version1:
    shift: int
    coins: int
    reputation: int
    timers: int
    bills: list[rush.Bill] = field(default_factory=list)


def _from_1(data: dict[str, Any], kitchen: rush.Kitchen) -> dict[str, Any]:
    """Version 1 kept only the timers at work, so the rest of those set out are on strike."""
    old = stored.parsed(_Version1, data, say("name"))
    idle = max(0, len(kitchen.timers) - old.timers)
    return vars(old) | {
        "strikers": idle if kitchen.rules.has("strike") else 0,
        "orders": [bill._asdict() for bill in old.bills],
        "uncounted": old.shift > 1,
    }


def whole(typed: str, least: int = 0, most: int = MOST) -> int:
    """What was typed in a box."""
    text = str(typed).strip()
    if not re.fullmatch(r"[-+]?[0-9]{1,9}", text) or not least <= int(text) <= most:
        raise BadInput(say("not_a_count", least=least, most=most, given=quoted(typed)))
    return int(text)

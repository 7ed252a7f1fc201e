"""What a real table has told the till. It is kept in the browser between shifts."""

from dataclasses import asdict, dataclass, field
from typing import Self

from kitchen_core import BadInput, rush
from kitchen_core.errors import quoted, unknown
from kitchen_core.formats import stored
from kitchen_core.rush.rules.cards import KINDS
from kitchen_core.rush.rules.till import Accounts
from kitchen_core.rush.words import WORDS

say = WORDS.under("saved_till").say

VERSION = 1
MOST = 999
MOST_BILLS = 1000
#: Coins carry over from shift to shift, so a stored till may hold more than a box takes.
_MOST_STORED = 10_000_000
#: The name of the stored format, and the start of the stored clock's name.
KIND = "ledger"
_USUAL_PRICE = 2


@dataclass
class SavedTill:
    shift: int
    coins: int
    reputation: int
    #: Those that are not on strike.
    timers: int
    bills: list[rush.Bill] = field(default_factory=list)

    @classmethod
    def opening(cls, kitchen: rush.Kitchen) -> Self:
        return cls(1, kitchen.coins, kitchen.reputation, len(kitchen.working_timers))

    @classmethod
    def from_json(cls, text: str) -> Self:
        till = stored.parsed(cls, stored.unwrap(text, KIND, VERSION), say("name"))
        if fault := till._fault():
            raise BadInput(say("damaged", fault=fault))
        return till

    def _fault(self) -> str:
        if not 1 <= self.shift <= (rush.Rules.knobs()["shifts"].high or 0):
            return say("bad_shift", given=quoted(self.shift))
        if len(self.bills) > MOST_BILLS:
            return say("too_many", most=MOST_BILLS)
        numbers = self.coins, self.reputation, self.timers, *(bill.price for bill in self.bills)
        if not all(0 <= number <= _MOST_STORED for number in numbers):
            return say("bad_number", most=_MOST_STORED)
        kind = next((bill.kind for bill in self.bills if bill.kind not in KINDS), None)
        return "" if kind is None else say("bad_kind", given=quoted(kind))

    def to_json(self) -> str:
        return stored.wrap(KIND, VERSION, asdict(self))

    def set_count(self, name: str, typed: str) -> None:
        if name in ("coins", "reputation", "timers"):
            setattr(self, name, _count(typed))

    def add(self, kind: str, correct: bool) -> None:
        if len(self.bills) >= MOST_BILLS:
            raise BadInput(say("full", most=MOST_BILLS))
        self.bills.append(rush.Bill(_kind(kind), _USUAL_PRICE, correct))

    def edit(self, index: int, part: str, value: str | bool) -> None:
        if index in range(len(self.bills)):
            bill = self.bills[index]
            self.bills[index] = rush.Bill(
                _kind(str(value)) if part == "kind" else bill.kind,
                _count(str(value)) if part == "price" else bill.price,
                bill.correct,
                bool(value) if part == "served" else bill.served,
            )

    def carry_over(self, accounts: Accounts) -> None:
        self.shift += 1
        self.coins, self.reputation = accounts.coins, accounts.reputation
        self.timers = accounts.paid
        self.bills = []


def _count(typed: str) -> int:
    if not typed.isdecimal() or len(typed) > len(str(MOST)):
        raise BadInput(say("not_a_count", most=MOST, given=quoted(typed)))
    return int(typed)


def _kind(kind: str) -> str:
    if kind not in KINDS:
        raise unknown(say("kind"), kind, KINDS)
    return kind

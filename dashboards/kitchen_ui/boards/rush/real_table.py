"""A game with the real box: what its till comes to under the rules, and the edits that it takes."""

from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

from kitchen_core import BadInput, rush
from kitchen_core.errors import unknown
from kitchen_core.rush.rules import setup
from kitchen_core.rush.rules.cards import KINDS
from kitchen_core.rush.rules.closing import Buzzer, Closing, judge
from kitchen_core.rush.rules.extras import AWARDS, EVENTS, Card, Limits, limits_under
from kitchen_core.rush.rules.goals import Goal
from kitchen_core.rush.rules.till import award_thresholds, awards_at
from kitchen_core.rush.words import WORDS
from kitchen_ui.boards.rush.saved_till import (
    LONGEST_NAME,
    MOST,
    MOST_ORDERS,
    Entry,
    SavedTill,
    TableCard,
    whole,
)

say = WORDS.under("saved_till").say

#: An Award's slot is its place in the order drawn, and this is the Event's.
EVENT = -1
_USUAL_PRICE = 2
_KITS_CARDS = {card.id: card for card in (*AWARDS, *EVENTS)}


class Box(NamedTuple):
    """Where a number is kept, and how far it may go."""

    holder: Any
    key: str | int
    least: int = 0
    most: int = MOST


@dataclass(frozen=True)
class RealTable:
    #: The game as it opens.
    kitchen: rush.Kitchen
    till: SavedTill

    @property
    def rules(self) -> rush.Rules:
        return self.kitchen.rules

    @property
    def goal(self) -> Goal:
        return self.kitchen.goal

    @property
    def seats(self) -> range:
        return range(self.kitchen.players)

    @property
    def names(self) -> list[str]:
        given = dict(enumerate(self.till.names))
        return [given.get(seat) or rush.Game.seat_names[seat] for seat in self.seats]

    # Awards and Events.

    @property
    def marks(self) -> list[int]:
        kits = award_thresholds(self.rules, len(self.seats))
        return list(kits and (self.till.marks or kits))

    @property
    def awards_held(self) -> int:
        return awards_at(self.till.reputation, self.marks)

    @property
    def cards(self) -> dict[int, TableCard]:
        """Those in force in this shift, by slot."""
        known = dict(enumerate(self.till.awards))
        held = {slot: known.get(slot, TableCard()) for slot in range(self.awards_held)}
        return held | ({EVENT: self.till.event} if self.rules.events else {})

    @property
    def limits(self) -> Limits:
        return limits_under(self.rules, map(as_card, self.cards.values()))

    # The end of the shift.

    @property
    def can_hire(self) -> bool:
        for_hire = sum(card.id == "temp" for card in setup.office_cards(self.rules))
        hired = self.till.timers + self.till.strikers - len(self.kitchen.timers)
        return self.till.hired or max(0, hired) < for_hire

    @property
    def meal_groups(self) -> dict[str, tuple[str, ...]]:
        """By target, the kinds of patron whose meals the goal adds up from shift to shift."""
        goal = self.goal
        groups = {quota.id: quota.kinds for quota in goal.quotas}
        return groups or ({"meals": KINDS} if goal.meals or goal.meals_each else {})

    def owner(self, order: Entry) -> int | None:
        """None where the goal does not ask, or nobody has said."""
        return order.seat if self.goal.is_personal and order.seat in self.seats else None

    def orders_of(self, seat: int | None) -> dict[int, Entry]:
        return {at: each for at, each in enumerate(self.till.orders) if self.owner(each) == seat}

    @property
    def lacks_an_owner(self) -> bool:
        return self.goal.is_personal and any(each.correct for each in self.orders_of(None).values())

    @property
    def fed(self) -> list[dict[str, int]]:
        known = dict(enumerate(self.till.fed))
        return [known.get(seat, {}) for seat in self.seats]

    @cached_property
    def closing(self) -> Closing:
        """How the shift would end with what has been entered."""
        till = self.till
        buzzer = Buzzer(
            shift=till.shift,
            orders=[(self.owner(order) or 0, order.bill) for order in till.orders],
            fed=self.fed,
            coins=till.coins,
            reputation=till.reputation,
            timers=till.timers + till.back + till.hired,
            strikers=till.strikers - till.back,
            card_coins=sum(card.coins for card in self.cards.values() if not card.id),
            marks=self.marks,
        )
        return judge(self.rules, buzzer)

    @property
    def outcome(self) -> str:
        """Empty until the table has asked for the sums, and while the game goes on."""
        return self.closing.outcome if self.till.settled else ""

    def next_shift(self) -> SavedTill:
        till, closing = self.till, self.closing
        accounts = closing.accounts
        return replace(
            till, shift=till.shift + 1, coins=accounts.coins, reputation=accounts.reputation,
            timers=accounts.paid, strikers=closing.strikers, fed=[*map(dict, closing.fed)],
            awards=_padded(till.awards, self.awards_held, TableCard()), event=TableCard(),
            orders=[], back=0, hired=False, settled=False,
        )  # fmt: skip

    # Edits, which change `till`. One that names something no longer there does nothing.

    def type_in(self, name: str, at: int, typed: str) -> None:
        if box := self._box(name, at):
            self._put(box, whole(typed, box.least, box.most))

    def step(self, name: str, at: int, by: int) -> None:
        if box := self._box(name, at):
            self._put(box, min(max(box.holder[box.key] + by, box.least), box.most))

    def _put(self, box: Box, number: int) -> None:
        box.holder[box.key] = number
        self.till.back = min(self.till.back, self.till.strikers)

    def _box(self, name: str, at: int) -> Box | None:
        till = self.till
        match name:
            case "coins" | "reputation" | "timers" | "strikers":
                return Box(vars(till), name)
            case "back":
                return Box(vars(till), name, most=till.strikers)
            case "price" if at in range(len(till.orders)):
                return Box(vars(till.orders[at]), name)
            case "card_seconds" | "card_coins" if at in self.cards:
                return Box(vars(self._card(at)), name.removeprefix("card_"), least=-MOST)
            case "mark" if at in range(len(self.marks)):
                till.marks = self.marks
                return Box(till.marks, at, least=1)
        return None

    def _card(self, slot: int) -> TableCard:
        if slot == EVENT:
            return self.till.event
        self.till.awards = _padded(self.till.awards, slot + 1, TableCard())
        return self.till.awards[slot]

    def pick_card(self, slot: int, card_id: str) -> None:
        known = [card.id for card in deck_for(slot)]
        if card_id and card_id not in known:
            raise unknown(say("card"), card_id, known)
        if slot in self.cards:
            self._card(slot).id = card_id

    def add_order(self, seat: int | None, correct: bool) -> None:
        if len(self.till.orders) >= MOST_ORDERS:
            raise BadInput(say("full", most=MOST_ORDERS))
        self.till.orders.append(Entry(KINDS[0], _USUAL_PRICE, correct, seat=seat))

    def edit_order(self, index: int, part: str, value: str | bool) -> None:
        if index in range(len(self.till.orders)):
            order = self.till.orders[index]
            match part:
                case "kind" if value in KINDS:
                    order.kind = str(value)
                case "kind":
                    raise unknown(say("kind"), value, KINDS)
                case "served":
                    order.served = bool(value)
                case "seat" if value:
                    order.seat = whole(str(value), most=self.seats[-1])

    def drop_order(self, index: int) -> None:
        self.till.orders = [order for at, order in enumerate(self.till.orders) if at != index]

    def drop_a_right_one(self, seat: int | None) -> None:
        if right := [at for at, order in self.orders_of(seat).items() if order.correct]:
            self.drop_order(right[-1])

    def set_fed(self, seat: int, group: str, typed: str) -> None:
        if seat in self.seats and (kinds := self.meal_groups.get(group)):
            self.till.fed = fed = self.fed
            fed[seat] = {kind: n for kind, n in fed[seat].items() if kind not in kinds}
            fed[seat][kinds[0]] = whole(typed)

    def set_name(self, seat: int, name: str) -> None:
        if seat in self.seats:
            self.till.names = _padded(self.till.names, seat + 1, "")
            self.till.names[seat] = name.strip()[:LONGEST_NAME]


def deck_for(slot: int) -> tuple[Card, ...]:
    return EVENTS if slot == EVENT else AWARDS


def as_card(card: TableCard) -> Card:
    return _KITS_CARDS[card.id] if card.id else Card("", "shift_seconds", card.seconds)


def _padded(items: list[Any], length: int, blank: object) -> list[Any]:
    return [*items, *(copy(blank) for _ in range(length - len(items)))]

"""What the person has picked up so far, and how their taps become moves."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from kitchen_core import Move, rush
from kitchen_core.rush import Kitchen
from kitchen_core.rush.rules.legality import offers
from kitchen_core.rush.rules.legality.objections import objection_of_its_rule
from kitchen_core.rush.rules.mistakes import warning
from kitchen_core.rush.rules.pieces import (
    INGREDIENTS,
    PLATES,
    SPICES,
    STOREROOMS,
    Picks,
    item_at,
    shelf_of,
)

VAN, OFFICE, THROWING, STOVE, DINING = "van", "office", "throwing", "stove", "dining"
CUPBOARD = "cupboard"
#: The tap on the button that the board draws for a suggested move that no piece stands for.
SUGGESTED = ("suggested",)


@dataclass
class Hand:
    """A tap on a room does the usual thing there. Tapping pieces first does a particular one."""

    #: The dish that the next action is for.
    dish: int | None = None
    #: The clean plate that the next order goes on.
    plate: str | None = None
    #: The room that pieces are being picked from, or that is waiting for a second tap.
    at: str = ""
    picks: list[tuple[int, str]] = field(default_factory=list)
    #: Dirty plates, or spices at the van.
    basket: list[str] = field(default_factory=list)
    tables: list[int] = field(default_factory=list)
    #: How many of a crate go to the second storeroom.
    second_room: int = 0
    #: With the coach on, the stove picks the only dish that needs it, and the cupboard its plate.
    guided: bool = True

    @property
    def is_empty(self) -> bool:
        chosen = self.picks or self.basket or self.plate or self.dish is not None
        return not chosen and self.at != THROWING

    def tap(self, kitchen: Kitchen, seat: int, tap: tuple[Any, ...]) -> Move | None:
        match tap:
            case ("room", str(station)):
                return self._room(kitchen, seat, station, None)
            case ("room", str(station), int(space)):
                return self._room(kitchen, seat, station, space)
            case ("table", int(table)):
                return self._table(kitchen, table)
            case ("dish", int(dish)):
                return self._dish(kitchen, seat, dish)
            case ("food", str(station), str(item)) if station in (*STOREROOMS, "greenhouse"):
                return self._food(kitchen, seat, station, item)
            case ("clean", size) if size in PLATES:
                return self._clean_plate(kitchen, seat, size)
            case ("dirty", size) if size in PLATES:
                return self._dirty_plate(kitchen, size)
            case ("buy", item) if item in INGREDIENTS + SPICES:
                return self._buy(kitchen, item)
            case ("split", int(count)):
                self.second_room = max(0, min(count, kitchen.limits.buy_ingredients))
            case ("throw",):
                self._move_to("" if self.at == THROWING else THROWING)
            case ("lift", int(timer)):
                return rush.Lift(timer)
            case ("office", str(card)):
                return rush.UseOffice(card)
            case ("pay", int(timer)):
                return rush.LatePayment(timer)
            case ("cancel",):
                self._move_to("")
                self.dish = self.plate = None
        return None

    def next_taps(self, kitchen: Kitchen, seat: int, move: Move | None) -> set[tuple[Any, ...]]:
        """What to point at for this move, given what has been picked so far."""
        taps = taps_for(kitchen, seat, move)
        if isinstance(move, rush.ThrowOut):
            if self.at != THROWING:
                # Until then, a tap on a patron would take their order.
                return {("throw",)}
            to_change = set(self.tables) - set(move.tables) or set(move.tables) - set(self.tables)
            return {("table", table) for table in to_change} or {("room", move.station)}
        if taps and self.at == THROWING:
            return {("throw",)}
        if isinstance(move, rush.Dump | rush.PutRight) and self.dish == move.dish:
            return {SUGGESTED}
        if isinstance(move, rush.Cook | rush.Serve) and self.dish is not None:
            # With a dish in hand, the room acts on that one.
            return {tap for tap in taps if (tap[0] == "room") == (("dish", self.dish) in taps)}
        if isinstance(move, rush.Cook | rush.Serve) and self.at == move.station:
            return taps - {("room", self.at)}
        return taps

    def _move_to(self, station: str) -> None:
        if station != self.at:
            self.at, self.picks, self.basket, self.tables = station, [], [], []

    def _room(self, kitchen: Kitchen, seat: int, station: str, space: int | None) -> Move | None:
        if station == "reception":
            throwing = self.at == THROWING and self.tables
            return (
                rush.ThrowOut(tuple(self.tables), space=space)
                if throwing
                else rush.Seat(space=space)
            )
        self._move_to(station)
        if station in STOREROOMS:
            room = STOREROOMS.index(station)
            visit = rush.TakeIngredients(room, self._picked(kitchen, seat, room), space=space)
            if room < len(kitchen.storerooms) and not self.picks:
                return self._putting_right(kitchen, seat, room) or visit
            return visit
        if station == "greenhouse":
            return rush.TakeSpices(self._picked(kitchen, seat, None), space=space)
        if station == "sink":
            return rush.Wash(tuple(self.basket) or offers.plates_to_wash(kitchen), space=space)
        if station == STOVE:
            dish = self._dish_to_cook(kitchen, seat)
            return None if dish is None else rush.Cook(dish, space=space)
        if station == DINING:
            return self._in_the_dining_room(kitchen, seat)
        if station == CUPBOARD and self.guided:
            dish = self._dish_to_plate(kitchen, seat)
            return None if dish is None else rush.TakePlate(dish)
        if station == VAN and not kitchen.rules.has("shopping"):
            self.at = ""
            return rush.BuyIngredients(INGREDIENTS[0])
        return None

    def _picked(self, kitchen: Kitchen, seat: int, room: int | None) -> Picks | None:
        if self.picks:
            return tuple(self.picks)
        in_play = room is None or room < len(kitchen.storerooms)
        chosen = in_play and self.dish is not None
        return (kitchen.needed(seat, room, self.dish) or None) if chosen else None

    def _putting_right(
        self, kitchen: Kitchen, seat: int, room: int, item: str | None = None
    ) -> Move | None:
        """Reaching for what only a spoiled dish lacks, or for nothing else, is putting it right."""
        if any(item in (None, piece) for _, piece in kitchen.needed(seat, room, self.dish)):
            return None
        for index, dish in enumerate(kitchen.boards[seat].dishes):
            meant = self.dish in (None, index) and item in (None, *dish.missing_ingredients)
            if meant and kitchen.can_put_right(dish):
                return rush.PutRight(index)
        return None

    def _dish_to_cook(self, kitchen: Kitchen, seat: int) -> int | None:
        """The dish that is plainly meant, or None if the person must say."""
        dishes = kitchen.boards[seat].dishes
        if self.dish is not None or len(dishes) < 2:
            return self.dish or 0
        waiting = [
            index
            for index, dish in enumerate(dishes)
            if not (dish.served or warning(kitchen, seat, rush.Cook(index)))
        ]
        return waiting[0] if len(waiting) == 1 and self.guided else None

    def _dish_to_plate(self, kitchen: Kitchen, seat: int) -> int | None:
        bare = without_plates(kitchen, seat)
        return self.dish if self.dish in bare else bare[0] if len(bare) == 1 else None

    def _in_the_dining_room(self, kitchen: Kitchen, seat: int) -> Move | None:
        seated = [table for table, patron in enumerate(kitchen.tables) if patron]
        if kitchen.rules.has("service") and kitchen.boards[seat].orders:
            return None if self.dish is None else serving(kitchen, seat, self.dish)
        return self._table(kitchen, seated[0] if seated else 0) if len(seated) < 2 else None

    def _table(self, kitchen: Kitchen, table: int) -> Move | None:
        patron = item_at(kitchen.tables, table)
        if self.at == THROWING and patron:
            self.tables = sorted(set(self.tables) ^ {table})
            full = len(self.tables) >= kitchen.rules.seat_limit
            return rush.ThrowOut(tuple(self.tables)) if full else None
        return rush.TakeOrder(table, (self.plate,) if self.plate else None)

    def _dish(self, kitchen: Kitchen, seat: int, index: int) -> Move | None:
        dish = item_at(kitchen.boards[seat].dishes, index)
        if dish is None:
            return None
        if self.at == STOVE:
            return rush.Cook(index)
        if self.at == DINING and kitchen.rules.has("service"):
            return serving(kitchen, seat, index)
        if self.plate and dish.plate is None:
            return rush.TakePlate(index, self.plate)
        self.dish = None if self.dish == index else index
        return None

    def _food(self, kitchen: Kitchen, seat: int, station: str, item: str) -> Move | None:
        """Pick one piece. The pick that completes what the dishes need here makes the move."""
        self._move_to(station)
        room = STOREROOMS.index(station) if station in STOREROOMS else None
        if item not in INGREDIENTS + SPICES or (room or 0) >= len(kitchen.storerooms):
            return None
        if room is not None and (mend := self._putting_right(kitchen, seat, room, item)):
            return mend
        needed = kitchen.needed(seat, room, self.dish)
        wanting = [index for index, piece in Counter(needed) - Counter(self.picks) if piece == item]
        fallback = max(0, len(kitchen.boards[seat].dishes) - 1) if self.dish is None else self.dish
        self.picks.append((wanting[0] if wanting else fallback, item))
        picks = tuple(self.picks)
        move = rush.TakeSpices(picks) if room is None else rush.TakeIngredients(room, picks)
        if objection_of_its_rule(kitchen, seat, move):
            self.picks.pop()
            return move
        return move if sorted(picks) == sorted(needed) else None

    def _clean_plate(self, kitchen: Kitchen, seat: int, size: str) -> Move | None:
        if (dish := self._dish_to_plate(kitchen, seat)) is not None:
            return rush.TakePlate(dish, size)
        self._move_to("")
        self.plate = None if self.plate == size else size
        return None

    def _dirty_plate(self, kitchen: Kitchen, size: str) -> Move | None:
        self._move_to("sink")
        load = (*self.basket, size)
        if load.count(size) > kitchen.dirty[size]:
            return rush.Wash(load)
        if len(load) >= min(kitchen.limits.wash, sum(kitchen.dirty.values())):
            return rush.Wash(load)
        self.basket.append(size)
        return None

    def _buy(self, kitchen: Kitchen, item: str) -> Move | None:
        if item in INGREDIENTS:
            crate = kitchen.crate_size(item)
            second = min(self.second_room, crate) if len(kitchen.rooms_for(item)) > 1 else 0
            return rush.BuyIngredients(item, (crate - second, second) if second else None)
        same_shelf = [each for each in self.basket if each in shelf_of(item)]
        if len(same_shelf) + 1 >= kitchen.basket_size(item):
            return rush.BuySpices((*same_shelf, item))
        self.basket = [*same_shelf, item]
        return None


def without_plates(kitchen: Kitchen, seat: int) -> list[int]:
    return [n for n, dish in enumerate(kitchen.boards[seat].dishes) if dish.plate is None]


def serving(kitchen: Kitchen, seat: int, dish_index: int) -> Move | None:
    """Service of the order that this dish belongs to."""
    board = kitchen.boards[seat]
    dish = item_at(board.dishes, dish_index)
    if dish is None:
        return None
    order = board.order_of(dish)
    return rush.Serve(next(n for n, each in enumerate(board.orders) if each is order))


def taps_for(kitchen: Kitchen, seat: int, move: Move | None) -> set[tuple[Any, ...]]:
    """The things to point at, to show how this move is made."""
    match move:
        case rush.TakeOrder(table, plates):
            return {("table", table), *(("clean", size) for size in plates or ())}
        case rush.ThrowOut(tables):
            return {("throw",), *(("table", table) for table in tables)}
        case rush.Cook(dish):
            return {("room", STOVE), ("dish", dish)}
        case rush.Serve(order) if order < len(kitchen.boards[seat].orders):
            before = kitchen.boards[seat].orders[:order]
            return {("room", DINING), ("dish", sum(len(each.dishes) for each in before))}
        case rush.TakePlate(dish, size):
            return {("dish", dish), ("clean", size) if size else ("room", CUPBOARD)}
        case rush.Dump(dish) | rush.PutRight(dish):
            return {("dish", dish)}
        case rush.Lift(timer):
            return {("lift", timer)}
        case rush.BuyIngredients(item):
            return {("room", VAN), ("buy", item)}
        case rush.BuySpices(spices):
            return {("room", VAN), *(("buy", spice) for spice in spices)}
        case rush.UseOffice(card):
            return {("room", OFFICE), ("office", card)}
        case rush.LatePayment(timer):
            return {("room", OFFICE), ("pay", timer)}
        case rush.Seat() | rush.Wash() | rush.TakeIngredients() | rush.TakeSpices():
            return {("room", move.station)}
        case rush.StartShift() | rush.Strike():
            return {SUGGESTED}
    return set()

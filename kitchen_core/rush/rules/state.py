"""The kitchen, which lies face up for all to see, and the face-down decks beside it."""

from abc import ABC
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import ceil

from kitchen_core.game import SECOND, Game
from kitchen_core.rush.rules.cards import Patron
from kitchen_core.rush.rules.dishes import UNFINISHED, Board, Dish
from kitchen_core.rush.rules.extras import OFFICE_CARDS_FACE_UP, Card, Limits, OfficeCard
from kitchen_core.rush.rules.goals import Goal, Target
from kitchen_core.rush.rules.knobs import Rules
from kitchen_core.rush.rules.moves import (
    Action,
    BuyIngredients,
    TakeIngredients,
    TakePlate,
    TakeSpices,
    ThrowOut,
)
from kitchen_core.rush.rules.pieces import (
    CHEAP_SPICES,
    PLATES,
    STOREROOMS,
    Items,
    Picks,
    Stock,
    shelf_of,
)
from kitchen_core.rush.rules.report import Report
from kitchen_core.rush.rules.till import salary_of
from kitchen_core.rush.rules.timers import LOCKED, Space, Timer

#: The clock runs only in a SHIFT. In a STRIKE the team picks who goes unpaid.
SHIFT, STRIKE, BREAK, OVER = "shift", "strike", "break", "over"


@dataclass(slots=True, kw_only=True)
class Kitchen:
    """Every seat's view is this one object."""

    rules: Rules
    goal: Goal
    limits: Limits
    phase: str = SHIFT
    #: The shift in progress; between shifts, the one to come.
    shift: int = 1
    #: Milliseconds of play, counted on from shift to shift.
    clock: int = 0
    shift_start: int = 0
    shift_end: int = 0

    boards: list[Board]
    timers: list[Timer] = field(default_factory=list)
    #: By station. The van is not among them, since it takes any number of timers.
    spaces: dict[str, list[Space]] = field(default_factory=dict)
    #: By seat: the storeroom or greenhouse where that player may still take more, with no timer.
    visiting: dict[int, str] = field(default_factory=dict)
    #: The dining room's seats.
    tables: list[Patron | None]
    deck_size: int = 0
    thrown_out: list[Patron] = field(default_factory=list)

    storerooms: list[Stock]
    spice_bag: Stock
    #: What the van can still sell.
    supply: Stock
    clean: Stock
    dirty: Stock

    coins: int
    reputation: int = 0
    awards: list[Card] = field(default_factory=list)
    event: Card | None = None
    office: list[OfficeCard] = field(default_factory=list)
    #: The ids of the Office cards that have been used.
    office_done: list[str] = field(default_factory=list)
    #: In a STRIKE: how many more timers the team must pick.
    strikers_due: int = 0
    reports: list[Report] = field(default_factory=list)

    @property
    def players(self) -> int:
        return len(self.boards)

    @property
    def report(self) -> Report | None:
        """The end of the latest shift."""
        return self.reports[-1] if self.reports else None

    @property
    def seconds_left(self) -> float:
        return (self.shift_end - self.clock) / SECOND

    # Timers and spaces.

    @property
    def working_timers(self) -> list[Timer]:
        return [timer for timer in self.timers if not timer.on_strike]

    @property
    def salaries_due(self) -> int:
        """What the timers now at work will ask for at the buzzer."""
        return len(self.working_timers) * salary_of(self.rules)

    def ready_timers(self, seat: int) -> list[Timer]:
        """The timers that `seat` could place now: their own, then the Temps."""
        now = self.clock
        return [
            timer
            for timer in self.timers
            if timer.runs_out <= now and timer.owner in (seat, None) and not timer.on_strike
        ]

    def actions_left(self, seat: int, delay: int = 0) -> int:
        """How many more actions `seat` can count on this shift. A Temp counts only while ready.

        `delay` is the milliseconds lost each time between the sand running out and the next move.
        """
        actions = 0
        for timer in self.timers:
            if timer.owner == seat and not timer.on_strike:
                start = timer.runs_out + delay if timer.runs_out > self.clock else self.clock
                actions += max(0, ceil((self.shift_end - start) / (timer.lasts + delay)))
            elif timer.owner is None and not timer.on_strike:
                actions += timer.runs_out <= self.clock
        return actions

    def free_space(self, station: str) -> int | None:
        for index, space in enumerate(self.spaces[station]):
            if space.timer is None and not space.marker:
                return index
        return None

    def has_room(self, station: str, timers: list[Timer]) -> bool:
        """Whether one of these ready timers could be placed at `station`."""
        if station not in self.spaces:
            return station == "van"
        if self.free_space(station) is not None:
            return True
        return station in [timer.station for timer in timers]

    def continues_visit(self, seat: int, action: Action) -> bool:
        """Whether this action only takes more where `seat` is already, and so needs no timer."""
        unplaced = action.timer is None and action.space is None
        return unplaced and self.visiting.get(seat) == action.station

    def place(self, timer: Timer, station: str, space: int | None) -> None:
        self.lift(timer)
        timer.station, timer.space, timer.runs_out = station, space, self.clock + timer.lasts
        if space is not None:
            self.spaces[station][space].timer = timer.id

    def lift(self, timer: Timer) -> None:
        if timer.station is not None and timer.space is not None:
            self.spaces[timer.station][timer.space].timer = None
        timer.station = timer.space = None

    # Patrons and plates.

    @property
    def seatable(self) -> int:
        """How many patrons one visit to reception could seat now."""
        return self.seatable_after(0)

    def seatable_after(self, leaving: int) -> int:
        """The same, once this many have been thrown out."""
        return min(self.limits.seat, self.tables.count(None) + leaving, self.deck_size)

    def plates_for(self, asked: str) -> Items:
        """The sizes that will do for a dish that asks for this plate, smallest first."""
        smallest = PLATES.index(asked)
        return PLATES[smallest : smallest + 1 + self.limits.plate_slack]

    @property
    def plates_wanted(self) -> Items:
        """The size that each dish without a plate asks for."""
        dishes = (dish for board in self.boards for dish in board.dishes)
        return tuple(dish.recipe.plate for dish in dishes if dish.plate is None)

    def clean_plate_for(self, asked: str) -> str | None:
        for size in self.plates_for(asked):
            if self.clean[size]:
                return size
        return None

    def washable(self, size: str) -> int:
        """The dirty plates that can be used again. Before there is a sink, none can."""
        return self.dirty[size] if "sink" in self.spaces else 0

    def give_plate(self, dish: Dish, size: str) -> None:
        self.clean[size] -= 1
        dish.plate, dish.plate_fits = size, size in self.plates_for(dish.recipe.plate)

    def clear(self, dish: Dish) -> None:
        """Send the food back to the supply and the plate to the sink."""
        for item in dish.ingredients + dish.spices:
            self.supply[item] += 1
        if dish.plate is not None:
            self.dirty[dish.plate] += 1
        dish.plate, dish.plate_fits, dish.row = None, True, 0
        dish.ingredients = dish.spices = dish.origins = ()

    # Stock.

    def is_locked(self, room: int) -> bool:
        return self.spaces[STOREROOMS[room]][0].marker == LOCKED

    @property
    def open_rooms(self) -> list[int]:
        return [room for room in range(len(self.storerooms)) if not self.is_locked(room)]

    def rooms_for(self, ingredient: str) -> list[int]:
        """The open storerooms in which this ingredient may be kept."""
        return [room for room in self.open_rooms if ingredient in self.storerooms[room]]

    def on_sale(self, item: str) -> int:
        return 0 if item in self.limits.sold_out else self.supply[item]

    def crate_size(self, ingredient: str) -> int:
        """How many of this ingredient one shopping trip brings."""
        return min(self.limits.buy_ingredients, self.on_sale(ingredient))

    def basket_size(self, spice: str) -> int:
        """How many spices one shopping trip brings, when they are as cheap or dear as this one."""
        cheap = spice in CHEAP_SPICES
        limit = self.rules.buy_cheap_spices if cheap else self.rules.buy_dear_spices
        on_sale = sum(map(self.on_sale, shelf_of(spice)))
        return min(limit + self.limits.extra_spices, on_sale)

    def needed(self, seat: int, room: int | None, only: int | None = None) -> Picks:
        """What `seat`'s dishes, or `only` one, still need and could get in one visit.

        `room` is a storeroom, or None for the greenhouse.
        """
        left = dict(self.spice_bag if room is None else self.storerooms[room])
        picks = []
        for index, dish in enumerate(self.boards[seat].dishes):
            missing = dish.missing_spices if room is None else dish.missing_ingredients
            if missing and dish.plate and only in (None, index) and not (dish.served or dish.fault):
                for item in missing:
                    if left.get(item):
                        left[item] -= 1
                        picks.append((index, item))
        return tuple(picks)

    def left_to_take(self, seat: int) -> TakeIngredients | TakeSpices | None:
        """The move that takes what `seat`'s dishes still need on the visit that is open."""
        if (station := self.visiting.get(seat)) is None:
            return None
        room = STOREROOMS.index(station) if station in STOREROOMS else None
        if not (picks := self.needed(seat, room)):
            return None
        return TakeSpices(picks) if room is None else TakeIngredients(room, picks)

    def can_put_right(self, dish: Dish) -> bool:
        """Whether it has an ingredient to give back, or began cooking without one in stock."""
        if not self.rules.forgiving:
            return False
        stocked = (room[item] for room in self.storerooms for item in dish.missing_ingredients)
        return bool(dish.wrong_ingredients) or (dish.fault == "cooked_too_soon" and any(stocked))

    def stations_wanted(self, seat: int) -> Iterator[str]:
        """Where `seat` could take a dish a step further; or, with none to work on, find one."""
        board, busy = self.boards[seat], False
        for dish in reversed(board.dishes):
            if dish.state == UNFINISHED and not dish.served:
                busy = True
                yield from self._stations_for(dish)
        if not busy and not 0 < self.goal.meals_each <= len(board.orders):
            yield from ["dining"] if any(self.tables) else ["reception"] if self.seatable else []

    def _stations_for(self, dish: Dish) -> Iterator[str]:
        if dish.plate is None:
            yield from ["sink"] if any(map(self.washable, self.dirty)) else []
            return
        if dish.cooking_left and not dish.missing_ingredients:
            yield "stove"
        for room, stock in enumerate(self.storerooms):
            if any(map(stock.get, dish.missing_ingredients)) and not self.is_locked(room):
                yield STOREROOMS[room]
        if any(map(self.spice_bag.get, dish.missing_spices)):
            yield "greenhouse"

    # What a move means when it leaves the choice open.

    def picks_meant(self, seat: int, move: TakeIngredients | TakeSpices) -> Picks:
        room = move.room if isinstance(move, TakeIngredients) else None
        return self.needed(seat, room) if move.picks is None else move.picks

    def newcomers_meant(self, move: ThrowOut) -> int:
        return self.seatable_after(len(move.tables)) if move.count is None else move.count

    def plate_meant(self, seat: int, move: TakePlate) -> str:
        asked = self.boards[seat].dishes[move.dish].recipe.plate
        return move.size or self.clean_plate_for(asked) or asked

    def split_meant(self, move: BuyIngredients) -> dict[int, int]:
        """How much of the crate goes to each storeroom that gets any."""
        if move.split:
            return {room: count for room, count in enumerate(move.split) if count}
        return {self.rooms_for(move.item)[0]: self.crate_size(move.item)}

    # The goal.

    @property
    def meals(self) -> int:
        """The patrons fed in the shifts that have ended."""
        return sum(len(board.fed) for board in self.boards)

    def targets(self) -> tuple[Target, ...]:
        """Each part of the goal. An order that is ready counts as a meal, but has not paid yet."""
        fed = [
            Counter(patron.card.kind for patron in board.fed)
            + Counter(order.patron.card.kind for order in board.orders if order.correct)
            for board in self.boards
        ]
        served = [self._served_this_shift(seat) for seat in range(self.players)]
        return self.goal.targets(self.coins, self.reputation, fed, served)

    def _served_this_shift(self, seat: int) -> int:
        orders = self.boards[seat].orders
        if self.report and self.report.shift == self.shift:
            orders = [check.order for check in self.report.checks if check.seat == seat]
        return sum(order.served and order.correct for order in orders)


class State(Game[Rules, Kitchen], ABC):
    """A position. The other files here read it and change it; players call `play` instead."""

    kitchen: Kitchen
    #: The top of each deck is the end of its list.
    patron_deck: list[Patron]
    award_deck: list[Card]
    event_deck: list[Card]
    office_deck: list[OfficeCard]

    #: In edition 1 a visit ended at once, a wrong ingredient went back to storeroom 1, and
    #: throwing out filled just the seats that it emptied.
    edition = 2

    tell = Game._tell

    def earn(self, coins: int, rule: str, seat: int | None = None, *, why: str) -> None:
        if coins:
            self.kitchen.coins += coins
            self.tell("earned", rule, seat, coins=coins, why=why)

    def spend(self, coins: int, rule: str, seat: int | None = None, *, why: str) -> None:
        if coins:
            self.kitchen.coins -= coins
            self.tell("spent", rule, seat, coins=coins, why=why)

    def seat_patron(self, table: int) -> None:
        self.kitchen.tables[table] = self.patron_deck.pop() if self.patron_deck else None
        self.kitchen.deck_size = len(self.patron_deck)

    def reveal_office_cards(self) -> None:
        while self.office_deck and len(self.kitchen.office) < OFFICE_CARDS_FACE_UP:
            self.kitchen.office.append(self.office_deck.pop())

    def add_timer(self, owner: int | None) -> Timer:
        spread = self.rules.timer_spread
        seconds = self.rules.timer_seconds - (spread and self.chance("sand").below(spread + 1))
        timer = Timer(len(self.kitchen.timers), owner, seconds * SECOND, runs_out=self.clock)
        self.kitchen.timers.append(timer)
        return timer

"""A game of Kitchen Rush: the kitchen, the face-down decks and the clock."""

from collections.abc import Iterable, Mapping, Sequence

from kitchen_core import game
from kitchen_core.game import SECOND, Move, Refusal, refuse
from kitchen_core.rush.rules import extras, labels, mistakes, offers, setup, shifts
from kitchen_core.rush.rules.cards import Patron
from kitchen_core.rush.rules.dishes import Board
from kitchen_core.rush.rules.goals import goal_for
from kitchen_core.rush.rules.knobs import Rules
from kitchen_core.rush.rules.moves import MOVE_TYPES, Action, KitchenMove
from kitchen_core.rush.rules.pieces import IN_THE_BOX, PLATES
from kitchen_core.rush.rules.state import SHIFT, Kitchen
from kitchen_core.rush.rules.timers import Timer
from kitchen_core.rush.words import WORDS, Count, Name


class Game(game.Game[Rules]):
    """Everybody cooks at once. The first shift is open from the start, at clock 0."""

    id = "rush"
    rules_type = Rules
    move_types = MOVE_TYPES
    words = WORDS
    player_counts = range(2, 5)
    cooperative = True
    realtime = True
    move_limit = 20_000

    def _set_up(self) -> None:
        rules = self.rules
        if rules.cards is not None:
            setup.check_deck(rules, self.players)
        self.kitchen = self._stock_the_kitchen()
        patrons = [Patron(*numbered) for numbered in enumerate(setup.patron_cards(rules))]
        # The top of each deck is the end of its list.
        self.patron_deck = self.chance("patrons").shuffled(patrons)
        self.award_deck = (
            self.chance("awards").shuffled(extras.AWARDS) if rules.has("awards") else []
        )
        self.event_deck = self.chance("events").shuffled(extras.EVENTS) if rules.events else []
        self.office_deck = self.chance("office").shuffled(setup.office_cards(rules))
        for table in range(setup.SEATED_AT_THE_START):
            self.seat_patron(table)
        self.reveal_office_cards()
        for seat in range(self.players):
            for nth in range(rules.timers_per_player):
                self.add_timer(owner=seat).on_strike = rules.mission == 2 and nth > 0
        if rules.has("temps"):
            self.add_timer(owner=None)
        shifts.prepare(self)

    def _stock_the_kitchen(self) -> Kitchen:
        rules, players = self.rules, self.players
        rooms, bag = setup.storerooms(rules, players), setup.spice_bag(rules, players)
        supply = dict(IN_THE_BOX)
        for stock in (*rooms, bag):
            for item, count in stock.items():
                supply[item] -= count
        clean, dirty = setup.plates(rules, players)
        return Kitchen(
            rules=rules,
            goal=goal_for(rules, players),
            limits=extras.limits_under(rules),
            boards=[Board() for _ in range(players)],
            tables=[None] * setup.tables(rules, players),
            storerooms=rooms,
            spice_bag=bag,
            supply=supply,
            clean=clean,
            dirty=dict.fromkeys(PLATES, 0) | dirty,
            coins=setup.starting_coins(rules),
        )

    # Moves.

    def to_act(self) -> Sequence[int]:
        return () if self.ending else range(self.players)

    def _candidates(self, seat: int) -> Iterable[Move]:
        return offers.candidates(self.kitchen, seat)

    def _objection(self, seat: int, move: Move) -> Refusal | None:
        assert isinstance(move, KitchenMove)
        kitchen = self.kitchen
        if not self.rules.has(move.rule):
            return refuse(move.rule, "not_yet", scenario=self.rules.first_scenario[move.rule])
        if move.phase != kitchen.phase:
            return refuse("shift_end", f"in_{kitchen.phase}")
        refusal = move.objection(kitchen, seat)
        if refusal is None and isinstance(move, Action):
            placement = move.placement(kitchen, seat)
            return placement if isinstance(placement, Refusal) else None
        return refusal

    def _apply(self, seat: int, move: Move) -> None:
        assert isinstance(move, KitchenMove)
        if isinstance(move, Action):
            self._place_timer(seat, move)
        move.apply(self, seat)

    def _place_timer(self, seat: int, action: Action) -> None:
        placement, station = action.placement(self.kitchen, seat), action.station
        assert not isinstance(placement, Refusal)
        timer, space = placement
        self.kitchen.place(timer, station, space)
        self.tell("placed", "timers", seat, timer=timer.id, station=station, space=space)

    def describe(self, seat: int, move: Move) -> str:
        return labels.label(self.kitchen, seat, move)

    def warning(self, seat: int, move: Move) -> Refusal | None:
        return None if self.why_not(seat, move) else mistakes.warning(self.kitchen, seat, move)

    # The clock.

    @property
    def running(self) -> bool:
        return self.kitchen.phase == SHIFT

    def next_moment(self) -> int:
        moment, now = self.kitchen.shift_end, self.clock
        for timer in self.kitchen.timers:
            if now < timer.runs_out < moment:
                moment = timer.runs_out
        return moment

    def _on_time(self) -> None:
        self.kitchen.clock = self.clock
        if self.clock >= self.kitchen.shift_end:
            shifts.close(self)

    def end_shift(self) -> None:
        """Let the clock run to the buzzer, and settle up. Between shifts it does nothing."""
        self.advance(self.kitchen.shift_end)

    # How it stands.

    def view(self, seat: int | None) -> Kitchen:
        return self.kitchen

    @property
    def coins(self) -> int:
        return self.kitchen.coins

    @property
    def reputation(self) -> int:
        return self.kitchen.reputation

    def scores(self) -> Sequence[float]:
        """The team's coins for every seat; or its meals, until there are coins."""
        return [self.coins if self.rules.has("earnings") else self.kitchen.meals] * self.players

    def winners(self) -> Sequence[int]:
        return list(range(self.players)) if self.ending == shifts.WON else []

    def resources(self) -> Mapping[str, float]:
        kitchen = self.kitchen
        return {
            "coins": kitchen.coins,
            "reputation": kitchen.reputation,
            "meals": kitchen.meals,
            "ingredients": sum(sum(room.values()) for room in kitchen.storerooms),
            "spices": sum(kitchen.spice_bag.values()),
            "clean plates": sum(kitchen.clean.values()),
        }

    # What the rules in `moves/` and `shifts.py` do to the game. Players call `play` instead.

    tell = game.Game._tell

    def earn(self, coins: int, rule: str, seat: int | None = None, *, why: str) -> None:
        if coins:
            self.kitchen.coins += coins
            self.tell("earned", rule, seat, coins=Count(coins), why=Name(why))

    def spend(self, coins: int, rule: str, seat: int | None = None, *, why: str) -> None:
        if coins:
            self.kitchen.coins -= coins
            self.tell("spent", rule, seat, coins=Count(coins), why=Name(why))

    def seat_patron(self, table: int) -> None:
        self.kitchen.tables[table] = self.patron_deck.pop() if self.patron_deck else None
        self.kitchen.deck_size = len(self.patron_deck)

    def reveal_office_cards(self) -> None:
        while self.office_deck and len(self.kitchen.office) < extras.OFFICE_CARDS_FACE_UP:
            self.kitchen.office.append(self.office_deck.pop())

    def add_timer(self, owner: int | None) -> Timer:
        spread = self.rules.timer_spread
        seconds = self.rules.timer_seconds - (spread and self.chance("sand").below(spread + 1))
        timer = Timer(len(self.kitchen.timers), owner, seconds * SECOND, runs_out=self.clock)
        self.kitchen.timers.append(timer)
        return timer

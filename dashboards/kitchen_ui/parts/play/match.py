"""A live game. It turns wall time into clock advances and bots' moves, and draws nothing."""

import time
from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import Any, Self

from kitchen_core import BadInput, Bot, Game, IllegalMove, Move, Turn
from kitchen_core.formats.replays import MAX_MOVES, Record
from kitchen_core.game import SECOND, Event
from kitchen_core.spec import GameSpec
from kitchen_core.table import Table
from kitchen_core.tutor.guide import Guide
from kitchen_core.words import language
from kitchen_ui.boards import board_for
from kitchen_ui.boards.base import Sight
from kitchen_ui.page.loan import Loan, become
from kitchen_ui.page.place import Place
from kitchen_ui.page.saved_game import PERSON, SavedGame
from kitchen_ui.words import WORDS

say = WORDS.under("play").say

SPEEDS = (0.5, 1.0, 2.0, 4.0, 8.0)
#: A wake-up this many seconds late means a sleeping laptop or a lost connection, not play.
_GRACE = 5.0


class Match:
    """`seats` names each seat's bot, or is `PERSON`. Several screens may share one match.

    `game` stays the same object whatever happens, since a notebook may hold it too.
    """

    def __init__(
        self,
        spec: GameSpec,
        game: Game[Any],
        seats: Sequence[str],
        now: Callable[[], float] = time.monotonic,
    ) -> None:
        self.spec = spec
        self.game = game
        self.seats: list[str] = []
        #: By seat, the names that are not the usual ones.
        self.given_names: dict[int, str] = {}
        self.speed = 1.0
        #: Hold the clock whenever a person has something to decide.
        self.waits = False
        #: Set in a game that is also the lesson.
        self.guide: Guide | None = None
        #: True once a move was taken back or made by the coach.
        self.helped = False
        #: True once two people have had seats at the same time.
        self.shared = False
        #: By language and seat, what each bot last said it was doing.
        self._doing: dict[str, dict[int, str]] = {language.current(): {}}
        #: Called after every change.
        self.listeners: list[Callable[[], None]] = []
        #: Set when the game belongs to a notebook.
        self.loan: Loan | None = None
        #: Counts the times that the game has been wound back.
        self.rewinds = 0
        self._board = board_for(spec.id)
        self._now = now
        self._has_run = False
        self._reading = False
        self._synced = now()
        self._bot_due: float | None = None
        self.reseat(seats)
        self.paused = game.realtime or not self.people

    @classmethod
    def of(cls, found: SavedGame, lent: Loan | None = None) -> Self:
        game = found.game() if lent is None else lent.brought_to(found.record)
        match = cls(Place.of(game).spec, game, found.seats)
        match.loan = lent
        match.helped, match.shared = found.helped, found.shared
        match.speed, match.waits = found.speed if found.speed in SPEEDS else 1.0, found.waits
        if found.guide is not None:
            match.guide = Guide(match.spec, game.rules, dict(found.guide))
        return match

    @property
    def people(self) -> list[int]:
        return [seat for seat, name in enumerate(self.seats) if name == PERSON]

    @property
    def started(self) -> bool:
        return self._has_run or bool(self.game.clock or self.game.history) or not self.paused

    @property
    def held(self) -> bool:
        """True while the clock waits for a person to think."""
        return self.waits and self.game.running and self._needs_a_person

    @property
    def _needs_a_person(self) -> bool:
        return any(self._board.needs_player(Sight(self.game, seat)) for seat in self.people)

    @property
    def names(self) -> list[str]:
        usual = self.game.seat_names[: self.game.players]
        return [self.given_names.get(seat, name) for seat, name in enumerate(usual)]

    @property
    def doing(self) -> dict[int, str]:
        """Once somebody has read it in a language, bots explain themselves in that one too."""
        return self._doing.setdefault(language.current(), {})

    @property
    def rate(self) -> float:
        """How fast the game's clock is running now."""
        stopped = self.paused or self._reading or self.held
        return self.speed if self.game.running and not stopped else 0

    def reseat(self, seats: Sequence[str]) -> None:
        if len(seats) != self.game.players:
            raise BadInput(say("seats", count=self.game.players))
        bots = [None if name == PERSON else self.spec.bot(name) for name in seats]
        self.seats = list(seats)
        self.shared |= len(self.people) > 1
        self._doing = {code: {} for code in self._doing}
        self._table = Table(self.game, bots, self._hear)
        self._table.move_limit = MAX_MOVES
        self._moved()

    def play(self, seat: int, move: Move) -> list[Event]:
        self.sync()
        was_running = self.game.running
        events = self._table.play(seat, move)
        # Starting the next shift or race is starting its clock.
        if self.game.running and not was_running:
            self.paused = False
        self._moved()
        return events

    def pause(self, paused: bool = True) -> None:
        self.sync()
        self.paused = paused
        self._has_run |= not paused
        self._tell()

    def wait_for_reader(self, reading: bool) -> None:
        """Hold the clock and the bots while the person has something to read."""
        if reading != self._reading:
            self._reading, self._synced = reading, self._now()

    def set_pace(self, speed: float, waits: bool) -> None:
        self.sync()
        self.speed, self.waits = speed, waits
        self._tell()

    def skip(self) -> None:
        """Jump to the next moment at which the game changes by itself, or to a bot's next move."""
        self.sync()
        if self.game.running:
            self._table.run_until(self.game.next_moment())
        else:
            self._table.move_one()
        self._moved()

    def skip_the_wait(self) -> None:
        """Run the clock until a person has something new to decide, or it stops."""
        self.skip()
        while self.game.running and not self._needs_a_person:
            self.skip()

    def take_back(self, seat: int | None) -> None:
        start = self.loan.start if self.loan else None
        become(self.game, Record.of(self.game).take_back(seat, start))
        self.helped = True
        self.rewinds += 1
        self.paused = self.game.realtime
        self.reseat(self.seats)

    def undone_by(self, seat: int) -> list[int]:
        """The other people who would lose a move if this seat took its last one back."""
        since = takewhile(lambda step: step.seat != seat, reversed(self.game.history))
        return sorted({step.seat for step in since} & set(self.people))

    def run_on(self, milliseconds: int) -> None:
        """Let the clock run while nothing happens, as it did on a page that was then closed."""
        game = self.game
        if game.running:
            game.advance(max(game.clock, min(game.clock + milliseconds, game.next_moment() - 1)))
            self.reseat(self.seats)

    def hold_bots(self, seconds: float) -> None:
        if self._bot_due is not None:
            self._bot_due += seconds

    def sync(self) -> None:
        """Catch up with the wall clock."""
        if self.loan and len(self.game.history) != self._moves_seen:
            # Another cell has played on.
            self.reseat(self.seats)
        game, due = self.game, self._due_after_sync()
        elapsed, self._synced = self._now() - self._synced, self._now()
        if due is None:
            return
        if game.running:
            before = len(game.events), self._table.next_change()
            target = game.clock + round(min(elapsed, due + _GRACE) * self.speed * SECOND)
            while self.rate and game.clock < target and len(game.history) < MAX_MOVES:
                self._table.run_until(min(target, self._table.next_change()))
            if len(game.events) != before[0] or game.clock >= before[1]:
                self._moved()
        elif elapsed >= due:
            if self._table.move_one():
                self._moved()
            else:
                self._bot_due = None

    def wake_in(self) -> float | None:
        """The seconds until something happens by itself; None if nothing will."""
        due = self._due_after_sync()
        return None if due is None else max(0.0, due - (self._now() - self._synced)) + 0.005

    def _due_after_sync(self) -> float | None:
        if self.paused or self._reading or self.game.over:
            return None
        if self.game.running:
            rate = self.rate
            return (self._table.next_change() - self.game.clock) / SECOND / rate if rate else None
        return None if self._bot_due is None else self._bot_due - self._synced

    def _moved(self) -> None:
        self._bot_due, self._moves_seen = None, len(self.game.history)
        if not self.game.running and any(self.seats[s] != PERSON for s in self.game.to_act()):
            self._bot_due = self._now() + self._board.rest(Sight(self.game)) / self.speed
        self._tell()

    def _hear(self, bot: Bot, turn: Turn, move: Move) -> None:
        if refusal := turn.why_not(move):
            facts = {"bot": self.seats[turn.seat], "move": repr(move)[:80]}
            why = turn.phrase(refusal)
            raise IllegalMove(say("bot_refused", why=why, **facts), refusal.rule)
        # A rival's reasons could give its hidden cards away.
        for code in () if self.game.has_secrets else self._doing:
            with language.speaking(code):
                self.doing[turn.seat] = bot.explain(turn, move)

    def _tell(self) -> None:
        for listener in list(self.listeners):
            listener()

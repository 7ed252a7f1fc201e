"""A game with bots in some seats, and the order in which they get to move."""

from collections.abc import Callable, Generator, Iterator, Sequence
from typing import Any, TypeVar

from kitchen_core.bots import Bot, Heeding, Turn, fit_for
from kitchen_core.chance import Stream
from kitchen_core.game import Event, Game, Move

T = TypeVar("T")
#: Called with the bot, its turn and its move, just before the move is made.
Watcher = Callable[[Bot, Turn, Move], None]

_NEVER = 2**62


class Table:
    """Seats bots at a game. A seat given as None belongs to a person."""

    def __init__(
        self, game: Game[Any], bots: Sequence[type[Bot] | None], watcher: Watcher | None = None
    ) -> None:
        self.game = game
        self.watcher = watcher
        self.move_limit = game.move_limit
        self.people = frozenset(seat for seat, bot in enumerate(bots) if bot is None)
        self.bots = {
            seat: bot(Stream(game.seed, f"bot {seat} from move {len(game.history)}"))
            for seat, bot in enumerate(bots)
            if bot is not None
        }
        for seat, bot in self.bots.items():
            bot.people = self.people
            self.bots[seat] = fit_for(game, bot)
        # When each bot next looks at the board. One that is missing waits for a change.
        self._due: dict[int, int] = {}
        self._wake()

    def play(self, seat: int, move: Move) -> list[Event]:
        """Make a person's move."""
        events = self.game.play(seat, move)
        self._wake()
        return events

    def leave(self, seat: int) -> None:
        """Take a bot out, so that its seat makes no more moves."""
        del self.bots[seat]
        self._due.pop(seat, None)

    def play_out(self) -> None:
        """Let the bots play until the game ends, is cut off, or waits for a person."""
        game = self.game
        if not (game.realtime or self.people or self.watcher):
            self._play_bots_alone()
        while not game.ending and len(game.history) < self.move_limit:
            if game.realtime and game.running:
                self.run_until(_NEVER)
            elif not self.move_one():
                return

    def play_in_slices(self, moves: int, until: int) -> Iterator[None]:
        """`play_out` with a pause after every so many moves. No slice begins past move `until`."""
        game, made = self.game, -1
        while not game.ending and made < len(game.history) < until:
            made = len(game.history)
            self.move_limit = made + moves
            self.play_out()
            yield

    def move_one(self) -> bool:
        """While no clock runs: let one bot move. False if none can."""
        for seat in self.game.to_act():
            if seat in self.bots and self._ask(seat):
                if self.game.realtime:
                    self._due.clear()
                    self._wake()
                return True
        return False

    def next_change(self) -> int:
        """While the clock runs: when a bot next looks up, or the game changes by itself."""
        return min([self.game.next_moment(), *self._due.values()])

    def run_until(self, clock: int) -> None:
        """Run the clock, with each bot moving when its time comes."""
        game = self.game
        while game.running and len(game.history) < self.move_limit:
            moment = game.next_moment()
            change = min([moment, *self._due.values()])
            game.advance(min(change, clock))
            if change > clock:
                return
            changed = change == moment
            for seat, bot in self.bots.items():
                if self._due.get(seat) == change and game.running:
                    del self._due[seat]
                    changed |= seat in game.to_act() and self._ask(seat)
                    # A ban may lapse with time alone, so a bot that it held back looks again.
                    changed |= isinstance(bot, Heeding) and bot.held_back
            if changed:
                self._wake()

    def _play_bots_alone(self) -> None:
        """What `move_one` would do again and again, in the one case that bulk runs need quick."""
        game, bots = self.game, self.bots
        for _ in range(self.move_limit - len(game.history)):
            seats = game.to_act()
            if not seats:
                return
            seat = seats[0]
            move = bots[seat].choose(Turn(game, seat))
            if move is None:
                return
            game.play(seat, move)

    def _ask(self, seat: int) -> bool:
        bot, turn = self.bots[seat], Turn(self.game, seat)
        move = bot.choose(turn)
        if move is None:
            return False
        if self.people and move.for_table and not self.people.isdisjoint(self.game.to_act()):
            return False
        if self.watcher:
            self.watcher(bot, turn, move)
        self.game.play(seat, move)
        return True

    def _wake(self) -> None:
        game = self.game
        if not game.running:
            self._due.clear()
            return
        for seat, bot in self.bots.items():
            if seat not in self._due:
                self._due[seat] = game.clock + max(1, bot.pause(Turn(game, seat)))


def finish(work: Generator[None, None, T] | Iterator[None]) -> T:
    """Run a pausing piece of work to its end."""
    try:
        while True:
            next(work)
    except StopIteration as stop:
        return stop.value  # type: ignore[no-any-return]

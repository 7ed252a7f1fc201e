"""One try at a drill, played through the real engine."""

from collections.abc import Sequence
from typing import Literal, Self

from kitchen_core.game import Event, Move, Refusal
from kitchen_core.table import Table
from kitchen_core.teaching import Drill, Script, Wait

MOST_STARS = 3
#: Rivals that never hand the turn back are cut off here.
_MOST_RIVAL_MOVES = 500


class Attempt:
    """The drill is judged after every move, the rivals' too, and after every wait."""

    def __init__(self, drill: Drill) -> None:
        self.drill = drill
        self.game = game = drill.position()
        self.outcome: Literal["open", "passed", "failed"] = "open"
        #: The learner's moves and waits so far.
        self.steps: list[Move | Wait] = []
        #: The moves that the rules refused.
        self.slips: list[Refusal] = []
        #: What the rules had against the legal moves that were made.
        self.warnings: list[Refusal] = []
        seats = [None if seat == drill.seat else drill.rivals for seat in range(game.players)]
        self._table = Table(game, seats)
        self._first_event = len(game.events)
        self._rivals_done = False
        self._rival_moves = 0
        self._left = 0, drill.solution

    @property
    def events(self) -> list[Event]:
        """What has happened since the drill began."""
        return self.game.events[self._first_event :]

    @property
    def moves(self) -> int:
        return sum(isinstance(step, Move) for step in self.steps)

    @property
    def over_par(self) -> bool:
        return self.drill.counts_moves and self.moves > self.drill.par

    @property
    def rivals_due(self) -> bool:
        """True while a rival may have a move to make. Against the clock they move in a wait."""
        return (
            self.outcome == "open"
            and not (self._rivals_done or self.game.running)
            and any(seat in self._table.bots for seat in self.game.to_act())
        )

    def stars(self, helped: bool = False) -> int:
        """A slip, going over par and taking help each cost one. A pass earns at least one."""
        if self.outcome != "passed":
            return 0
        return max(1, MOST_STARS - bool(self.slips) - self.over_par - helped)

    def price(self) -> tuple[float, float] | None:
        """The learner's score and the solution's, where the solution comes out ahead."""
        drill, seat = self.drill, self.drill.seat
        best = Attempt(drill).run(drill.solution).game
        if drill.aftermath is not None and not best.over:
            drill.aftermath(best)
        mine, its = self.game.scores()[seat], best.scores()[seat]
        ahead = best.standings()[seat] > self.game.standings()[seat]
        return (mine, its) if ahead and mine != its else None

    def take(self, step: Move | Wait) -> Refusal | None:
        """Make the learner's move, or wait. A refused move changes nothing but `slips`."""
        self.let_rivals_play()
        if self.outcome != "open":
            return None
        game, seat = self.game, self.drill.seat
        if isinstance(step, Wait):
            if not game.running:
                return None
            self._table.run_until(game.next_moment())
        elif refusal := game.why_not(seat, step):
            self.slips.append(refusal)
            return refusal
        else:
            if warning := game.warning(seat, step):
                self.warnings.append(warning)
            self._table.play(seat, step)
        self.steps.append(step)
        self._rivals_done, self._rival_moves = False, 0
        self._judge()
        return None

    def move_rival(self) -> None:
        """Let one rival move, so that a screen can show each move in turn."""
        if self.rivals_due:
            self._rival_moves += 1
            self._rivals_done = self._rival_moves > _MOST_RIVAL_MOVES or not self._table.move_one()
            self._judge()

    def let_rivals_play(self) -> None:
        while self.rivals_due:
            self.move_rival()

    def demonstrate(self) -> None:
        """Make the next move, a rival's or the solution's, for someone who is watching."""
        if self.rivals_due:
            self.move_rival()
        elif (step := self.next_step()) is not None:
            self.take(step)

    def run(self, script: Script) -> Self:
        for step in script:
            self.take(step)
        self.let_rivals_play()
        return self

    def next_step(self) -> Move | Wait | None:
        """The step of the solution to point at; None if the learner has gone another way."""
        if self.outcome != "open" or self.rivals_due:
            return None
        if not (left := self._left_to_do()):
            return None
        if isinstance(left[0], Wait):
            return left[0] if self.game.running else None
        return None if self.game.why_not(self.drill.seat, left[0]) else left[0]

    def _left_to_do(self) -> Script:
        """The solution, less the steps that were made or that a like move has done as well."""
        if self._left[0] != len(self.steps):
            left = list(self.drill.solution)
            for step in self.steps:
                if step in left:
                    left.remove(step)
                elif left and type(step) is type(left[0]) and self._passes_with(left[1:]):
                    del left[0]
            self._left = len(self.steps), tuple(left)
        return self._left[1]

    def _passes_with(self, rest: Sequence[Move | Wait]) -> bool:
        return Attempt(self.drill).run((*self.steps, *rest)).outcome == "passed"

    def _judge(self) -> None:
        drill, game = self.drill, self.game
        stuck = not (game.running or self.rivals_due or drill.seat in game.to_act())
        if drill.success(game):
            self.outcome = "passed"
        elif stuck or (drill.failure is not None and drill.failure(game)):
            self.outcome = "failed"
            if drill.aftermath is not None and not game.over:
                drill.aftermath(game)

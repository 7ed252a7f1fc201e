"""Many games of one rule set."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any, Unpack

from kitchen_core.formats.replays import Record
from kitchen_core.lab.experiment import Experiment
from kitchen_core.lab.options import Options, number
from kitchen_core.lab.stats import Estimate
from kitchen_core.lab.variants import Playable
from kitchen_core.lab.words import WORDS
from kitchen_core.lab.workers import Job
from kitchen_core.words import capital

say = WORDS.under("simulation").say


class Simulation(Experiment):
    """Bots keep their seats unless `rotate` is on; then lists follow the line-up instead."""

    verb = "simulate"
    usual_games = 200
    rotates = False
    takes_all_metrics = True

    def __init__(
        self, rules: Playable, *, guess: float | None = None, **options: Unpack[Options]
    ) -> None:
        super().__init__(rules, **options)
        limits = (0, 1) if self.measure.share else ()
        self.guess = None if guess is None else number("guess", guess, *limits)
        tallies = self.spec.tallies if self.takes_all_metrics else {}
        self.totals = self._part(self.spec.title, tallies=tallies)
        self.planned = self._games_for(self.asked)

    @property
    def title(self) -> str:
        return say("title", game=self.spec.title, measure=self.measure.label)

    @property
    def games(self) -> int:
        return self.totals.games

    @property
    def unfinished(self) -> int:
        return self.totals.unfinished

    @property
    def moves(self) -> int:
        return self.totals.moves

    @property
    def wins(self) -> list[Estimate]:
        return self.totals.wins

    @property
    def scores(self) -> list[Estimate]:
        return self.totals.scores

    @property
    def endings(self) -> Counter[str]:
        return self.totals.endings

    def estimate(self, name: str | None = None) -> Estimate:
        """The average of a measure; by default, of the one that was asked for."""
        return self.totals.estimate(name or self.measure.name)

    def tally(self, name: str) -> dict[str, Estimate]:
        return self.totals.tally(name)

    def replay(self, number: int = 0) -> Record:
        return self.totals.replay(number)

    def first_game(self) -> Record:
        """The record of the first game, even before the run."""
        return self.match.record(self._deal(0))

    def to_data(self) -> dict[str, Any]:
        """What `kitchen simulate --json` prints. With no finished game, averages are None."""
        return {
            "game": self.spec.id,
            "games": self.games,
            "bots": self.totals.bots,
            "win_rate": [win.value if win.known else None for win in self.wins],
            "win_interval": [[win.low, win.high] if win.known else [0, 1] for win in self.wins],
            "mean_score": [score.value if score.known else None for score in self.scores],
            "unfinished": self.unfinished,
            "moves": self.moves,
            "seconds": self.seconds,
            "players": self.players,
            "seed": self.seed,
            "endings": dict(self.endings),
        }

    def _stages(self) -> Iterator[Iterable[Job]]:
        yield self._side_by_side(self.parts, self.asked)

    def _finding(self) -> str:
        found = self.estimate()
        if not found.known:
            return WORDS.say("experiment.no_value", measure=self.measure.label)
        finding = say(
            "finding",
            measure=capital(self.measure.label),
            value=found.show(found.value),
            span=found.span,
            games=found.games,
            bots=self.match.line_up,
        )
        if self.guess is None:
            return finding
        return " ".join([finding, found.on_guess(self.guess, found.show(self.guess))])

    def _arguments(self) -> list[str]:
        return [] if self.guess is None else [f"guess={self.guess:g}"]


class PlainSimulation(Simulation):
    """Wins, scores and endings alone. Some of a game's own metrics cost as much as playing it."""

    takes_all_metrics = False


def simulate(
    rules: Playable, *, guess: float | None = None, **options: Unpack[Options]
) -> Simulation:
    """Let bots play many games, and total them."""
    return Simulation(rules, guess=guess, **options).run()


def metrics(rules: Playable) -> dict[str, str]:
    """The names that `measure` takes in this game, each with what it means."""
    return {name: each.help for name, each in Simulation(rules).known_measures.items()}

"""Bot games for a lesson: planned by a generator, and played a slice at a time."""

from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from time import perf_counter
from typing import Any

from kitchen_core import Game, Rules
from kitchen_core.lab import Loophole, Review, Simulation
from kitchen_ui.curriculum.findings import Findings
from kitchen_ui.curriculum.words import SHARED

say = SHARED.under("studies").say

#: A review and a search for a loophole keep to budgets of their own, so they are never cut short.
Games = Simulation | Review | Loophole
#: A study yields the games that it needs, and is resumed once they have been played.
Study = Generator[Sequence[Games], None, Findings]

#: After this much play a study reports on the games that it has, so that no class waits.
PATIENCE_SECONDS = 11.0
#: The fewest that give an interval when each deal is played from two seats.
FEWEST_GAMES = 4
_SLICE_SECONDS = 0.04
#: Each pair has its own game to review, and a class may share one server.
_REVIEW_EFFORT = 0.15
_SEARCH_SECONDS, _CHECK_GAMES = 15, 200


@dataclass(frozen=True)
class Bench:
    """Makes a study's simulations, none of them longer than `most_games`."""

    most_games: int | None = None

    def simulate(
        self,
        rules: Rules,
        players: int,
        bots: str | tuple[str, ...],
        games: int,
        *also: Callable[[Any], float | None],
        seed: int = 0,
    ) -> Simulation:
        """A simulation, perhaps not yet played. Different bots take turns at each seat."""
        games = max(FEWEST_GAMES, min(games, self.most_games or games))
        return _shared_simulation(rules, players, bots, games, also, seed)

    def review(self, game: Game[Any], seat: int) -> Review:
        return Review(game, seat, _REVIEW_EFFORT if self.most_games is None else 0.01)

    def loophole(self, rules: Rules, players: int) -> Loophole:
        return _shared_search(rules, players, _SEARCH_SECONDS if self.most_games is None else 1)


@lru_cache(maxsize=32)
def _shared_search(rules: Rules, players: int, seconds: float) -> Loophole:
    return Loophole(rules, players=players, seconds=seconds, games=_CHECK_GAMES, workers=1)


# The same question has the same answer for everyone, so a class on one server plays it once.
@lru_cache(maxsize=96)
def _shared_simulation(
    rules: Rules, players: int, bots: Any, games: int, also: tuple[Any, ...], seed: int
) -> Simulation:
    return Simulation(
        rules, players=players, bots=bots, games=games, also=also, seed=seed, rotate=True, workers=1
    )


class Run:
    """A study in progress."""

    def __init__(self, study: Study, patience: float = PATIENCE_SECONDS) -> None:
        self.findings: Findings | None = None
        self._study = study
        self._patience = patience
        self._simulations: Sequence[Games] = ()
        self._seconds = 0.0
        self._cut_short = False
        self._resume()

    @property
    def played(self) -> int:
        return sum(each.played for each in self._simulations)

    @property
    def progress(self) -> float:
        if own := [each for each in self._simulations if not isinstance(each, Simulation)]:
            return min(each.progress for each in own)
        planned = sum(each.planned for each in self._simulations if isinstance(each, Simulation))
        return min(1.0, max(self.played / max(1, planned), self._seconds / max(self._patience, 1)))

    def step(self, seconds: float = 0.2) -> bool:
        """Play for about this long. True while there is more to do."""
        until = self._seconds + seconds
        while self.findings is None and self._seconds < until:
            waiting = [each for each in self._simulations if not each.done]
            if self._seconds >= self._patience:
                cut = [e for e in waiting if isinstance(e, Simulation) and e.played >= FEWEST_GAMES]
                self._cut_short |= bool(cut)
                waiting = [each for each in waiting if each not in cut]
            if not waiting:
                self._resume()
                continue
            start = perf_counter()
            min(waiting, key=lambda each: each.played).step(min(seconds, _SLICE_SECONDS))
            self._seconds += perf_counter() - start
        return self.findings is None

    def finish(self) -> Findings:
        while self.findings is None:
            self.step()
        return self.findings

    def _resume(self) -> None:
        try:
            self._simulations = next(self._study)
        except StopIteration as stop:
            self.findings = stop.value
            if self._cut_short:
                stop.value.sentences.append(say("cut_short"))

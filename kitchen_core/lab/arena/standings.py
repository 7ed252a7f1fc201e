"""What is known so far about each bot of an arena."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from math import isfinite
from statistics import fmean
from typing import Any

from kitchen_core.lab.arena.entrants import Entry
from kitchen_core.lab.arena.forfeits import Fault
from kitchen_core.lab.arena.heats import Deal, Pair, Result
from kitchen_core.lab.arena.ratings import ratings
from kitchen_core.lab.stats import Estimate, Mean
from kitchen_core.lab.words import WORDS

say = WORDS.under("arena").say


@dataclass(frozen=True)
class Standing:
    #: From 1. Bots with the same rating share a place.
    place: int
    name: str
    rating: Estimate
    #: The share of its finished games that it won.
    wins: Estimate
    games: int
    forfeits: int
    #: Its commonest fault, and what `Arena.replay` needs to show the first such game.
    fault: Fault | None
    fault_game: tuple[str, str, int] | None
    #: Which class played, where its file has several.
    note: str

    def to_data(self) -> dict[str, Any]:
        fault = self.fault and {**asdict(self.fault), "game": self.fault_game}
        return {
            "place": self.place,
            "name": self.name,
            **_cells(self.rating, "rating", "low", "high"),
            **_cells(self.wins, "wins", "wins_low", "wins_high"),
            "games": self.games,
            "forfeits": self.forfeits,
            "fault": fault,
            "note": self.note,
        }


def _cells(found: Estimate, *names: str) -> dict[str, float | None]:
    numbers = found.value, found.low, found.high
    return {name: n if isfinite(n) else None for name, n in zip(names, numbers, strict=True)}


class _Tally:
    def __init__(self, entry: Entry) -> None:
        self.entry, self.games, self.picked = entry, 0, ""
        self.wins, self.points = Mean(share=True), Mean(share=True)
        self.met = Counter[str]()
        #: Faults of one cause at one line count as one kind.
        self.kinds = Counter[tuple[str, int]]()
        self.firsts: dict[tuple[str, int], tuple[Fault, tuple[str, str, int]]] = {}


class Scoreboard:
    """Each deal is one observation. Points are wins, with half for a game that nobody won."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._tallies = {entry.name: _Tally(entry) for entry in entries}
        #: What each team made of each deal.
        self._merits: dict[int, dict[str, tuple[float, ...]]] = {}
        self._standings: list[Standing] | None = None

    def add(self, deal: Deal, first_number: int) -> None:
        self._standings = None
        for name in dict.fromkeys(deal.pair):
            self._tallies[name].games += len(deal.results)
            self._tallies[name].picked = deal.picked[name]
        for number, result in enumerate(deal.results, first_number):
            for fault in result.faults:
                tally, kind = self._tallies[fault.bot], (fault.cause, fault.line)
                tally.kinds[kind] += 1
                if kind not in tally.firsts:
                    tally.firsts[kind] = fault.with_source(tally.entry), (*deal.pair, number)
        if finished := [result for result in deal.results if result.outcome.ending]:
            self._add_finished(deal.pair, finished)

    def _add_finished(self, pair: Pair, results: Sequence[Result]) -> None:
        one, other = pair
        first = fmean(result.outcome.wins[0] for result in results)
        self._tallies[one].wins.add(first, len(results))
        if one == other:
            self._merits.setdefault(results[0].outcome.seed, {})[one] = results[0].merit
            return
        rest = fmean(sum(result.outcome.wins[1:]) for result in results)
        self._tallies[other].wins.add(rest, len(results))
        for name, rival, lead in (one, other, first - rest), (other, one, rest - first):
            self._tallies[name].points.add(0.5 + lead / 2, len(results))
            self._tallies[name].met[rival] += len(results)

    @property
    def standings(self) -> list[Standing]:
        if self._standings is None:
            self._standings = self._ranked()
        return self._standings

    def _ranked(self) -> list[Standing]:
        tallies = self._tallies
        points = {name: tally.points for name, tally in tallies.items()}
        met = {name: tally.met for name, tally in tallies.items()}
        if self._merits:
            points, met = _teams_compared(list(tallies), self._merits)
        rated = ratings({name: mean.estimate() for name, mean in points.items()}, met)
        values = {name: found.value if found.known else -1e9 for name, found in rated.items()}
        standings = []
        for name in sorted(tallies, key=lambda name: (-values[name], -points[name].mean)):
            tally = tallies[name]
            commonest = [tally.firsts[kind] for kind, _ in tally.kinds.most_common(1)]
            fault, game = commonest[0] if commonest else (None, None)
            standings.append(
                Standing(
                    1 + sum(value > values[name] for value in values.values()),
                    name,
                    rated[name],
                    tally.wins.estimate(),
                    tally.games,
                    tally.kinds.total(),
                    fault,
                    game,
                    tally.picked and say("picked", name=tally.picked),
                )
            )
        return standings


def _teams_compared(
    names: Sequence[str], merits: Mapping[int, Mapping[str, tuple[float, ...]]]
) -> tuple[dict[str, Mean], dict[str, Counter[str]]]:
    """Teams never meet, so one beats another by doing better on the same deal."""
    points = {name: Mean(share=True) for name in names}
    met = {name: Counter[str]() for name in names}
    for deal in merits.values():
        for name, own in deal.items():
            if rivals := {other: merit for other, merit in deal.items() if other != name}:
                points[name].add(fmean((own > m) + (own == m) / 2 for m in rivals.values()))
                met[name].update(rivals.keys())
    return points, met

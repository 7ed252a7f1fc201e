"""Bots against each other: strategy against strategy, or a ladder from weak to strong."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, permutations
from typing import Any, Unpack

from kitchen_core.bots import Bot
from kitchen_core.errors import BadInput
from kitchen_core.lab import stats
from kitchen_core.lab.experiment import Experiment
from kitchen_core.lab.match import line_up
from kitchen_core.lab.measures import measures_of
from kitchen_core.lab.options import Options
from kitchen_core.lab.source import literal
from kitchen_core.lab.stats import Estimate
from kitchen_core.lab.totals import Totals
from kitchen_core.lab.variants import Playable
from kitchen_core.lab.workers import Job

Entrant = str | type[Bot]
MAX_ENTRANTS = 12


class Contests(Experiment):
    """An experiment in which bots meet. In a co-operative game each plays as a whole team."""

    @property
    def rivals(self) -> bool:
        return self.players > 1 and not self.spec.game.cooperative

    @property
    def even_share(self) -> float:
        """What one bot would win against equals."""
        return 1 / self.players

    def _meeting(self, one: Entrant, others: Entrant) -> Totals:
        """One bot against a table of another, playing each deal from every seat."""
        names, bots = line_up(self.variant, [one] + [others] * (self.players - 1), self.players)
        label = names[0] if one == others else f"{names[0]} against {names[-1]}"
        for part in self.parts:
            if part.label == label and part.match.bots == bots:
                return part
        known = measures_of(self.spec, self.players, f"{names[0]} bot")
        measures = {"win": known["win"], "score": known["score"], self.measure.name: self.measure}
        return self._part(
            label, names=names, bots=bots, rotate=True, measures=tuple(measures.values())
        )

    def _round_robin(self, entrants: Sequence[Entrant]) -> dict[tuple[str, str], Totals]:
        pairs: Iterable[tuple[Entrant, Entrant]] = zip(entrants, entrants, strict=True)
        if self.rivals:
            pairs = (combinations if self.players == 2 else permutations)(entrants, 2)
        meetings = [self._meeting(*pair) for pair in pairs]
        return {(part.bots[0], part.bots[-1]): part for part in meetings}

    def _crosstable(
        self, meetings: dict[tuple[str, str], Totals]
    ) -> dict[tuple[str, str], Estimate]:
        table = {pair: part.wins[0] for pair, part in meetings.items()}
        if self.rivals and self.players == 2:
            table |= {(other, one): part.wins[1] for (one, other), part in meetings.items()}
        return table

    def _verdict(self, table: dict[tuple[str, str], Estimate]) -> str:
        """Whether one strategy is plainly the best."""
        names = list(dict.fromkeys(one for one, _ in table))
        for name in names:
            own = {other: found for (one, other), found in table.items() if one == name}
            if self.rivals and all(found.low > self.even_share for found in own.values()):
                closest = min(own, key=lambda other: own[other].value)
                return (
                    f"{name} beats every other bot here: even against {closest} it wins "
                    f"{own[closest]}, where {self.even_share:.0%} would be even."
                )
            rest = [found for (one, _), found in table.items() if one != name]
            if not self.rivals and all(own[name].low > found.high for found in rest):
                return f"{name} does best, with {own[name]}."
        return "No bot beats all the others by more than the margin of error."


class Tournament(Contests):
    """`games` is the number for each meeting."""

    verb = "tournament"
    usual_games = 100

    def __init__(
        self, rules: Playable, entrants: Sequence[Entrant] = (), **options: Unpack[Options]
    ) -> None:
        if options.get("bots"):
            raise BadInput("List a tournament's bots after the rules: tournament(base, [a, b]).")
        super().__init__(rules, **options)
        self._options["bots"] = None
        listed = [entrants] if isinstance(entrants, str | type) else entrants
        self.entrants: list[Entrant] = list(
            dict.fromkeys(listed or self.spec.strategies or ("random", "novice", "expert"))
        )
        if not 2 <= len(self.entrants) <= MAX_ENTRANTS:
            raise BadInput(f"A tournament needs from 2 to {MAX_ENTRANTS} different bots.")
        self.names = [line_up(self.variant, each, self.players)[0][0] for each in self.entrants]
        if len(set(self.names)) < len(self.names):
            raise BadInput("Two of these bots have the same name. Rename one.")
        self.meetings = self._round_robin(self.entrants)
        self.planned = sum(self._games_for(self.asked, part.match) for part in self.parts)

    @property
    def title(self) -> str:
        return f"{self.spec.title}: bot against bot"

    @property
    def results(self) -> dict[tuple[str, str], Estimate]:
        """The first bot's win rate against the second; a team's, under its name twice."""
        if not self.rivals:
            return {pair: part.estimate(self.measure.name) for pair, part in self.meetings.items()}
        return self._crosstable(self.meetings)

    def summary_rows(self) -> list[dict[str, Any]]:
        return [
            {"bot": one, "against": other if self.rivals else None, **stats.row(found)}
            for (one, other), found in self.results.items()
        ]

    def _stages(self) -> Iterator[Iterable[Job]]:
        yield self._side_by_side(self.parts, self.asked)

    def _finding(self) -> str:
        games = max(part.games for part in self.parts)
        each = "a meeting, seats rotated" if self.rivals else "each"
        return f"{self._verdict(self.results)} They played {games:,} games {each}."

    def _arguments(self) -> list[str]:
        return [literal(self.entrants)]


def tournament(
    rules: Playable, entrants: Sequence[Entrant] = (), **options: Unpack[Options]
) -> Tournament:
    """Set each bot against each other one. By default, the game's strategy bots."""
    return Tournament(rules, entrants, **options).run()

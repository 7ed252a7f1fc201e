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
from kitchen_core.lab.words import WORDS
from kitchen_core.lab.workers import Job

say = WORDS.under("contests").say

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
        label = names[0] if one == others else say("meeting", one=names[0], others=names[-1])
        for part in self.parts:
            if part.label == label and part.match.bots == bots:
                return part
        known = measures_of(self.spec, self.players, bot=names[0])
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

    def _head_to_head(
        self, meetings: dict[tuple[str, str], Totals]
    ) -> dict[tuple[str, str], Estimate]:
        rates = {pair: part.wins[0] for pair, part in meetings.items()}
        if self.rivals and self.players == 2:
            rates |= {(other, one): part.wins[1] for (one, other), part in meetings.items()}
        return rates

    def _verdict(self, rates: dict[tuple[str, str], Estimate]) -> str:
        """Whether one strategy is plainly the best."""
        names = list(dict.fromkeys(one for one, _ in rates))
        for name in names:
            own = {other: found for (one, other), found in rates.items() if one == name}
            if self.rivals and all(found.low > self.even_share for found in own.values()):
                closest = min(own, key=lambda other: own[other].value)
                return say(
                    "beats_all",
                    name=name,
                    closest=closest,
                    found=own[closest],
                    even=self.even_share,
                )
            rest = [found for (one, _), found in rates.items() if one != name]
            if not self.rivals and all(own[name].low > found.high for found in rest):
                return say("best_team", name=name, found=own[name])
        return say("no_winner")


class Tournament(Contests):
    """`games` is the number for each meeting."""

    verb = "tournament"
    usual_games = 100

    def __init__(
        self, rules: Playable, entrants: Sequence[Entrant] = (), **options: Unpack[Options]
    ) -> None:
        if options.get("bots"):
            raise BadInput(WORDS.say("errors.tournament.bots_option"))
        super().__init__(rules, **options)
        self.options["bots"] = None
        listed = [entrants] if isinstance(entrants, str | type) else entrants
        self.entrants: list[Entrant] = list(
            dict.fromkeys(listed or self.spec.strategies or ("random", "novice", "expert"))
        )
        if not 2 <= len(self.entrants) <= MAX_ENTRANTS:
            raise BadInput(WORDS.say("errors.tournament.how_many_bots", most=MAX_ENTRANTS))
        self.names = [line_up(self.variant, each, self.players)[0][0] for each in self.entrants]
        if len(set(self.names)) < len(self.names):
            raise BadInput(WORDS.say("errors.tournament.same_name"))
        self.meetings = self._round_robin(self.entrants)
        self.planned = sum(self._games_for(self.asked, part.match) for part in self.parts)

    @property
    def title(self) -> str:
        return say("title", game=self.spec.title)

    @property
    def results(self) -> dict[tuple[str, str], Estimate]:
        """The first bot's win rate against the second; a team's, under its name twice."""
        if not self.rivals:
            return {pair: part.estimate(self.measure.name) for pair, part in self.meetings.items()}
        return self._head_to_head(self.meetings)

    def summary_rows(self) -> list[dict[str, Any]]:
        return [
            {"bot": one, "against": other if self.rivals else None, **stats.row(found)}
            for (one, other), found in self.results.items()
        ]

    def _stages(self) -> Iterator[Iterable[Job]]:
        yield self._side_by_side(self.parts, self.asked)

    def _finding(self) -> str:
        games = max(part.games for part in self.parts)
        played = say("rivals_played" if self.rivals else "teams_played", games=games)
        return " ".join([self._verdict(self.results), played])

    def _arguments(self) -> list[str]:
        return [literal(self.entrants)]


def tournament(
    rules: Playable, entrants: Sequence[Entrant] = (), **options: Unpack[Options]
) -> Tournament:
    """Set each bot against each other one. By default, the game's strategy bots."""
    return Tournament(rules, entrants, **options).run()

"""Bots against each other: strategy against strategy, or a ladder from weak to strong."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from itertools import combinations, count, permutations
from os import PathLike
from typing import Any, TypeVar, Unpack

from kitchen_core.bots import Bot
from kitchen_core.errors import BadInput
from kitchen_core.lab import stats
from kitchen_core.lab.experiment import Experiment
from kitchen_core.lab.match import line_up
from kitchen_core.lab.measures import Measure, measures_of
from kitchen_core.lab.options import Options
from kitchen_core.lab.source import literal
from kitchen_core.lab.stats import Estimate
from kitchen_core.lab.totals import Totals
from kitchen_core.lab.variants import Playable
from kitchen_core.lab.words import WORDS
from kitchen_core.lab.workers import Job

say = WORDS.under("contests").say

Entrant = str | type[Bot]
T = TypeVar("T")
MAX_ENTRANTS = 300


class Contests(Experiment):
    """An experiment in which bots meet. In a co-operative game each plays as a whole team."""

    @property
    def even_share(self) -> float:
        """What one bot would win against equals."""
        return 1 / self.players

    @cached_property
    def _met(self) -> dict[tuple[str, tuple[type[Bot], ...]], Totals]:
        return {}

    def _meeting(self, one: Entrant, others: Entrant, called: Sequence[str] = ()) -> Totals:
        """One bot against a table of another, playing each deal from every seat."""
        names, bots = line_up(self.variant, [one] + [others] * (self.players - 1), self.players)
        if called:
            names = (called[0], *[called[1]] * (self.players - 1))
        label = self._label(names[0], names[-1])
        if (label, bots) not in self._met:
            measures = self._measures_for(names[0])
            part = self._part(label, names=names, bots=bots, rotate=True, measures=measures)
            self._met[label, bots] = part
        return self._met[label, bots]

    def _label(self, one: str, others: str) -> str:
        one, others = map(self.spec.bot_in_a_sentence, (one, others))
        return one if one == others else say("meeting", one=one, others=others)

    def _measures_for(self, bot: str) -> tuple[Measure, ...]:
        known = measures_of(self.spec, self.players, bot=bot)
        measures = {"win": known["win"], "score": known["score"], self.measure.name: self.measure}
        return tuple(measures.values())

    def _pairs(self, entrants: Sequence[T]) -> Iterable[tuple[T, T]]:
        if not self.rivals:
            return zip(entrants, entrants, strict=True)
        return combinations(entrants, 2) if self.players == 2 else permutations(entrants, 2)

    def _round_robin(
        self, entrants: Sequence[Entrant], names: Sequence[str] = ()
    ) -> dict[tuple[str, str], Totals]:
        called = dict(zip(entrants, names, strict=False))
        meetings = [
            self._meeting(*pair, [called[each] for each in pair if called])
            for pair in self._pairs(entrants)
        ]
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
        called = self.spec.bot_in_a_sentence
        for name in names:
            own = {other: found for (one, other), found in rates.items() if one == name}
            if self.rivals and all(found.low > self.even_share for found in own.values()):
                closest = min(own, key=lambda other: own[other].value)
                return say(
                    "beats_all",
                    name=called(name),
                    closest=called(closest),
                    found=own[closest],
                    even=self.even_share,
                )
            rest = [found for (one, _), found in rates.items() if one != name]
            if not self.rivals and all(own[name].low > found.high for found in rest):
                return say("best_team", name=called(name), found=own[name])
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
        self._enter(entrants)
        self.planned = sum(self._games_for(self.asked, part.match) for part in self.parts)

    def _enter(self, entrants: Sequence[Entrant]) -> None:
        if isinstance(entrants, str | PathLike | Mapping):
            raise BadInput(WORDS.say("errors.tournament.not_a_list"))
        listed = [entrants] if isinstance(entrants, type) else entrants
        self.entrants: list[Any] = list(
            dict.fromkeys(listed or self.spec.strategies or ("random", "novice", "expert"))
        )
        self._check_how_many()
        own = [line_up(self.variant, each, self.players)[0][0] for each in self.entrants]
        self.names = told_apart(own)
        self.meetings = self._round_robin(self.entrants, self.names)

    def _check_how_many(self) -> None:
        if not 2 <= len(self.entrants) <= MAX_ENTRANTS:
            raise BadInput(WORDS.say("errors.tournament.how_many_bots", most=MAX_ENTRANTS))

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


def told_apart(names: Sequence[str]) -> list[str]:
    """A name that has come before gets a number: MyBot, MyBot 2, MyBot 3."""
    given: dict[str, None] = {}
    for name in names:
        numbered = (say("namesake", name=name, number=number) for number in count(2))
        free = (each for each in numbered if each not in given and each not in names)
        given[next(free) if name in given else name] = None
    return list(given)

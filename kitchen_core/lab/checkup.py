"""A game's health on one page."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from math import ceil
from typing import Any, Unpack

from kitchen_core.formats.replays import Record
from kitchen_core.lab import stats
from kitchen_core.lab.contests import Contests
from kitchen_core.lab.options import Options
from kitchen_core.lab.stats import Estimate, wilson
from kitchen_core.lab.variants import Playable
from kitchen_core.lab.words import WORDS
from kitchen_core.lab.workers import Job
from kitchen_core.words import capital

say = WORDS.under("health").say

LADDER = ("random", "novice", "expert")
#: Each meeting of two bots gets this share of the games, since there are many and some are slow.
MEETING_SHARE = 0.25
_NAMED = 5


@dataclass(frozen=True)
class Finding:
    """One part of the page: what was found, what it means, and the numbers to draw."""

    title: str
    sentence: str
    meaning: str
    bars: Mapping[str, Estimate] = field(default_factory=dict)
    #: Where the bars would end if all were even.
    even: float | None = None
    #: Lines from the start of a game to its end.
    curves: Mapping[str, Sequence[Estimate]] = field(default_factory=dict)
    #: Measures in units of their own, each with its line of help.
    figures: Mapping[str, tuple[Estimate, str]] = field(default_factory=dict)
    #: What the bars measure.
    quantity: str = ""


class Health(Contests):
    """`games` is the number between equal bots."""

    verb = "health"
    usual_games = 200

    def __init__(self, rules: Playable, **options: Unpack[Options]) -> None:
        super().__init__(rules, **{"rotate": False, **options})  # type: ignore[arg-type]
        self.options["rotate"] = options.get("rotate")
        everything = self.known_measures | {each.name: each for each in self.match.measures}
        self.totals = self._part(
            self.match.line_up,
            measures=tuple(everything.values()),
            tallies=self.spec.tallies,
            follow_resources=True,
        )
        self._measures = everything
        rungs = pairwise(LADDER) if self.rivals else zip(LADDER, LADDER, strict=True)
        self._ladder = [self._meeting(stronger, weaker) for weaker, stronger in rungs]
        strategies = self.spec.strategies if len(self.spec.strategies) > 1 else ()
        self._strategies = self._round_robin(strategies)
        self._each_meeting = ceil(self.asked * MEETING_SHARE)
        self.planned = self._games_for(self.asked) + sum(
            self._games_for(self._each_meeting, part.match) for part in self.parts[1:]
        )

    @property
    def title(self) -> str:
        return say("title", game=self.spec.title)

    @property
    def findings(self) -> list[Finding]:
        """The parts of the page that have something to show so far."""
        if not self.totals.finished:
            return [self._endings()] if self.totals.games else []
        bots = *self._skill(), *self._styles()
        return [
            self._seats(),
            *bots,
            self._endings(),
            *self._figures(),
            *self._resources(),
            *self._tallies(),
        ]

    def replay(self, number: int = 0) -> Record:
        return self.totals.replay(number)

    def summary_rows(self) -> list[dict[str, Any]]:
        return [
            {"part": finding.title, "measure": name, **stats.row(found)}
            for finding in self.findings
            for name, found in (
                *finding.bars.items(),
                *((label, figure) for label, (figure, _) in finding.figures.items()),
                *(
                    (say("at_the_end", name=name), line[-1])
                    for name, line in finding.curves.items()
                ),
            )
        ]

    def _stages(self) -> Iterator[Iterable[Job]]:
        yield self._side_by_side([self.totals], self.asked)
        yield self._side_by_side(self.parts[1:], self._each_meeting)

    def _finding(self) -> str:
        played = {"games": self.totals.games, "bots": self.match.line_up}
        if not self.totals.finished:
            return say("played", **played)
        return say("finding", seats=self._seats().sentence, **played)

    def _arguments(self) -> list[str]:
        return []

    def _seats(self) -> Finding:
        wins = self.totals.wins
        if not self.rivals:
            found = self.totals.estimate(self.measure.name)
            return Finding(
                say("difficulty.title"),
                say("difficulty.sentence", measure=self.measure.label, found=found),
                say("difficulty.meaning"),
                {self.measure.label: found},
                quantity=self.measure.label,
            )
        gap = self.totals.seat_gap
        best = max(range(self.players), key=lambda seat: wins[seat].value)
        return Finding(
            say("seats.title"),
            say(
                "seats.uneven" if gap.low > 0 else "seats.luck",
                seat=best + 1,
                found=wins[best],
                even=self.even_share,
            ),
            say("seats.meaning"),
            {say("seats.bar", seat=seat + 1): win for seat, win in enumerate(wins)},
            even=self.even_share,
            quantity=say("quantities.wins"),
        )

    def _endings(self) -> Finding:
        totals = self.totals
        games, counts = totals.games, {totals.worded(e): n for e, n in totals.endings.most_common()}
        if self.totals.unfinished:
            counts[say("endings.cut_off")] = self.totals.unfinished
        bars = {
            ending: Estimate(count / games, *wilson(count / games, games), games, True)
            for ending, count in counts.items()
        }
        usual = max(bars, key=lambda ending: bars[ending].value)
        return Finding(
            say("endings.title"),
            say("endings.sentence", ending=usual, found=bars[usual]),
            say("endings.meaning"),
            bars,
            quantity=say("quantities.games"),
        )

    def _figures(self) -> Iterator[Finding]:
        close = ["margin", "lead_changes", "comebacks", "shared_wins"]
        own = [name for name in self.spec.metrics if name not in close]
        groups = {
            "length": ["rounds", "moves"],
            "closeness": close,
            "choices": ["choices", "forced"],
            "own": ["score", *own],
        }
        for group, names in groups.items():
            figures = {
                self._measures[name].label: (self.totals.estimate(name), self._measures[name].help)
                for name in names
                if name in self._measures and self.totals.estimate(name).known
            }
            if figures:
                title, meaning = say(f"figures.{group}.title"), say(f"figures.{group}.meaning")
                yield Finding(title, "", meaning, figures=figures)

    def _tallies(self) -> Iterator[Finding]:
        for name, tally in self.spec.tallies.items():
            things = self.totals.tally(name)
            bars = dict(sorted(things.items(), key=lambda item: -item[1].value))
            never = [thing for thing, found in bars.items() if found.value == found.margin == 0]
            sentence = say("tallies.nothing")
            if len(never) < len(bars):
                top = next(iter(bars))
                sentence = say("tallies.most", thing=top, found=bars[top])
                if never:
                    more = len(never) - _NAMED
                    unused = say(
                        "tallies.never_and_more" if more > 0 else "tallies.never",
                        things=never[:_NAMED],
                        more=more,
                    )
                    sentence = " ".join([sentence, unused])
                if all(thing.isdigit() for thing in things):
                    bars = things
            else:
                bars = {}
            yield Finding(
                capital(tally.label), sentence, tally.help, bars, quantity=say("quantities.tally")
            )

    def _resources(self) -> Iterator[Finding]:
        if curves := self.totals.resources:
            yield Finding(say("resources.title"), "", say("resources.meaning"), curves=curves)

    def _skill(self) -> Iterator[Finding]:
        name = "win" if self.rivals else self.measure.name
        bars = {part.label: part.estimate(name) for part in self._ladder}
        if not all(found.known for found in bars.values()):
            return
        if self.rivals:
            steps = [found.low > self.even_share for found in bars.values()]
        else:
            steps = [better.low > worse.high for worse, better in pairwise(bars.values())]
        sentences = [say("skill.sentence", clear=sum(steps), steps=len(steps))]
        if not all(steps):
            sentences.append(say("skill.unsure", games=min(part.games for part in self._ladder)))
        yield Finding(
            say("skill.title"),
            " ".join(sentences),
            say("skill.meaning"),
            bars,
            even=self.even_share if self.rivals else None,
            quantity=say("quantities.wins") if self.rivals else self.measure.label,
        )

    def _styles(self) -> Iterator[Finding]:
        rates = self._head_to_head(self._strategies)
        if rates and all(found.known for found in rates.values()):
            yield Finding(
                say("strategies.title"),
                self._verdict(rates),
                say("strategies.meaning"),
                {part.label: part.wins[0] for part in self._strategies.values()},
                even=self.even_share if self.rivals else None,
                quantity=say("quantities.wins"),
            )


def health(rules: Playable, **options: Unpack[Options]) -> Health:
    """Is it fair, close, varied and a game of skill? Each answer comes with what it means."""
    return Health(rules, **options).run()

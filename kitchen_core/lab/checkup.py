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
from kitchen_core.lab.workers import Job
from kitchen_core.words import capital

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


class Health(Contests):
    """`games` is the number between equal bots."""

    verb = "health"
    usual_games = 200

    def __init__(self, rules: Playable, **options: Unpack[Options]) -> None:
        super().__init__(rules, **{"rotate": False, **options})  # type: ignore[arg-type]
        self._options["rotate"] = options.get("rotate")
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
        return f"{self.spec.title}: health check"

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
                *((f"{name} at the end", line[-1]) for name, line in finding.curves.items()),
            )
        ]

    def _stages(self) -> Iterator[Iterable[Job]]:
        yield self._side_by_side([self.totals], self.asked)
        yield self._side_by_side(self.parts[1:], self._each_meeting)

    def _finding(self) -> str:
        played = f"{self.totals.games:,} games by {self.match.line_up}"
        return f"{self._seats().sentence} ({played}.)" if self.totals.finished else f"{played}."

    def _arguments(self) -> list[str]:
        return []

    def _seats(self) -> Finding:
        wins = self.totals.wins
        if not self.rivals:
            found = self.totals.estimate(self.measure.name)
            return Finding(
                "How hard is it?",
                f"The {self.measure.label} is {found}.",
                "A game that is always won, or never, holds few surprises.",
                {self.measure.label: found},
            )
        gap = self.totals.seat_gap
        best = max(range(self.players), key=lambda seat: wins[seat].value)
        verdict = "That is more than luck." if gap.low > 0 else "That could be luck."
        return Finding(
            "Wins by seat",
            f"Seat {best + 1} wins most: {wins[best]}, where {self.even_share:.0%} would be even. "
            + verdict,
            "Between equal players, each seat of a fair game wins about as often.",
            {f"Seat {seat + 1}": win for seat, win in enumerate(wins)},
            even=self.even_share,
        )

    def _endings(self) -> Finding:
        games, counts = self.totals.games, dict(self.totals.endings.most_common())
        if self.totals.unfinished:
            counts["unfinished (cut off)"] = self.totals.unfinished
        bars = {
            ending: Estimate(count / games, *wilson(count / games, games), games, True)
            for ending, count in counts.items()
        }
        usual = max(bars, key=lambda ending: bars[ending].value)
        return Finding(
            "How games end",
            f"The commonest ending is “{usual}”: {bars[usual]}.",
            "An ending that never comes up is a rule that people learn for nothing.",
            bars,
        )

    def _figures(self) -> Iterator[Finding]:
        close = ["margin", "lead_changes", "comebacks", "shared_wins"]
        own = [name for name in self.spec.metrics if name not in close]
        groups = (
            ("Length", "A good game ends before people wish it would.", ["rounds", "moves"]),
            ("Is it close?", "A game stays exciting while those behind can still win.", close),
            (
                "Real choices",
                "A move with only one option is a chore, not a decision.",
                ["choices", "forced"],
            ),
            ("This game's own numbers", "Averages for one game.", ["score", *own]),
        )
        for title, meaning, names in groups:
            figures = {
                self._measures[name].label: (self.totals.estimate(name), self._measures[name].help)
                for name in names
                if name in self._measures and self.totals.estimate(name).known
            }
            if figures:
                yield Finding(title, "", meaning, figures=figures)

    def _tallies(self) -> Iterator[Finding]:
        for name, tally in self.spec.tallies.items():
            things = self.totals.tally(name)
            bars = dict(sorted(things.items(), key=lambda item: -item[1].value))
            never = [thing for thing, found in bars.items() if found.value == found.margin == 0]
            sentence = "Nothing to count in these games."
            if len(never) < len(bars):
                top = next(iter(bars))
                sentence = f"Most per game: “{top}”, with {bars[top]}."
                if never:
                    more = f" and {len(never) - _NAMED} more" if len(never) > _NAMED else ""
                    sentence += f" Never in these games: {', '.join(never[:_NAMED])}{more}."
                if all(thing.isdigit() for thing in things):
                    bars = things
            else:
                bars = {}
            yield Finding(capital(tally.label), sentence, tally.help, bars)

    def _resources(self) -> Iterator[Finding]:
        if curves := self.totals.resources:
            meaning = "What piles up was never scarce; what runs dry is what the game is about."
            yield Finding("Resources over time", "", meaning, curves=curves)

    def _skill(self) -> Iterator[Finding]:
        name = "win" if self.rivals else self.measure.name
        bars = {part.label: part.estimate(name) for part in self._ladder}
        if not all(found.known for found in bars.values()):
            return
        if self.rivals:
            steps = [found.low > self.even_share for found in bars.values()]
        else:
            steps = [better.low > worse.high for worse, better in pairwise(bars.values())]
        games = min(part.games for part in self._ladder)
        unsure = "" if all(steps) else f" With {games:,} games each, a small edge would not show."
        yield Finding(
            "Luck or skill?",
            f"The better bot clearly does better on {sum(steps)} of the {len(steps)} steps from "
            f"random to novice to expert.{unsure}",
            "The more often the better player wins, the less the game is left to luck.",
            bars,
            even=self.even_share if self.rivals else None,
        )

    def _styles(self) -> Iterator[Finding]:
        table = self._crosstable(self._strategies)
        if table and all(found.known for found in table.values()):
            yield Finding(
                "Strategy against strategy",
                self._verdict(table),
                "If one way to play beats all the rest, there is nothing left to decide.",
                {part.label: part.wins[0] for part in self._strategies.values()},
                even=self.even_share if self.rivals else None,
            )


def health(rules: Playable, **options: Unpack[Options]) -> Health:
    """Is it fair, close, varied and a game of skill? Each answer comes with what it means."""
    return Health(rules, **options).run()

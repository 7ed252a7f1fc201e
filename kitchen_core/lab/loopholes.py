"""The search for a simple habit that beats the usual play.

Habits race in waves, the simplest first. One that looks good is then checked on fresh deals, since
the best of many always looks better than it is.
"""

from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, zip_longest
from math import ceil, inf
from time import monotonic
from typing import Any, Unpack

from kitchen_core import habits
from kitchen_core.bots import Bot
from kitchen_core.errors import BadInput
from kitchen_core.formats.replays import Record
from kitchen_core.habits import Habit
from kitchen_core.lab import stats
from kitchen_core.lab.experiment import Experiment
from kitchen_core.lab.habit_survey import Survey
from kitchen_core.lab.match import Outcome
from kitchen_core.lab.options import Options, number
from kitchen_core.lab.stats import Mean
from kitchen_core.lab.totals import Totals
from kitchen_core.lab.variants import Playable, variant
from kitchen_core.lab.words import WORDS
from kitchen_core.lab.workers import Job

say = WORDS.under("loophole").say

USUAL = "expert"
MOST_SECONDS = 3600
#: The share of the time that goes to the search. The rest is kept for a check.
_SEARCHING = 0.72
#: A loophole's interval must lie this far above the usual: in win rate, or as a share of the score.
_WORTH_TELLING = 0.03
#: A habit's games after each round of a race. Only the better half goes on.
_ROUNDS = 12, 24, 48, 96
_WAVE, _MOST_WAVES = 32, 8
_FEWEST_DEALS = 10
_SHOWN = 5

Stages = Generator[Iterable[Job], None, None]


@dataclass(eq=False)
class Attempt:
    """The games of one habit, or of two together."""

    name: str
    totals: Totals
    #: Deal by deal: its share of the wins; or for a team, how far it outscored the usual one.
    result: Mean
    is_a_check: bool = False


class Loophole(Experiment):
    """`games` is the number for a check. If `seconds` is enough, a seed gives one result."""

    verb = "loophole"
    usual_games = 400

    def __init__(self, rules: Playable, *, seconds: float = 60, **options: Unpack[Options]) -> None:
        if options.get("bots") not in (None, USUAL) or options.get("measure"):
            raise BadInput(say("no_such_option"))
        super().__init__(rules, **(options | {"bots": USUAL}))
        self.limit = number("seconds", seconds, 1, MOST_SECONDS)
        #: The best few attempts, with the latest check first, and how many habits have been tried.
        self.shown: list[Attempt] = []
        self.tried = 0
        #: The usual team's score, by the deal and on average.
        self._usual_scores: dict[int, float] = {}
        self.usual = Mean()
        self._baseline = Totals(self.match, USUAL)
        self._attempts: dict[Totals, Attempt] = {}
        self._began = self._spent = 0.0
        self.planned = self.asked

    @property
    def title(self) -> str:
        return say("title", game=self.spec.title)

    @property
    def check(self) -> Attempt | None:
        return next((each for each in self.shown if each.is_a_check), None)

    @property
    def found(self) -> bool:
        """True only once a habit has been confirmed on fresh deals."""
        return self.done and not self.cancelled and self._is_confirmed(self.check)

    @property
    def habit(self) -> str:
        """The name of the bot that has it, for a seat or `--bots`. Empty if none was found."""
        return self.check.name if self.check and self.found else ""

    @property
    def bot(self) -> type[Bot] | None:
        return self.spec.bot(self.habit) if self.found else None

    @property
    def level(self) -> float:
        """What a habit that changed nothing would get."""
        return 1 / self.players if self.rivals else 0

    @property
    def progress(self) -> float:
        spent = self._spent / self.limit
        return 1.0 if self.done and not self.cancelled else min(spent, 0.99)

    @property
    def example(self) -> int:
        """The number of a game of the first part in which the habit did well."""
        games = self.parts[0].outcomes
        best = sorted(range(len(games)), key=lambda n: (games[n].wins[0], games[n].scores[0]))
        return next((n for n, game in enumerate(games) if game.wins[0]), best[-1])

    def replay(self) -> Record:
        """A game to watch."""
        if not self.found:
            raise BadInput(say("nothing_to_watch"))
        return self.parts[0].replay(self.example)

    def summary_rows(self) -> list[dict[str, Any]]:
        return [
            {
                "habit": each.totals.label,
                "bot": each.name,
                "fresh_deals": each.is_a_check,
                **stats.row(each.result.estimate()),
            }
            for each in self.shown
        ]

    def attempt(self, name: str, is_a_check: bool = False) -> Attempt:
        bot, others = self.spec.bot(name), USUAL if self.rivals else name
        names = name, *[others] * (self.players - 1)
        label = habits.advice(self.spec.game, habits.read(self.spec.game, name))
        bots = bot, *map(self.spec.bot, names[1:])
        match = replace(self.match, names=names, bots=bots, rotate=True)
        return Attempt(name, Totals(match, label), Mean(share=self.rivals), is_a_check)

    def show(self, attempts: Sequence[Attempt]) -> None:
        self.shown, self.parts = list(attempts), [each.totals for each in attempts]

    # The search.

    def _play(self) -> Generator[bool, None, None]:
        self._began, self._survey = monotonic(), Survey(self.variant)
        watching = (False for _ in self._survey.watch(self.spec.expert, self.players))
        for waiting in chain(watching, super()._play()):
            paused = monotonic()
            self._spent = paused - self._began
            yield waiting
            # With no workers, nothing is played meanwhile: others on this server have the time.
            self._began += 0 if self._pool else monotonic() - paused

    def _stages(self) -> Iterator[Iterable[Job]]:
        for wave in self._waves():
            racers = [self._begin(name) for name in wave]
            yield from self._race(racers)
            best = max(racers, key=self._at_least, default=None)
            if best and self._at_least(best) > self._bar:
                check = self._begin(best.name, is_a_check=True)
                yield self._jobs([check], self.asked, self.limit)
            if self._is_confirmed(self.check) or self._is_past(_SEARCHING * self.limit):
                break
        self.planned = self.played

    def _waves(self) -> Iterator[list[str]]:
        survey = self._survey
        yield [each.name for each in survey.plain()]
        by_promise = sorted(survey.plain(), key=self._promise, reverse=True)
        cards = [each.name for each in survey.by_card()]
        pairs = [
            habits.named([one, other])
            for at, one in enumerate(by_promise[:4])
            for other in by_promise[at + 1 : 4]
            if one.deed != other.deed
        ]
        ways = zip_longest(*map(survey.narrowed, by_promise))
        narrowed = [each.name for row in ways for each in row if each]
        rest = [*pairs, *narrowed[:_WAVE], *cards, *narrowed[_WAVE:]]
        for start in range(0, min(len(rest), _WAVE * _MOST_WAVES), _WAVE):
            yield rest[start : start + _WAVE]

    def _race(self, racers: Sequence[Attempt]) -> Stages:
        left = list(racers)
        for games in _ROUNDS:
            yield self._jobs(left, games, _SEARCHING * self.limit)
            left.sort(key=lambda each: each.result.mean, reverse=True)
            to_beat = max([self._bar, *map(self._at_least, left)])
            hopeful = [each for each in left if self._at_least(each, -1.3) > to_beat]
            left = hopeful[: ceil(len(left) / 2)]

    def _begin(self, name: str, is_a_check: bool = False) -> Attempt:
        attempt = self.attempt(name, is_a_check)
        self._attempts[attempt.totals] = attempt
        return attempt

    def _jobs(self, attempts: Sequence[Attempt], games: int, seconds: float) -> Iterator[Job]:
        """The deals that bring each up to this many games, for as long as there is time."""
        self.planned = self.played + self.asked + len(attempts) * games
        played = {each: each.result.count for each in attempts}
        for deal in range(ceil(games / (self.players if self.rivals else 1))):
            for each in (each for each in attempts if played[each] <= deal):
                if self._is_past(seconds):
                    return
                seed = self._deal(deal, fresh=each.is_a_check)
                if not self.rivals and seed not in self._usual_scores:
                    self._usual_scores[seed] = 0
                    yield self._baseline, seed
                yield each.totals, seed

    def _took(self, part: Totals, deal: list[Outcome]) -> None:
        part.add(deal)
        seed, score = deal[0].seed, deal[0].scores[0]
        if part is self._baseline:
            self._usual_scores[seed] = score
            self.usual.add(score)
            return
        attempt = self._attempts[part]
        self.tried += not (attempt.result.count or attempt.is_a_check)
        # A game that never ends is not one that the habit has won.
        wins = sum(game.wins[0] for game in deal if game.ending) / len(deal)
        attempt.result.add(wins if self.rivals else score - self._usual_scores[seed], len(deal))
        is_among_the_best = attempt in self.shown or attempt.is_a_check or len(self.shown) < _SHOWN
        if is_among_the_best or self._at_least(attempt) > self._at_least(self.shown[-1]):
            self._pick_the_best()

    def _pick_the_best(self) -> None:
        begun = [each for each in self._attempts.values() if each.result.count]
        checks = [each for each in begun if each.is_a_check][-1:]
        others = [each for each in begun if each.name not in [c.name for c in checks]]
        others = sorted((e for e in others if not e.is_a_check), key=self._at_least, reverse=True)
        self.show([*checks, *others][:_SHOWN])

    def _promise(self, habit: Habit) -> float:
        tried = (each for each in self._attempts.values() if each.name == habit.name)
        return next(tried).result.mean

    def _at_least(self, attempt: Attempt, errors: float = 1) -> float:
        """Its result, less this many standard errors. Two made-up deals steady the first few."""
        result = attempt.result
        step = 1 / 2 if self.rivals else max(1, abs(self.usual.mean) / 4)
        error = result.plus(result.mean - step, result.mean + step).error
        return result.mean - errors * error if result.count > 1 else -inf

    @property
    def _bar(self) -> float:
        return self.level + _WORTH_TELLING * (1 if self.rivals else abs(self.usual.mean))

    def _is_confirmed(self, check: Attempt | None) -> bool:
        if check is None or check.result.count < _FEWEST_DEALS:
            return False
        return check.result.estimate().low > self._bar

    def _is_past(self, seconds: float) -> bool:
        return self._spent > seconds

    # Reading.

    @property
    def sentence(self) -> str:
        """The habit and what it wins; or else how hard it looked."""
        if not (self.played or self.done):
            return say("watching")
        return " ".join(filter(None, [self.finding, self.changes]))

    @property
    def changes(self) -> str:
        """A sentence that names what is not as printed, since a result travels without its link."""
        changed = self.variant.differences(variant(self.spec.id))
        return changed and say("changes", changed=changed)

    def game_rows(self, each: int | None = None) -> list[dict[str, Any]]:
        changed = self.variant.differences(variant(self.spec.id)) or say("as_printed")
        return [{"habit": row["rules"], **row, "rules": changed} for row in super().game_rows(each)]

    @property
    def shortfall(self) -> str:
        return "" if self.done and not self.cancelled else say("partial", played=self.played)

    @property
    def finding(self) -> str:
        """The sentence, without the rules that it was found under."""
        return self._finding()

    def _finding(self) -> str:
        effort = say("effort", count=self.tried, played=self.played)
        if self.cancelled or not self.done:
            return say("stopped" if self.cancelled else "looking", effort=effort)
        if not self.found or self.check is None:
            return say("none" if self.tried else "nothing_tried", effort=effort)
        found, advice = self.check.result.estimate(), self.check.totals.label
        facts = {"advice": advice, "found": found.show(found.value), "span": found.span}
        if self.rivals:
            return say("wins", **facts, games=found.games, even=self.level)
        unit, usual = self.spec.words.get("game.score") or say("points"), self.usual.estimate()
        return say("scores", **facts, games=found.games, unit=unit, usual=usual)

    def _arguments(self) -> list[str]:
        return [f"seconds={self.limit:g}"]


def loophole(rules: Playable, *, seconds: float = 60, **options: Unpack[Options]) -> Loophole:
    """Look for a simple habit that beats the expert bots, or their score as a team."""
    return Loophole(rules, seconds=seconds, **options).run()

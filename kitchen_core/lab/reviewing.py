"""A review of one seat's game: its chance of winning as play went on, and its costliest choices.

Every figure comes from imagined games that fit what the seat knew then, played on by bots. A choice
is picked out by some games and measured by others, since the luckiest of many looks too good.
"""

from collections.abc import Generator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil, hypot, inf, log2, sqrt
from time import perf_counter
from typing import Any, Self

from kitchen_core import display, registry
from kitchen_core.errors import BadInput, quoted
from kitchen_core.formats.replays import Record
from kitchen_core.game import MAX_SEED, SECOND, Game, Move
from kitchen_core.lab.decisions import (
    Decision,
    as_known,
    chance,
    decisions_of,
    opening_of,
    rating,
    ruts_in,
    worth,
)
from kitchen_core.lab.game_tables import game_of
from kitchen_core.lab.options import number, whole
from kitchen_core.lab.review_findings import Mistake, Swing, in_words, is_clear, verdict
from kitchen_core.lab.stats import Estimate
from kitchen_core.lab.words import WORDS
from kitchen_core.lookahead import Idle, Option, Rut, Trial, win_shares

say = WORDS.under("review").say

Work = Generator[None, None, None]

#: The whole budget, as so many of the `search` bot's moves, and the share spent after each look.
_WHOLE, _LOOKS = 16, (0, 0.07, 0.3, 1)
#: Its parts: the chart, the search for the worst choices, their check, and that of the swings.
_CHART, _SIFT, _CHECK, _SWINGS = 0.42, 0.22, 0.22, 0.14
_FEWEST_POINTS, _MOST_POINTS, _GAMES_A_POINT = 8, 40, 80
MOST_MISTAKES = 3
#: Before any trial, what a bot's move and any other are taken to gain over the one played.
_SUGGESTED, _UNSUGGESTED = 0.015, -0.03
#: What is added where the coach warns of it, or for a rut; and the share of a fall in the chart.
_WARNED, _IN_A_RUT, _BLAME = 0.03, 0.06, 0.3
#: A choice that cannot have cost this much is not worth a mention.
_SLIGHT = 0.05
#: How far wrong those guesses tend to be.
_DOUBT = 0.08


class Review:
    """Making one plays nothing: call `run` or `step`. The same game always gets the same review."""

    def __init__(self, game: Game[Any] | Record, seat: int = 0, effort: float = 1) -> None:
        self.game = game_of(game)
        if type(seat) is not int or seat not in range(self.game.players):
            raise BadInput(say("no_seat", given=quoted(seat), last=self.game.players - 1))
        self.record, self.seat = Record.of(self.game), seat
        self.spec = registry.find(self.game.id)
        #: The costliest first. Those that are not `clear` come last.
        self.mistakes: list[Mistake] = []
        #: The largest fall and the largest rise, if they are clear, in game order.
        self.swings: list[Swing] = []
        #: How many times it has been through the whole game. Each look is closer.
        self.looks, self.done = 0, False
        self._effort = _WHOLE * number("effort", effort, 0.01, 100)
        self._points = {0: as_known(self.spec, opening_of(self.record), seat)}
        self._decisions: list[Decision] = []
        self._ruts: list[Decision] = []
        self._last = -(-self.game.clock // SECOND) if self.game.realtime else len(self.game.history)
        self._checks: dict[Decision, Trial] = {}
        #: The imagined games so far, and their moves.
        self.played = self._moves = 0
        self._work = self._review()

    def step(self, seconds: float = 0.05) -> bool:
        """Work for about this long. True while there is more to do."""
        until = perf_counter() + seconds
        for _ in self._work:
            if perf_counter() > until:
                return True
        self.done = True
        return False

    def run(self) -> Self:
        self.step(inf)
        return self

    # What it has found.

    @property
    def progress(self) -> float:
        lookahead = self.spec.lookahead
        spent = max(self.played / lookahead.games, self._moves / lookahead.moves) / self._effort
        return 1.0 if self.done else min(0.99, spent)

    @property
    def chances(self) -> dict[int, Estimate]:
        """The chance of winning by the moves made, or against the clock by the seconds gone."""
        found = {}
        for step, trial in sorted(self._points.items()):
            if len(trial.endings.get(None, ())) > 1:
                found[step] = rating(trial)
        if self.game.over:
            won = win_shares(self.game)[self.seat]
            found[self._last] = Estimate(won, won, won, 0, True)
        return found

    def position(self, step: int, clock: int = 0) -> Game[Any]:
        """The real game at a mistake's `step` and `clock`, to try again from."""
        steps = self.record.steps
        whole("step", step, 0, len(steps))
        latest = steps[step].clock if step < len(steps) else self.record.clock
        clock = min(whole("clock", clock, 0, MAX_SEED), latest)
        return replace(self.record, steps=steps[:step], clock=clock).replay()

    def about(self, found: Mistake | Swing) -> str:
        return in_words(found, self.game)

    @property
    def sentence(self) -> str:
        if not self.done:
            return say("working")
        if not self._last:
            return say("not_begun")
        return verdict(self.mistakes, self.swings)

    def figure(self) -> Any:
        """The chart as a new Bokeh figure, to show or restyle."""
        return display.review_figure(self)

    def __repr__(self) -> str:
        return "\n".join(
            [self.sentence, *map(self.about, self.mistakes), *map(self.about, self.swings)]
        )

    def _repr_html_(self) -> str:
        return display.review_picture(self)

    # The work.

    def _review(self) -> Work:
        yield from self._play(self._points[0], None, 2)
        yield from self._lay_out_the_chart()
        for before, after in pairwise(_LOOKS):
            effort = self._effort * (after - before)
            games = self._affordable(effort * _CHART) // len(self._points)
            for trial in self._points.values():
                yield from self._play(trial, None, max(2, len(trial.endings.get(None, ())) + games))
            if not self.looks:
                self._decisions = yield from decisions_of(self.spec, self.record, self.seat)
                self._ruts = ruts_in(self._decisions, self.game.over)
            suspects = yield from self._sift(self._affordable(effort * _SIFT))
            yield from self._check(suspects, self._affordable(effort * _CHECK))
            self.looks += 1
        yield from self._check_swings(self._affordable(self._effort * _SWINGS))

    def _affordable(self, effort: float) -> int:
        """In imagined games. One from midway is half as long as one from the start."""
        lookahead, opening = self.spec.lookahead, self._points[0]
        each = opening.moves / opening.games / 2
        return int(effort * min(lookahead.games, lookahead.moves / each))

    def _play(self, trial: Trial, option: Option, games: int) -> Work:
        while len(trial.endings.get(option, ())) < games:
            moves = trial.moves
            yield from trial.play(option, len(trial.endings.get(option, ())) + 1)
            self.played, self._moves = self.played + 1, self._moves + trial.moves - moves

    def _lay_out_the_chart(self) -> Work:
        wanted = self._affordable(self._effort * _CHART) // _GAMES_A_POINT
        count = min(_MOST_POINTS, max(_FEWEST_POINTS, wanted))
        game, steps = opening_of(self.record), list(reversed(self.record.steps))
        for at in sorted({round(self._last * n / count) for n in range(1, count + 1)} - {0}):
            clock = min(at * SECOND, self.record.clock)
            while steps and (steps[-1].clock < clock if game.realtime else len(game.history) < at):
                game.advance(steps[-1].clock)
                game.play(*steps.pop()[1:])
                yield
            game.advance(clock)
            if not game.over and (at < self._last or not self.game.over):
                self._points[at] = as_known(self.spec, game, self.seat)

    def _sift(self, budget: int) -> Generator[None, None, list[tuple[Decision, Move]]]:
        """Successive halving, among all the moves that could have been made at any moment."""
        blame = self._blame()

        def promise(suspect: tuple[Decision, Move]) -> float:
            decision, move = suspect
            hunch = _SUGGESTED + blame[decision] if move in decision.suggested else _UNSUGGESTED
            if move not in decision.trial.endings:
                # Each moment's first alternatives come before any moment's later ones.
                return hunch - decision.others.index(move) / 1e6
            return decision.trial.likely_gain(move, decision.played, hunch, _DOUBT)[0]

        suspects = [(each, move) for each in blame for move in each.others]
        suspects = sorted(suspects, key=promise, reverse=True)[: max(MOST_MISTAKES, budget // 16)]
        ends = self.played + budget
        for rounds_left in range(ceil(log2(max(2, len(suspects) / MOST_MISTAKES))), 0, -1):
            moments = len({decision for decision, _ in suspects})
            more = (ends - self.played) // rounds_left // max(1, len(suspects) + moments)
            for decision, move in suspects if more > 0 else ():
                games = len(decision.trial.endings.get(move, ())) + more
                for option in decision.played, move:
                    yield from self._play(decision.trial, option, games)
            suspects.sort(key=promise, reverse=True)
            best_of_each = _one_for_each_moment(suspects)[:MOST_MISTAKES]
            suspects = list(dict.fromkeys([*best_of_each, *suspects[: ceil(len(suspects) / 2)]]))
        return [each for each in _one_for_each_moment(suspects) if promise(each) > 0][
            :MOST_MISTAKES
        ]

    def _blame(self) -> dict[Decision, float]:
        """A costly choice is most likely where the chance fell, or where the coach would warn."""
        blame = {each: _WARNED * bool(each.warning) for each in self._decisions}
        for (start, before), (end, after) in pairwise(self.chances.items()):
            own = [each for each in self._decisions if each.suggested and each.is_in(start, end)]
            for each in own:
                blame[each] += _BLAME * max(0, before.value - after.value) / sqrt(len(own))
        return blame | {each: _IN_A_RUT * sqrt(each.times) for each in self._ruts}

    def _check(self, suspects: Sequence[tuple[Decision, Move]], budget: int) -> Work:
        more, found = budget // max(1, 2 * len(suspects)), []
        for decision, move in suspects:
            trial = self._checks.setdefault(decision, decision.trial.afresh(1))
            games = max(2, len(trial.endings.get(move, ())) + more)
            for option in decision.played, move:
                yield from self._play(trial, option, games)
            found.append(_mistake(decision, move, trial))
        likely = (each for each in found if each.cost.value > 0 and each.cost.high >= _SLIGHT)
        self.mistakes = sorted(likely, key=lambda each: (not each.clear, -each.cost.value))

    def _check_swings(self, budget: int) -> Work:
        chances = self.chances
        stretches = sorted(
            pairwise(chances), key=lambda s: chances[s[1]].value - chances[s[0]].value
        )
        for start, end in sorted({*stretches[:1], *stretches[-1:]}):
            if chances[start].value == chances[end].value:
                continue
            own = [each for each in self._decisions if each.differs and each.is_in(start, end)]
            games = budget // 2 // (2 + 2 * len(own))
            # A wait runs across stretches, so its part in one cannot be told from luck's.
            if games < 2 or any(isinstance(each.played, Idle) for each in own):
                continue
            ends = []
            for step in start, end:
                trial = self._points[step].afresh(2) if step in self._points else None
                yield from self._play(trial, None, games) if trial else ()
                ends.append(chance(trial, None) if trial else chances[step])
            chosen = []
            for decision in own:
                trial = decision.trial.afresh(3)
                for option in decision.played, decision.usual:
                    yield from self._play(trial, option, games)
                chosen.append(worth(trial, decision.played, decision.usual))
            change = ends[1].value - ends[0].value - sum(each.value for each in chosen)
            margin = hypot(*(each.margin for each in (*ends, *chosen)))
            found = Estimate(change, max(-1, change - margin), min(1, change + margin), games, True)
            if is_clear(found) and change * (chances[end].value - chances[start].value) > 0:
                then = self._points[start].turn._game
                step = start if not then.realtime else len(then.history)
                self.swings.append(Swing(step, then.clock, then.round, (start, end), found))


def _one_for_each_moment(suspects: Sequence[tuple[Decision, Move]]) -> list[tuple[Decision, Move]]:
    """And one for a mistake that was made again and again, or was part of a rut."""
    first: dict[Decision, Move] = {}
    seen: set[object] = set()
    for decision, move in suspects:
        played = decision.played
        if decision not in first and not seen & {(played, move), played}:
            first[decision] = move
            seen.add((played, move))
            if isinstance(played, Rut) and not played.shuns:
                seen.add(played.move)
    return list(first.items())


def _mistake(decision: Decision, move: Move, trial: Trial) -> Mistake:
    turn, played = decision.turn, decision.played
    labels = decision.label(played), decision.label(move)
    when = decision.step, turn.clock, turn._game.round, decision.span
    cost, left_with = worth(trial, move, played), chance(trial, played).value
    return Mistake(*when, *labels, move, cost, left_with, decision.warning, decision.times)


def review(game: Game[Any] | Record, seat: int = 0, effort: float = 1) -> Review:
    """How a seat's chance of winning moved through a game, and which of its choices cost most.

    An `effort` of 4 takes four times as long, and halves the intervals.
    """
    return Review(game, seat, effort).run()

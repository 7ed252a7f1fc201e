"""What is known so far about one rule set with one line-up."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from math import inf, nan
from statistics import NormalDist
from typing import Any

from kitchen_core.errors import BadInput, quoted, unknown
from kitchen_core.formats.replays import Record
from kitchen_core.knobs import Rules
from kitchen_core.lab.match import PARTS, Match, Outcome
from kitchen_core.lab.stats import Estimate, Mean, paired_difference
from kitchen_core.lab.words import WORDS

say = WORDS.under("errors").say

#: The games that are kept even when only totals are asked for, so that a chart has dots.
SAMPLE = 150


class Totals:
    """The results of one rule set. Lists go by seat, or by the line-up when seats rotate.

    A game that was cut off counts in `games` and `unfinished`, and in no average.
    """

    def __init__(self, match: Match, label: str = "") -> None:
        self.match = match
        self.label = label
        #: Whether the next games are kept whole, once there are a few.
        self.keep = True
        self.games = self.unfinished = self.moves = 0
        self.endings: Counter[str] = Counter()
        #: The games in the order played: all of them, or the first few if `keep` is off.
        self.outcomes: list[Outcome] = []
        self.means = {measure.name: Mean(measure.share) for measure in match.measures}
        self._not_yes_or_no: set[str] = set()
        # A deal can be won in only a few ways, so counting them keeps memory flat.
        self.deals_won: Counter[tuple[int, tuple[float, ...]]] = Counter()
        self.score_means = [Mean() for _ in match.bots]
        self.tally_means: dict[str, dict[str, Mean]] = {name: {} for name in match.tallies}
        self.resource_means: dict[str, list[Mean]] = {}

    @property
    def rules(self) -> Rules:
        return self.match.variant.rules

    @property
    def bots(self) -> list[str]:
        return list(self.match.names)

    @property
    def finished(self) -> int:
        return self.games - self.unfinished

    @property
    def wins(self) -> list[Estimate]:
        means = [Mean(share=True) for _ in self.match.bots]
        for (games, shares), times in self.deals_won.items():
            for mean, share in zip(means, shares, strict=True):
                mean.add(share, games, times)
        return [mean.estimate() for mean in means]

    @property
    def scores(self) -> list[Estimate]:
        return [mean.estimate() for mean in self.score_means]

    @property
    def seat_gap(self) -> Estimate:
        """The best seat's win rate less the worst's. Its interval allows for picking those two."""
        pairs = list(combinations(range(self.match.players), 2))
        if not pairs or not self.deals_won:
            return Estimate(nan, -inf, inf, 0, True)
        z, gaps = NormalDist().inv_cdf(1 - 0.025 / len(pairs)), []
        for one, other in pairs:
            differences = Mean()
            for (games, shares), times in self.deals_won.items():
                differences.add(shares[one] - shares[other], games, times)
            gaps.append(paired_difference(differences, True, z))
        low = max(max(gap.low, -gap.high, 0.0) for gap in gaps)
        high = max(max(gap.high, -gap.low) for gap in gaps)
        return Estimate(max(abs(gap.value) for gap in gaps), low, high, self.finished, True)

    def estimate(self, name: str) -> Estimate:
        """The average of the measure called `name`."""
        if name == "seat_gap":
            return self.seat_gap
        if name not in self.means:
            raise BadInput(say("not_measured", given=quoted(name), names=self.means))
        return self.means[name].estimate()

    def tally(self, name: str) -> dict[str, Estimate]:
        """The average per finished game of each thing in one of the game's tallies."""
        if name not in self.tally_means:
            raise unknown(say("unknown.tally"), name, self.tally_means)
        return {
            self.worded(thing): mean.plus(0, times=self.finished - mean.count).estimate()
            for thing, mean in self.tally_means[name].items()
        }

    @property
    def resources(self) -> dict[str, list[Estimate]]:
        """Each stock at the start, and at even steps from there to the end."""
        means = self.resource_means.items()
        return {self.worded(name): [mean.estimate() for mean in each] for name, each in means}

    def worded(self, name: str) -> str:
        """Games are played in English, so that results can be shared and stored."""
        return self.match.variant.game.words.from_english(name)

    def replay(self, number: int = 0) -> Record:
        """The record of one game, counted from 0. It is played again, so none need be stored."""
        outcome = self.outcomes[self._checked(number)]
        return self.match.record(outcome.seed, outcome.shift)

    def _checked(self, number: int) -> int:
        if type(number) is not int or not 0 <= number < len(self.outcomes):
            raise BadInput(say("no_such_game", given=quoted(number), count=len(self.outcomes)))
        return number

    def add(self, deal: Sequence[Outcome]) -> None:
        finished = [outcome for outcome in deal if outcome.ending]
        self.games += len(deal)
        self.unfinished += len(deal) - len(finished)
        self.moves += sum(outcome.moves for outcome in deal)
        if self.keep or len(self.outcomes) < SAMPLE:
            self.outcomes += [each._replace(tallies={}, resources={}) for each in deal]
        for measure in self.match.measures:
            values = values_of(deal, measure.name)
            if values:
                mean = self.means[measure.name]
                mean.add(sum(values) / len(values), len(values))
                # A function that answers True or False measures a share of games.
                if not all(isinstance(value, bool) for value in values):
                    self._not_yes_or_no.add(measure.name)
                mean.share = measure.share or measure.name not in self._not_yes_or_no
        if finished:
            self._add_finished(finished)

    def _add_finished(self, games: Sequence[Outcome]) -> None:
        count = len(games)
        shares = zip(*(game.wins for game in games), strict=True)
        self.deals_won[count, tuple(sum(each) / count for each in shares)] += 1
        for place, mean in enumerate(self.score_means):
            mean.add(sum(game.scores[place] for game in games) / count, count)
        for game in games:
            self.endings[game.ending] += 1
            for name, things in game.tallies.items():
                for thing, amount in things.items():
                    self.tally_means[name].setdefault(thing, Mean()).add(amount)
            for name, levels in game.resources.items():
                if name not in self.resource_means:
                    self.resource_means[name] = [Mean() for _ in range(PARTS + 1)]
                for mean, level in zip(self.resource_means[name], levels, strict=True):
                    mean.add(level)

    def rows(self, most: int | None = None) -> list[dict[str, Any]]:
        """One row for each game kept, or for the first `most` of them."""
        return [
            {
                "game": number,
                "seed": game.seed,
                "bots": ", ".join(self.match.seated(self.match.names, game.shift)),
                "ending": game.ending or "unfinished",
                **{name: game.values.get(name) for name in self.means},
                **{
                    f"score_seat_{seat + 1}": score
                    for seat, score in enumerate(self.match.seated(game.scores, game.shift))
                },
            }
            for number, game in enumerate(self.outcomes[:most])
        ]


def fair_share(parts: Sequence[Totals], most: int) -> int:
    """The most games to take from the start of each part, so as to have at most `most` in all."""
    kept = sorted(len(part.outcomes) for part in parts)
    for taken, count in enumerate(kept):
        if count > (share := most // (len(kept) - taken)):
            return share
        most -= count
    return max(kept, default=0)


def values_of(deal: Sequence[Outcome], name: str) -> list[float]:
    return [outcome.values[name] for outcome in deal if name in outcome.values]

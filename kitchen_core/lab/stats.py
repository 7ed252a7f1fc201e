"""Running averages and their 95% intervals.

These are closed formulas, so that a first estimate need not wait for SciPy to load. The tests hold
them to SciPy's answers.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import ceil, floor, inf, isfinite, isnan, log10, nan, pi, sqrt, tan
from statistics import NormalDist

from kitchen_core.lab.words import WORDS
from kitchen_core.words.grammar import with_marks

say = WORDS.under("estimate").say

Z = NormalDist().inv_cdf(0.975)
#: The standard errors that a real difference must span to show up four times in five.
_Z_TO_SETTLE = Z + NormalDist().inv_cdf(0.8)


@dataclass(frozen=True)
class Estimate:
    """A measured average, its 95% interval, and the number of games behind it."""

    value: float
    low: float
    high: float
    games: int
    #: True for a share of games, from 0 to 1, which is shown as a percentage.
    share: bool = False

    @property
    def known(self) -> bool:
        return not isnan(self.value)

    @property
    def margin(self) -> float:
        """Half the width of the interval."""
        return (self.high - self.low) / 2

    def covers(self, value: float) -> bool:
        return self.low <= value <= self.high

    def within(self, least: float, most: float, seen: Iterable[float] = ()) -> "Estimate":
        """With no more of its interval than is possible. A limit that was seen passed is none."""
        values = [self.value, *seen]
        if not isfinite(self.margin):
            return self
        low = max(self.low, least) if min(values) >= least else self.low
        return replace(
            self, low=low, high=min(self.high, most) if max(values) <= most else self.high
        )

    def show(self, number: float, sign: str = "", unit: str = "%", finer: int = 0) -> str:
        """`number` in this estimate's unit, with no more digits than its margin supports."""
        if not isfinite(number):
            return "?"
        scaled, sign, digits = number * self._scale, sign if number else "", self._digits
        if digits is None:
            text = f"{round(scaled, 2) + 0:{sign},g}"
        else:
            digits += finer
            # "+0" would hide which side of zero a change is on.
            while sign and not round(scaled, digits) and digits < 4:
                digits += 1
            text = f"{round(scaled, digits) + 0:{sign},.{digits}f}"
        return with_marks(text.replace("-", "−") + (unit if self.share else ""))

    def adds_up(self, before: float, after: float) -> bool:
        """False when rounding would show this change as other than `after` less `before`."""
        digits = 2 if self._digits is None else self._digits
        old, new, change = (round(n * self._scale, digits) for n in (before, after, self.value))
        return abs(new - old - change) < 1e-6

    @property
    def _scale(self) -> int:
        return 100 if self.share else 1

    @property
    def _digits(self) -> int | None:
        width = self.margin * self._scale
        return min(4, max(0, -floor(log10(width / 2)))) if 0 < width < inf else None

    @property
    def span(self) -> str:
        if not isfinite(self.margin):
            return say("no_interval")
        if not self.margin:
            return say("constant")
        return say("interval", low=self.show(self.low), high=self.show(self.high))

    def on_guess(self, guess: float, shown: str) -> str:
        """The sentence that says whether a guess, written as `shown`, is inside the interval."""
        return say("guess_inside" if self.covers(guess) else "guess_outside", guess=shown)

    def __str__(self) -> str:
        if not self.known:
            return say("unknown")
        return say("with_interval", value=self.show(self.value), span=self.span)

    __repr__ = __str__

    def __float__(self) -> float:
        return self.value


class Mean:
    """An average kept in constant memory. It takes one value for each deal.

    Games on the same deal are not independent, so their mean counts as one observation.
    """

    __slots__ = ("_squares", "count", "games", "mean", "share")

    def __init__(self, share: bool = False) -> None:
        self.share = share
        self.count = self.games = 0
        self.mean = self._squares = 0.0

    def add(self, value: float, games: int = 1, times: int = 1) -> None:
        if times:
            self.count += times
            self.games += games * times
            step = value - self.mean
            self.mean += step * (times / self.count)
            self._squares += step * (value - self.mean) * times

    def state(self) -> tuple[int, int, float, float]:
        """All that it has been told, for `resumed`."""
        return self.count, self.games, self.mean, self._squares

    @classmethod
    def resumed(cls, state: tuple[int, int, float, float], share: bool = False) -> "Mean":
        mean = cls(share)
        mean.count, mean.games, mean.mean, mean._squares = state
        return mean

    def plus(self, *values: float, times: int = 1) -> "Mean":
        """A copy with these values added."""
        more = Mean.resumed(self.state(), self.share)
        for value in values:
            more.add(value, times=times)
        return more

    @property
    def variance(self) -> float:
        return max(0.0, self._squares) / (self.count - 1) if self.count > 1 else inf

    @property
    def error(self) -> float:
        """The standard error of the mean."""
        return sqrt(self.variance / self.count) if self.count else inf

    def estimate(self) -> Estimate:
        """Wilson's interval for a share, Student's for anything else."""
        if not self.count:
            return Estimate(nan, -inf, inf, 0, self.share)
        mean = round(self.mean, 12)
        if self.share:
            return Estimate(mean, *wilson(mean, self._effective_games()), self.games, True)
        margin = student(self.count - 1) * self.error
        return Estimate(mean, mean - margin, mean + margin, self.games)

    def _effective_games(self) -> float:
        """How many independent games these are worth: between one a deal, and all of them."""
        if not 0 < self.error < inf:
            return self.count
        return min(self.games, max(self.count, self.mean * (1 - self.mean) / self.error**2))


def wilson(share: float, games: float) -> tuple[float, float]:
    pull = Z * Z / games
    centre = (share + pull / 2) / (1 + pull)
    margin = Z * sqrt(max(0.0, share * (1 - share)) / games + pull / games / 4) / (1 + pull)
    return 0.0 if share <= 0 else centre - margin, 1.0 if share >= 1 else centre + margin


def student(freedom: float) -> float:
    """The 97.5% point of Student's t: exact below 3 degrees, then by Fisher's expansion."""
    if freedom < 1:
        return inf
    if freedom < 2:
        return tan(0.475 * pi)
    if freedom < 3:
        return 0.95 * sqrt(2 / (1 - 0.95**2))
    terms = (
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
        (79 * Z**9 + 776 * Z**7 + 1482 * Z**5 - 1920 * Z**3 - 945 * Z) / 92160,
    )
    return Z + sum(term / freedom**power for power, term in enumerate(terms, 1))


def paired_difference(differences: Mean, share: bool, z: float = Z) -> Estimate:
    """The mean of deal-by-deal differences.

    For shares this is Bonett and Price's interval: one made-up deal each way keeps it honest when
    the two sides have rarely or never disagreed.
    """
    plain = differences.estimate()
    if not share or not plain.known:
        return Estimate(plain.value, plain.low, plain.high, plain.games, share)
    padded = differences.plus(1, -1)
    margin = z * padded.error * sqrt(1 - 1 / padded.count)
    low, high = max(-1.0, padded.mean - margin), min(1.0, padded.mean + margin)
    return Estimate(plain.value, low, high, plain.games, True)


def independent_difference(before: Mean, after: Mean) -> Estimate:
    """After minus before, on different deals: Newcombe's interval for shares, else Welch's."""
    old, new = before.estimate(), after.estimate()
    change, games = new.value - old.value, min(old.games, new.games)
    if before.count < 2 or after.count < 2:
        return Estimate(change, -inf, inf, games, old.share)
    if old.share and new.share:
        down = sqrt((new.value - new.low) ** 2 + (old.high - old.value) ** 2)
        up = sqrt((new.high - new.value) ** 2 + (old.value - old.low) ** 2)
        return Estimate(change, change - down, change + up, games, True)
    variance = before.error**2 + after.error**2
    if not variance:
        return Estimate(change, change, change, games)
    freedom = variance**2 / sum(side.error**4 / (side.count - 1) for side in (before, after))
    margin = student(freedom) * sqrt(variance)
    return Estimate(change, change - margin, change + margin, games)


def games_to_settle(difference: Estimate) -> int | None:
    """About how many more games would show a difference of the size seen. None if it is zero."""
    if not difference.known or not difference.value or not isfinite(difference.margin):
        return None
    needed = difference.games * (_Z_TO_SETTLE * difference.margin / Z / difference.value) ** 2
    more = max(10.0, needed - difference.games)
    unit: int = 10 ** max(1, floor(log10(more)) - 1)
    return ceil(more / unit) * unit


def row(estimate: Estimate) -> dict[str, float]:
    """An estimate as the cells of a row."""
    return {name: getattr(estimate, name) for name in ("value", "low", "high", "games")}

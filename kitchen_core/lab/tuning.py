"""Knob values that reach a target, confirmed on fresh deals."""

from collections.abc import Iterable, Iterator
from math import ceil, inf, log2, prod
from typing import Any

from kitchen_core.errors import BadInput
from kitchen_core.knobs import Rules
from kitchen_core.lab import stats
from kitchen_core.lab.axes import axes_of
from kitchen_core.lab.experiment import Experiment
from kitchen_core.lab.options import number, split_options, whole
from kitchen_core.lab.search import Point, search
from kitchen_core.lab.source import literal
from kitchen_core.lab.stats import Estimate
from kitchen_core.lab.totals import Totals
from kitchen_core.lab.variants import Playable, settings, spoken
from kitchen_core.lab.words import WORDS
from kitchen_core.lab.workers import Job

say = WORDS.under("tuning").say

#: Not a number of one game, but of many: the best seat's win rate less the worst's.
SEAT_GAP = "seat_gap"
#: The check on fresh deals plays this many times the games of a try.
CHECK_FACTOR = 4


class Tuning(Experiment):
    """`games` is the number for each setting tried.

    The best of many tries is partly the luckiest, so only the check on fresh deals is reported.
    """

    verb = "tune"
    usual_games = 100

    def __init__(
        self,
        rules: Playable,
        *knobs: str,
        target: float,
        within: float | None = None,
        tries: int = 24,
        **values_and_options: Any,
    ) -> None:
        values, options = split_options(values_and_options)
        self.fair_seats = options.get("measure") == SEAT_GAP
        if self.fair_seats:
            options |= {"measure": None, "rotate": False}
        super().__init__(rules, **options)
        if self.fair_seats:
            if self.spec.game.cooperative or self.players < 2:
                raise BadInput(WORDS.say("errors.tuning.no_rivals"))
            self.options |= {"measure": SEAT_GAP, "rotate": None}
        self.target = number("target", target, *((0, 1) if self.measure.share else ()))
        #: `within`, if it was given.
        self.given_within = None if within is None else number("within", within, 0)
        self.tries = whole("tries", tries, 2, 1000)
        self.axes = axes_of(self.variant.rules, knobs, values)
        #: The knobs that were named with no values, and so range over all that they can take.
        self.bare = [name for name in self.axes if name not in values]
        if not self.axes:
            raise BadInput(WORDS.say("errors.tuning.no_knob"))
        #: The settings tried, by their values.
        self.tried: dict[tuple[Any, ...], Totals] = {}
        #: The best setting's games on fresh deals, once the search is over.
        self.check: Totals | None = None
        #: That setting, in a few words.
        self.best_label = ""
        self._misses: dict[Point, float] = {}
        self._refusal = ""
        sizes = [len(each) for each in self.axes.values()]
        likely = 7 + 2 * ceil(log2(max(1, sizes[0] / 6))) if len(sizes) == 1 else self.tries
        self.planned = (min(likely, prod(sizes)) + CHECK_FACTOR) * self._games_for(self.asked)

    @property
    def label(self) -> str:
        return say("seat_gap") if self.fair_seats else self.measure.label

    @property
    def title(self) -> str:
        return say(
            "title",
            game=self.spec.title,
            knobs=[spoken(self.variant.rules, name) for name in self.axes],
        )

    @property
    def best(self) -> Rules | None:
        """The rule set that came closest, once the search is over."""
        return self.check.rules if self.check else None

    @property
    def confirmed(self) -> Estimate | None:
        """What the best rule set gives on fresh deals."""
        return self.of(self.check) if self.check else None

    @property
    def within(self) -> float:
        """How near is near enough: unless given, 5 points of a share or 5% of anything else."""
        if self.given_within is not None:
            return self.given_within
        share = self.measure.share or any(self.of(part).share for part in self.parts[:1])
        return 0.05 if share else 0.05 * abs(self.target)

    @property
    def reached(self) -> bool:
        """True when the fresh deals put the measure near enough to the target."""
        found = self.confirmed
        return found is not None and abs(found.value - self.target) <= self.within + 1e-9

    def of(self, part: Totals) -> Estimate:
        return part.estimate(SEAT_GAP if self.fair_seats else self.measure.name)

    def summary_rows(self) -> list[dict[str, Any]]:
        return [
            {"rules": part.label, "measure": self.label, **stats.row(self.of(part))}
            for part in self.parts
        ]

    def add_try(self, values: tuple[Any, ...]) -> Totals:
        """Make room for the games of one setting. The search calls it, as does a stored result."""
        changed = self.variant.but(**dict(zip(self.axes, values, strict=True)))
        self.tried[values] = self._part(settings(self.variant.rules, self.axes, values), changed)
        return self.tried[values]

    def add_check(self, best: Totals) -> Totals:
        self.best_label = best.label
        self.check = self._part(say("check", setting=best.label), best.match.variant)
        return self.check

    def _stages(self) -> Iterator[Iterable[Job]]:
        each, parts = self._games_for(self.asked), dict[Point, Totals]()
        for points in search(list(self.axes.values()), self._misses, self.tries, self.seed):
            new = {point: part for point in dict.fromkeys(points) if (part := self._try(point))}
            self.planned = max(self.planned, self.played + (len(new) + CHECK_FACTOR) * each)
            yield self._side_by_side(list(new.values()), self.asked)
            self._misses |= {point: self._miss(part) for point, part in new.items()}
            parts |= new
        if not parts:
            raise BadInput(WORDS.say("errors.tuning.unplayable", reason=self._refusal))
        best = min(parts.values(), key=lambda part: (self._miss(part), self._distance(part)))
        self.planned = self.played + CHECK_FACTOR * each
        yield self._side_by_side([self.add_check(best)], CHECK_FACTOR * each, fresh=True)

    def _try(self, point: Point) -> Totals | None:
        """The totals for a new point; None for one that is known or cannot be played."""
        if point in self._misses:
            return None
        self._misses[point] = inf
        values = tuple(axis[place] for axis, place in zip(self.axes.values(), point, strict=True))
        try:
            return self.add_try(values)
        except BadInput as refusal:
            self._refusal = refusal.plain
            return None

    def _miss(self, part: Totals) -> float:
        found = self.of(part)
        return abs(found.value - self.target) if found.known else inf

    def _distance(self, part: Totals) -> float:
        """Of two settings that do equally well, the smaller change to the rules is better."""
        pairs = [(getattr(part.rules, n), getattr(self.variant.rules, n)) for n in self.axes]
        return sum(
            abs(new - old) if {type(new), type(old)} <= {int, float} else new != old
            for new, old in pairs
        )

    def _finding(self) -> str:
        found = self.confirmed
        if self.check is None or found is None or not self.check.games:
            return say("searching", tried=len(self.tried))
        if not found.known:
            return say("no_value", measure=self.label)
        finding = say(
            "finding",
            tried=len(self.tried),
            best=self.best_label,
            games=found.games,
            bots=self.match.line_up,
            measure=self.label,
            found=found,
        )
        return " ".join([finding, self._verdict(found)])

    def _verdict(self, found: Estimate) -> str:
        exact = Estimate(0, 0, 0, 0, found.share)
        near = exact.show(self.within, unit=WORDS.say("estimate.points"))
        goal = {"near": near, "target": exact.show(self.target)}
        low, high = self.target - self.within, self.target + self.within
        if low <= found.low and found.high <= high:
            return say("reached", **goal)
        if self.reached:
            return say("likely", **goal)
        return say("too_close" if found.low <= high and low <= found.high else "missed", **goal)

    def _arguments(self) -> list[str]:
        listed = {name: values for name, values in self.axes.items() if name not in self.bare}
        return [
            *map(literal, self.bare),
            *(f"{name}={literal(values)}" for name, values in listed.items()),
            f"target={self.target!r}",
            *([] if self.given_within is None else [f"within={self.given_within!r}"]),
            *([f"tries={self.tries}"] if len(self.axes) > 1 else []),
        ]


def tune(
    rules: Playable,
    *knobs: str,
    target: float,
    within: float | None = None,
    tries: int = 24,
    **values_and_options: Any,
) -> Tuning:
    """Find the values of these knobs that bring a measure to `target`.

    For fair seats, use `measure="seat_gap", target=0, within=0.02`.
    """
    options = {"target": target, "within": within, "tries": tries, **values_and_options}
    return Tuning(rules, *knobs, **options).run()

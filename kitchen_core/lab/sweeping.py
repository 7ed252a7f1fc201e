"""One knob as a curve, or two as a grid."""

from collections.abc import Container, Iterable, Iterator
from itertools import product
from math import prod
from typing import Any

from kitchen_core.errors import BadInput
from kitchen_core.formats.replays import Record
from kitchen_core.lab import stats
from kitchen_core.lab.axes import axes_of, neighbourhood, spread
from kitchen_core.lab.experiment import Experiment
from kitchen_core.lab.options import split_options
from kitchen_core.lab.source import literal
from kitchen_core.lab.stats import Estimate
from kitchen_core.lab.totals import Totals
from kitchen_core.lab.variants import Playable, settings, spoken
from kitchen_core.lab.words import WORDS
from kitchen_core.lab.workers import Job
from kitchen_core.words import capital

say = WORDS.under("sweep").say

MAX_POINTS = 400
#: How many values of a bare knob are tried: on a curve, and along each side of a grid.
_USUAL_VALUES = {1: 9, 2: 5}


class Sweep(Experiment):
    """`games` is the number at each point. Every point plays the same deals."""

    verb = "sweep"
    usual_games = 100

    def __init__(self, rules: Playable, *knobs: str, **values_and_options: Any) -> None:
        values, options = split_options(values_and_options)
        super().__init__(rules, **options)
        self.axes = axes_of(self.variant.rules, knobs, values)
        if len(self.axes) not in _USUAL_VALUES:
            raise BadInput(WORDS.say("errors.sweep.how_many_knobs", given=len(self.axes)))
        for name in set(knobs) - values.keys():
            self.axes[name] = self._some_of(name, _USUAL_VALUES[len(self.axes)])
        if prod(map(len, self.axes.values())) > MAX_POINTS:
            raise BadInput(WORDS.say("errors.sweep.too_many_points", most=MAX_POINTS))
        self.points: dict[tuple[Any, ...], Totals] = {}
        #: The points that cannot be played, each with the reason.
        self.refused: dict[tuple[Any, ...], str] = {}
        for point in product(*self.axes.values()):
            try:
                changed = self.variant.but(**dict(zip(self.axes, point, strict=True)))
                self.points[point] = self._part(self.name_of(point), changed)
            except BadInput as refusal:
                self.refused[point] = refusal.plain
        if not self.points:
            reason = next(iter(self.refused.values()))
            raise BadInput(WORDS.say("errors.sweep.unplayable", reason=reason))
        self.planned = len(self.points) * self._games_for(self.asked)

    @property
    def title(self) -> str:
        knobs = [spoken(self.variant.rules, name) for name in self.axes]
        return say("title", game=self.spec.title, measure=self.measure.label, knobs=knobs)

    def name_of(self, point: tuple[Any, ...]) -> str:
        return settings(self.variant.rules, self.axes, point)

    def at(self, *point: Any) -> Estimate:
        """The measure at one value of each knob."""
        return self._totals_at(point).estimate(self.measure.name)

    def replay(self, *point: Any, number: int = 0) -> Record:
        return self._totals_at(point).replay(number)

    def summary_rows(self) -> list[dict[str, Any]]:
        return [
            {**self._columns(point), "measure": self.measure.name, **stats.row(self.at(*point))}
            | {"unfinished": part.unfinished}
            for point, part in self.points.items()
        ]

    def game_rows(self, each: int | None = None) -> list[dict[str, Any]]:
        return [
            self._columns(point, taken=part.means) | row
            for point, part in self.points.items()
            for row in part.rows(each)
        ]

    def _columns(self, point: tuple[Any, ...], taken: Container[str] = ()) -> dict[str, Any]:
        return {
            f"{name}_knob" if name in taken else name: ",".join(v) if isinstance(v, tuple) else v
            for name, v in zip(self.axes, point, strict=True)
        }

    def _totals_at(self, point: tuple[Any, ...]) -> Totals:
        if point in self.refused:
            raise BadInput(
                WORDS.say("errors.sweep.refused", point=point, reason=self.refused[point])
            )
        if point not in self.points:
            raise BadInput(WORDS.say("errors.sweep.not_asked", point=point))
        return self.points[point]

    def _some_of(self, name: str, most: int) -> list[Any]:
        """Values spread around a number's own, with that one among them."""
        values, current = self.axes[name], getattr(self.variant.rules, name)
        if type(values[0]) not in (int, float):
            return values
        low, high = neighbourhood(self.variant.rules, name)
        chosen = spread([value for value in values if low <= value <= high], most)
        if current is not None and current not in chosen:
            nearest = min(chosen[1:-1] or chosen, key=lambda value: abs(value - current))
            chosen[chosen.index(nearest)] = current
        return sorted(chosen)

    def _stages(self) -> Iterator[Iterable[Job]]:
        yield self._side_by_side(self.parts, self.asked)

    def _finding(self) -> str:
        known = {point: self.at(*point) for point in self.points if self.at(*point).known}
        if not known:
            return WORDS.say("experiment.no_value", measure=self.measure.label)
        ordered = sorted(known, key=lambda point: known[point].value)
        least, most = known[ordered[0]], known[ordered[-1]]
        sentences = [
            say(
                "finding",
                subject=capital(self.measure.subject),
                least=least,
                least_at=self.name_of(ordered[0]),
                most=most,
                most_at=self.name_of(ordered[-1]),
                games=max(part.games for part in self.parts),
                bots=self.match.line_up,
            )
        ]
        if least.high >= most.low and len(known) > 1:
            sentences.append(say("overlap"))
        if self.refused:
            (point, reason), *others = self.refused.items()
            sentences.append(
                say("left_out", point=self.name_of(point), more=len(others), reason=reason)
            )
        return " ".join(sentences)

    def _arguments(self) -> list[str]:
        return [f"{name}={literal(values)}" for name, values in self.axes.items()]


def sweep(rules: Playable, *knobs: str, **values_and_options: Any) -> Sweep:
    """Turn one knob or two: `sweep(base, "salary")`, or `sweep(base, salary=range(1, 6))`."""
    return Sweep(rules, *knobs, **values_and_options).run()

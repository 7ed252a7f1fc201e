"""Played simulations, read as charts and as sentences that claim only what the games show."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import inf
from statistics import fmean

from kitchen_core.lab import Estimate, Simulation
from kitchen_core.lab.stats import Mean, paired_difference
from kitchen_core.words import numeral
from kitchen_ui.curriculum.findings import Dots, Findings, Grid
from kitchen_ui.curriculum.words import SHARED

say = SHARED.under("reading").say


def source(*simulations: Simulation) -> str:
    """The caption that every measured figure carries: how many games, and by which bots."""
    fewest, most = min(s.games for s in simulations), max(s.games for s in simulations)
    names = (each.spec.bot_in_a_sentence(name) for each in simulations for name in each.totals.bots)
    bots = list(dict.fromkeys(names))
    games = say("games", games=most) if fewest == most else say("range", fewest=fewest, most=most)
    return say("source", count=len(simulations), games=games, bots=bots)


def average(games: Simulation, measure: str) -> Estimate:
    """Its interval stops at 0 for what was never below it, such as a count of meals."""
    seen = (game.values[measure] for game in games.totals.outcomes if measure in game.values)
    return games.estimate(measure).within(0, inf, seen)


def side_by_side(
    title: str,
    simulations: Mapping[str, Simulation],
    measure: str,
    line: tuple[float, str] | None = None,
) -> Dots:
    rows = {name: average(each, measure) for name, each in simulations.items()}
    return Dots(title, rows, source(*simulations.values()), line)


def before_and_after(before: Simulation, after: Simulation, labels: Mapping[str, str]) -> Findings:
    """A sentence and a chart for each measure in `labels`."""
    both = {say("before"): before, say("after"): after}
    return Findings(
        [what_changed(label, before, after, measure) for measure, label in labels.items()],
        [side_by_side(label, both, measure) for measure, label in labels.items()],
    )


def spread(title: str, rows: Mapping[str, Sequence[float]], caption: str) -> Grid:
    """How far single games stray: the value a tenth, half and nine tenths of the way up."""
    cells = [["", say("low_tenth"), say("middle"), say("high_tenth")]]
    for name, values in rows.items():
        ranked = sorted(values)
        picks = [ranked[int(part * len(ranked))] for part in (0.1, 0.5, 0.9)] if ranked else []
        cells.append([name, *(numeral(pick, "g").replace("-", "−") for pick in picks)])
    return Grid(title, cells, caption)


def difference(before: Simulation, after: Simulation, measure: str) -> Estimate:
    """After minus before, deal by deal."""
    old, new, changes = _by_deal(before, measure), _by_deal(after, measure), Mean()
    for seed in (seed for seed in old if seed in new):
        changes.add(fmean(new[seed]) - fmean(old[seed]), len(new[seed]))
    return paired_difference(changes, before.estimate(measure).share)


def trend(estimate: Estimate, level: float = 0) -> str:
    """Up or down from `level`; empty when the interval takes it in."""
    return "up" if estimate.low > level else "down" if estimate.high < level else ""


def what_changed(label: str, before: Simulation, after: Simulation, measure: str) -> str:
    change = difference(before, after, measure)
    old, new = before.estimate(measure), after.estimate(measure)
    if not change.known:
        return say("no_value", label=label)
    unmoved = not change.value and (before is after or not change.margin)
    way = trend(change)
    return say(
        "up" if way == "up" else "down" if way == "down" else "same" if unmoved else "unclear",
        label=label,
        old=old.show(old.value),
        new=new.show(new.value),
        low=change.show(change.low, "+", ""),
        high=change.show(change.high, "+", f" {say('points')}"),
    )


def _by_deal(simulation: Simulation, measure: str) -> dict[int, list[float]]:
    values = defaultdict(list)
    for outcome in simulation.totals.outcomes:
        if measure in outcome.values:
            values[outcome.seed].append(outcome.values[measure])
    return values

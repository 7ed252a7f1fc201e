"""The projector's charts: every pair as a dot, with the averages and the bots beside them."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from math import ceil, log10, nan
from statistics import median_low

from kitchen_core.lab import Estimate
from kitchen_core.lab.stats import Mean
from kitchen_core.words import numeral
from kitchen_ui.charts.bars import tallies
from kitchen_ui.charts.dots import heaps
from kitchen_ui.charts.frame import Frame
from kitchen_ui.charts.marks import Look, Reading
from kitchen_ui.charts.scale import WHOLE, Axis
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.words import WORDS

say = WORDS.under("results.chart").say

#: Not red, blue or green, which are among the answers that a class votes on.
_LOOKS = (Look("#7d3f98"), Look("#96690a"))


def dots(
    title: str,
    rows: Mapping[str, Sequence[float]],
    bots: Estimate | None,
    share: bool,
    width: int,
    possible: Callable[[str], tuple[float, float]],
) -> Scene:
    # Pairs' percentages are measurements, not wins and losses, so Student's interval applies.
    means = {k: replace(Mean().plus(*v).estimate(), share=share) for k, v in rows.items() if v}
    means |= {say("bots"): bots} if bots and bots.known else {}
    for name, mean in means.items():
        least, most = (0, 1) if share else possible(name)
        means[name] = mean.within(least, most, rows.get(name, ()))
    frame = _frame(title, [say("mean", name=k, mean=mean) for k, mean in means.items()], width)
    drawn = []
    for row, (name, mean) in enumerate(means.items()):
        values, alone = rows.get(name, ()), mean.games == 1
        summary = mean.show(mean.value) if alone else str(mean)
        text = say("heading", name=name, count=len(values), summary=summary)
        ends = (nan, nan) if alone else (mean.low, mean.high)
        drawn.append((values, Reading(mean.value, *ends, text, _LOOKS[row % len(_LOOKS)])))
    axis = Axis(holds=[0, 1], floor=0, ceiling=1, share=True) if share else Axis()
    heaps(frame, drawn, replace(axis, most_steps=width // 90, slack=1))
    return frame.finish()


def magnitudes(title: str, rows: Mapping[str, Sequence[float]], width: int) -> Scene:
    """For answers from 1 up to millions, where a single big one would swamp the average."""
    said = {k: say("middle", answer=median_low(values)) for k, values in rows.items() if values}
    frame = _frame(title, [say("row", name=k, summary=text) for k, text in said.items()], width)
    drawn = []
    for (name, summary), look in zip(said.items(), _LOOKS, strict=False):
        powers = [log10(max(1, value)) for value in rows[name]]
        text = say("heading", name=name, count=len(powers), summary=summary)
        drawn.append((powers, Reading(median_low(powers), text=text, look=look)))
    ends = 0, 1, *(ceil(max(powers)) for powers, _ in drawn)
    axis = Axis(
        holds=ends, label=lambda n: numeral(10**n, ",.0f"), steps=WHOLE, most_steps=width // 90
    )
    heaps(frame, drawn, replace(axis, slack=0))
    return frame.finish()


def votes(
    title: str,
    options: Mapping[str, str],
    rows: Mapping[str, Sequence[str]],
    bots: str | None,
    width: int,
) -> Scene:
    counts = {name: Counter(values) for name, values in rows.items() if values}
    said = [
        say("votes_said", name=name, option=options.get(option, option), n=n)
        for name, count in counts.items()
        for option, n in count.items()
    ]
    frame, groups = _frame(title, said, width), []
    for option, label in options.items():
        bars = [
            Reading(n[option], text=say("votes", n=n[option], name=name.lower()), look=look)
            for (name, n), look in zip(counts.items(), _LOOKS, strict=False)
        ]
        groups.append((say("bots_found", option=label) if bots == option else label, bars))
    tallies(frame, groups)
    if bots == "":
        frame.write(say("too_close"), 14, bold=True)
    return frame.finish()


def _frame(title: str, rows: Sequence[str], width: int) -> Frame:
    return Frame(width, say("label", title=title, rows="; ".join(rows)))

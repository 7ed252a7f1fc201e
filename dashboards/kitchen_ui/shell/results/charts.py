"""The projector's charts: every pair as a dot, with the averages and the bots beside them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil, log10
from statistics import median_low

from kitchen_core.lab import Estimate
from kitchen_core.lab.stats import Mean
from kitchen_ui.curriculum.axis import Axis
from kitchen_ui.drawing.palette import EDGE, INK, SOFT_INK, WHITE
from kitchen_ui.drawing.scene import Scene

_ROW = 96
#: Not red, blue or green, which are among the answers that a class votes on.
_COLOURS = ("#7d3f98", "#96690a")


def dots(
    title: str, rows: Mapping[str, Sequence[float]], bots: Estimate | None, share: bool, width: int
) -> Scene:
    means = {name: _mean(values, share) for name, values in rows.items() if values}
    means |= {"Bots": bots} if bots and bots.known else {}
    seen = [*(value for values in rows.values() for value in values), *map(float, means.values())]
    axis = Axis([0, 1] if share else seen, 28, width - 28, share, most=width // 90)
    said = "; ".join(f"{name} {mean}" for name, mean in means.items())
    scene = _ruled(
        f"{title}. {said}", len(means), width, {axis(t): axis.label(t) for t in axis.ticks}
    )
    for row, (name, mean) in enumerate(means.items()):
        summary = mean.show(mean.value) if mean.games == 1 else str(mean)
        y = _row(scene, row, name, summary, [axis(value) for value in rows.get(name, ())])
        if mean.games != 1:
            scene.line([(axis(mean.low), y), (axis(mean.high), y)], width=3)
        _diamond(scene, axis(mean.value), y)
    return scene


def magnitudes(title: str, rows: Mapping[str, Sequence[float]], width: int) -> Scene:
    """For answers from 1 up to millions, where a single big one would swamp the average."""
    powers = {name: [log10(max(1, v)) for v in values] for name, values in rows.items() if values}
    highest = max(1, ceil(max(map(max, powers.values()))))

    def across(power: float) -> float:
        return 28 + (width - 66) * power / highest

    middles = {name: median_low(rows[name]) for name in powers}
    said = {name: f"the middle answer is {middle:,.0f}" for name, middle in middles.items()}
    ticks = {across(n): f"{10**n:,}" for n in range(0, highest + 1, ceil(highest * 80 / width))}
    label = "; ".join(f"{name}: {words}" for name, words in said.items())
    scene = _ruled(f"{title}. {label}", len(powers), width, ticks)
    for row, (name, values) in enumerate(powers.items()):
        y = _row(scene, row, name, said[name], list(map(across, values)))
        _diamond(scene, across(median_low(values)), y)
    return scene


def votes(
    title: str,
    options: Mapping[str, str],
    rows: Mapping[str, Sequence[str]],
    bots: str | None,
    width: int,
) -> Scene:
    counts = {name: Counter(values) for name, values in rows.items() if values}
    most = max((max(count.values()) for count in counts.values()), default=1)
    pitch = 30 + 24 * len(counts)
    said = "; ".join(
        f"{name}: {options.get(k, k)} {n}" for name, c in counts.items() for k, n in c.items()
    )
    scene = Scene(width, pitch * len(options) + (24 if bots == "" else 4), f"{title}. {said}")
    for place, (option, label) in enumerate(options.items()):
        y = place * pitch + 14
        mark = "  ◆ what the bots found" if bots == option else ""
        scene.text(2, y, label + mark, 16, bold=True, width=width - 4)
        for row, (name, count) in enumerate(counts.items()):
            length = max(2, (width - 190) * count[option] / most)
            scene.box(2, y + 13 + 24 * row, length, 19, 4, fill=_COLOURS[row])
            scene.text(length + 10, y + 23 + 24 * row, f"{count[option]} {name.lower()}", 14)
    if bots == "":
        scene.text(2, scene.height - 12, "◆ For the bots it was too close to call.", 14, bold=True)
    return scene


def _ruled(label: str, rows: int, width: int, ticks: Mapping[float, str]) -> Scene:
    scene = Scene(width, _ROW * rows + 30, label)
    for x, text in ticks.items():
        scene.line([(x, 0), (x, scene.height - 24)], stroke=EDGE)
        scene.text(x, scene.height - 10, text, 14, SOFT_INK, align="center")
    return scene


def _row(scene: Scene, row: int, name: str, summary: str, places: Sequence[float]) -> float:
    """A heading, and a dot at each place. It returns the height of the line under them."""
    y, width = row * _ROW + 80, scene.width
    heading = f"{name} ({len(places)})" if places else name
    scene.box(0, y - 80, width, 24, fill=WHITE)
    size = 16 if width > 400 else 12
    scene.text(2, y - 68, f"{heading}: {summary}", size, bold=True, width=width)
    for column, count in Counter(round(x / 12) for x in places).items():
        for level in range(count):
            height = 14 + level * min(11, 34 / count)
            scene.disc(column * 12, y - height, 6, fill=_COLOURS[row], stroke=WHITE)
    return y


def _diamond(scene: Scene, x: float, y: float) -> None:
    scene.shape([(x - 8, y), (x, y - 8), (x + 8, y), (x, y + 8)], fill=INK, stroke=WHITE)


def _mean(values: Sequence[float], share: bool) -> Estimate:
    # Pairs' percentages are measurements, not wins and losses, so Student's interval applies.
    estimate = Mean().plus(*values).estimate()
    return Estimate(estimate.value, estimate.low, estimate.high, len(values), share)

"""The projector's charts: every pair as a dot, with the averages and the bots beside them."""

from collections import Counter
from collections.abc import Mapping, Sequence

from kitchen_core.lab import Estimate
from kitchen_core.lab.stats import Mean
from kitchen_ui.drawing.palette import EDGE, INK, SEATS, SOFT_INK, WHITE
from kitchen_ui.drawing.scene import Scene

_ROW = 96


def dots(
    title: str, rows: Mapping[str, Sequence[float]], bots: Estimate | None, share: bool, width: int
) -> Scene:
    means = {name: _mean(values, share) for name, values in rows.items() if values}
    means |= {"Bots": bots} if bots and bots.known else {}
    seen = [*(value for values in rows.values() for value in values), *map(float, means.values())]
    low, high = (0.0, 1.0) if share else (min(seen, default=0), max(seen, default=1))
    low, high = (low - 1, high + 1) if low == high else (low, high)
    said = "; ".join(f"{name} {mean}" for name, mean in means.items())
    scene = Scene(width, _ROW * len(means) + 30, f"{title}. {said}")

    def across(value: float) -> float:
        return 28 + (width - 56) * min(1, max(0, (value - low) / (high - low)))

    for tick in (low + (high - low) * n / 4 for n in range(5)):
        scene.line([(across(tick), 0), (across(tick), scene.height - 24)], stroke=EDGE)
        label = f"{tick:.0%}" if share else f"{round(tick, 2):g}"
        scene.text(across(tick), scene.height - 10, label, 14, SOFT_INK, align="center")
    for row, (name, mean) in enumerate(means.items()):
        values, y = rows.get(name, ()), row * _ROW + 80
        heading = f"{name} ({len(values)})" if values else name
        scene.box(0, y - 80, width, 24, fill=WHITE)
        scene.text(
            2, y - 68, f"{heading}: {mean}", 16 if width > 400 else 12, bold=True, width=width
        )
        stacks = Counter(round(across(value) / 12) for value in values)
        for column, count in stacks.items():
            for level in range(count):
                height = 14 + level * min(11, 34 / count)
                scene.disc(column * 12, y - height, 6, fill=SEATS[row], stroke=WHITE)
        scene.line([(across(mean.low), y), (across(mean.high), y)], width=3)
        x = across(mean.value)
        scene.shape([(x - 8, y), (x, y - 8), (x + 8, y), (x, y + 8)], fill=INK, stroke=WHITE)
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
    scene = Scene(width, pitch * len(options) + 24, f"{title}. {said}")
    for place, (option, label) in enumerate(options.items()):
        y = place * pitch + 14
        mark = "  ◆ what the bots found" if bots == option else ""
        scene.text(2, y, label + mark, 16, bold=True, width=width - 4)
        for row, (name, count) in enumerate(counts.items()):
            length = max(2, (width - 190) * count[option] / most)
            scene.box(2, y + 13 + 24 * row, length, 19, 4, fill=SEATS[row])
            scene.text(length + 10, y + 23 + 24 * row, f"{count[option]} {name.lower()}", 14)
    if bots == "":
        scene.text(2, scene.height - 12, "◆ For the bots it was too close to call.", 14, bold=True)
    return scene


def _mean(values: Sequence[float], share: bool) -> Estimate:
    # Pairs' percentages are measurements, not wins and losses, so Student's interval applies.
    estimate = Mean().plus(*values).estimate()
    return Estimate(estimate.value, estimate.low, estimate.high, len(values), share)

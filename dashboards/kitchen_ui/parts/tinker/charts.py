"""A chart for each kind of experiment. A spot's tap is a part's index and a game's number."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial, singledispatch
from typing import Any

from kitchen_core import lab
from kitchen_core.lab.checkup import Finding
from kitchen_core.lab.totals import Totals
from kitchen_core.lab.variants import shown
from kitchen_ui.drawing import lettering, palette
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.parts.tinker import plot
from kitchen_ui.parts.tinker.plot import AFTER, BEFORE, GUESS, PAD, Scale

WIDE, HALF, NARROW = 860, 450, 350
#: A long list of bars shows only its two ends.
MOST_BARS = 14
_LEFT = 56
_WHISKERS = "Whiskers are 95% intervals."


def chart_of(experiment: lab.Experiment, narrow: bool = False, width: int = WIDE) -> Scene:
    return _drawn(
        NARROW if narrow else width,
        f"{experiment.title}. {experiment.sentence}",
        lambda scene: _draw(experiment, scene),
    )


def chart_of_finding(finding: Finding, narrow: bool = False) -> Scene:
    label = f"Chart: {finding.title}. {finding.sentence}"
    return _drawn(NARROW if narrow else HALF, label, lambda scene: _finding(scene, 4, finding))


def _drawn(width: int, label: str, draw: Callable[[Scene], float]) -> Scene:
    scene = Scene(width, 1, label)
    scene.box(0, 0, width, 1, fill=palette.WHITE)
    scene.height = scene.marks[0]["h"] = round(draw(scene)) + 6
    return scene


@singledispatch
def _draw(experiment: lab.Experiment, scene: Scene) -> float:
    raise NotImplementedError


@_draw.register
def _comparison(run: lab.Comparison, scene: Scene) -> float:
    change, (old, new) = run.difference, run.sides()
    sides = {f"Before: {run.before.label}": old, f"After: {run.after.label}": new}
    y = plot.heading(scene, 0, run.measure.label)
    show = partial(change.show, finer=not change.adds_up(old.value, new.value))
    y = plot.bars(scene, y, sides, (BEFORE, AFTER), show=show)
    unit = ", in points" if change.share else ""
    y = plot.heading(scene, y, f"The change{unit}, with its 95% interval") + 14
    guesses = [] if run.guess is None else [run.guess]
    values = [0, *plot.ends([change]), *guesses]
    scale = Scale.over(values, PAD + 22, scene.width - PAD - 22, change.share)
    bottom = y + 42 + 22 * len(guesses)
    plot.axis_across(scene, scale, y, bottom, signed=True)
    plot.flag(scene, scale(0), y, bottom, "no change", palette.SOFT_INK)
    if change.known:
        low, high = scale(change.low), scale(change.high)
        plot.whisker(scene, low, high, y + 17, AFTER)
        plot.diamond(scene, scale(change.value), y + 17, 7, AFTER)
        _beside(scene, low, high, y + 17, f"measured {show(change.value, '+', '')}", AFTER)
    for guess in guesses:
        x = scale(guess)
        scene.shape([(x, y + 43), (x + 8, y + 59), (x - 8, y + 59)], fill=GUESS)
        _beside(scene, x, x, y + 52, f"your guess {change.show(guess, '+', '')}", GUESS)
    return _games(scene, bottom + 24, run, run.parts)


def _beside(scene: Scene, low: float, high: float, y: float, text: str, color: str) -> None:
    """A label to the right of a mark, or to its left, or else below it."""
    width = lettering.width_of(text, 13, True) + 14
    if high + width < scene.width:
        start = high + 12
    elif low > width:
        start = low - width + 2
    else:
        start, y = (low + high - width) / 2 + 7, y + 16
    scene.box(start - 2, y - 7, width - 10, 14, fill=palette.WHITE)
    scene.text(start, y, text, 13, color, bold=True)


@_draw.register
def _simulation(run: lab.Simulation, scene: Scene) -> float:
    rows, name = {run.measure.label: run.estimate()}, run.measure.label
    if run.measure.name == "win" and not run.spec.game.cooperative:
        seat = "Bot" if run.match.rotate else "Seat"
        bots = enumerate(zip(run.totals.bots, run.wins, strict=True), 1)
        rows, name = {f"{seat} {n}: {bot}": win for n, (bot, win) in bots}, "win rate"
    guess = None if run.guess is None else (run.guess, "your guess")
    y = plot.bars(scene, plot.heading(scene, 0, f"{name}, with 95% intervals"), rows, marked=guess)
    return _games(scene, y, run, run.parts)


def _games(scene: Scene, top: float, run: lab.Experiment, parts: Sequence[Totals]) -> float:
    """The first games, a column for each deal, so that no dot hides another."""
    shares = run.measure.share or parts[0].estimate(run.measure.name).share
    measure = run.known_measures["score"] if shares else run.measure
    pitch = 13 * len(parts) + 5
    count = min(int((scene.width - _LEFT - PAD) / pitch), *(len(part.outcomes) for part in parts))
    columns = [[part.outcomes[number] for part in parts] for number in range(count)]
    values = [game.values.get(measure.name) for column in columns for game in column]
    y = plot.heading(scene, top, f"Game by game: {measure.label}") + 6
    scale = Scale.over([value for value in values if value is not None], y + 104, y)
    plot.axis_up(scene, scale, _LEFT, scene.width - PAD)
    for number, column in enumerate(columns):
        x = _LEFT + pitch * number + 9
        heights = [scale(game.values.get(measure.name, scale.low)) for game in column]
        if len(column) > 1 and getattr(run, "paired", False):
            scene.line([(x, heights[0]), (x + 13, heights[1])], stroke=palette.DASHES, width=1.5)
        for side, (game, height) in enumerate(zip(column, heights, strict=True)):
            value, at = game.values.get(measure.name), x + 13 * side
            if value is None:
                scene.text(at, height, "×", 16, bold=True, align="center")
            elif side:
                plot.diamond(scene, at, height, 5.5, AFTER, hollow=not game.wins[0])
            else:
                plot.dot(scene, at, height, 4.5, BEFORE, hollow=not game.wins[0])
            outcome = "unfinished" if not game.ending else "won" if game.wins[0] else "not won"
            where = f", {parts[side].label}" if len(parts) > 1 else ""
            amount = "" if value is None else f", {value:.4g}"
            label = f"Replay game {number + 1}{where}: {outcome}{amount}"
            scene.spot(at - 6.5, height - 12, 13, 24, label, (side, number))
    key = "● before, ◆ after" if len(parts) > 1 else "One dot is one game"
    key += ", joined on the same deal" if getattr(run, "paired", False) else ""
    crosses = " × has no value." if None in values else ""
    note = f"The first {count} of {parts[0].games:,}. {key}. Filled: won. Hollow: not won.{crosses}"
    return plot.caption(scene, y + 116, note)


@_draw.register
def _sweep(run: lab.Sweep, scene: Scene) -> float:
    y = plot.heading(scene, 0, run.measure.label)
    names = [name.replace("_", " ") for name in run.axes]
    if len(names) == 1:
        points = {value: (part, run.at(value)) for (value,), part in run.points.items()}
        y = _curve(scene, y, run, names[0], points)
        return plot.caption(scene, y, "The band is the 95% interval. Each dot is an average.")
    across, down = run.axes.values()
    cells = {point: (part, run.at(*point)) for point, part in run.points.items()}
    return _grid(scene, y, run, (names[0], across), (names[1], down), cells)


@_draw.register
def _tuning(run: lab.Tuning, scene: Scene) -> float:
    y = plot.heading(scene, 0, f"The search: {run.label}")
    if len(run.axes) == 1 and run.tried:
        tried = {value: (part, run.of(part)) for (value,), part in run.tried.items()}
        ((name, order),) = run.axes.items()
        points = {value: tried[value] for value in order if value in tried}
        y = _curve(scene, y, run, name.replace("_", " "), points, run.target)
    else:
        known = [part for part in run.tried.values() if run.of(part).known]
        closest = sorted(known, key=lambda part: abs(run.of(part).value - run.target))[:8]
        rows = {part.label: run.of(part) for part in closest}
        y = plot.bars(scene, y, rows, marked=(run.target, "target"))
    if run.check:
        y = plot.heading(scene, y, "The best one, checked on fresh deals")
        rows = {run.best_label: run.of(run.check)}
        y = plot.bars(scene, y, rows, (AFTER,), (run.target, "target"))
    return plot.caption(scene, y, "Bands and whiskers are 95% intervals.")


@_draw.register
def _tournament(run: lab.Tournament, scene: Scene) -> float:
    if not run.rivals:
        y = plot.heading(scene, 0, run.measure.label)
        rows = {one: found for (one, _), found in run.results.items()}
        return plot.caption(scene, plot.bars(scene, y, rows), _WHISKERS)
    y = plot.heading(scene, 0, f"How often the row's bot wins ({run.even_share:.0%} is even)")
    cells = {
        (other, one): (run.meetings.get((one, other)) or run.meetings[other, one], found)
        for (one, other), found in run.results.items()
    }
    return _grid(scene, y, run, ("against", run.names), ("bot", run.names), cells)


@_draw.register
def _health(run: lab.Health, scene: Scene) -> float:
    y = 0.0
    for finding in run.findings:
        y = plot.heading(scene, y + 8, finding.title)
        y = plot.caption(scene, y - 4, f"{finding.sentence} {finding.meaning}")
        for name, (found, _) in finding.figures.items():
            y = scene.text(PAD, y + 2, f"{name}: {found}", 13, width=scene.width - 2 * PAD, lines=2)
        y = _finding(scene, y, finding)
    return y


def _finding(scene: Scene, y: float, finding: Finding) -> float:
    if finding.bars:
        rows = list(finding.bars.items())
        hidden = len(rows) - MOST_BARS
        kept = rows[: MOST_BARS // 2] + rows[-MOST_BARS // 2 :] if hidden > 0 else rows
        even = None if finding.even is None else (finding.even, "even")
        y = plot.bars(scene, y, dict(kept), marked=even)
        if hidden > 0:
            y = plot.caption(scene, y, f"The highest and the lowest. {hidden} more lie between.")
    for name, line in finding.curves.items():
        scene.text(_LEFT, y + 8, name, 13, bold=True, width=scene.width - _LEFT - PAD)
        scale = Scale.over(
            [0, *(min(0, e.value) for e in line), *(e.high for e in line)], y + 82, y + 22
        )
        plot.axis_up(scene, scale, _LEFT, scene.width - PAD)
        step = (scene.width - PAD - _LEFT) / (len(line) - 1)
        plot.band(scene, [round(_LEFT + step * n, 1) for n in range(len(line))], line, scale)
        scene.text(_LEFT, y + 94, "start", 12, palette.SOFT_INK)
        scene.text(scene.width - PAD, y + 94, "end", 12, palette.SOFT_INK, align="right")
        y += 110
    return y


Cell = tuple[Totals, lab.Estimate]


def _curve(
    scene: Scene,
    top: float,
    run: lab.Experiment,
    name: str,
    points: Mapping[Any, Cell],
    target: float | None = None,
) -> float:
    line = [found for _, found in points.values()]
    share, bottom = any(found.share for found in line), top + 230
    values = [*plot.ends(line), *([] if target is None else [target])]
    scale = Scale.over(values, bottom, top + 6, share)
    left, right = _LEFT + 18, scene.width - PAD - 18
    ordered = len(points) > 1 and all(type(value) in (int, float) for value in points)
    if ordered:
        low, high = min(points), max(points)
        xs = [round(left + (right - left) * (value - low) / (high - low), 1) for value in points]
    else:
        xs = [left + (right - left) * (n + 0.5) / len(points) for n in range(len(points))]
    plot.axis_up(scene, scale, _LEFT, scene.width - PAD)
    if ordered:
        plot.band(scene, xs, line, scale)
    if target is not None:
        y = scale(target)
        scene.line([(_LEFT, y), (scene.width - PAD, y)], stroke=GUESS, width=1.5, dashed=True)
        scene.text(scene.width - PAD, y - 9, "target", 12, GUESS, bold=True, align="right")
    for x, (part, found) in zip(xs, points.values(), strict=True):
        if found.known:
            if not ordered:
                scene.line([(x, scale(found.low)), (x, scale(found.high))], stroke=BEFORE, width=3)
            plot.dot(scene, x, scale(found.value), 5, BEFORE)
            _spot(scene, (x - 12, scale(found.value) - 12, 24, 24), run, part, found)
    labels = dict(zip(xs, map(shown, points), strict=True))
    plot.labels_across(scene, bottom + 14, labels, (right - left) / len(points))
    scene.text((left + right) / 2, bottom + 32, name, 13, bold=True, align="center")
    return bottom + 44


def _grid(
    scene: Scene,
    top: float,
    run: lab.Experiment,
    across: tuple[str, Sequence[Any]],
    down: tuple[str, Sequence[Any]],
    cells: Mapping[tuple[Any, ...], Cell],
) -> float:
    """A heat map. Each cell also says its value, where there is room."""
    (x_name, xs), (y_name, ys) = across, down
    left = PAD + 10 + min(90, max(lettering.width_of(shown(value), 13) for value in ys))
    width, height = (scene.width - PAD - left) / len(xs), max(16, min(48, 400 // len(ys)))
    values = [found.value for _, found in cells.values() if found.known] or [0.0]
    low, spread = min(values), max(values) - min(values)
    scene.text(PAD, top + 6, f"↓ {y_name}", 13, bold=True)
    top += 18
    for row, y_value in enumerate(ys):
        y = top + height * row
        scene.text(left - 8, y + height / 2, shown(y_value), 13, align="right", width=left - PAD)
        for column, x_value in enumerate(xs):
            x, cell = left + width * column, cells.get((x_value, y_value))
            middle = x + width / 2, y + height / 2
            if cell is None or not cell[1].known:
                scene.box(x + 1, y + 1, width - 2, height - 2, 3, fill=palette.PAPER)
                scene.text(*middle, "–", 13, palette.SOFT_INK, align="center")
                continue
            part, found = cell
            fill, ink = plot.shade((found.value - low) / spread if spread else 0.3)
            scene.box(x + 1, y + 1, width - 2, height - 2, 3, fill=fill)
            text, tall = found.show(found.value), height >= 40
            if lettering.width_of(text, 13, True) < width - 2:
                scene.text(
                    middle[0], middle[1] - 7 * tall, text, 13, ink, bold=True, align="center"
                )
                margin = f"± {found.show(found.margin, unit='')}" if tall else ""
                scene.text(middle[0], middle[1] + 9, margin, 11, ink, align="center")
            _spot(scene, (x, y, width, height), run, part, found)
    bottom = top + height * len(ys)
    labels = {left + width * (n + 0.5): shown(value) for n, value in enumerate(xs)}
    plot.labels_across(scene, bottom + 12, labels, width - 4)
    scene.text((left + scene.width) / 2, bottom + 30, f"{x_name} →", 13, bold=True, align="center")
    return plot.caption(scene, bottom + 42, "Darker is higher. ± is half the 95% interval.")


def _spot(
    scene: Scene,
    area: tuple[float, float, float, float],
    run: lab.Experiment,
    part: Totals,
    found: lab.Estimate,
) -> None:
    label = f"Replay a game with {part.label}: {found}"
    scene.spot(*area, label, (run.parts.index(part), 0))

"""A chart for each kind of experiment. A spot's tap is a part's index and a game's number."""

from collections.abc import Mapping
from functools import partial, singledispatch
from math import nan
from typing import Any

from kitchen_core import lab
from kitchen_core.lab.checkup import Finding
from kitchen_core.lab.totals import Totals
from kitchen_core.lab.variants import shown, spoken
from kitchen_core.words import capital, numeral
from kitchen_ui.charts.bars import bars, intervals
from kitchen_ui.charts.dots import columns, columns_that_fit
from kitchen_ui.charts.frame import Frame, Note
from kitchen_ui.charts.grids import heat_map
from kitchen_ui.charts.lines import Line, lines
from kitchen_ui.charts.marks import Flag, Look, Reading
from kitchen_ui.charts.scale import Axis, categories, number
from kitchen_ui.drawing import palette
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.words import WORDS

say = WORDS.under("tinker.chart").say
plot_say = WORDS.under("charts.plot").say

WIDE, HALF, NARROW = 860, 450, 350
#: A long list of bars shows only its two ends.
MOST_BARS = 14
_MARGIN = 14
_BEFORE, _AFTER, _GUESS = Look(), Look(palette.ACCENT, "diamond"), Look(palette.SEATS[4], "up")
_flag = partial(Flag, colour=_GUESS.colour)


def chart_of(
    run: lab.Experiment, narrow: bool = False, width: int = WIDE, caption: str = ""
) -> Scene:
    label = say("label", title=run.title, sentence=run.sentence)
    frame = Frame(NARROW if narrow else width, label, _MARGIN)
    _draw(run, frame)
    if caption:
        frame.caption(caption)
    return frame.finish(palette.WHITE)


def notes_of(run: lab.Experiment) -> list[Note]:
    """The charts that `chart_of` draws, the main one first."""
    frame = Frame(WIDE, "", _MARGIN)
    _draw(run, frame)
    return frame.notes


def chart_of_finding(finding: Finding, narrow: bool = False) -> Scene:
    label = say("finding_label", title=finding.title, sentence=finding.sentence)
    frame = Frame(NARROW if narrow else HALF, label, _MARGIN)
    _finding(frame, finding)
    return frame.finish(palette.WHITE)


@singledispatch
def _draw(run: lab.Experiment, frame: Frame) -> None:
    raise NotImplementedError


@_draw.register
def _comparison(run: lab.Comparison, frame: Frame) -> None:
    change, (old, new) = run.difference, run.sides()
    show = partial(change.show, finer=not change.adds_up(old.value, new.value))
    frame.heading(capital(run.measure.label))
    sides = [
        (say("before", rules=run.before.label), _reading(old, show(old.value))),
        (say("after", rules=run.after.label), _reading(new, show(new.value), _AFTER)),
    ]
    bars(frame, sides, Axis(share=old.share and new.share, quantity=run.measure.label))
    frame.heading(say("change_in_points" if change.share else "change"))
    measured = say("measured", change=show(change.value, "+", "")) if change.known else ""
    rows = [("", _reading(change, measured, _AFTER))]
    if run.guess is not None:
        guessed = say("guessed", change=change.show(run.guess, "+", ""))
        rows.append(("", Reading(run.guess, text=guessed, look=_GUESS)))
    unit = 100 if change.share else 1
    axis = Axis(
        share=change.share,
        label=lambda tick: number(unit * tick, signed=True),
        quantity=plot_say(
            "change_in_points" if change.share else "change", measure=run.measure.label
        ),
    )
    intervals(frame, rows, axis, Flag(0, say("no_change"), palette.SOFT_INK))
    _games(frame, run, run.paired)


@_draw.register
def _simulation(run: lab.Simulation, frame: Frame) -> None:
    rows, name = {run.measure.label: run.estimate()}, run.measure.label
    if run.measure.name == "win" and not run.spec.game.cooperative:
        called = map(run.spec.bot_in_a_sentence, run.totals.bots)
        bots, name = enumerate(zip(called, run.wins, strict=True), 1), say("win_rate")
        rows = {say("bot" if run.match.rotate else "seat", n=n, bot=b): win for n, (b, win) in bots}
    frame.heading(capital(say("with_intervals", measure=name)))
    _bars(frame, rows, name, None if run.guess is None else _flag(run.guess, say("guess")))
    _games(frame, run, paired=False)


@_draw.register
def _sweep(run: lab.Sweep, frame: Frame) -> None:
    frame.heading(capital(run.measure.label))
    cells = {point: (part, run.at(*point)) for point, part in run.points.items()}
    axes = {spoken(run.variant.rules, name): list(values) for name, values in run.axes.items()}
    if len(axes) == 1:
        _curve(frame, run, next(iter(axes)), run.measure.label, cells)
        frame.caption(say("band"))
    else:
        _grid(frame, run, axes, run.measure.label, cells)


@_draw.register
def _tuning(run: lab.Tuning, frame: Frame) -> None:
    frame.heading(say("search", measure=run.label))
    target = _flag(run.target, say("target"))
    if len(run.axes) == 1 and run.tried:
        ((name, order),) = run.axes.items()
        tried = {(value,): run.tried[value,] for value in order if (value,) in run.tried}
        cells = {point: (part, run.of(part)) for point, part in tried.items()}
        _curve(frame, run, spoken(run.variant.rules, name), run.label, cells, target)
    else:
        known = [part for part in run.tried.values() if run.of(part).known]
        closest = sorted(known, key=lambda part: abs(run.of(part).value - run.target))[:8]
        _bars(frame, {part.label: run.of(part) for part in closest}, run.label, target)
    if run.check:
        frame.heading(say("checked"))
        _bars(frame, {run.best_label: run.of(run.check)}, run.label, target, _AFTER)
    frame.caption(say("bands_and_whiskers"))


@_draw.register
def _tournament(run: lab.Tournament, frame: Frame) -> None:
    called = run.spec.bot_in_a_sentence
    if run.rivals:
        frame.heading(say("meetings", even=run.even_share))
        cells = {
            (called(other), called(one)): (
                run.meetings.get((one, other)) or run.meetings[other, one],
                found,
            )
            for (one, other), found in run.results.items()
        }
        names = [*map(called, run.names)]
        sides = {say("rival"): names, say("player"): names}
        _grid(frame, run, sides, say("win_rate"), cells)
    else:
        frame.heading(capital(run.measure.label))
        rows = {called(one): found for (one, _), found in run.results.items()}
        _bars(frame, rows, run.measure.label)
        frame.caption(say("whiskers"))


@_draw.register
def _arena(run: lab.Arena, frame: Frame) -> None:
    frame.heading(WORDS.say("arena.ratings"))
    _bars(frame, {each.name: each.rating for each in run.standings}, WORDS.say("arena.rating"))


@_draw.register
def _loophole(run: lab.Loophole, frame: Frame) -> None:
    quantity = say("win_rate" if run.rivals else "over_the_usual")
    level = _flag(run.level, say("even" if run.rivals else "usual_team"))
    frame.heading(say("habits_tried", measure=quantity))
    rows = [
        (
            say("habit_row", habit=each.totals.label, count=found.games),
            _reading(found, found.show(found.value), look),
        )
        for each in run.shown
        for found, look in [(each.result.estimate(), _AFTER if each.is_a_check else _BEFORE)]
    ]
    # A bar starts at nothing, but a team can score less than the usual one.
    (bars if run.rivals else intervals)(
        frame, rows, Axis(share=run.rivals, quantity=quantity), level
    )
    frame.caption(say("habit_checked" if run.check else "habits_flatter"))
    if run.changes:
        frame.caption(run.changes)


@_draw.register
def _health(run: lab.Health, frame: Frame) -> None:
    for finding in run.findings:
        frame.y += 8
        frame.heading(capital(finding.title))
        frame.caption(f"{finding.sentence} {finding.meaning}")
        for name, (found, _) in finding.figures.items():
            frame.write(say("figure", name=name, found=found), 13)
        _finding(frame, finding)


def _finding(frame: Frame, finding: Finding) -> None:
    if rows := list(finding.bars.items()):
        hidden = len(rows) - MOST_BARS
        kept = rows[: MOST_BARS // 2] + rows[-MOST_BARS // 2 :] if hidden > 0 else rows
        even = None if finding.even is None else _flag(finding.even, say("even"))
        _bars(frame, dict(kept), finding.quantity, even)
        if hidden > 0:
            frame.caption(say("hidden", count=hidden))
    for name, found in finding.curves.items():
        frame.subheading(name)
        last = len(found) - 1
        points = [
            (n, _reading(each)._replace(about=plot_say("along", share=n / max(1, last))))
            for n, each in enumerate(found)
        ]
        across = Axis(ticks={0: say("start"), last: say("end")}, quantity=plot_say("progress"))
        up = Axis(holds=[0], floor=min(0, *map(float, found)), quantity=name)
        lines(frame, [Line(points, Look(marker=""))], across, up, 60)


def _games(frame: Frame, run: lab.Experiment, paired: bool) -> None:
    """The first games, with a column for each deal."""
    parts = run.parts
    shares = run.measure.share or parts[0].estimate(run.measure.name).share
    measure = run.known_measures["score"] if shares else run.measure

    def dot(side: int, index: int) -> Reading:
        game = parts[side].outcomes[index]
        value = game.values.get(measure.name)
        names = [say("game", n=index + 1), *([parts[side].label] if len(parts) > 1 else [])]
        outcome = say("unfinished" if not game.ending else "won" if game.wins[0] else "not_won")
        results = [outcome] if value is None else [outcome, numeral(value, ".4g")]
        spot = say("replay", game=names, result=results), (side, index)
        look = (_AFTER if side else _BEFORE)._replace(hollow=not game.wins[0])
        about = plot_say("game_about", game=names, outcome=outcome)
        return Reading(nan if value is None else value, look=look, spot=spot, about=about)

    count = min(columns_that_fit(frame, len(parts)), *(len(part.outcomes) for part in parts))
    deals = [[dot(side, index) for side in range(len(parts))] for index in range(count)]
    frame.heading(say("games", measure=measure.label))
    sides = [plot_say("before"), plot_say("after")] if len(parts) > 1 else [""]
    columns(frame, deals, paired, plot_say("game"), measure.label, sides)
    key = say("key_paired" if paired else "key_two" if len(parts) > 1 else "key_one")
    note = say("first_games", shown=count, games=parts[0].games, key=key)
    all_known = all(each.known for deal in deals for each in deal)
    frame.caption(note if all_known else f"{note} {say('crosses')}")


#: The games that were played at each setting of some knobs, and what they found.
Cells = Mapping[Any, tuple[Totals, lab.Estimate]]


def _curve(
    frame: Frame,
    run: lab.Experiment,
    name: str,
    quantity: str,
    cells: Cells,
    flag: Flag | None = None,
) -> None:
    values = [value for (value,) in cells]
    ordered = len(values) > 1 and all(type(value) in (int, float) for value in values)
    across = categories(name, [shown(value) for value in values])
    if ordered:
        across = Axis(name, ticks={value: shown(value) for value in values})
    points = zip(across.ticks or (), (_tappable(run, *c) for c in cells.values()), strict=True)
    up = Axis(share=any(found.share for _, found in cells.values()), quantity=quantity)
    lines(frame, [Line(list(points), joined=ordered)], across, up, 224, flag)


def _grid(
    frame: Frame, run: lab.Experiment, axes: Mapping[str, list[Any]], quantity: str, cells: Cells
) -> None:
    xs, ys = axes.values()
    across, down = ((name, [shown(value) for value in values]) for name, values in axes.items())
    known = {(xs.index(x), ys.index(y)): _tappable(run, *cells[x, y]) for x, y in cells}
    axis = Axis(share=any(found.share for _, found in cells.values()), quantity=quantity)
    heat_map(frame, across, down, {at: each for at, each in known.items() if each.known}, axis)
    frame.caption(say("darker"))


def _bars(
    frame: Frame,
    rows: Mapping[str, lab.Estimate],
    quantity: str,
    flag: Flag | None = None,
    look: Look = _BEFORE,
) -> None:
    named = [(name, _reading(found, found.show(found.value), look)) for name, found in rows.items()]
    axis = Axis(share=all(found.share for found in rows.values()), quantity=quantity)
    bars(frame, named, axis, flag)


def _reading(found: lab.Estimate, text: str = "", look: Look = _BEFORE) -> Reading:
    return Reading(found.value, found.low, found.high, text, look)


def _tappable(run: lab.Experiment, part: Totals, found: lab.Estimate) -> Reading:
    text = say("cell", value=found.show(found.value), margin=found.show(found.margin, unit=""))
    label = say("replay_with", rules=part.label, found=found)
    return _reading(found, text)._replace(spot=(label, (run.parts.index(part), 0)))

"""Lesson 1: mechanics, dynamics and aesthetics, with Kitchen Rush's clock running and stopped."""

from collections.abc import Callable, Mapping
from math import ceil

from kitchen_core import rush
from kitchen_core.rush.teaching.measures import actions
from kitchen_ui.curriculum.answers import Blank
from kitchen_ui.curriculum.findings import Findings
from kitchen_ui.curriculum.lessons.in_the_kitchen import stands
from kitchen_ui.curriculum.model import (
    Dial,
    Lesson,
    Play,
    Quantity,
    Seated,
    Texts,
    Value,
    with_bots,
)
from kitchen_ui.curriculum.reading import before_and_after, side_by_side, what_changed
from kitchen_ui.curriculum.studies import Bench, Study
from kitchen_ui.curriculum.words import words_of

say = words_of("panic").say

# As printed, scenario 1 leaves so much time that nobody hurries.
RULES = rush.Rules(scenario=1, timers_each=2, shift_seconds=120)
#: A bot's thinking time is what a stopping clock takes away.
THINKING, INSTANT = RULES.but(bot_seconds=6.0), RULES.but(bot_seconds=0.5)
DEAL, GAMES = 1, 300
SAND = Dial("sand", (10, 15, 20, 25, 30, 40, 60), RULES.timer_seconds, example=15)
SHIFT = Dial("shift", (60, 90, 120, 180, 270), RULES.time_limit)

PRINTED = rush.Rules()
QUICK_SAND = 25


def own_actions(game: rush.Game, seat: int = 0) -> float:
    return actions(game, seat)


def idle(game: rush.Game, seat: int = 0) -> float:
    """The seconds for which this cook's timers stood empty before their next action."""
    empty_since: dict[int, float] = {}
    seconds = 0.0
    for stand in stands(game):
        if stand.seat == seat:
            seconds += stand.start - empty_since.get(stand.timer, 0)
            empty_since[stand.timer] = stand.end
    return seconds


def _reader(suffix: str) -> Callable[[rush.Game, int], Mapping[str, Value]]:
    return lambda game, seat: {
        f"actions{suffix}": own_actions(game, seat),
        f"idle{suffix}": round(idle(game, seat)),
        f"meals{suffix}": game.kitchen.meals,
    }


def _deal(rules: rush.Rules = RULES) -> Seated:
    return with_bots(rush.Game(rules, 2, DEAL))


def measure(bench: Bench, texts: Texts) -> Study:
    running = bench.simulate(THINKING, 2, "novice", GAMES, own_actions, idle)
    stopped = bench.simulate(INSTANT, 2, "novice", GAMES, own_actions, idle)
    yield running, stopped
    labels = {
        "own_actions": say("chart.own_actions"),
        "idle": say("chart.idle"),
        "meals": say("chart.meals"),
        "win": say("chart.win"),
    }
    clocks = {say("chart.running"): running, say("chart.stopped"): stopped}
    figures = {"actions": "own_actions", "idle": "idle", "meals": "meals"}
    return Findings(
        [say("found.stopping")]
        + [what_changed(labels[name], running, stopped, name) for name in ("idle", "win")],
        [side_by_side(label, clocks, name) for name, label in labels.items()],
        {key: running.estimate(name) for key, name in figures.items()}
        | {f"{key}_stopped": stopped.estimate(name) for key, name in figures.items()},
    )


def changed(rules: rush.Rules, texts: Texts) -> rush.Rules:
    return rules.but(timer_seconds=SAND.read(texts), shift_seconds=SHIFT.read(texts))


def change(bench: Bench, texts: Texts) -> Study:
    before = bench.simulate(THINKING, 2, "novice", GAMES, own_actions, idle)
    after = bench.simulate(changed(THINKING, texts), 2, "novice", GAMES, own_actions, idle)
    yield before, after
    return before_and_after(before, after, {"idle": say("chart.idle"), "win": say("chart.win")})


def _starts(sand: int) -> Blank:
    finished = PRINTED.time_limit // sand
    started = ceil(PRINTED.time_limit / sand)
    slip = {finished: "unfinished"} if finished < started else {started + 1: "at_the_buzzer"}
    return Blank("quick" if sand == QUICK_SAND else "slow", started, slip)


LESSON = Lesson(
    number=1,
    rules=RULES,
    needs=("timers", "seat", "order", "ingredients", "cook", "shift_end"),
    quantities=(
        Quantity("actions", high=30),
        Quantity("actions_stopped", high=30),
        Quantity("idle", high=240),
        Quantity("idle_stopped", high=240),
        Quantity("meals", high=10),
        Quantity("meals_stopped", high=10),
        Quantity("tension", low=1, high=5, bots_answer=False),
        Quantity("tension_stopped", low=1, high=5, bots_answer=False),
    ),
    guesses=("actions", "tension"),
    plays=(
        Play("running", _deal, _reader(""), asks=("tension",)),
        Play("stopped", _deal, _reader("_stopped"), asks=("tension_stopped",), waits=True, speed=2),
    ),
    measure=measure,
    dials=(SAND, SHIFT),
    change=change,
    changed_game=lambda texts: _deal(changed(RULES, texts)),
    blanks=(_starts(PRINTED.timer_seconds), _starts(QUICK_SAND)),
    facts={"printed": PRINTED, "quick": QUICK_SAND},
)

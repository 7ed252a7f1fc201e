"""Lesson 1: mechanics, dynamics and aesthetics, with Kitchen Rush's clock running and stopped."""

from collections.abc import Callable, Mapping
from math import ceil

from kitchen_core import rush
from kitchen_ui.course.answers import Blank
from kitchen_ui.course.findings import Dots, Findings
from kitchen_ui.course.lessons.in_the_kitchen import meals, stands
from kitchen_ui.course.model import Dial, Lesson, Play, Quantity, Texts, Value
from kitchen_ui.course.studies import Bench, Study, source, what_changed

# As printed, scenario 1 leaves so much time that nobody hurries.
RULES = rush.Rules(scenario=1, timers_each=2, shift_seconds=120)
#: A bot's thinking time is what a stopping clock takes away.
THINKING, INSTANT = RULES.but(bot_seconds=6.0), RULES.but(bot_seconds=0.5)
DEAL, GAMES = 1, 300
SAND = Dial("sand", (10, 15, 20, 25, 30, 40, 60), 15)
SHIFT = Dial("shift", (60, 90, 120, 180, 270), 120)

PRINTED = rush.Rules()
QUICK_SAND = 25


def actions(game: rush.Game, seat: int = 0) -> float:
    return sum(stand.seat == seat for stand in stands(game))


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
        f"actions{suffix}": actions(game, seat),
        f"idle{suffix}": round(idle(game, seat)),
        f"meals{suffix}": meals(game),
    }


def _deal() -> tuple[rush.Game, list[str]]:
    return rush.Game(RULES, 2, DEAL), ["you", "novice"]


def measure(bench: Bench, texts: Texts) -> Study:
    running = bench.simulate(THINKING, 2, "novice", GAMES, actions, idle, meals)
    stopped = bench.simulate(INSTANT, 2, "novice", GAMES, actions, idle, meals)
    yield running, stopped
    say, names = LESSON.say, ("actions", "idle", "meals", "win")
    clocks = {say("chart.running"): running, say("chart.stopped"): stopped}
    return Findings(
        [say("found.stopping")]
        + [what_changed(say(f"chart.{name}"), running, stopped, name) for name in ("idle", "win")],
        [
            Dots(
                say(f"chart.{name}"),
                {clock: games.estimate(name) for clock, games in clocks.items()},
                source(running, stopped),
            )
            for name in names
        ],
        {name: running.estimate(name) for name in names[:3]}
        | {f"{name}_stopped": stopped.estimate(name) for name in names[:3]},
    )


def change(bench: Bench, texts: Texts) -> Study:
    rules = THINKING.but(timer_seconds=SAND.read(texts), shift_seconds=SHIFT.read(texts))
    before = bench.simulate(THINKING, 2, "novice", GAMES, actions, idle, meals)
    after = bench.simulate(rules, 2, "novice", GAMES, actions, idle, meals)
    yield before, after
    say, names = LESSON.say, ("actions", "idle", "win")
    return Findings(
        [what_changed(say(f"chart.{name}"), before, after, name) for name in names],
        [
            Dots(
                say(f"chart.{name}"),
                {"Before": before.estimate(name), "Your change": after.estimate(name)},
                source(before, after),
            )
            for name in ("idle", "win")
        ],
    )


def _starts(sand: int) -> Blank:
    finished = PRINTED.time_limit // sand
    started = ceil(PRINTED.time_limit / sand)
    slip = {finished: "unfinished"} if finished < started else {started + 1: "at_the_buzzer"}
    return Blank("quick" if sand == QUICK_SAND else "slow", started, slip)


LESSON: Lesson = Lesson(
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
    blanks=(_starts(PRINTED.timer_seconds), _starts(QUICK_SAND)),
    facts={"printed": PRINTED, "quick": QUICK_SAND},
)

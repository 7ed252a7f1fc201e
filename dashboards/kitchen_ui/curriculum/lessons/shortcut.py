"""Lesson 8: risk and reward, on a Kitchen Rally map."""

from dataclasses import replace

from kitchen_core import rally
from kitchen_core.game import SECOND
from kitchen_core.lab import Simulation
from kitchen_core.rally.rules.sheet import Entry, time_check
from kitchen_ui.curriculum import standard
from kitchen_ui.curriculum.findings import Dots, Findings, Grid, shown
from kitchen_ui.curriculum.model import Lesson, Setting, Texts
from kitchen_ui.curriculum.reading import source, spread, trend
from kitchen_ui.curriculum.studies import Bench, Study
from kitchen_ui.curriculum.words import words_of

WORDS = words_of("shortcut")
say = WORDS.say

KARTS = 4
#: The exercise's two routes.
SAFE = {"changes": 18, "penalty": 6}
SHORTCUT = {"changes": 14, "obstacles": 4}


def facts(game: Setting) -> dict[str, object]:
    assert isinstance(game.rules, rally.Rules)
    routes = [Entry(SAFE["changes"], SAFE["penalty"]), Entry(SHORTCUT["changes"])]
    times = zip(("safe_time", "short_time"), time_check(routes, game.rules), strict=True)
    return {"karts": KARTS, "safe": SAFE, "short": SHORTCUT, **dict(times)}


def seconds_drawing(game: rally.Game, seat: int) -> float | None:
    run = game.results[0].runs[seat]
    return round(run.drawing_time / SECOND) if run else None


def kind_of_route(game: rally.Game, seat: int) -> str:
    run = game.results[0].runs[seat]
    return "lost" if run is None or run.fault else "risky" if run.route.rolls else "safe"


def review(lesson: Lesson, play: str, game: rally.Game, seat: int) -> Findings:
    result = game.results[0]
    run, best = result.runs[seat], rally.best_routes(result.race)
    assert run is not None
    routes = {say("chart.lost" if run.fault else "chart.yours"): run.route}
    routes |= {say("chart.safest"): best[0], say("chart.quickest"): best[-1]}
    rows = [[label, str(route.changes), str(route.rolls)] for label, route in routes.items()]
    caption = say("chart.time", total=run.times.total, penalty=run.times.penalty)
    cells = [[*WORDS.lines("chart.columns")], *rows]
    return Findings([], [Grid(lesson.say(f"plays.{play}.title"), cells, caption)])


def _dare_or_care(duel: Simulation) -> Findings:
    names, caption = (say("chart.daredevil"), say("chart.careful")), source(duel)
    verdict = {"up": "daredevil", "down": "careful"}.get(trend(duel.wins[0], 0.5), "even")
    times = {
        name: [game.scores[place] for game in duel.totals.outcomes]
        for place, name in enumerate(names)
    }
    return Findings(
        [say(f"found.champion.{verdict}", wins=shown(duel.wins[0]))],
        [
            Dots(say("chart.average"), dict(zip(names, duel.scores, strict=True)), caption),
            spread(say("chart.spread"), times, caption),
        ],
        verdicts={"champion": verdict},
    )


def measure(lesson: Lesson, bench: Bench, texts: Texts) -> Study:
    plan = lesson.experiment
    duel = plan.simulate(bench, plan.setting)
    crowded = plan.setting.but({"players": KARTS, "bots": "novice"})
    field = plan.simulate(bench, crowded, games=plan.games // 3)
    yield duel, field
    found, first = _dare_or_care(duel), replace(field.estimate("first_was_fastest"), share=True)
    found.figures["first"] = first
    found.sentences.append(
        say("found.first", karts=KARTS, share=shown(first), source=source(field))
    )
    return found


def change(lesson: Lesson, bench: Bench, texts: Texts) -> Study:
    _, duel = standard.both(lesson, bench, texts)
    yield (duel,)
    return _dare_or_care(duel)

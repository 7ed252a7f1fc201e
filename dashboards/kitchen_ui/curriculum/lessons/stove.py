"""Lesson 5: bottlenecks, in a Kitchen Rush kitchen with four cooks."""

from kitchen_core import rush
from kitchen_core.game import SECOND, you
from kitchen_core.lab import Estimate
from kitchen_core.rush.rules.setup import open_spaces
from kitchen_ui.curriculum import standard
from kitchen_ui.curriculum.findings import Dots, Findings, Timeline, clear_top, shown
from kitchen_ui.curriculum.model import Changes, Lesson, Setting, Texts
from kitchen_ui.curriculum.reading import average, difference, source
from kitchen_ui.curriculum.studies import Bench, Study
from kitchen_ui.curriculum.words import words_of

say = words_of("stove").say

TEAMS = ("novice", "expert")


def facts(game: Setting) -> dict[str, object]:
    assert isinstance(game.rules, rush.Rules)
    return {"spaces": open_spaces(game.rules, game.players)}


def review(lesson: Lesson, play: str, game: rush.Game, seat: int) -> Findings:
    placings, rows = [event for event in game.events if event.kind == "placed"], {}
    for timer in game.kitchen.timers:
        nth = sum(each.owner == timer.owner for each in game.kitchen.timers[: timer.id + 1])
        owner = you() if timer.owner == seat else game.seat_names[timer.owner or 0]
        rows[say("chart.timer", owner=owner, n=nth)] = [
            (
                each.clock / SECOND,
                min(game.clock, each.clock + timer.lasts) / SECOND,
                say(f"stations.{each.facts['station']}"),
            )
            for each in placings
            if each.facts["timer"] == timer.id
        ]
    title, caption = say("chart.timeline"), say("chart.gaps")
    return Findings([], [Timeline(title, rows, game.clock / SECOND, caption)])


def _as_share(percent: Estimate) -> Estimate:
    low, high = max(0, percent.low), min(100, percent.high)
    return Estimate(percent.value / 100, low / 100, high / 100, percent.games, share=True)


def measure(lesson: Lesson, bench: Bench, texts: Texts) -> Study:
    plan, spaces = lesson.experiment, lesson.facts["spaces"]
    extras = {
        name: {f"{name}_spaces": spaces[name] + 1} for name in ("stove", "greenhouse", "reception")
    } | {"timer": {"timers_each": lesson.facts["rules"].timers_per_player + 1}}
    usual = {team: plan.simulate(bench, plan.setting.but({"bots": team})) for team in TEAMS}
    richer = {
        (team, extra): plan.simulate(bench, plan.setting.but({"bots": team, **more}))
        for team in TEAMS
        for extra, more in extras.items()
    }
    yield *usual.values(), *richer.values()
    names = lesson.options("best")
    found = Findings([], [], {"meals": average(usual["novice"], "meals")})
    for team, base in usual.items():
        gains = {extra: difference(base, richer[team, extra], "meals") for extra in extras}
        best, who = clear_top(gains), lesson.say(f"dials.team.options.{team}")
        found.verdicts.setdefault("best", best)
        found.sentences.append(
            say("found.best", team=who, extra=names[best].lower(), gain=shown(gains[best]))
            if best
            else say("found.unclear", team=who)
        )
        full = {name.capitalize(): _as_share(e) for name, e in base.tally("station_full").items()}
        found.charts.extend(
            [
                Dots(
                    say("chart.gains", team=who), {names[e]: gains[e] for e in gains}, source(base)
                ),
                Dots(say("chart.full", team=who), full, source(base)),
            ]
        )
    return found


def more_changes(lesson: Lesson, texts: Texts) -> Changes:
    """The station gets as many of the spaces as it has room for."""
    knob = lesson.rules.knobs()[f"{lesson.dial('station').read(texts)}_spaces"]
    return {knob.name: min(lesson.dial("spaces").read(texts), int(knob.high or 1))}


def change(lesson: Lesson, bench: Bench, texts: Texts) -> Study:
    found = yield from standard.change(lesson, bench, texts)
    (spaces,) = more_changes(lesson, texts).values()
    if spaces < lesson.dial("spaces").read(texts):
        found.sentences.insert(0, say("found.no_room", spaces=spaces))
    return found

"""Lesson 5: bottlenecks, in a Kitchen Rush kitchen with four cooks."""

from collections.abc import Mapping
from fractions import Fraction
from math import floor

from kitchen_core import rush
from kitchen_core.game import SECOND, YOU
from kitchen_core.lab import Estimate
from kitchen_core.rush.rules.setup import open_spaces
from kitchen_ui.curriculum.answers import Blank
from kitchen_ui.curriculum.findings import Dots, Findings, Timeline, clear_top, shown
from kitchen_ui.curriculum.lessons.in_the_kitchen import stands
from kitchen_ui.curriculum.model import Dial, Lesson, Play, Quantity, Texts, Value, with_bots
from kitchen_ui.curriculum.reading import before_and_after, difference, source
from kitchen_ui.curriculum.studies import Bench, Study
from kitchen_ui.curriculum.words import words_of

say = words_of("stove").say

RULES = rush.Rules(scenario=2)
COOKS, DEAL, GAMES = 4, 5, 50
SPACES = open_spaces(RULES, COOKS)
EXTRAS = {
    "stove": RULES.but(stove_spaces=SPACES["stove"] + 1),
    "greenhouse": RULES.but(greenhouse_spaces=SPACES["greenhouse"] + 1),
    "reception": RULES.but(reception_spaces=SPACES["reception"] + 1),
    "timer": RULES.but(timers_each=RULES.timers_per_player + 1),
}
TEAMS = ("novice", "expert")
STATION = Dial("station", ("stove", "greenhouse", "storeroom", "dining", "reception"), "stove")
HOW_MANY = Dial("spaces", range(1, 9), SPACES["stove"], example=1)
TEAM = Dial("team", TEAMS, "novice")

#: The actions in the exercise's meal, of which two are at the stove.
MEAL, AT_THE_STOVE = Fraction(11, 2), 2
TIMERS, TURNS = COOKS * RULES.timers_per_player, RULES.time_limit // RULES.timer_seconds


def _read(game: rush.Game, seat: int) -> Mapping[str, Value]:
    return {"meals": game.kitchen.meals}


def _review(game: rush.Game, seat: int) -> Findings:
    actions, rows = stands(game), {}
    for timer in game.kitchen.timers:
        nth = sum(each.owner == timer.owner for each in game.kitchen.timers[: timer.id + 1])
        owner = YOU if timer.owner == seat else game.seat_names[timer.owner or 0]
        rows[say("chart.timer", owner=owner, n=nth)] = [
            (each.start, each.end, say(f"stations.{each.station}"))
            for each in actions
            if each.timer == timer.id
        ]
    title, caption = say("chart.timeline"), say("chart.gaps")
    return Findings([], [Timeline(title, rows, game.clock / SECOND, caption)])


def _as_share(percent: Estimate) -> Estimate:
    low, high = max(0, percent.low), min(100, percent.high)
    return Estimate(percent.value / 100, low / 100, high / 100, percent.games, share=True)


def measure(bench: Bench, texts: Texts) -> Study:
    usual = {team: bench.simulate(RULES, COOKS, team, GAMES) for team in TEAMS}
    richer = {
        (team, extra): bench.simulate(rules, COOKS, team, GAMES)
        for team in TEAMS
        for extra, rules in EXTRAS.items()
    }
    yield *usual.values(), *richer.values()
    names = LESSON.options("best")
    found = Findings([], [], {"meals": usual["novice"].estimate("meals")})
    for team, base in usual.items():
        gains = {extra: difference(base, richer[team, extra], "meals") for extra in EXTRAS}
        best, who = clear_top(gains), say(f"dials.team.options.{team}")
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


def changed(texts: Texts) -> tuple[rush.Rules, int]:
    """The rules, and the spaces that the station really gets."""
    knob = RULES.knobs()[f"{STATION.read(texts)}_spaces"]
    spaces = min(HOW_MANY.read(texts), int(knob.high or 1))
    return RULES.but(**{knob.name: spaces}), spaces


def change(bench: Bench, texts: Texts) -> Study:
    (rules, spaces), team = changed(texts), TEAM.read(texts)
    before = bench.simulate(RULES, COOKS, team, GAMES)
    after = bench.simulate(rules, COOKS, team, GAMES)
    yield before, after
    found = before_and_after(
        before,
        after,
        {"meals": say("chart.meals"), "blocked_seconds": say("chart.blocked_seconds")},
    )
    if spaces < HOW_MANY.read(texts):
        found.sentences.insert(0, say("found.no_room", spaces=spaces))
    return found


LESSON: Lesson = Lesson(
    number=5,
    rules=RULES,
    needs=("timers", "multitasking", "seat", "ingredients", "spices", "cook"),
    quantities=(
        Quantity("best", "choice"),
        Quantity("meals", high=40),
        Quantity("held_up", "choice", bots_answer=False),
    ),
    guesses=("best", "meals"),
    plays=(
        Play(
            "shift",
            lambda: with_bots(rush.Game(RULES, COOKS, DEAL)),
            _read,
            asks=("held_up",),
            review=_review,
        ),
    ),
    measure=measure,
    dials=(STATION, HOW_MANY, TEAM),
    change=change,
    changed_game=lambda texts: with_bots(rush.Game(changed(texts)[0], COOKS, DEAL)),
    blanks=(
        Blank(
            "timers",
            floor(TIMERS * TURNS / MEAL),
            {
                floor(COOKS * TURNS / MEAL): "players",
                floor(TIMERS * TURNS / MEAL) + 1: "rounded_up",
            },
        ),
        Blank(
            "stoves", SPACES["stove"] * TURNS // AT_THE_STOVE, {SPACES["stove"] * TURNS: "twice"}
        ),
        Blank("tighter", "timers", {"stoves": "larger"}, options=("timers", "stoves")),
    ),
    facts={
        "cooks": COOKS,
        "spaces": SPACES,
        "timers": TIMERS,
        "turns": TURNS,
        "actions": TIMERS * TURNS,
        "cookings": SPACES["stove"] * TURNS,
    },
)

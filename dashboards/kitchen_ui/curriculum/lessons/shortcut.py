"""Lesson 8: risk and reward, on a Kitchen Rally map."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from fractions import Fraction

from kitchen_core import rally
from kitchen_core.game import SECOND
from kitchen_core.lab import Simulation
from kitchen_core.rally.rules.sheet import Entry, time_check
from kitchen_ui.curriculum.answers import Blank
from kitchen_ui.curriculum.findings import Dots, Findings, Grid, shown
from kitchen_ui.curriculum.model import Dial, Lesson, Play, Quantity, Texts, Value, with_bots
from kitchen_ui.curriculum.reading import source, spread, trend
from kitchen_ui.curriculum.studies import Bench, Study
from kitchen_ui.curriculum.words import words_of

WORDS = words_of("shortcut")
say = WORDS.say

RULES = rally.Rules(map=1)
HURRIED = RULES.but(races=1)
UNHURRIED = HURRIED.but(penalty_die="0", close_seconds=900, race_seconds=900)
DRIVERS, KARTS, GAMES = ("daredevil", "careful"), 4, 300
RED_BOX = Dial("red", (0, 2, 5, 8, 10, 15, 20), RULES.red_box_seconds)
FREE_BOXES = Dial("free", range(RULES.plain_boxes + 3), RULES.plain_boxes, example=3)

#: The exercise's two routes, and its die.
SAFE = {"changes": 18, "penalty": 6}
SHORTCUT = {"changes": 14, "obstacles": 4}
FACES = (0, 0, 0, 1, 1, 2)


def _reader(suffix: str) -> Callable[[rally.Game, int], Mapping[str, Value]]:
    def read(game: rally.Game, seat: int) -> Mapping[str, Value]:
        run = game.results[0].runs[seat]
        assert run is not None
        return {
            f"drawing{suffix}": round(run.drawing_time / SECOND),
            f"route{suffix}": "lost" if run.fault else "risky" if run.route.rolls else "safe",
        }

    return read


def _reviewer(name: str) -> Callable[[rally.Game, int], Findings]:
    def review(game: rally.Game, seat: int) -> Findings:
        result = game.results[0]
        run, best = result.runs[seat], rally.best_routes(result.race)
        assert run is not None
        routes = {say("chart.lost" if run.fault else "chart.yours"): run.route}
        routes |= {say("chart.safest"): best[0], say("chart.quickest"): best[-1]}
        rows = [[label, str(route.changes), str(route.rolls)] for label, route in routes.items()]
        caption = say("chart.time", total=run.times.total, penalty=run.times.penalty)
        cells = [[*WORDS.lines("chart.columns")], *rows]
        return Findings([], [Grid(say(f"plays.{name}.title"), cells, caption)])

    return review


def _race(name: str, rules: rally.Rules, deal: int, suffix: str) -> Play:
    return Play(
        name,
        lambda: with_bots(rally.Game(rules, 2, deal)),
        _reader(suffix),
        review=_reviewer(name),
        coached=False,
    )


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


def measure(bench: Bench, texts: Texts) -> Study:
    duel = bench.simulate(RULES, 2, DRIVERS, GAMES)
    field = bench.simulate(RULES, KARTS, "novice", GAMES // 3)
    yield duel, field
    found, first = _dare_or_care(duel), replace(field.estimate("first_was_fastest"), share=True)
    found.figures["first"] = first
    found.sentences.append(
        say("found.first", karts=KARTS, share=shown(first), source=source(field))
    )
    return found


def changed(texts: Texts) -> rally.Rules:
    free, track = FREE_BOXES.read(texts), RULES.plain_boxes + RULES.red_boxes
    return RULES.but(red_box_seconds=RED_BOX.read(texts), plain_boxes=free, red_boxes=track - free)


def change(bench: Bench, texts: Texts) -> Study:
    duel = bench.simulate(changed(texts), 2, DRIVERS, GAMES)
    yield (duel,)
    return _dare_or_care(duel)


def _shortcut_time(damage: Fraction) -> Fraction:
    """The exercise has no free boxes, so that an average damage has a price."""
    return _SHORTCUT_TIMES.total + SHORTCUT["obstacles"] * damage * RULES.red_box_seconds


_SAFE_TIMES, _SHORTCUT_TIMES = time_check(
    [Entry(SAFE["changes"], SAFE["penalty"]), Entry(SHORTCUT["changes"])], RULES
)
_DAMAGE = Fraction(sum(FACES), len(FACES))

LESSON = Lesson(
    number=8,
    rules=RULES,
    needs=("route", "changes", "penalty", "bonus", "obstacles", "red_boxes"),
    quantities=(
        Quantity("first", "share"),
        Quantity("champion", "choice"),
        Quantity("drawing_calm", high=900, bots_answer=False),
        Quantity("drawing", high=900, bots_answer=False),
        Quantity("route_calm", "choice", bots_answer=False),
        Quantity("route", "choice", bots_answer=False),
    ),
    guesses=("first", "champion"),
    plays=(_race("calm", UNHURRIED, 0, "_calm"), _race("hurry", HURRIED, 1, "")),
    measure=measure,
    dials=(RED_BOX, FREE_BOXES),
    change=change,
    changed_game=lambda texts: with_bots(rally.Game(changed(texts), 2, 0)),
    blanks=(
        Blank("safe", _SAFE_TIMES.total),
        Blank("damage", _DAMAGE, {1: "equally_likely"}),
        Blank(
            "shortcut",
            _shortcut_time(_DAMAGE),
            {
                _shortcut_time(Fraction(1)): "equally_likely",
                _shortcut_time(_DAMAGE) - 2 * _SHORTCUT_TIMES.bonus: "bonus",
            },
        ),
    ),
    facts={"karts": KARTS, "safe": SAFE, "short": SHORTCUT, "faces": FACES},
)

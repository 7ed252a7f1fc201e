"""Lesson 6: luck and skill, with the street-food game's counter of face-up cards."""

from collections.abc import Mapping
from fractions import Fraction
from math import comb

from kitchen_core import street
from kitchen_core.lab import Simulation
from kitchen_ui.curriculum.answers import Blank
from kitchen_ui.curriculum.findings import Curves, Findings, Grid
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
from kitchen_ui.curriculum.reading import (
    difference,
    side_by_side,
    source,
    spread,
    trend,
    what_changed,
)
from kitchen_ui.curriculum.studies import Bench, Study
from kitchen_ui.curriculum.words import words_of

say = words_of("luck").say

RULES = street.Rules(street=1)
SHORT = RULES.but(rounds=4, rush_rounds=1)
DEAL, GAMES, BLIND = 6, 600, "apprentice"
NARROW, USUAL, WIDE = (RULES.counter_cards + more for more in (-1, 0, 1))
COUNTER = Dial("counter", range(1, 7), USUAL, example=1)
PLANNER = Dial("planner", ("journeyman", "master"), "master")
KINDS, EACH, DEALT = 5, 8, 3
DECK = KINDS * EACH
NO_BREAD = Fraction(comb(DECK - EACH, DEALT), comb(DECK, DEALT))


def _deal(rules: street.Rules = SHORT) -> Seated:
    return with_bots(street.Game(rules, 2, DEAL), BLIND)


def _play(name: str) -> Play:
    def study(bench: Bench, game: street.Game, seat: int) -> Study:
        review = bench.review(game, seat)
        yield [review]
        chart = Curves(
            say("chart.chance", game=say(f"plays.{name}.title")),
            say("chart.moves"),
            {say("chart.you"): [(float(step), each) for step, each in review.chances.items()]},
            say("chart.imagined", games=review.played),
        )
        moments = [*map(review.about, review.mistakes[:1]), *map(review.about, review.swings)]
        return Findings([say(f"plays.{name}.reviewed"), review.sentence, *moments], [chart])

    def read(game: street.Game, seat: int) -> Mapping[str, Value]:
        return {f"{name}_score": game.scores()[seat]}

    return Play(name, _deal, read, study=study, speed=2, coached=False)


def _duels(bench: Bench, planner: str, *sizes: int) -> dict[str, Simulation]:
    return {
        say("chart.counter", n=size): bench.simulate(
            RULES.but(counter_size=size), 2, (planner, BLIND), GAMES
        )
        for size in sizes
    }


def _leads(duels: Mapping[str, Simulation]) -> Grid:
    leads = {
        name: [game.scores[0] - game.scores[1] for game in games.totals.outcomes]
        for name, games in duels.items()
    }
    return spread(say("chart.lead"), leads, source(*duels.values()))


def _wins(duels: Mapping[str, Simulation], *sentences: str) -> Findings:
    wins = side_by_side(say("chart.win"), duels, "win", (0.5, say("chart.even")))
    return Findings([*sentences], [wins, _leads(duels)])


def measure(bench: Bench, texts: Texts) -> Study:
    duels = _duels(bench, str(PLANNER.start), NARROW, USUAL, WIDE)
    yield list(duels.values())
    narrow, usual, wide = duels.values()
    found = _wins(
        duels, what_changed(say("found.widening", narrow=NARROW, wide=WIDE), narrow, wide, "win")
    )
    found.figures["planner"] = usual.estimate("win")
    found.verdicts["wider"] = trend(difference(narrow, wide, "win")) or "same"
    return found


def change(bench: Bench, texts: Texts) -> Study:
    duels = _duels(bench, PLANNER.read(texts), USUAL, COUNTER.read(texts))
    games = list(duels.values())
    yield games
    return _wins(duels, what_changed(say("chart.win"), games[0], games[-1], "win"))


LESSON = Lesson(
    number=6,
    rules=RULES,
    needs=("take", "serve", "points", "patience"),
    quantities=(
        Quantity("planner", "share"),
        Quantity("wider", "choice"),
        Quantity("blind_score", high=100, bots_answer=False),
        Quantity("open_score", high=100, bots_answer=False),
    ),
    guesses=("planner", "wider"),
    plays=(_play("blind"), _play("open")),
    measure=measure,
    dials=(COUNTER, PLANNER),
    change=change,
    changed_game=lambda texts: _deal(SHORT.but(counter_size=COUNTER.read(texts))),
    blanks=(
        Blank("none", NO_BREAD, {Fraction(KINDS - 1, KINDS) ** DEALT: "put_back"}, percent=True),
        Blank(
            "some",
            1 - NO_BREAD,
            {Fraction(DEALT, KINDS): "added", 1 - Fraction(KINDS - 1, KINDS) ** DEALT: "put_back"},
            percent=True,
        ),
    ),
    facts={"short": SHORT, "narrow": NARROW, "wide": WIDE},
)

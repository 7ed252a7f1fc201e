"""Lesson 7: dominant strategies, with three ways to play the street-food game."""

from itertools import combinations

from kitchen_core import street
from kitchen_core.street.rules.cards import BASICS, Customer
from kitchen_core.street.rules.pieces import Guest
from kitchen_core.street.rules.scoring import bill
from kitchen_ui.curriculum import standard
from kitchen_ui.curriculum.findings import Findings, Grid, shown
from kitchen_ui.curriculum.model import Lesson, Setting, Texts
from kitchen_ui.curriculum.reading import side_by_side, source
from kitchen_ui.curriculum.studies import Bench, Study
from kitchen_ui.curriculum.words import words_of

say = words_of("styles").say

STYLES, SIZES = ("small", "big", "evening"), (2, 3, 4)


def facts(game: Setting) -> dict[str, object]:
    """The points for serving an ordinary recipe of each size."""
    rules = game.rules
    assert isinstance(rules, street.Rules)

    def pays(size: int, round: int) -> int:
        guest = Guest(Customer("", BASICS[:1] * size), patience=1, arrived=round, ticket=0)
        return sum(points for _, points in bill(rules, 0, guest, round))

    return {
        "day": {size: pays(size, 1) for size in SIZES},
        "evening": {size: pays(size, rules.first_rush_round) for size in SIZES},
    }


def _tournament(lesson: Lesson, bench: Bench, setting: Setting) -> Study:
    meetings = {
        pair: lesson.experiment.simulate(bench, setting.but({"bots": pair}))
        for pair in combinations(STYLES, 2)
    }
    yield list(meetings.values())
    names = {style: say(f"chart.styles.{style}") for style in STYLES}
    wins = {pair: games.wins[0] for pair, games in meetings.items()}
    wins |= {(other, one): games.wins[1] for (one, other), games in meetings.items()}
    beats = [pair for pair, share in wins.items() if share.low > 0.5]
    best = next((s for s in STYLES if sum(one == s for one, _ in beats) == len(STYLES) - 1), "")

    own = [share.value for (one, _), share in wins.items() if one == best]

    def cell(pair: tuple[str, str]) -> str:
        return "" if pair not in wins else ("★ " if pair in beats else "") + shown(wins[pair])

    grid = Grid(
        say("chart.grid"),
        [["", *names.values()], *([names[s], *(cell((s, o)) for o in STYLES)] for s in STYLES)],
        say("chart.star", source=source(*meetings.values())),
        [(STYLES.index(one) + 1, STYLES.index(other) + 1) for one, other in beats],
    )
    pairs = {say("chart.pair", one=names[a], other=names[b]): g for (a, b), g in meetings.items()}
    return Findings(
        [
            say("found.dominant", style=names[best], least=f"{min(own):.0%}")
            if best
            else say("found.open")
        ],
        [grid, side_by_side(say("chart.lost"), pairs, "lost")],
        verdicts={"best": best or "none"},
    )


def measure(lesson: Lesson, bench: Bench, texts: Texts) -> Study:
    return _tournament(lesson, bench, lesson.experiment.setting)


def change(lesson: Lesson, bench: Bench, texts: Texts) -> Study:
    _, after = standard.sides(lesson, texts)
    found = yield from _tournament(lesson, bench, after)
    if after.rules.house_rules:
        search = bench.loophole(after.rules, after.players)
        yield [search]
        found.sentences.insert(0, " ".join(each.text for each in after.rules.house_book().values()))
        found.sentences.append(say("found.blind", finding=search.finding))
    return found

"""Lesson 7: dominant strategies, with three ways to play the street-food game."""

from collections.abc import Mapping
from fractions import Fraction
from itertools import combinations

from kitchen_core import street
from kitchen_core.house import when
from kitchen_core.street.rules.cards import BASICS, Customer
from kitchen_core.street.rules.pieces import Guest
from kitchen_core.street.rules.scoring import bill
from kitchen_ui.curriculum.answers import Blank
from kitchen_ui.curriculum.findings import Findings, Grid, shown
from kitchen_ui.curriculum.model import Dial, Lesson, Play, Quantity, Texts, Value, with_bots
from kitchen_ui.curriculum.reading import side_by_side, source
from kitchen_ui.curriculum.studies import Bench, Study
from kitchen_ui.curriculum.words import words_of

say = words_of("styles").say

RULES = street.Rules(street=1)
STYLES, SIZES = ("small", "big", "evening"), (2, 3, 4)
DEAL, GAMES = 7, 500
POINTS = Dial("points", range(4, 15), RULES.points_4, example=12)
BONUS = Dial("bonus", range(7), RULES.rush_bonus)
HOUSE_RULES = {
    "blind": when("draw").then("player", "gains", 2, "points"),
    "patient": when("no_serve").then("player", "gains", 3, "points"),
    "booking": when("reserve").then("player", "gains", 3, "points"),
}
HOUSE = Dial("house", ("none", *HOUSE_RULES), "none")


def _play(style: str) -> Play:
    def read(game: street.Game, seat: int) -> Mapping[str, Value]:
        return {f"{style}_score": game.scores()[seat]}

    return Play(
        style,
        lambda: with_bots(street.Game(RULES, 2, DEAL)),
        read,
        speed=2,
        coached=False,
    )


def _tournament(bench: Bench, rules: street.Rules) -> Study:
    meetings = {pair: bench.simulate(rules, 2, pair, GAMES) for pair in combinations(STYLES, 2)}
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


def measure(bench: Bench, texts: Texts) -> Study:
    return _tournament(bench, RULES)


def changed(texts: Texts) -> street.Rules:
    own = [rule for name, rule in HOUSE_RULES.items() if name == HOUSE.read(texts)]
    return RULES.but(points_4=POINTS.read(texts), rush_bonus=BONUS.read(texts), house_rules=own)


def _in_words(rules: street.Rules) -> str:
    return " ".join(each.text for each in rules.house_book().values())


def change(bench: Bench, texts: Texts) -> Study:
    rules = changed(texts)
    found = yield from _tournament(bench, rules)
    if rules.house_rules:
        search = bench.loophole(rules, 2)
        yield [search]
        found.sentences.insert(0, _in_words(rules))
        found.sentences.append(say("found.blind", finding=search.finding))
    return found


def _pays(size: int, round: int) -> int:
    """The points for serving an ordinary recipe of this size in this round."""
    guest = Guest(Customer("", BASICS[:1] * size), patience=1, arrived=round, ticket=0)
    return sum(points for _, points in bill(RULES, 0, guest, round))


def _blanks() -> tuple[Blank, ...]:
    by_day, by_evening = [], []
    for size in SIZES:
        day, evening = _pays(size, 1), _pays(size, RULES.first_rush_round)
        rate = Fraction(day, size)
        by_day.append(Blank(f"day_{size}", rate, {1 / rate: "upside_down"}))
        slip = {rate + evening - day: "per_ingredient"}
        by_evening.append(Blank(f"evening_{size}", Fraction(evening, size), slip))
    return (*by_day, *by_evening)


LESSON = Lesson(
    number=7,
    rules=RULES,
    needs=("points", "one_serve", "patience", "hand_limit", "reserve", "rush"),
    quantities=(
        Quantity("best", "choice"),
        *(Quantity(f"{style}_score", high=100, bots_answer=False) for style in STYLES),
    ),
    guesses=("best",),
    plays=tuple(map(_play, STYLES)),
    measure=measure,
    dials=(POINTS, BONUS, HOUSE),
    change=change,
    more_examples=tuple({f"dial.{HOUSE.key}": name} for name in HOUSE_RULES),
    changed_game=lambda texts: with_bots(street.Game(changed(texts), 2, DEAL)),
    blanks=_blanks(),
    facts={"house": _in_words(RULES.but(house_rules=list(HOUSE_RULES.values())))},
)

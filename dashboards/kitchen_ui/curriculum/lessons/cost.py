"""Lesson 3: expected value and the cost curve, in a small market of The Best Booth."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from statistics import median

from kitchen_core import Rules, booth
from kitchen_core.booth.teaching.coins import changes
from kitchen_core.words import numeral
from kitchen_ui.curriculum import standard
from kitchen_ui.curriculum.findings import Curves, Dots, Findings, Grid, clear_top, exact, shown
from kitchen_ui.curriculum.model import Changes, Lesson, Setting, Texts
from kitchen_ui.curriculum.reading import average, source
from kitchen_ui.curriculum.studies import Bench, Study
from kitchen_ui.curriculum.words import words_of

WORDS = words_of("cost")
say = WORDS.say
_named = booth.Game.words.named

COLOURS = ("blue", "green", "red")


def _market(rules: Rules) -> list[booth.Product]:
    return [card for card in rules.cards or booth.products() if not card.starter]


def _teas(rules: Rules) -> dict[str, booth.Product]:
    """The market's first card of each colour."""
    market = _market(rules)
    return {c: card for card in market[::-1] for c in COLOURS if card.colour == c}


def expected(cards: Sequence[booth.Product], players: int, dice: int = 1) -> dict[str, Fraction]:
    """Each card's coins a round."""
    view = booth.Game(booth.Rules(cards=tuple(cards)), players).view(0)
    odds = {each.card.name: each.income for each in booth.odds.card_odds(view, 0, dice)}
    return {card.name: odds[card.name] for card in cards}


def facts(game: Setting) -> dict[str, object]:
    exercise = [booth.Product(colour, colour, 3, 3, cost=1, amount=1) for colour in COLOURS]
    market = _market(game.rules)
    return {
        "tea": market[0],
        "cards": [card.name for card in market],
        "earns": expected(exercise, game.players),
    }


def earned(game: booth.Game, name: str, seats: Sequence[int]) -> int:
    payments = (changes(event) for event in game.events if event.facts.get("product") == name)
    return sum(max(0, payment.get(seat, 0)) for payment in payments for seat in seats)


def spent(game: booth.Game, name: str, seat: int) -> int:
    bought = (e.facts for e in game.events if e.kind == "bought" and e.seat == seat)
    return sum(facts["coins"] for facts in bought if facts["product"] == name)


@cache
def _income_of(name: str) -> Callable[[booth.Game], float]:
    def income(game: booth.Game) -> float:
        return earned(game, name, range(game.players)) / game.players / game.rules.round_limit

    income.__name__ = name
    return income


def own_wealth(game: booth.Game, seat: int) -> float:
    return game.standings()[seat]


def review(lesson: Lesson, play: str, game: booth.Game, seat: int) -> Findings:
    owned = game.booths[seat].cards
    rows = [
        [
            _named(card.name),
            str(copies),
            str(spent(game, card.name, seat)),
            str(earned(game, card.name, [seat])),
        ]
        for card in _market(game.rules)
        if (copies := owned.get(card.name))
    ]
    return Findings([], [Grid(say("chart.yours"), [[*WORDS.lines("chart.bought")], *rows], "")])


def _cost_curve(cards: Sequence[booth.Product], players: int) -> tuple[Curves, list[str]]:
    """Price against income, with the line on which cards pay back as fast as the middle one."""
    income = expected(cards, players)
    payback = {card.name: card.cost / income[card.name] for card in cards}
    usual, most = median(payback.values()), max(income.values())
    quickest, slowest = min(payback, key=payback.__getitem__), max(payback, key=payback.__getitem__)
    chart = Curves(
        say("chart.curve", players=players),
        say("chart.income"),
        {say("chart.fair"): [(0.0, exact(0)), (float(most), exact(float(most * usual)))]},
        say("chart.bargains"),
        points={_named(card.name): (float(income[card.name]), card.cost) for card in cards},
    )
    rounds = {name: numeral(float(value), ".1f") for name, value in payback.items()}
    sentence = say(
        "found.payback",
        usual=numeral(float(usual), ".1f"),
        quickest=_named(quickest),
        quick=rounds[quickest],
        slowest=_named(slowest),
        slow=rounds[slowest],
    )
    return chart, [sentence]


def measure(lesson: Lesson, bench: Bench, texts: Texts) -> Study:
    plan, market, players = lesson.experiment, _market(lesson.rules), lesson.game.players
    # Everybody owns one of each card and buys nothing, so each card gets the same chances.
    owned = plan.setting.but({"cards": tuple(replace(card, starter=True) for card in market)})
    games = plan.simulate(bench, owned, *(_income_of(card.name) for card in market))
    yield (games,)
    real = {card.name: average(games, card.name) for card in market}
    one, two = expected(market, players), expected(market, players, dice=2)
    rows = [
        [
            _named(name),
            numeral(float(one[name]), ".2f"),
            shown(real[name]),
            numeral(float(two[name]), ".2f"),
        ]
        for name in real
    ]
    teas = {colour: real[card.name] for colour, card in _teas(lesson.rules).items()}
    losses = {c: replace(e, low=-e.high, high=-e.low) for c, e in teas.items()}
    curve, sentences = _cost_curve(market, players)
    short = [c.name for c in market if c.colour == "red" and real[c.name].high < one[c.name]]
    sentences += [say("found.short", name=_named(name)) for name in short[:1]]
    grid = Grid(say("chart.grid"), [[*WORDS.lines("chart.columns")], *rows], source(games))
    return Findings(
        sentences, [grid, curve], verdicts={"best": clear_top(teas), "worst": clear_top(losses)}
    )


def more_changes(lesson: Lesson, texts: Texts) -> Changes:
    name, price = lesson.dial("card").read(texts), lesson.dial("price").read(texts)
    deck = lesson.rules.cards or booth.products()
    return {"cards": tuple(replace(c, cost=price) if c.name == name else c for c in deck)}


def change(lesson: Lesson, bench: Bench, texts: Texts) -> Study:
    yield ()
    name, price = lesson.dial("card").read(texts), lesson.dial("price").read(texts)
    _, after = standard.sides(lesson, texts)
    cards, players = _market(after.rules), after.players
    curve, sentences = _cost_curve(cards, players)
    paybacks = {
        say("chart.players", players=count): exact(
            round(float(price / expected(cards, count)[name]), 1)
        )
        for count in booth.Game.player_counts
    }
    title = say("chart.payback", name=_named(name), price=price)
    return Findings(sentences, [curve, Dots(title, paybacks, say("chart.exact"))])

"""Lesson 3: expected value and the cost curve, in a small market of The Best Booth."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from statistics import median

from kitchen_core import booth
from kitchen_core.booth.rules.knobs import UPGRADES
from kitchen_core.booth.teaching.coins import changes
from kitchen_ui.curriculum.answers import Blank
from kitchen_ui.curriculum.findings import Curves, Dots, Findings, Grid, clear_top, exact, shown
from kitchen_ui.curriculum.model import Dial, Lesson, Play, Quantity, Texts, Value, with_bots
from kitchen_ui.curriculum.reading import source
from kitchen_ui.curriculum.studies import Bench, Study
from kitchen_ui.curriculum.words import words_of

WORDS = words_of("cost")
say = WORDS.say


def _card(
    name: str, colour: str, roll: int, pays: int, cost: int, type: str = "snack"
) -> booth.Product:
    return booth.Product(name, colour, roll, roll, cost, type=type, amount=pays)


TEAS = {
    colour: _card(say(f"cards.tea.{colour}"), colour, roll=4, pays=2, cost=3, type="drink")
    for colour in ("blue", "green", "red")
}
MARKET = (
    *TEAS.values(),
    _card(say("cards.pretzels"), "blue", roll=5, pays=1, cost=2),
    _card(say("cards.kites"), "green", roll=6, pays=5, cost=1, type="paper"),
    _card(say("cards.pickles"), "red", roll=1, pays=3, cost=5),
)
STARTER = replace(
    _card(say("cards.gum"), "blue", roll=2, pays=1, cost=1), roll_to=3, copies=0, starter=True
)
#: Upgrades are out of reach, so that only the cards matter.
RULES = booth.Rules(cards=(STARTER, *MARKET), round_limit=6).but(
    **{f"{name}_cost": 99 for name in UPGRADES}
)
#: Everybody owns one of each card and buys nothing, so each card gets the same chances.
ONE_OF_EACH = RULES.but(cards=tuple(replace(card, starter=True) for card in MARKET))
PLAYERS, DEAL, GAMES = 4, 3, 400
CARD = Dial("card", [card.name for card in MARKET], MARKET[0].name, example=TEAS["green"].name)
PRICE = Dial("price", range(1, 9), MARKET[0].cost, example=1)
TABLE = Dial("table", booth.Game.player_counts, PLAYERS)


def expected(cards: Sequence[booth.Product], players: int, dice: int = 1) -> dict[str, Fraction]:
    """Each card's coins a round."""
    view = booth.Game(RULES.but(cards=tuple(cards)), players).view(0)
    odds = {each.card.name: each.income for each in booth.odds.card_odds(view, 0, dice)}
    return {card.name: odds[card.name] for card in cards}


def earned(game: booth.Game, name: str, seats: Sequence[int]) -> int:
    payments = (changes(event) for event in game.events if event.facts.get("product") == name)
    return sum(max(0, payment.get(seat, 0)) for payment in payments for seat in seats)


def spent(game: booth.Game, name: str, seat: int) -> int:
    bought = (e.facts for e in game.events if e.kind == "bought" and e.seat == seat)
    return sum(facts["coins"] for facts in bought if facts["product"] == name)


def _income_of(card: booth.Product) -> Callable[[booth.Game], float]:
    def income(game: booth.Game) -> float:
        return earned(game, card.name, range(game.players)) / game.players / RULES.round_limit

    income.__name__ = card.name
    return income


INCOMES = [_income_of(card) for card in MARKET]


def _read(game: booth.Game, seat: int) -> Mapping[str, Value]:
    return {"wealth": game.standings()[seat]}


def _review(game: booth.Game, seat: int) -> Findings:
    owned = game.booths[seat].cards
    rows = [
        [
            card.name,
            str(copies),
            str(spent(game, card.name, seat)),
            str(earned(game, card.name, [seat])),
        ]
        for card in MARKET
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
        points={card.name: (float(income[card.name]), card.cost) for card in cards},
    )
    rounds = {name: f"{float(value):.1f}" for name, value in payback.items()}
    sentence = say(
        "found.payback",
        usual=f"{float(usual):.1f}",
        quickest=quickest,
        quick=rounds[quickest],
        slowest=slowest,
        slow=rounds[slowest],
    )
    return chart, [sentence]


def measure(bench: Bench, texts: Texts) -> Study:
    games = bench.simulate(ONE_OF_EACH, PLAYERS, "saver", GAMES, *INCOMES)
    yield (games,)
    real = {card.name: games.estimate(card.name) for card in MARKET}
    one, two = expected(MARKET, PLAYERS), expected(MARKET, PLAYERS, dice=2)
    rows = [
        [name, f"{float(one[name]):.2f}", shown(real[name]), f"{float(two[name]):.2f}"]
        for name in real
    ]
    teas = {colour: real[card.name] for colour, card in TEAS.items()}
    losses = {c: replace(e, low=-e.high, high=-e.low) for c, e in teas.items()}
    curve, sentences = _cost_curve(MARKET, PLAYERS)
    short = [c.name for c in MARKET if c.colour == "red" and real[c.name].high < one[c.name]]
    sentences += [say("found.short", name=name) for name in short[:1]]
    grid = Grid(say("chart.grid"), [[*WORDS.lines("chart.columns")], *rows], source(games))
    return Findings(
        sentences, [grid, curve], verdicts={"best": clear_top(teas), "worst": clear_top(losses)}
    )


def repriced(texts: Texts) -> list[booth.Product]:
    name, price = CARD.read(texts), PRICE.read(texts)
    return [replace(card, cost=price) if card.name == name else card for card in MARKET]


def change(bench: Bench, texts: Texts) -> Study:
    yield ()
    name, price, players = CARD.read(texts), PRICE.read(texts), TABLE.read(texts)
    cards = repriced(texts)
    curve, sentences = _cost_curve(cards, players)
    paybacks = {
        say("chart.players", players=count): exact(
            round(float(price / expected(cards, count)[name]), 1)
        )
        for count in booth.Game.player_counts
    }
    title = say("chart.payback", name=name, price=price)
    return Findings(sentences, [curve, Dots(title, paybacks, say("chart.exact"))])


def _blanks() -> tuple[Blank, ...]:
    cards = [_card(colour, colour, roll=3, pays=1, cost=1) for colour in TEAS]
    blue, green, red = expected(cards, PLAYERS).values()
    return (
        Blank("blue", blue, {green: "every_turn", red: "own_turn_too"}),
        Blank("green", green, {blue: "only_yours"}),
        Blank("red", red, {blue: "not_yours"}),
    )


LESSON = Lesson(
    number=3,
    rules=RULES,
    needs=("turn", "buy", "blue", "green", "red", "short"),
    quantities=(
        Quantity("best", "choice"),
        Quantity("worst", "choice"),
        Quantity("wealth", high=200, bots_answer=False),
    ),
    guesses=("best", "worst"),
    plays=(
        Play(
            "market",
            lambda: with_bots(booth.Game(RULES, PLAYERS, DEAL)),
            _read,
            review=_review,
            speed=2,
            coached=False,
        ),
    ),
    measure=measure,
    dials=(CARD, PRICE, TABLE),
    change=change,
    changed_game=lambda texts: with_bots(
        booth.Game(RULES.but(cards=(STARTER, *repriced(texts))), TABLE.read(texts), DEAL)
    ),
    blanks=_blanks(),
    facts={"tea": TEAS["blue"], "players": PLAYERS, "rivals": PLAYERS - 1},
)

"""Lesson 11: price competition, and what happens when modules meet, in Food Chain's Dinnertime."""

from itertools import product
from statistics import fmean

from kitchen_core import chain
from kitchen_core.chain.rules.meals import Visit
from kitchen_core.words import numeral
from kitchen_ui.curriculum.findings import Dots, Findings, Grid, clear_top, exact
from kitchen_ui.curriculum.lessons import market
from kitchen_ui.curriculum.lessons.market import MODULES, PRICES, RULES, A, B, best_replies, income
from kitchen_ui.curriculum.lessons.price_war import ROUNDS, PriceWar
from kitchen_ui.curriculum.model import Lesson, Setting, Texts
from kitchen_ui.curriculum.studies import Bench, Study
from kitchen_ui.curriculum.words import words_of

say = words_of("modules").say

FULL = PRICES[0]

#: The exercise's town: one house, with a garden and a park, at the end of a long road.
_LONG_ROAD = " ".join(row.ljust(25, row[-1]) for row in ("11gpp.", "11gpp.", "#", ".", "."))

activity = PriceWar


def gain_from(*modules: str) -> float:
    """What these modules add to B's income, on average over every pair of prices."""
    pairs = list(product(PRICES, PRICES))
    return fmean(income(B, *pair, frozenset(modules)) - income(B, *pair) for pair in pairs)


def temptation(modules: frozenset[str]) -> int:
    """What B gains by leaving the full price while A keeps to it."""
    best = best_replies(B, FULL, modules)[0]
    return income(B, best, FULL, modules) - income(B, FULL, FULL, modules)


def _payoffs(modules: frozenset[str]) -> tuple[Grid, str]:
    cells, settled = [["", *(say("chart.b_charges", price=price) for price in PRICES)]], []
    for row, a in enumerate(PRICES, 1):
        cells.append([say("chart.a_charges", price=a)])
        for column, b in enumerate(PRICES, 1):
            best = a in best_replies(A, b, modules), b in best_replies(B, a, modules)
            earned = zip(market.dinner(a, b, modules).income, best, strict=True)
            cells[row].append(" | ".join(f"{amount}{'★' * starred}" for amount, starred in earned))
            if all(best):
                settled.append((row, column))
    where = "; ".join(
        say("found.box", a=cells[row][0], b=cells[0][column]) for row, column in settled
    )
    sentence = say("found.settles", where=where) if settled else say("found.restless")
    return Grid(say("chart.grid"), cells, say("chart.stars"), settled), sentence


def measure(lesson: Lesson, bench: Bench, texts: Texts) -> Study:
    yield ()
    names = lesson.options("calmest")
    grid, sentence = _payoffs(frozenset())
    pull = {module: temptation(frozenset({module})) for module in MODULES}
    plain = temptation(frozenset())
    calmest = clear_top({module: exact(-gain) for module, gain in pull.items()})
    rows = {say("chart.plain"): exact(plain)} | {names[m]: exact(gain) for m, gain in pull.items()}
    return Findings(
        [say("found.tempted", full=FULL, price=best_replies(B, FULL)[0], gain=plain), sentence],
        [grid, Dots(say("chart.temptation", full=FULL), rows, say("chart.exact"))],
        verdicts={"calmest": calmest if min(pull.values()) < plain else "none"},
    )


def change(lesson: Lesson, bench: Bench, texts: Texts) -> Study:
    yield ()
    names = lesson.options("calmest")
    chosen = [m for m in dict.fromkeys(dial.read(texts) for dial in lesson.dials) if m != "none"]
    gains = {names[module]: round(gain_from(module), 2) for module in chosen}
    sentences = [
        say("found.alone", module=name, gain=numeral(gain, ".2f")) for name, gain in gains.items()
    ]
    if len(chosen) > 1:
        added, joint = sum(gains.values()), round(gain_from(*chosen), 2)
        alike = abs(joint - added) < 0.02
        sentences.append(
            say(
                "found.sum" if alike else "found.more" if joint > added else "found.less",
                added=numeral(added, ".2f"),
                joint=numeral(joint, ".2f"),
            )
        )
        gains |= {say("chart.added"): added, say("chart.together"): joint}
    grid, settling = _payoffs(frozenset(chosen))
    rows = {name: exact(gain) for name, gain in gains.items()}
    return Findings(
        [*sentences, settling], [Dots(say("chart.gain"), rows, say("chart.exact")), grid]
    )


def _visit(*modules: str) -> Visit:
    """Dinner at the exercise's house, when B has these modules."""
    game = chain.position(
        market.seat(2, FULL),
        market.seat(4, FULL - 1, modules, waitresses=1),
        town=_LONG_ROAD,
        demand={1: "burger burger"},
        modules=RULES.modules,
    )
    (visit,) = chain.dinnertime(game.state).visits
    return visit


def _sale(visit: Visit) -> int:
    """What the burgers alone cost."""
    return next(line.amount for line in visit.lines if line.kind == "sale")


def facts(game: Setting) -> dict[str, object]:
    visit, town = _visit(), market.dinner(FULL, FULL).visits
    return {
        "full": FULL,
        "cheaper": FULL - 1,
        "lowest": PRICES[-1],
        "rounds": ROUNDS,
        "far": [_distance(visit, side) for side in (A, B)],
        "times": visit.income(visit.winner or 0) // _sale(visit),
        "town": [[_distance(house, side) for house in town] for side in (A, B)],
        "plain": _answers(),
        "ketchup": _answers("ketchup"),
        "fry": _answers("ketchup", "fry_chefs"),
    }


def _distance(visit: Visit, side: int) -> int:
    route = visit.bids[side].route
    assert route is not None
    return route.distance


def _answers(*modules: str) -> dict[str, object]:
    visit = _visit(*modules)
    seller = visit.winner or 0
    paid = visit.income(seller)
    return {"seller": "AB"[seller], "other": "BA"[seller], "paid": paid, "sale": _sale(visit)}

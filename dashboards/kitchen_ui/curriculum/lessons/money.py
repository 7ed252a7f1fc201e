"""Lesson 9: sources and drains, with Kitchen Rush's salaries."""

from kitchen_core import rush
from kitchen_core.lab import Simulation
from kitchen_core.rush.teaching.measures import coins_by_cause
from kitchen_ui.curriculum import standard
from kitchen_ui.curriculum.findings import Dots, Findings, exact, shown
from kitchen_ui.curriculum.model import Lesson, Setting, Texts
from kitchen_ui.curriculum.reading import average, source
from kitchen_ui.curriculum.studies import Bench, Study
from kitchen_ui.curriculum.words import words_of

say = words_of("money").say

#: The exercise's shift.
SHIFT = {"seated": 6, "trips": 2, "meals": 18, "unserved": 1}


def break_even(game: rush.Game) -> float | None:
    """The meals a shift that would just pay the bills, at what this team earned for each meal."""
    reports, flows = game.kitchen.reports, coins_by_cause(game).values()
    unpaid = sum(each.accounts.salary_due - each.accounts.salary_paid for each in reports)
    bills, income = unpaid - sum(c for c in flows if c < 0), sum(c for c in flows if c > 0)
    return bills / len(reports) / (income / game.kitchen.meals) if game.kitchen.meals else None


def short_at_first(game: rush.Game) -> bool:
    return bool(game.kitchen.reports[0].accounts.unpaid)


def short_at_second(game: rush.Game) -> bool:
    return not short_at_first(game) and bool(game.kitchen.reports[-1].accounts.unpaid)


def recovered(game: rush.Game) -> bool | None:
    return bool(game.winners()) if short_at_first(game) else None


def meals_a_shift(game: rush.Game) -> float:
    return game.kitchen.meals / len(game.kitchen.reports)


def could_pay(game: rush.Game) -> str:
    return "no" if short_at_first(game) else "yes"


def review(lesson: Lesson, play: str, game: rush.Game, seat: int) -> Findings:
    flows = {cause.capitalize(): exact(coins) for cause, coins in coins_by_cause(game).items()}
    return Findings([], [Dots(say("chart.yours"), flows, "", (0, say("chart.zero")))])


def _paydays(lesson: Lesson, games: Simulation) -> Dots:
    names = "short_at_first", "short_at_second"
    rows = {standard.label(lesson, name): average(games, name) for name in names}
    return Dots(say("chart.paydays"), rows, source(games))


def measure(lesson: Lesson, bench: Bench, texts: Texts) -> Study:
    games = lesson.experiment.simulate(bench, lesson.experiment.setting)
    yield (games,)
    needed, made = average(games, "break_even"), average(games, "meals_a_shift")
    flows = sorted(games.tally("coins_by_cause").items(), key=lambda flow: -flow[1].value)
    rows = {cause.capitalize(): coins for cause, coins in flows}
    return Findings(
        [
            say("found.needed", needed=shown(needed), made=shown(made)),
            say("found.drain", cause=flows[-1][0].lower(), wins=shown(average(games, "win"))),
        ],
        [
            Dots(say("chart.flows"), rows, source(games), (0, say("chart.zero"))),
            _paydays(lesson, games),
        ],
        {"needed": needed, "meals": made},
    )


def change(lesson: Lesson, bench: Bench, texts: Texts) -> Study:
    found = yield from standard.change(lesson, bench, texts)
    _, after = standard.both(lesson, bench, texts)
    back, rules = average(after, "recovered"), after.totals.rules
    found.charts.append(_paydays(lesson, after))
    if isinstance(rules, rush.Rules) and rules.has("strike"):
        found.sentences.append(
            say("found.recovered", teams=back.games, share=shown(back))
            if back.known
            else say("found.no_strike")
        )
    return found


def facts(game: Setting) -> dict[str, object]:
    """The exercise's shift, settled with no timers to pay, with one each, and with them all."""
    rules, cooks = game.rules, game.players
    assert isinstance(rules, rush.Rules)
    missed = [rush.Bill("regular", 0, False)] * SHIFT["unserved"]
    bills = [rush.Bill("regular", SHIFT["meals"], True), *missed]
    drinks, shopping = SHIFT["seated"] * rules.drink_price, SHIFT["trips"] * rules.shopping_price
    coins, timers = rules.starting_coins + drinks - shopping, cooks * rules.timers_per_player
    settled = {
        name: rush.settle(rules, cooks, bills, coins=coins, reputation=0, timers=paid)
        for name, paid in {"buzzer": 0, "one_each": cooks, "payday": timers}.items()
    }
    return {"shift": SHIFT, "timers": timers, **settled}

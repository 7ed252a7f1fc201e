"""Lesson 9: sources and drains, with Kitchen Rush's salaries."""

from collections.abc import Mapping

from kitchen_core import rush
from kitchen_core.lab import Simulation
from kitchen_core.rush.rules.till import Accounts
from kitchen_core.rush.teaching.measures import coins_by_cause
from kitchen_ui.curriculum.answers import Blank
from kitchen_ui.curriculum.findings import Dots, Findings, exact, shown
from kitchen_ui.curriculum.model import Dial, Lesson, Play, Quantity, Texts, Value, with_bots
from kitchen_ui.curriculum.reading import before_and_after, source
from kitchen_ui.curriculum.studies import Bench, Study
from kitchen_ui.curriculum.words import words_of

say = words_of("money").say

RULES = rush.Rules(scenario=5)
COOKS, DEAL, GAMES = 3, 9, 150
TIMERS = COOKS * RULES.timers_per_player
SALARY = Dial("salary", range(1, 7), RULES.salary, example=RULES.salary + 1)
UNPAID = Dial("unpaid", ("lose", "strike"), "lose")
TEAM = Dial("team", ("novice", "expert"), "novice")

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


def _read(game: rush.Game, seat: int) -> Mapping[str, Value]:
    return {"meals": game.kitchen.meals, "paid": "no" if short_at_first(game) else "yes"}


def _review(game: rush.Game, seat: int) -> Findings:
    flows = {cause.capitalize(): exact(coins) for cause, coins in coins_by_cause(game).items()}
    return Findings([], [Dots(say("chart.yours"), flows, "", (0, say("chart.zero")))])


def _games(bench: Bench, rules: rush.Rules, team: str) -> Simulation:
    also = break_even, short_at_first, short_at_second, recovered, meals_a_shift
    return bench.simulate(rules, COOKS, team, GAMES, *also)


def _paydays(games: Simulation) -> Dots:
    names = {
        "short_at_first": say("chart.short_at_first"),
        "short_at_second": say("chart.short_at_second"),
    }
    rows = {label: games.estimate(name) for name, label in names.items()}
    return Dots(say("chart.paydays"), rows, source(games))


def measure(bench: Bench, texts: Texts) -> Study:
    games = _games(bench, RULES, "novice")
    yield (games,)
    needed, made = games.estimate("break_even"), games.estimate("meals_a_shift")
    flows = sorted(games.tally("coins_by_cause").items(), key=lambda flow: -flow[1].value)
    rows = {cause.capitalize(): coins for cause, coins in flows}
    return Findings(
        [
            say("found.needed", needed=shown(needed), made=shown(made)),
            say("found.drain", cause=flows[-1][0].lower(), wins=shown(games.estimate("win"))),
        ],
        [Dots(say("chart.flows"), rows, source(games), (0, say("chart.zero"))), _paydays(games)],
        {"needed": needed, "meals": made},
    )


def changed(texts: Texts) -> rush.Rules:
    rules = RULES.but(salary=SALARY.read(texts))
    return rules.but(strikes_from=RULES.scenario) if UNPAID.read(texts) == "strike" else rules


def change(bench: Bench, texts: Texts) -> Study:
    rules = changed(texts)
    before, after = (_games(bench, each, TEAM.read(texts)) for each in (RULES, rules))
    yield before, after
    found, back = (
        before_and_after(before, after, {"win": say("chart.win")}),
        after.estimate("recovered"),
    )
    found.charts.append(_paydays(after))
    if rules.has("strike"):
        found.sentences.append(
            say("found.recovered", teams=back.games, share=shown(back))
            if back.known
            else say("found.no_strike")
        )
    return found


def _payday(timers: int) -> Accounts:
    """The exercise's shift, settled with this many timers to pay."""
    missed = [rush.Bill("regular", 0, False)] * SHIFT["unserved"]
    bills = [rush.Bill("regular", SHIFT["meals"], True), *missed]
    drinks, shopping = SHIFT["seated"] * RULES.drink_price, SHIFT["trips"] * RULES.shopping_price
    at_the_buzzer = RULES.starting_coins + drinks - shopping
    return rush.settle(RULES, COOKS, bills, coins=at_the_buzzer, reputation=0, timers=timers)


def _blanks() -> tuple[Blank, ...]:
    before = _payday(0)
    return (
        Blank("before", before.coins, {before.coins + before.drinks: "free_drink"}),
        Blank("after", _payday(TIMERS).coins, {_payday(COOKS).coins: "per_player"}),
    )


LESSON = Lesson(
    number=9,
    rules=RULES,
    needs=("earnings", "drinks", "shopping", "washing", "third_room", "salary"),
    quantities=(
        Quantity("needed", high=30),
        Quantity("meals", high=30),
        Quantity("paid", "choice", bots_answer=False),
    ),
    guesses=("needed", "meals"),
    plays=(
        Play(
            "payday",
            lambda: with_bots(rush.Game(RULES.but(shifts=1), COOKS, DEAL)),
            _read,
            review=_review,
        ),
    ),
    measure=measure,
    dials=(SALARY, UNPAID, TEAM),
    change=change,
    changed_game=lambda texts: with_bots(rush.Game(changed(texts), COOKS, DEAL)),
    blanks=_blanks(),
    facts={"cooks": COOKS, "timers": TIMERS, "wages": _payday(TIMERS).salary_due, "shift": SHIFT},
)

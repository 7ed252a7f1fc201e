"""What the lab can measure in a finished game, and the stars that it earns."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence

from kitchen_core.game import SECOND
from kitchen_core.house.events import by_rule
from kitchen_core.rush.rules import setup
from kitchen_core.rush.rules.game import Game
from kitchen_core.rush.rules.report import Check
from kitchen_core.rush.rules.timers import Timer
from kitchen_core.rush.teaching.timeline import BLOCKED, IDLE, WORKING, timeline
from kitchen_core.rush.words import WORDS
from kitchen_core.spec import metrics_in, tallies_in


def coins_by_cause(game: Game) -> dict[str, float]:
    """Coins in are positive and coins out negative."""
    totals: Counter[str] = Counter()
    for event in game.events:
        if event.kind in ("earned", "spent"):
            sign = 1 if event.kind == "earned" else -1
            totals[WORDS.say(f"causes.{event.facts['why']}")] += sign * event.facts["coins"]
    totals.update(by_rule(game, "coins"))
    return dict(totals)


def missed_orders(game: Game) -> list[Check]:
    checks = (check for report in game.kitchen.reports for check in report.checks)
    return [check for check in checks if not check.order.correct]


def actions(game: Game, seat: int | None = None) -> int:
    return sum(event.kind == "placed" and seat in (None, event.seat) for event in game.events)


def income(game: Game) -> int:
    return sum(event.facts["coins"] for event in game.events if event.kind == "earned")


def _waiting_seconds(game: Game, timers: list[Timer]) -> float:
    return timeline(game).seconds(timers, IDLE, BLOCKED)


def _idle_percent(game: Game) -> float:
    waiting = _waiting_seconds(game, game.kitchen.timers)
    return 100 * waiting / (waiting + timeline(game).seconds(game.kitchen.timers, WORKING) or 1)


def _by_station(game: Game, amounts: Mapping[str, int], unit: float) -> dict[str, float]:
    return {
        WORDS.say(f"stations.{each}"): amounts.get(each, 0) / unit for each in game.kitchen.spaces
    }


def _by_seat(count: Callable[[Game, int], float]) -> Callable[[Game], dict[str, float]]:
    return lambda game: {game.seat_names[seat]: count(game, seat) for seat in range(game.players)}


def _idle_of_seat(game: Game, seat: int) -> float:
    return _waiting_seconds(game, [timer for timer in game.kitchen.timers if timer.owner == seat])


def _actions_by_station(game: Game) -> dict[str, float]:
    placed = Counter(event.facts["station"] for event in game.events if event.kind == "placed")
    van = {WORDS.say("stations.van"): float(placed["van"])} if game.rules.has("shopping") else {}
    return _by_station(game, placed, 1) | van


def _meals_by_card(game: Game) -> dict[str, float]:
    fed = Counter(patron.card.name for board in game.kitchen.boards for patron in board.fed)
    return {card.name: fed[card.name] for card in setup.patron_cards(game.rules)}


def _missed_paydays(game: Game) -> dict[str, float]:
    short = [report.shift for report in game.kitchen.reports if report.accounts.unpaid]
    shifts = range(1, game.rules.shift_count + 1)
    return {WORDS.say("phrases.shift", n=shift): float(shift in short) for shift in shifts}


def stars(game: Game, seat: int, rivals: Sequence[str]) -> frozenset[str]:
    """One for a win, one more if none of your own orders was missed, one for the hard way."""
    if seat not in game.winners():
        return frozenset()
    checks = [check for report in game.kitchen.reports for check in report.checks]
    own = [check.order.correct for check in checks if check.seat == seat]
    if not any(own):
        # Strong team-mates can win alone.
        return frozenset()
    rules = game.rules
    hard = rules.goal == "challenge" if rules.has_challenge else not rules.family
    earned = {"win": True, "spotless": all(own), "challenge": hard}
    return frozenset(name for name in earned if earned[name])


METRICS = metrics_in(
    WORDS,
    meals=lambda game: game.kitchen.meals,
    coins=lambda game: game.coins,
    reputation=lambda game: game.reputation,
    income=income,
    actions=actions,
    missed_orders=lambda game: len(missed_orders(game)),
    idle_seconds=lambda game: _waiting_seconds(game, game.kitchen.timers),
    idle_percent=_idle_percent,
    blocked_seconds=lambda game: timeline(game).seconds(game.kitchen.timers, BLOCKED),
    unpaid_timers=lambda game: sum(report.accounts.unpaid for report in game.kitchen.reports),
    awards=lambda game: len(game.kitchen.awards),
)

TALLIES = tallies_in(
    WORDS,
    blocked_by_station=lambda game: _by_station(game, timeline(game).queued, SECOND),
    station_full=lambda game: _by_station(game, timeline(game).full, (game.clock or 1) / 100),
    actions_by_station=_actions_by_station,
    coins_by_cause=coins_by_cause,
    missed_paydays=_missed_paydays,
    meals_by_card=_meals_by_card,
    meals_by_seat=_by_seat(lambda game, seat: len(game.kitchen.boards[seat].fed)),
    actions_by_seat=_by_seat(actions),
    idle_by_seat=_by_seat(_idle_of_seat),
)

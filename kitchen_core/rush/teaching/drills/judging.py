"""What the drills share: a short way to write one, and the tests that decide it."""

from collections.abc import Callable
from functools import partial
from typing import Any

from kitchen_core import teaching
from kitchen_core.rush.rules.dishes import Dish
from kitchen_core.rush.rules.game import Game

Test = Callable[[Game], bool]

WAIT = teaching.Wait()
#: Time for one action with each timer.
LAST_SECONDS: dict[str, Any] = {"seconds_left": 20}
#: The same with the second timer busy until the buzzer, which leaves a single action.
LAST_ACTION: dict[str, Any] = LAST_SECONDS | {"running": {1: ("dining", 25)}}
#: Enough to fill a dining room for two, so that nobody can be seated for a quick coin.
FULL_ROOM = ("Grill Platter", "Pasta Bake", "Carbonara", "Family Meatballs")


def at_the_break(game: Game) -> Game:
    game.end_shift()
    return game


def dishes(game: Game) -> list[Dish]:
    return game.kitchen.boards[0].dishes


def buzzer(game: Game) -> bool:
    return bool(game.kitchen.reports)


def spoiled(game: Game) -> bool:
    """A dish is ruined, or has gone to its patron unfinished."""
    orders = game.kitchen.boards[0].orders
    return any(dish.fault for dish in dishes(game)) or any(
        o.served and not o.correct for o in orders
    )


def spoiled_or_late(game: Game) -> bool:
    return spoiled(game) or buzzer(game)


def start_again(game: Game) -> bool:
    """A dish that was under way has been ruined or dumped."""
    return spoiled(game) or any(event.kind == "dumped" for event in game.events)


def all_plated(game: Game) -> bool:
    return bool(dishes(game)) and all(dish.plate and not dish.fault for dish in dishes(game))


def all_loaded(game: Game) -> bool:
    return all_plated(game) and not any(dish.missing_ingredients for dish in dishes(game))


def all_correct(game: Game) -> bool:
    orders = game.kitchen.boards[0].orders
    return bool(orders) and all(order.correct for order in orders)


def holds(name: str) -> Test:
    """The learner has taken this order, and has plates that fit."""
    return lambda game: all_plated(game) and name in [dish.name for dish in dishes(game)]


def won(game: Game) -> bool:
    return bool(game.winners())


def paid_up(game: Game) -> bool:
    report = game.kitchen.report
    return report is not None and not report.accounts.unpaid


def _show_the_price(game: Game) -> None:
    if not buzzer(game):
        game.end_shift()


drill = partial(teaching.drill, failure=spoiled_or_late, aftermath=_show_the_price)

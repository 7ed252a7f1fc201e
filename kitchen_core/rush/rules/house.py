"""What house rules may speak of in Kitchen Rush."""

from math import ceil
from typing import Any

from kitchen_core.game import SECOND
from kitchen_core.house import nobody_may, when
from kitchen_core.house.terms import Deed, Effect, Leader, Moment, Quantity, fact
from kitchen_core.house.vocabulary import declare
from kitchen_core.rush.rules import moves
from kitchen_core.rush.rules.cards import PatronCard
from kitchen_core.rush.rules.game import Game
from kitchen_core.rush.rules.state import OVER

#: House rules can make a shift this many times as long, and no more.
_LONGEST_SHIFT = 2


def _add_coins(game: Game, seat: int, coins: int) -> None:
    game.kitchen.coins += coins


def _add_reputation(game: Game, seat: int, stars: int) -> None:
    game.kitchen.reputation += stars


def _seconds_left(game: Game, seat: int) -> int:
    return ceil(game.kitchen.seconds_left)


def _add_seconds(game: Game, seat: int, seconds: int) -> None:
    game.kitchen.shift_end += seconds * SECOND


def _most_seconds(game: Game, seat: int) -> int:
    kitchen = game.kitchen
    latest = kitchen.shift_start + _LONGEST_SHIFT * kitchen.limits.shift_seconds * SECOND
    return (latest - game.clock) // SECOND if kitchen.seconds_left else 0


def _set_timer(game: Game, seat: int, seconds: int) -> None:
    """The one that this cook placed last, if its sand still runs."""
    placed = next((e for e in reversed(game.events) if (e.kind, e.seat) == ("placed", seat)), None)
    if placed and (timer := game.kitchen.timers[placed.facts["timer"]]).runs_out > game.clock:
        timer.runs_out = max(game.clock, placed.clock + seconds * SECOND)


def _free_timers(game: Game, seat: int, _: int) -> None:
    for timer in game.kitchen.timers:
        if timer.owner == seat:
            timer.runs_out = min(timer.runs_out, game.clock)


def _close_the_kitchen(game: Game) -> None:
    game.kitchen.phase = OVER


def _card_at(game: Game, move: moves.TakeOrder) -> PatronCard:
    patron = game.kitchen.tables[move.table]
    assert patron
    return patron.card


def _unfinished(game: Game, seat: int) -> int:
    return sum(not order.correct for order in game.kitchen.boards[seat].orders)


def _holds(game: Game, seat: int, name: str) -> bool:
    return any(order.name == name for order in game.kitchen.boards[seat].orders)


def _items(game: Game, facts: Any) -> int:
    return len(facts["items"])


_NAMED = fact("name")

HOUSE = declare(
    Game,
    moments={
        "order": Moment("ordered", card=_NAMED),
        "timer": Moment("placed"),
        "seat": Moment("seated"),
        "fetch": Moment("fetched", details={"items": _items}),
        "season": Moment("seasoned", details={"items": _items}, rule="spices"),
        "cook": Moment("cooked", card=_NAMED),
        "ready": Moment(card=_NAMED),
        "wash": Moment("washed", details={"items": _items}, rule="washing"),
        "shop": Moment("bought", details={"items": _items}, rule="shopping"),
        "serve": Moment("served", card=_NAMED, rule="service"),
        "dump": Moment("dumped", card=_NAMED, rule="mistakes"),
        "throw_out": Moment("thrown_out", rule="throwing_out"),
        "fed": Moment("fed", card=_NAMED),
        "not_fed": Moment("not_fed", card=_NAMED),
        "earn": Moment("earned", shared=True, gaining="coins", rule="earnings"),
        "shift": Moment("shift_started", shared=True),
        "buzzer": Moment(shared=True),
    },
    deeds={
        "order": Deed(
            moves.TakeOrder,
            details={"price": lambda game, move: _card_at(game, move).coins},
            card=lambda game, move: _card_at(game, move).name,
        ),
        "seat": Deed(moves.Seat),
        "fetch": Deed(moves.TakeIngredients),
        "season": Deed(moves.TakeSpices, rule="spices"),
        "cook": Deed(moves.Cook),
        "wash": Deed(moves.Wash, rule="washing"),
        "shop": Deed((moves.BuyIngredients, moves.BuySpices), rule="shopping"),
        "serve": Deed(moves.Serve, rule="service"),
        "dump": Deed(moves.Dump, rule="mistakes"),
        "throw_out": Deed(moves.ThrowOut, rule="throwing_out"),
    },
    quantities={
        "seconds": Quantity(
            _seconds_left, _add_seconds, high=300, shared=True, least=1, most=_most_seconds
        ),
        "coins": Quantity(
            lambda game, seat: game.kitchen.coins, _add_coins, shared=True, rule="earnings"
        ),
        "reputation": Quantity(
            lambda game, seat: game.kitchen.reputation,
            _add_reputation,
            high=60,
            shared=True,
            rule="reputation",
        ),
        "orders": Quantity(lambda game, seat: len(game.kitchen.boards[seat].orders), high=12),
        "unfinished": Quantity(_unfinished, high=12),
        "meals": Quantity(lambda game, seat: len(game.kitchen.boards[seat].fed), high=30),
        "waiting": Quantity(
            lambda game, seat: sum(map(bool, game.kitchen.tables)), high=6, shared=True
        ),
        "dirty": Quantity(
            lambda game, seat: sum(game.kitchen.dirty.values()), high=30, shared=True
        ),
    },
    pointers={"busiest": Leader("orders"), "idlest": Leader("orders", lowest=True)},
    effects={"runs": Effect(_set_timer, range(1, 121), usual=20), "frees": Effect(_free_timers)},
    ready_made={
        "loyalty_card": when("order", every=3).then("team", "gains", 1, "coins"),
        "two_hands": nobody_may("order").given("orders", ">=", 2),
        "last_minute": when("timer").given("seconds", "<=", 60).then("player", "runs", 20),
        "pot_wash": when("wash").given("coins", "=", 0).then("team", "gains", 1, "coins"),
    },
    shown_in={"pot_wash": "4"},
    opening=("shift",),
    holds=_holds,
    stop=_close_the_kitchen,
)

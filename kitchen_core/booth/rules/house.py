"""What house rules may speak of in The Best Booth."""

from collections.abc import Callable
from typing import Any

from kitchen_core.booth.rules import moves
from kitchen_core.booth.rules.cards import COLOURS
from kitchen_core.booth.rules.game import Game
from kitchen_core.booth.rules.pieces import OWED
from kitchen_core.house import nobody_may, when
from kitchen_core.house.terms import Deed, Effect, Leader, Moment, Quantity, fact
from kitchen_core.house.vocabulary import declare


def _add_coins(game: Game, seat: int, coins: int) -> None:
    game.booths[seat].coins += coins


def _go_again(game: Game, seat: int, _: int) -> None:
    booth = game.booths[seat]
    booth.extra_turn = booth.extra_turn or OWED


def _miss_a_turn(game: Game, seat: int, _: int) -> None:
    game.booths[seat].misses_a_turn = True


def _cards_of(colour: str) -> Quantity:
    def count(game: Game, seat: int) -> int:
        products, held = game.catalogue.products, game.booths[seat].cards
        return sum(copies for name, copies in held.items() if products[name].colour == colour)

    return Quantity(count, high=30)


def _is(colour: str) -> Callable[[Game, moves.Buy], bool]:
    return lambda game, move: game.catalogue.products[move.product].colour == colour


def _is_a_double(game: Game, facts: Any) -> bool:
    return len(game.dice) == 2 and game.dice[0] == game.dice[1]


_ROLLED = {"number": lambda game, facts: game.number}
_PAID = {"price": fact("coins")}

HOUSE = declare(
    Game,
    moments={
        "roll": Moment(details=_ROLLED),
        "double": Moment(details=_ROLLED, only=_is_a_double),
        "set_off": Moment(details=_ROLLED, card=fact("product")),
        "earn": Moment(("earned", "extra_income", "awning"), gaining="coins"),
        "pay": Moment(("paid", "fell_short")),
        "buy": Moment("bought", details=_PAID, card=fact("product")),
        "upgrade": Moment("upgraded", details=_PAID),
        "pass": Moment(("passed", "awning")),
        "turn": Moment(),
        "turn_end": Moment(),
        "round": Moment(shared=True),
    },
    deeds={
        "upgrade": Deed(
            moves.Upgrade, details={"price": lambda game, move: game.catalogue.prices[move.name]}
        ),
        "buy": Deed(
            moves.Buy,
            details={
                "price": lambda game, move: game.catalogue.products[move.product].cost,
                "copies": lambda game, move: game.booths[game.roller].cards.get(move.product, 0),
            },
            card=lambda game, move: move.product,
        ),
        **{f"buy_{colour}": Deed(moves.Buy, only=_is(colour)) for colour in COLOURS},
        "pass": Deed(moves.Pass),
        "one_die": Deed(moves.Roll, only=lambda game, move: move.dice == 1),
        "two_dice": Deed(moves.Roll, only=lambda game, move: move.dice == 2),
        "reroll": Deed(moves.Reroll),
        "swap": Deed(moves.Offer),
    },
    quantities={
        "coins": Quantity(lambda game, seat: game.booths[seat].coins, _add_coins, high=200),
        "upgrades": Quantity(lambda game, seat: len(game.booths[seat].upgrades), high=6),
        "products": Quantity(lambda game, seat: sum(game.booths[seat].cards.values()), high=60),
        **{colour: _cards_of(colour) for colour in COLOURS},
    },
    pointers={
        "richest": Leader("coins"),
        "poorest": Leader("coins", lowest=True),
        "leader": Leader("upgrades"),
        "last": Leader("upgrades", lowest=True),
    },
    effects={"repeats": Effect(_go_again), "skips": Effect(_miss_a_turn)},
    ready_made={
        "robin_hood": when("roll")
        .given("number", "=", 6)
        .then("richest", "pays", 2, "coins", to="poorest"),
        "wait_for_us": nobody_may("upgrade").given("upgrades", "ahead", 2),
        "piggy_bank": when("pass").then("player", "gains", 15, "coins"),
        "tycoon": when("soon").given("coins", ">=", 40).then("player", "wins"),
    },
    opening=("round", "turn"),
    holds=lambda game, seat, name: name in game.booths[seat].cards,
    passing=moves.PASS,
)

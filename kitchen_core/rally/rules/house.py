"""What house rules may speak of in Kitchen Rally."""

from kitchen_core.game import SECOND
from kitchen_core.house import when
from kitchen_core.house.terms import Deed, Leader, Moment, Quantity, fact
from kitchen_core.house.vocabulary import declare
from kitchen_core.rally.rules import moves
from kitchen_core.rally.rules.game import Game

_LEAST_SECONDS = -999


def _add_seconds(game: Game, seat: int, seconds: int) -> None:
    game.karts[seat].house_seconds += seconds


def _add_damage(game: Game, seat: int, damage: int) -> None:
    game.karts[seat].damage += damage


def _race_time(game: Game, seat: int) -> int:
    return game.results[-1].total(seat) if game.results else 0


def _changes(game: Game, seat: int) -> int:
    run = game.results[-1].runs[seat] if game.results else None
    return run.route.changes if run else 0


def _takes_ink_back(game: Game, move: moves.Draw | moves.RubOut) -> bool:
    return isinstance(move, moves.RubOut) or move.afresh


def _stop_the_race(game: Game) -> None:
    if game.racing:
        game._time_check()


HOUSE = declare(
    Game,
    moments={
        "first": Moment("first"),
        "finish": Moment(("first", "finished")),
        "timed": Moment("timed"),
        "bonus": Moment("bonus"),
        "lost": Moment("lost"),
        "damage": Moment(("damage", "event_damage"), gaining="damage"),
        "penalty": Moment("penalty_roll", details={"face": fact("face")}),
        "race": Moment("race", shared=True),
        "race_end": Moment(shared=True),
    },
    deeds={
        "finish": Deed(moves.Finish),
        "rub_out": Deed((moves.RubOut, moves.Draw), only=_takes_ink_back),
        "draw": Deed(moves.Draw),
    },
    quantities={
        "seconds": Quantity(
            lambda game, seat: int(game.scores()[seat]), _add_seconds, least=_LEAST_SECONDS
        ),
        # Only the dice retire a kart.
        "damage": Quantity(
            lambda game, seat: game.karts[seat].damage,
            _add_damage,
            high=30,
            most=lambda game, seat: game.rules.retire_box - 1,
        ),
        "race_time": Quantity(_race_time),
        "changes": Quantity(_changes, high=40),
        "clock": Quantity(
            lambda game, seat: (game.clock - game.started_at) // SECOND, high=300, shared=True
        ),
    },
    pointers={
        "slowest": Leader("race_time"),
        "fastest": Leader("race_time", lowest=True),
        "leader": Leader("seconds", lowest=True),
        "last": Leader("seconds"),
        "most_damaged": Leader("damage"),
    },
    ready_made={
        "pit_stop": when("race_end").then("slowest", "loses", 1, "damage"),
        "show_off": when("first").then("player", "gains", 3, "seconds"),
    },
    opening=("race",),
    playing=lambda game: [seat for seat, kart in enumerate(game.karts) if not kart.retired],
    stop=_stop_the_race,
)

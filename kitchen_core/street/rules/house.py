"""What house rules may speak of in the street game."""

from kitchen_core.house import when
from kitchen_core.house.terms import Deed, Effect, Leader, Moment, Quantity, fact
from kitchen_core.house.vocabulary import declare
from kitchen_core.street.rules import moves, setup
from kitchen_core.street.rules.cards import Customer, plus
from kitchen_core.street.rules.game import Game

#: A stall has room to show this many coupons, or Leftovers.
_MOST_TOKENS = 12


def _add_points(game: Game, seat: int, points: int) -> None:
    game.stalls[seat].score += points


def _add_coupons(game: Game, seat: int, coupons: int) -> None:
    game.stalls[seat].coupons += coupons


def _add_leftovers(game: Game, seat: int, leftovers: int) -> None:
    game.stalls[seat].leftovers += leftovers


def _add_cards(game: Game, seat: int, cards: int) -> None:
    """They come from the deck, and go at random."""
    for _ in range(cards):
        game.hands[seat] = plus(game.hands[seat], setup.top_card(game))
    for _ in range(-cards):
        game._spend(seat, (game.chance("house_cards").choice(game.hands[seat]),))


def _steal(game: Game, seat: int, _: int) -> None:
    """One at random from the rival's hand, if this hand has room for it."""
    if game.hands[1 - seat] and len(game.hands[seat]) < game.stalls[seat].hand_limit:
        _add_cards(game, 1 - seat, -1)
        game._gain_openly(seat, game.discards.pop())


def _streak(game: Game, seat: int) -> int:
    """The rounds running in which this seat has served, up to this round or the one before."""
    rounds = {e.facts["round"] for e in game.events if e.kind == "served" and e.seat == seat}
    last = first = game.round - (game.round not in rounds)
    while first in rounds:
        first -= 1
    return last - first


def _customer(game: Game, move: moves.Serve | moves.Reserve) -> Customer:
    reserved = isinstance(move, moves.Serve) and move.reserved
    return (game.stalls[game.turn.seat].reserved if reserved else game.line)[move.slot].customer


def _about_a_customer(kind: type[moves.Serve | moves.Reserve]) -> Deed:
    return Deed(
        kind,
        details={"size": lambda game, move: len(_customer(game, move).recipe)},
        card=lambda game, move: _customer(game, move).name,
    )


_NAMED = fact("name")

HOUSE = declare(
    Game,
    moments={
        "serve": Moment(
            "served",
            details={"size": lambda game, facts: len(facts["spent"]), "worth": fact("points")},
            card=_NAMED,
        ),
        "take": Moment("took"),
        "draw": Moment("drew"),
        "reserve": Moment("reserved", card=_NAMED),
        "coupon": Moment("coupon"),
        "discard": Moment("discarded"),
        "score": Moment("served", gaining="points"),
        "no_serve": Moment(),
        "turn": Moment(),
        "leave": Moment("left", shared=True, card=_NAMED),
        "arrive": Moment("arrived", shared=True, card=_NAMED),
        "round": Moment(shared=True),
        "evening": Moment(
            shared=True, only=lambda game, facts: game.rules.first_rush_round == game.round
        ),
        "end": Moment(shared=True),
    },
    deeds={
        "serve": _about_a_customer(moves.Serve),
        "reserve": _about_a_customer(moves.Reserve),
        "take": Deed(moves.Take),
        "draw": Deed(moves.Draw),
        "coupon": Deed(moves.Coupon),
    },
    quantities={
        "points": Quantity(lambda game, seat: game.stalls[seat].score, _add_points),
        "coupons": Quantity(
            lambda game, seat: game.stalls[seat].coupons,
            _add_coupons,
            high=_MOST_TOKENS,
            most=lambda game, seat: _MOST_TOKENS,
        ),
        "cards": Quantity(
            lambda game, seat: len(game.hands[seat]),
            _add_cards,
            high=10,
            most=lambda game, seat: game.stalls[seat].hand_limit,
            can_be_paid=False,
        ),
        "leftovers": Quantity(
            lambda game, seat: game.stalls[seat].leftovers,
            _add_leftovers,
            high=_MOST_TOKENS,
            most=lambda game, seat: _MOST_TOKENS,
        ),
        "served": Quantity(lambda game, seat: game.stalls[seat].served, high=30),
        "streak": Quantity(_streak, high=30),
    },
    pointers={"leader": Leader("points"), "last": Leader("points", lowest=True)},
    effects={"steals": Effect(_steal)},
    ready_made={
        "second_wind": when("evening").then("last", "gains", 1, "coupons"),
        "bad_review": when("leave").then("everyone", "loses", 1, "points"),
        "on_a_roll": when("serve").given("streak", ">=", 2).then("player", "gains", 2, "points"),
    },
    opening=("round", "evening", "turn"),
    holds=lambda game, seat, name: any(g.customer.name == name for g in game.stalls[seat].reserved),
    passing=moves.END_TURN,
)

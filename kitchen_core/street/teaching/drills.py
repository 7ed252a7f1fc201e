"""The drills: for each rule, first one that points at the move, then one that does not."""

# ruff: noqa: E501  (the drills are a table, with a position to a line)

from collections.abc import Callable
from functools import partial
from typing import Any

from kitchen_core import teaching
from kitchen_core.street.bots.apprentice import Apprentice
from kitchen_core.street.rules.game import Game
from kitchen_core.street.rules.moves import (
    DRAW,
    END_TURN,
    Coupon,
    Discard,
    DoubleServe,
    HurryUp,
    PantryKey,
    Reserve,
    Serve,
    SpicePouch,
    Take,
)
from kitchen_core.street.rules.streets import STREETS
from kitchen_core.street.teaching.positions import position

Test = Callable[[Game], bool]
SERVE_RESERVED = Serve(reserved=True)


def _at(*layout: str, **more: Any) -> Callable[[], Game]:
    """A position without leftovers or coupons, unless it asks for them."""
    return partial(position, *layout, **{"leftovers": 0, "coupons": 0, **more})


#: The first chapter has not met reserving or the evening yet.
_basic = partial(_at, reserve_limit=0, rush_rounds=0)


def _turns(game: Game) -> int:
    return sum(step.seat == 0 and step.move == END_TURN for step in game.history)


def _names_served(game: Game) -> list[str]:
    return [e.facts["name"] for e in game.events if e.kind == "served" and e.seat == 0]


def holds(*cards: str) -> Test:
    return lambda game: all(card in game.hands[0] for card in cards)


def serves(*names: str) -> Test:
    return lambda game: set(names) <= set(_names_served(game))


def scores(points: int) -> Test:
    return lambda game: game.scores()[0] >= points


def reserves(name: str) -> Test:
    return lambda game: any(guest.customer.name == name for guest in game.stalls[0].reserved)


def turns_end(count: int = 1) -> Test:
    return lambda game: _turns(game) >= count


def both(first: Test, second: Test) -> Test:
    return lambda game: first(game) and second(game)


def by_turn(count: int) -> Test:
    """Failure for a goal that needs one right serve: a wrong one, or running out of turns."""
    return lambda game: bool(_names_served(game)) or _turns(game) >= count


def wins(game: Game) -> bool:
    return list(game.winners()) == [0]


def has_taken(game: Game) -> bool:
    return game.turn.took


def discards(game: Game) -> bool:
    return game.turn.discarded


def game_ends(game: Game) -> bool:
    return game.over


def rival_scores(game: Game) -> bool:
    return game.stalls[1].served > 0


def rival_blocked(game: Game) -> bool:
    return game.round > 1 and not rival_scores(game)


drill = partial(teaching.drill, failure=by_turn(1), rivals=Apprentice)

# Each drill: its id and position; a way to its goal; the goal; a tempting mistake; how it is lost.
# fmt: off
DRILLS = teaching.with_guides(
    drill("take-counter", _basic("bread", "sauce meat dessert", "Köfte roll, Meze and figs"),
          [Take(1)], holds("meat"), [Take(0)], failure=has_taken),
    drill("take-blind", _basic("vegetables", "bread meat bread", "Shepherd salad, Porter's supper", deck="sauce"),
          [DRAW], holds("sauce"), [Take(0)], failure=has_taken),
    drill("serve-ready", _basic("bread meat", line="Köfte roll, Meze and figs", took=True),
          [Serve(0)], serves("Köfte roll"), [Serve(1)]),
    drill("serve-collect", _basic("meat vegetables", "dessert bread sauce", "Honey pancake, Clay-pot stew"),
          [Take(2), Serve(1)], serves("Clay-pot stew"), [Take(1), END_TURN]),
    drill("points-bigger", _basic("bread meat vegetables", line="Köfte roll, Döner wrap", took=True),
          [Serve(1)], scores(5), [Serve(0)]),
    drill("points-biggest", _basic("bread meat sauce", "sauce dessert vegetables", "İskender, Loaded dürüm"),
          [Take(2), Serve(1)], scores(8), [Take(0), Serve(0)]),
    drill("one_serve-two", _basic("bread meat vegetables sauce", line="Köfte roll, Shepherd salad", took=True),
          [Serve(0), END_TURN, DRAW, Serve(1)], serves("Köfte roll", "Shepherd salad"), [Serve(0), Serve(1)], failure=turns_end(2)),
    drill("one_serve-last", _basic("bread meat vegetables sauce dessert", line="Köfte roll, Meze and figs", took=True, round=12),
          [Serve(1)], scores(5), [Serve(0)]),
    drill("patience-order", _basic("bread meat vegetables sauce", line="Köfte roll, Shepherd salad", dots=(3, 1), took=True, round=3),
          [Serve(1), END_TURN, DRAW, Serve(0)], serves("Köfte roll", "Shepherd salad"), [Serve(0), END_TURN],
          failure=lambda game: _turns(game) > 1 or (game.round > 3 and not serves("Shepherd salad")(game))),
    drill("patience-count", _basic("meat", "bread vegetables sauce", "Döner wrap, Clay-pot stew", dots=(1, 2), round=3),
          [Take(2), END_TURN, Take(1), Serve(1)], scores(5), [Take(0), END_TURN, Take(1), END_TURN], failure=by_turn(2)),
    drill("hand_limit-discard", _basic("bread bread meat meat dessert dessert dessert", "bread meat bread", took=True),
          [Discard("dessert"), END_TURN], turns_end(), [END_TURN]),
    drill("hand_limit-choose", _basic("bread meat vegetables dessert dessert dessert", "dessert bread dessert", "Loaded dürüm, Garden feast"),
          [Take(1), Discard("dessert"), END_TURN], both(turns_end(), holds("bread", "meat", "vegetables")), [Take(0), Discard("meat"), END_TURN]),
    drill("winning-ahead", _basic("bread meat vegetables", line="Köfte roll, Döner wrap", took=True, round=12, scores=(20, 24)),
          [Serve(1), END_TURN], wins, [Serve(0), END_TURN], failure=game_ends),
    drill("winning-tie", _basic("bread meat", "sauce dessert vegetables", "Köfte roll, Döner wrap", rival="dessert", round=12, scores=(20, 25)),
          [Take(2), Serve(1), END_TURN], wins, [Take(0), Serve(0), END_TURN], failure=game_ends),

    drill("coupon-one", _at("bread meat", "sauce vegetables dessert", "Döner wrap, Meze and figs", took=True, coupons=2),
          [Coupon(1), Serve(0)], serves("Döner wrap"), [Coupon(0), Coupon(1)]),
    drill("coupon-two", _at("bread meat", "vegetables sauce dessert", "Loaded dürüm, Meze and figs", dots=(1, 3), round=3, coupons=2),
          [Take(0), Coupon(1), Serve(0)], serves("Loaded dürüm"), [Coupon(0)]),
    drill("leftovers-back", _at("bread meat vegetables", line="Köfte roll, Clay-pot stew", took=True, leftovers=2),
          [Serve(0)], both(serves("Köfte roll"), holds("meat")), [END_TURN]),
    drill("leftovers-twice", _at("bread meat vegetables sauce", line="Döner wrap, Saucy köfte", dots=(1, 3), took=True, round=3, leftovers=2),
          [Serve(0), END_TURN, DRAW, Serve(1)], serves("Döner wrap", "Saucy köfte"), [Serve(1), END_TURN],
          failure=lambda game: _turns(game) > 1 or (game.round > 3 and not serves("Döner wrap")(game))),
    drill("reserve-keep", _at("bread meat", line="Loaded dürüm, Meze and figs", dots=(1, 3), round=3),
          [Reserve(0)], reserves("Loaded dürüm"), [DRAW, Reserve(0)]),
    drill("reserve-serve", _at("bread meat", "vegetables sauce dessert", "Meze and figs, Loaded dürüm", dots=(3, 1), round=3),
          [Reserve(1), END_TURN, Take(0), END_TURN, Take(1), SERVE_RESERVED], serves("Loaded dürüm"), [Take(0), END_TURN],
          failure=lambda game: by_turn(3)(game) or (game.round > 3 and not reserves("Loaded dürüm")(game))),
    drill("rush-wait", _at("bread meat vegetables", line="Döner wrap, Garden feast", took=True, round=9),
          [END_TURN, DRAW, Serve(0)], scores(7), [Serve(0)], failure=by_turn(2)),
    drill("rush-save", _at("bread meat vegetables sauce", "bread meat bread", "Loaded dürüm, Meze and figs", dots=(1, 3), round=9, deck="meat"),
          [Reserve(0), END_TURN, DRAW, SERVE_RESERVED], scores(10), [DRAW, Serve(0)], failure=by_turn(2)),
    drill("rivals-first", _at("bread meat vegetables sauce dessert", line="Meze and figs, Döner wrap", took=True, rival="bread meat vegetables", aim=1),
          [Serve(1)], serves("Döner wrap"), [Serve(0), END_TURN], failure=rival_scores),
    drill("rivals-block", _at("bread meat", "bread meat bread", "Meze and figs, Loaded dürüm", rival="bread meat vegetables sauce", aim=1, deck="bread"),
          [Reserve(1), END_TURN], rival_blocked, [Take(0), END_TURN], failure=rival_scores),
    drill("stars-target", _at("bread meat vegetables", line="Köfte roll, Döner wrap", took=True, round=12, scores=(STREETS[0].target - 7, 15)),
          [Serve(1)], scores(STREETS[0].target), [Serve(0)]),

    drill("dessert-pick", _at("bread meat dessert", line="Köfte roll, Sweet simit", took=True, street=2),
          [Serve(1)], scores(5), [Serve(0)]),
    drill("dessert-plan", _at("bread meat", "vegetables dessert sauce", "Döner wrap, School lunch", deck="sauce", street=2),
          [Take(1), Serve(1)], scores(7), [Take(0), Serve(0)]),
    drill("pier-third", _at("vegetables sauce", line="Döner wrap, Porter's supper, Shepherd salad", took=True, street=3),
          [Serve(2)], serves("Shepherd salad"), [Serve(0)]),
    drill("pier-best", _at("meat vegetables dessert", "bread sauce meat", "Shish kebab, Döner wrap, Sultan's plate", street=3),
          [Take(1), Serve(2)], scores(8), [Take(0), Serve(1)]),
    drill("tipper-now", _at("bread meat vegetables sauce", line="Clay-pot stew, Captain's wrap", took=True, street=4),
          [Serve(1)], scores(8), [Serve(0)]),
    drill("tipper-coupon", _at("bread", "meat dessert sauce", "Skipper's roll, Köfte roll", street=4, coupons=2),
          [Take(0), Coupon(2), Serve(0)], scores(8), [Take(0), Serve(1)]),
    drill("market-fourth", _at("meat vegetables", "bread bread dessert sauce", "Clay-pot stew, Garden feast", street=5),
          [Take(3), Serve(0)], serves("Clay-pot stew"), [Take(0), Take(3)]),
    drill("market-pair", _at("vegetables sauce", "bread meat sauce dessert", "Shepherd salad, Garden feast", deck="meat", street=5, coupons=2),
          [Take(0), Coupon(3), Serve(1)], scores(8), [Take(1), Serve(0)]),
    drill("spice-gap", _at("bread meat spice", line="Döner wrap, Garden feast", took=True, street=6),
          [Serve(0)], serves("Döner wrap"), [Serve(1)]),
    drill("spice-keep", _at("bread meat spice", line="Köfte roll, Sultan's plate", took=True, street=6),
          [Serve(0, keep=("meat",))], both(serves("Köfte roll"), holds("meat")), [Serve(0)]),
    drill("lunch-two", _at("bread", "meat vegetables dessert", "Döner wrap, Meze and figs", street=7),
          [Take(0), Take(1), Serve(0)], serves("Döner wrap"), [Take(0), END_TURN]),
    drill("lunch-three", _at("bread", "meat vegetables sauce", "Köfte roll, Loaded dürüm", street=7, coupons=2),
          [Take(0), Take(1), Coupon(2), Serve(1)], scores(8), [Take(0), Coupon(1)]),
    drill("hurry-first", _at("bread meat vegetables sauce", line="Clay-pot stew, Runner's wrap", took=True, street=8),
          [Serve(1)], scores(7), [Serve(0)]),
    drill("hurry-plan", _at("vegetables", "bread sauce dessert", "Garden wrap, Dancer's meze", deck="meat", street=8),
          [Take(1), END_TURN, Take(2), Serve(1)], serves("Dancer's meze"), [Take(0), Serve(0)], failure=by_turn(2)),
    drill("big_table-one", _at("bread meat vegetables sauce", "bread dessert meat", "Loaded dürüm, Wedding feast", deck="meat", street=8),
          [Take(1), Serve(1)], scores(12), [Take(0), Serve(0)]),
    drill("big_table-two", _at("bread meat vegetables", "sauce bread dessert", "Döner wrap, Band's banquet", deck="meat", street=8, coupons=2),
          [Take(0), Coupon(2), Serve(1)], scores(12), [Take(1), Serve(0)]),
    drill("regular-now", _at("meat sauce", "bread dessert bread", "Grandpa's usual, Garden feast", dots=(1, 3), round=3, deck="meat", street=8),
          [Take(1), Serve(0)], serves("Grandpa's usual"), [Reserve(0)]),
    drill("regular-coupon", _at("bread", "vegetables meat sauce", "Sultan's plate, Auntie's usual", dots=(3, 1), round=3, street=8, coupons=2),
          [Take(0), Coupon(2), Serve(1)], serves("Auntie's usual"), [Reserve(1)]),

    drill("impatient-quick", _at("meat", "bread vegetables sauce", "Clay-pot stew, Ferry lunch", impatient=True),
          [Take(1), END_TURN, Take(2), Serve(0)], serves("Clay-pot stew"), [Take(0), END_TURN, Take(1), END_TURN], failure=by_turn(2)),
    drill("impatient-keep", _at("meat", "bread vegetables sauce", "Loaded dürüm, Meze and figs", impatient=True),
          [Reserve(0)], reserves("Loaded dürüm"), [Take(0), END_TURN, Take(1), END_TURN], failure=turns_end(2)),
    drill("narrow-two", _at("bread", "dessert meat", "Köfte roll, Meze and figs", narrow_counter=True),
          [Take(1), Serve(0)], serves("Köfte roll"), [Take(0), END_TURN]),
    drill("narrow-refill", _at("bread", "meat dessert", "Döner wrap, Meze and figs", deck="vegetables dessert", narrow_counter=True, coupons=2),
          [Take(0), Coupon(0), Serve(0)], serves("Döner wrap"), [Take(1), END_TURN]),
    drill("small_hand-discard", _at("bread bread meat meat dessert dessert", "bread meat bread", took=True, small_hand=True),
          [Discard("bread"), END_TURN], turns_end(), [END_TURN]),
    drill("small_hand-avoid", _at("bread meat vegetables dessert dessert", "meat sauce bread", "Loaded dürüm, Honey pancake", small_hand=True),
          [Take(1), Serve(0), END_TURN], turns_end(), [Take(0), Discard("dessert")], failure=discards),

    drill("journey-outright", _at("bread meat vegetables sauce", line="Döner wrap, Loaded dürüm", took=True, round=6, rounds=6, scores=(10, 17), served=(1, 2)),
          [Serve(1), END_TURN], wins, [Serve(0), END_TURN], failure=game_ends),
    drill("tools-oven", _at("bread meat vegetables", line="Shish kebab, Köfte roll", took=True, tools=("clay_oven",)),
          [Serve(1)], scores(4), [Serve(0)]),
    drill("tools-together", _at("bread vegetables sauce", "dessert meat bread", "Falafel wrap, Shish kebab", tools=("butchers_block", "mixed_plate")),
          [Take(1), Serve(1)], scores(7), [Take(0), Serve(0)]),
    drill("verbs-key", _at("bread meat", line="Döner wrap, Garden feast", took=True, tools=("pantry_key",)),
          [PantryKey("vegetables"), Serve(0)], serves("Döner wrap"), [PantryKey("sauce"), END_TURN]),
    drill("verbs-hurry", _at("bread", line="Meze and figs, Loaded dürüm", took=True, rival="bread meat vegetables sauce", aim=1, deck="bread", tools=("hurry_up",)),
          [HurryUp(1), END_TURN], rival_blocked, [END_TURN], failure=rival_scores),
    drill("verbs-double", _at("bread meat vegetables", line="Köfte roll, Shepherd salad", took=True, tools=("spice_pouch", "double_serve")),
          [Serve(0), SpicePouch(), DoubleServe(), Serve(1)], serves("Köfte roll", "Shepherd salad"), [Serve(0), Serve(1)], failure=turns_end()),
    drill("traits-feast", _at("bread meat", "bread meat bread", "Loaded dürüm, Meze and figs", rival="bread meat vegetables sauce", aim=0, deck="bread", traits=("big_cook",)),
          [Reserve(0), END_TURN], rival_blocked, [Take(0), END_TURN], failure=rival_scores),
    drill("traits-owl", _at("bread meat vegetables sauce", line="Köfte roll, Shepherd salad", took=True, rival="vegetables sauce", aim=1, round=7, rounds=7, scores=(12, 12), traits=("night_owl",)),
          [Serve(1), END_TURN], wins, [Serve(0), END_TURN], failure=game_ends),
)
# fmt: on

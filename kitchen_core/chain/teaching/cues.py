"""The moment at which each rule first matters. Most are told at the first question about them."""

from kitchen_core.bots import Turn
from kitchen_core.chain.rules import moves
from kitchen_core.chain.rules.state import View
from kitchen_core.game import Move
from kitchen_core.teaching import Cue, at_once, kinds

_ASKED_ABOUT = (
    "first_restaurant", "chart", "turn_order", "hire", "train", "campaign", "houses",
    "restaurants", "payday", "cleanup", "bank", "coffee_shops", "new_roads", "parks", "new_tile",
    "freeways",
)  # fmt: skip
#: Nobody is asked about these unless they have trained someone for it.
_CAREERS = ("houses", "restaurants")
#: A module's rule, and the first question whose answer it changes.
_MODULES = {
    "first_restaurant": ("apartments", "six_players", "rural"),
    "bank": ("reserve_prices",),
    "hire": ("milestones", "used_milestones", "hard_choices", "kimchi", "night_shift"),
    "train": (
        "sushi", "noodles", "coffee", "fry_chefs", "mass_marketeers", "gourmet_critics",
        "movie_stars",
    ),
    "campaign": ("ketchup", "sold_milestones"),
}  # fmt: skip


def _is_asked(turn: Turn[View], rule: str) -> bool:
    decision = turn.view.decision
    return decision is not None and (decision.seat, decision.rule) == (turn.seat, rule)


def _of_a_question(rule: str) -> Cue[View]:
    def ends_it(turn: Turn[View], move: Move) -> bool:
        return _is_asked(turn, rule) and not isinstance(move, _HALF_WAY)

    def is_a_career(turn: Turn[View]) -> bool:
        return rule in _CAREERS and _is_established(turn) and _is_asked(turn, "train")

    return Cue(rule, lambda turn, move: _is_asked(turn, rule), is_a_career, ends_it)


def _of_a_module(rule: str, question: str) -> Cue[View]:
    return Cue(rule, when=lambda turn: _is_asked(turn, question))


def _somebody_is_hungry(turn: Turn[View]) -> bool:
    return any(house.demand for house in turn.view.town.houses.values())


def _has_goods_to_sell(turn: Turn[View]) -> bool:
    return _somebody_is_hungry(turn) and any(turn.view.chains[turn.seat].stock.values())


def _somebody_has_sold(turn: Turn[View]) -> bool:
    return any(visit.winner is not None for meal in turn.view.dinners for visit in meal.visits)


def _is_established(turn: Turn[View]) -> bool:
    """A round after the first sale, which has rules enough of its own."""
    earlier = turn.view.dinners[:-1]
    return any(visit.winner is not None for meal in earlier for visit in meal.visits)


def _places_a_campaign(turn: Turn[View], move: Move) -> bool:
    return isinstance(move, moves.Place) and _is_asked(turn, "campaign")


#: Moves after which the same piece of work goes on.
_HALF_WAY = (moves.Assign, moves.Unassign, moves.Fill, moves.Launch, moves.Place, moves.Advertise)

CUES: tuple[Cue[View], ...] = (
    Cue("goal", when=at_once),
    *map(_of_a_question, _ASKED_ABOUT),
    Cue("cook", kinds(moves.Make)),
    Cue(
        "drinks", kinds(moves.Fetch), lambda turn: _is_established(turn) and _is_asked(turn, "hire")
    ),
    Cue("reach", _places_a_campaign),
    Cue("whole_order", when=_somebody_is_hungry),
    Cue("price", when=lambda turn: _has_goods_to_sell(turn) or _somebody_has_sold(turn)),
    Cue("distance", when=lambda turn: _has_goods_to_sell(turn) or _somebody_has_sold(turn)),
    Cue("income", when=_somebody_has_sold),
    *(_of_a_module(rule, question) for question, rules in _MODULES.items() for rule in rules),
)

"""The moment at which each rule first matters. What sets a street apart is told at the start."""

from kitchen_core.bots import Turn
from kitchen_core.street.rules import moves
from kitchen_core.street.rules.cards import KINDS
from kitchen_core.street.rules.state import View
from kitchen_core.teaching import Cue, at_once, kinds

_FROM_THE_START = (
    "winning", "dessert", "pier", "market", "lunch", "impatient", "narrow", "small_hand",
    "spice", "journey", "tools", "traits",
)  # fmt: skip


def _of_a_customer(kind: str) -> Cue[View]:
    return Cue(kind, when=lambda turn: any(g.customer.kind == kind for g in turn.view.guests))


def _has_served(turn: Turn[View]) -> bool:
    return turn.view.turn.seat == turn.seat and bool(turn.view.turn.served)


CUES: tuple[Cue[View], ...] = (
    *(Cue(rule, when=at_once) for rule in _FROM_THE_START),
    Cue("take", kinds(moves.Take, moves.Draw)),
    Cue("serve", kinds(moves.Serve)),
    Cue("points", when=lambda turn: any(stall.score for stall in turn.view.stalls)),
    Cue("one_serve", when=_has_served),
    Cue("patience", when=lambda turn: turn.view.round > 1),
    Cue("hand_limit", kinds(moves.Discard), lambda t: len(t.view.hand) >= t.view.stall.hand_limit),
    Cue("coupon", kinds(moves.Coupon)),
    Cue("reserve", kinds(moves.Reserve), lambda t: not all(g.patience > 1 for g in t.view.line)),
    Cue("rivals", when=lambda turn: turn.view.round > 3 and turn.view.aim_of(1 - turn.seat)),
    Cue("stars", when=lambda turn: turn.view.round == turn.rules.last_round),
    *map(_of_a_customer, KINDS[1:]),
    Cue("verbs", kinds(moves.Verb), lambda turn: turn.view.round > 1),
)

"""The moment at which each rule first matters.

The first line follows the coach's arrows, so the rules for getting lost wait until one is broken,
or until the second race, in which the learner finds their own way.
"""

from kitchen_core.bots import Turn
from kitchen_core.rally.rules.moves import Draw, Finish, RubOut
from kitchen_core.rally.rules.state import View
from kitchen_core.teaching import Cue, at_once, kinds


def _of_the_route(rule: str) -> Cue[View]:
    def matters(turn: Turn[View]) -> bool:
        view = turn.view
        faults = view.race.faults(view.karts[turn.seat].line)
        return view.number > 1 or any(fault.rule == rule for fault in faults)

    return Cue(rule, when=matters, shown_by=kinds(Finish))


def _may_turn_back(turn: Turn[View]) -> bool:
    return turn.view.race.checkpoint in turn.view.karts[turn.seat].line or turn.view.number > 1


def _is_past_the_plain_boxes(turn: Turn[View]) -> bool:
    return any(kart.damage > turn.rules.plain_boxes for kart in turn.view.karts)


CUES: tuple[Cue[View], ...] = (
    *(Cue(rule, when=at_once) for rule in ("championship", "changes", "obstacles")),
    Cue("cupboards", when=at_once, shown_by=kinds(Finish)),
    *(Cue(rule, when=at_once) for rule in ("napkins", "holes", "jam", "ice", "glass")),
    Cue("route", kinds(Draw, RubOut, Finish), shown_by=kinds(Finish)),
    Cue("retrace", when=_may_turn_back, shown_by=kinds(Finish)),
    Cue("lost", when=lambda turn: turn.view.number > 1),
    *map(_of_the_route, ("checkpoint", "straight", "order")),
    Cue("red_boxes", when=lambda turn: len(turn.view.results) > 1),
    Cue("retire", when=lambda turn: _is_past_the_plain_boxes(turn) or not turn.view.races_left),
    Cue("tie", when=lambda turn: not turn.view.races_left),
)

"""The moment at which each rule first matters. A cost is told before it can be run up."""

from collections.abc import Iterator

from kitchen_core.bots import Turn
from kitchen_core.game import Move
from kitchen_core.rush.rules import moves
from kitchen_core.rush.rules.cards import VIP, PatronCard
from kitchen_core.rush.rules.dishes import CORRECT, Dish
from kitchen_core.rush.rules.state import Kitchen
from kitchen_core.teaching import Cue, at_once, kinds


def _dishes(turn: Turn[Kitchen]) -> list[Dish]:
    return turn.view.boards[turn.seat].dishes


def _patrons(turn: Turn[Kitchen]) -> Iterator[PatronCard]:
    yield from (patron.card for patron in turn.view.tables if patron)
    yield from (order.patron.card for order in turn.view.boards[turn.seat].orders)


def _has_a_meal(turn: Turn[Kitchen]) -> bool:
    return any(dish.state == CORRECT for dish in _dishes(turn))


def _past_half_time(turn: Turn[Kitchen]) -> bool:
    return 2 * turn.clock > turn.view.shift_start + turn.view.shift_end or turn.view.shift > 1


def _one_timer_runs(turn: Turn[Kitchen]) -> bool:
    return 0 < len(turn.view.ready_timers(turn.seat)) < turn.rules.timers_per_player


def _places_the_second(turn: Turn[Kitchen], move: Move) -> bool:
    return isinstance(move, moves.Action) and _one_timer_runs(turn)


def _plates_run_short(turn: Turn[Kitchen]) -> bool:
    return not all(turn.view.clean.values()) or _past_half_time(turn)


def _from_the_third_room(turn: Turn[Kitchen], move: Move) -> bool:
    return isinstance(move, moves.TakeIngredients) and move.room == 2


CUES: tuple[Cue[Kitchen], ...] = (
    Cue("missions", when=at_once),
    Cue("salary", when=lambda turn: turn.view.salaries_due),
    Cue("temps", when=at_once),
    Cue("seat", kinds(moves.Seat)),
    Cue("order", kinds(moves.TakeOrder, moves.TakePlate)),
    Cue("timers", shown_by=kinds(moves.Action)),
    Cue("ingredients", kinds(moves.TakeIngredients)),
    Cue("cook", kinds(moves.Cook)),
    Cue("shift_end", when=lambda turn: _has_a_meal(turn) or _past_half_time(turn)),
    Cue("multitasking", _places_the_second, _one_timer_runs),
    Cue("spices", kinds(moves.TakeSpices), lambda t: any(d.missing_spices for d in _dishes(t))),
    Cue("larger_plates", when=_plates_run_short),
    Cue("washing", kinds(moves.Wash), _plates_run_short),
    Cue("mistakes", kinds(moves.Dump), lambda turn: any(dish.fault for dish in _dishes(turn))),
    Cue("drinks", when=_dishes),
    Cue("shopping", kinds(moves.BuyIngredients, moves.BuySpices)),
    Cue("two_shifts", when=_past_half_time),
    Cue("challenging", when=lambda turn: any(card.stars for card in _patrons(turn))),
    Cue("third_room", _from_the_third_room),
    Cue("reputation", when=lambda turn: any(card.stars for card in _patrons(turn))),
    Cue("service", kinds(moves.Serve), lambda t: t.rules.has("service") and _has_a_meal(t)),
    Cue("throwing_out", kinds(moves.ThrowOut), lambda turn: all(turn.view.tables)),
    Cue("vips", when=lambda turn: any(card.kind == VIP for card in _patrons(turn))),
    Cue("strike", when=lambda turn: turn.rules.has("strike") and _past_half_time(turn)),
    Cue(
        "late_payment",
        kinds(moves.LatePayment),
        lambda turn: any(timer.on_strike for timer in turn.view.timers),
    ),
    Cue("four_shifts", when=lambda turn: turn.view.shift > 1),
    Cue("awards", when=lambda turn: turn.rules.has("awards") and turn.view.reputation),
    Cue("office", kinds(moves.UseOffice), _past_half_time),
)

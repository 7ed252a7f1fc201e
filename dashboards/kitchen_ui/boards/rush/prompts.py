"""The sentence under the coach: what the last tap began, or else how to go on."""

from kitchen_core import Move, rush
from kitchen_core.rush import Kitchen
from kitchen_core.rush.rules.dishes import UNFINISHED
from kitchen_core.rush.rules.legality import offers
from kitchen_core.rush.rules.pieces import item_at
from kitchen_core.rush.rules.state import BREAK, STRIKE
from kitchen_core.rush.words import WORDS
from kitchen_ui.boards.base import Choice, Prompt, Sight
from kitchen_ui.boards.rush.hand import (
    CUPBOARD,
    DINING,
    OFFICE,
    STOVE,
    THROWING,
    VAN,
    Hand,
    serving,
    without_plates,
)

say = WORDS.under("prompts").say


def _cancel() -> Choice:
    return Choice(say("cancel"), ("cancel",), key="Escape")


def prompt(sight: Sight[Kitchen], hand: Hand) -> Prompt:
    kitchen = sight.view
    if sight.over:
        return Prompt()
    if kitchen.phase == STRIKE:
        choices = [Choice(sight.describe(move), move) for move in sight.moves]
        # The buttons must not swap places between one striker and the next.
        choices.sort(key=lambda choice: choice.label)
        own = rush.Game.seat_names[sight.seat]
        return Prompt(say("strike", unpaid=kitchen.strikers_due, own=own), choices)
    if kitchen.phase == BREAK:
        start = Choice(sight.describe(rush.StartShift()), rush.StartShift(), main=True)
        return Prompt(say("break", cards=_in_force(kitchen)), [start])
    return _in_the_middle(sight, hand) or _about_the_dish(sight, hand) or _at_rest(sight)


def _in_the_middle(sight: Sight[Kitchen], hand: Hand) -> Prompt | None:
    kitchen = sight.view
    if hand.picks:
        picked = [item for _, item in hand.picks]
        take = Choice(say("take_these"), ("room", hand.at), main=True)
        return Prompt(say("picked", items=picked), [take, _cancel()])
    if hand.at == "sink" and hand.basket:
        wash = Choice(say("wash_these"), ("room", "sink"), main=True)
        return Prompt(say("picked_plates", items=hand.basket), [wash, _cancel()])
    if hand.at == VAN and hand.basket:
        basket = rush.BuySpices(offers.spices_to_buy(kitchen, tuple(hand.basket)))
        return Prompt(say("basket"), [*_legal(sight, basket), _cancel()])
    if hand.at == THROWING:
        return Prompt(say("throwing"), [*_ways_to_throw_out(sight, tuple(hand.tables)), _cancel()])
    asked = _what_to_tap(kitchen, hand, bare=bool(without_plates(kitchen, sight.seat)))
    return Prompt(asked, [_cancel()]) if asked else None


def _ways_to_throw_out(sight: Sight[Kitchen], tables: tuple[int, ...]) -> list[Choice]:
    """The fullest seating first."""
    counts = range(sight.view.seatable_after(len(tables)), 0, -1)
    moves = [rush.ThrowOut(tables, count) for count in counts] or [rush.ThrowOut(tables)]
    legal = [move for move in moves if not sight.why_not(move)]
    return [Choice(sight.describe(move), move, main=move is moves[0]) for move in legal]


def _what_to_tap(kitchen: Kitchen, hand: Hand, *, bare: bool) -> str:
    """`bare` is True while one of the person's dishes has no plate."""
    if hand.at == STOVE:
        return say("which_dish")
    if hand.at == DINING:
        return say("order_or_serve" if kitchen.rules.has("service") else "order")
    if hand.at == VAN:
        return say("van")
    if hand.at == OFFICE:
        here, due = say("office" if OFFICE in kitchen.spaces else "till"), kitchen.salaries_due
        return f"{here} {say('payday', due=due)}" if due else here
    if hand.at == CUPBOARD:
        return say("which_plate" if bare else "cupboard")
    if hand.plate:
        return say("plate_for_dish" if bare else "plate_for_patron", items=[hand.plate])
    return ""


def _about_the_dish(sight: Sight[Kitchen], hand: Hand) -> Prompt | None:
    kitchen = sight.view
    dish = item_at(kitchen.boards[sight.seat].dishes, hand.dish)
    if dish is None or hand.dish is None:
        return None
    moves = {
        say("plate_it"): rush.TakePlate(hand.dish),
        say("cook_it"): rush.Cook(hand.dish),
        say("serve_it"): serving(kitchen, sight.seat, hand.dish),
        say("put_it_right"): rush.PutRight(hand.dish),
        say("dump_it"): rush.Dump(hand.dish),
    }
    # A move that only lacks a timer is still offered, so that the rules can say so.
    possible = [
        Choice(label, move, main=type(move) is type(sight.hint))
        for label, move in moves.items()
        if move and getattr(sight.why_not(move), "rule", "timers") == "timers"
    ]
    text = say("dish_told" if sight.coached else "dish", dish=dish)
    # Without the coach, the words must not give away whether the dish is right.
    settled = dish.served or (sight.coached and dish.state != UNFINISHED)
    if not settled:
        text += " " + say("work_on_it" if dish.plate else "needs_plate")
    return Prompt(text, [*possible, _cancel()])


def _at_rest(sight: Sight[Kitchen]) -> Prompt:
    # A phone's board has no room for the cards in force.
    cards = _in_force(sight.view) if sight.narrow else ""
    if sight.hint is None and (blocked := _in_the_way(sight)):
        return Prompt(f"{blocked.text} {cards}".strip(), blocked.choices)
    return Prompt(f"{_next_step(sight)} {cards}".strip())


def _in_the_way(sight: Sight[Kitchen]) -> Prompt | None:
    """Offers to lift an idle timer from a full station that only a team-mate has a use for."""
    kitchen = sight.view
    for timer in kitchen.ready_timers(sight.seat):
        station = timer.station
        if station is None or station in kitchen.stations_wanted(sight.seat):
            continue
        for seat in range(kitchen.players):
            ready = kitchen.ready_timers(seat)
            shut_out = ready and not kitchen.has_room(station, ready)
            if shut_out and station in kitchen.stations_wanted(seat):
                lift, who = rush.Lift(timer.id), sight.names[seat]
                text = say("in_the_way", who=who, station=station)
                return Prompt(text, [Choice(sight.describe(lift), lift)])
    return None


def _next_step(sight: Sight[Kitchen]) -> str:
    kitchen = sight.view
    if sight.hint is not None:
        return say("glowing")
    if more := kitchen.left_to_take(sight.seat):
        return say("take_more", station=more.station)
    if not kitchen.ready_timers(sight.seat):
        return say("running")
    if kitchen.boards[sight.seat].dishes:
        return say("ready")
    if not any(kitchen.tables):
        return say("seat")
    return say("order_or_seat" if kitchen.seatable else "order")


def _legal(sight: Sight[Kitchen], move: Move) -> list[Choice]:
    return [] if sight.why_not(move) else [Choice(sight.describe(move), move, main=True)]


def _in_force(kitchen: Kitchen) -> str:
    cards = [kitchen.event, *kitchen.awards] if kitchen.event else kitchen.awards
    return " ".join(WORDS.say("board.in_force", card=card) for card in cards)

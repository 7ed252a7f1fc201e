"""The sentence under the coach: what the last tap began, or else how to go on."""

from kitchen_core import Move, rush
from kitchen_core.rush import Kitchen
from kitchen_core.rush.rules import offers
from kitchen_core.rush.rules.dishes import UNFINISHED
from kitchen_core.rush.rules.moves.base import item_at
from kitchen_core.rush.rules.state import BREAK, STRIKE
from kitchen_core.rush.words import Listed, counted
from kitchen_ui.boards.base import Choice, Prompt, Sight
from kitchen_ui.boards.rush import reckoning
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

_CANCEL = Choice("Never mind", ("cancel",), key="Escape")


def prompt(sight: Sight, hand: Hand) -> Prompt:
    kitchen: Kitchen = sight.view
    if sight.over:
        return Prompt()
    if kitchen.phase == STRIKE:
        unpaid = counted(kitchen.strikers_due, "timer")
        choices = [Choice(sight.describe(move), move) for move in sight.moves]
        # The buttons must not swap places between one striker and the next.
        choices.sort(key=lambda choice: choice.label)
        own = rush.Game.seat_names[sight.seat]
        return Prompt(f"The till cannot pay {unpaid}. Who strikes? You are {own}.", choices)
    if kitchen.phase == BREAK:
        start = Choice(sight.describe(rush.StartShift()), rush.StartShift(), main=True)
        return Prompt(f"Talk it over: the clock is stopped. {_in_force(kitchen)}", [start])
    return _in_the_middle(sight, hand) or _about_the_dish(sight, hand) or _at_rest(sight)


def _in_the_middle(sight: Sight, hand: Hand) -> Prompt | None:
    kitchen: Kitchen = sight.view
    if hand.picks:
        picked = Listed(item for _, item in hand.picks)
        take = Choice("Take these", ("room", hand.at), main=True)
        return Prompt(f"You have picked {picked}. Tap more, or take these.", [take, _CANCEL])
    if hand.at == "sink" and hand.basket:
        wash = Choice("Wash these", ("room", "sink"), main=True)
        return Prompt(f"You have picked {Listed(hand.basket)}.", [wash, _CANCEL])
    if hand.at == VAN and hand.basket:
        basket = rush.BuySpices(offers.spices_to_buy(kitchen, tuple(hand.basket)))
        return Prompt("Tap more spices, or fill the basket:", [*_legal(sight, basket), _CANCEL])
    if hand.at == THROWING:
        chosen = _legal(sight, rush.ThrowOut(tuple(hand.tables)))
        return Prompt("Tap the patrons who must leave.", [*chosen, _CANCEL])
    bare = without_plates(kitchen, sight.seat)
    due = reckoning.salaries(kitchen)
    payday = f" Salaries take {counted(due, 'coin')} at the buzzer." if due else ""
    asks = {
        STOVE: "Which dish? Tap it on your board.",
        DINING: "Tap a patron’s card to take the order"
        + (", or your dish to serve it." if kitchen.rules.has("service") else "."),
        VAN: "Tap what you want to buy.",
        OFFICE: f"Tap what you want to pay for.{payday}"
        if OFFICE in kitchen.spaces
        else f"The team’s coins are kept here.{payday}",
        CUPBOARD: "Tap the size of plate that your dish needs."
        if bare
        else "A clean plate comes with each order. To choose one yourself, tap it first.",
    }
    if hand.at in asks:
        return Prompt(asks[hand.at], [_CANCEL])
    if hand.plate:
        wanting = "dish" if bare else "patron’s card"
        held = f"You hold {Listed([hand.plate])}. Tap the {wanting} that it is for."
        return Prompt(held, [_CANCEL])
    return None


def _about_the_dish(sight: Sight, hand: Hand) -> Prompt | None:
    kitchen: Kitchen = sight.view
    dish = item_at(kitchen.boards[sight.seat].dishes, hand.dish)
    if dish is None or hand.dish is None:
        return None
    moves = {
        "Get a plate": rush.TakePlate(hand.dish),
        "Cook it": rush.Cook(hand.dish),
        "Serve it": serving(kitchen, sight.seat, hand.dish),
        "Put it right": rush.PutRight(hand.dish),
        "Dump it": rush.Dump(hand.dish),
    }
    # A move that only lacks a timer is still offered, so that the rules can say so.
    possible = [
        Choice(label, move, main=type(move) is type(sight.hint))
        for label, move in moves.items()
        if move and getattr(sight.why_not(move), "rule", "timers") == "timers"
    ]
    state = f" {dish.why}." if sight.coached else ""
    # Without the coach, the words must not give away whether the dish is right.
    settled = dish.served or (sight.coached and dish.state != UNFINISHED)
    onward = "Tap a room to work on it." if dish.plate else "Tap a clean plate for it."
    text = f"{dish.name}.{state}" if settled else f"{dish.name}.{state} {onward}"
    return Prompt(text, [*possible, _CANCEL])


def _at_rest(sight: Sight) -> Prompt:
    # A phone's board has no room for the cards in force.
    cards = _in_force(sight.view) if sight.narrow else ""
    return Prompt(f"{_next_step(sight)} {cards}".strip())


def _next_step(sight: Sight) -> str:
    kitchen: Kitchen = sight.view
    if sight.hint is not None:
        return "Tap what is glowing."
    if not kitchen.ready_timers(sight.seat):
        return "Your sand is running. Plan your next move."
    if kitchen.boards[sight.seat].dishes:
        return "A timer is ready. Tap a room to use it."
    if not any(kitchen.tables):
        return "Tap reception to seat patrons."
    more = ", or reception to seat more" if kitchen.seatable else ""
    return f"Tap a patron’s card to take the order{more}."


def _legal(sight: Sight, move: Move) -> list[Choice]:
    return [] if sight.why_not(move) else [Choice(sight.describe(move), move, main=True)]


def _in_force(kitchen: Kitchen) -> str:
    cards = [kitchen.event, *kitchen.awards] if kitchen.event else kitchen.awards
    return " ".join(f"{card.title}: {card.text}" for card in cards)

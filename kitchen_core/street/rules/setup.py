"""Laying the table, and dealing from its two decks."""

from operator import attrgetter

from kitchen_core.chance import Stream
from kitchen_core.errors import BadInput
from kitchen_core.street.rules.cards import in_order, minus
from kitchen_core.street.rules.knobs import Rules
from kitchen_core.street.rules.labels import street_name
from kitchen_core.street.rules.pieces import Guest, Stall, TurnSoFar
from kitchen_core.street.rules.state import SEATS, State
from kitchen_core.street.words import WORDS

say = WORDS.under("unplayable").say

_FACE = attrgetter("name", "recipe", "kind", "street", "points", "house_rule")


def set_up(state: State) -> None:
    rules = state.rules
    _check_customers(rules)
    state.deck = state.chance("ingredients").shuffled(rules.ingredient_deck)
    state.crowd = state.chance("customers").shuffled(rules.customer_deck)
    state.discards, state.gone, state.tickets = [], [], 0
    state.hands = [in_order([top_card(state) for _ in range(rules.dealt(seat))]) for seat in SEATS]
    state.counter = [top_card(state) for _ in range(rules.counter_cards)]
    state.line = [next_guest(state) for _ in range(rules.line_length)]
    state.stalls = [_open_stall(rules, seat) for seat in SEATS]
    state.turn = TurnSoFar(0, rules.takes_per_turn)
    state.score_sheet = [(state.stalls[0].score, state.stalls[1].score)]


def guess(state: State, seat: int, chance: Stream) -> None:
    """The rival keeps the cards that were seen to go into their hand."""
    rival = 1 - seat
    seen = state.stalls[rival].seen
    unseen = minus(state.hands[rival], seen)
    state.deck = deck = chance.shuffled(sorted([*state.deck, *unseen]))
    state.hands[rival] = in_order([*seen, *(deck.pop() for _ in unseen)])
    state.crowd = chance.shuffled(sorted(state.crowd, key=_FACE))


def top_card(state: State) -> str:
    if not state.deck:
        state.deck, state.discards = state.chance("ingredients").shuffled(state.discards), []
        state._tell("shuffled", "take")
    return state.deck.pop()


def next_guest(state: State) -> Guest:
    if not state.crowd:
        state.crowd, state.gone = state.chance("customers").shuffled(state.gone), []
    customer = state.crowd.pop()
    state.tickets += 1
    return Guest(customer, state.rules.patience_of(customer), state.round, state.tickets)


def _open_stall(rules: Rules, seat: int) -> Stall:
    return Stall(
        score=rules.extra(seat, "score") + (rules.second_player_bonus if seat else 0),
        coupons=rules.coupons + rules.extra(seat, "coupons"),
        leftovers=rules.leftovers + rules.extra(seat, "leftovers"),
        hand_limit=rules.max_hand + rules.extra(seat, "hand"),
        verbs=tuple([perk.id for perk in rules.perks[seat] if perk.family == "verb"]),
    )


def _check_customers(rules: Rules) -> None:
    deck = rules.customer_deck
    needed = rules.line_length + len(SEATS) * rules.reserve_limit + 1
    if len(deck) < needed:
        raise BadInput(
            say("few_customers", street=street_name(rules), needed=needed, held=len(deck))
        )
    specials = rules.place.specials
    if specials and not any(customer.kind in specials for customer in deck):
        wanted = [say("special", kind=kind) for kind in specials]
        raise BadInput(say("no_special", street=street_name(rules), wanted=wanted))

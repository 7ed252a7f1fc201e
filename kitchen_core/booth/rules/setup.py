"""Laying the table, and keeping the Market full."""

from kitchen_core.booth.rules.catalogue import catalogue_of
from kitchen_core.booth.rules.pieces import Booth
from kitchen_core.booth.rules.state import ROLLING, State
from kitchen_core.chance import Stream


def set_up(state: State) -> None:
    state.catalogue = catalogue = catalogue_of(state.rules)
    state.booths = [
        Booth(state.rules.starting_coins, dict.fromkeys(catalogue.starters, 1))
        for _ in range(state.players)
    ]
    # Shuffling before cards are left out keeps the deal alike with and without them.
    box = state.chance("deck").shuffled(catalogue.box)
    state.deck = [name for name in box if name in catalogue.products]
    state.market = {}
    fill_market(state)
    state.roller, state.stage = 0, ROLLING
    state.dice, state.number, state.extra_roll = (), 0, 0
    state.rerolled = state.goes_again = False
    state.purples, state.offered = (), ""


def guess(state: State, seat: int, chance: Stream) -> None:
    state.deck = chance.shuffled(sorted(state.deck))


def fill_market(state: State) -> str:
    """Draw until the Market is full or the deck is out. Returns the newest kind, if any."""
    market, deck, newest = state.market, state.deck, ""
    while deck and len(market) < state.rules.market_size:
        name = deck.pop()
        if name not in market:
            market[name], newest = 0, name
        market[name] += 1
    return newest

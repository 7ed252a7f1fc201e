"""The bank: payments, its two breaks, and bankruptcy."""

from kitchen_core.chain.rules.agenda import Play
from kitchen_core.chain.rules.cards import Reserve
from kitchen_core.chain.rules.state import Chain


def refill(game: Play) -> Reserve:
    """What the chosen reserve cards do together. A tied vote goes to the later card."""
    cards = game.state.box.reserves
    chosen = [choice - 1 for choice in game.reserves if choice]
    elected = max(range(len(cards)), key=lambda index: (chosen.count(index), index))
    return cards[elected]._replace(money=sum(cards[index].money for index in chosen))


def pay(game: Play, chain: Chain, amount: int) -> None:
    """The bank pays a chain. At a negative price the chain pays, if it can."""
    if chain.cash + amount < 0:
        amount = -chain.cash
        if not chain.bankrupt:
            chain.bankrupt = True
            game.tell("bankrupt", "price", chain.seat)
    chain.cash += amount
    withdraw(game, amount)


def withdraw(game: Play, amount: int) -> None:
    state = game.state
    state.bank -= amount
    while amount > 0 and state.bank <= 0 and state.breaks < state.last_break:
        state.breaks += 1
        if state.breaks == state.last_break:
            game.tell("bank_empty", "goal")
            return
        money, slots, price = refill(game)
        state.bank += money
        game.tell("bank_refilled", "bank", amount=money)
        if slots is not None:
            state.ceo_slots = slots
            game.tell("new_slots", "bank", slots=slots)
        if price is not None:
            state.base_price = price
            game.tell("new_price", "bank", price=price)

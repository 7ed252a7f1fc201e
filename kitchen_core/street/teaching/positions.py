"""Laying out a position by hand, for drills and tests. Every card is taken from its deck."""

from collections.abc import Sequence
from typing import Any

from kitchen_core.street.rules.cards import Customer, in_order
from kitchen_core.street.rules.game import Game
from kitchen_core.street.rules.knobs import Rules
from kitchen_core.street.rules.pieces import Guest


def position(
    hand: str = "",
    counter: str = "dessert dessert dessert",
    line: str = "Garden feast, Sultan's plate",
    *,
    dots: Sequence[int] = (),
    took: bool = False,
    round: int = 1,
    deck: str = "dessert",
    coming: str = "",
    rival: str = "",
    aim: int | None = None,
    scores: tuple[int, int] = (0, 0),
    served: tuple[int, int] = (0, 0),
    **knobs: Any,
) -> Game:
    """The first player's turn. Ingredients are parted by spaces, and customers by commas.

    `deck` lists the next cards, and its last one repeats while copies last. After those `coming`,
    the biggest recipes come first. `dots` is each customer's patience, `took` skips the taking,
    and `aim` is the slot that the rival is collecting for.
    """
    game = Game(Rules(**knobs))
    rules, game.round = game.rules, round
    cards, crowd = list(rules.ingredient_deck), list(rules.customer_deck)

    def pull(names: str) -> list[str]:
        return [cards.pop(cards.index(name)) for name in names.split()]

    def call(names: str) -> list[Customer]:
        wanted = filter(None, names.split(", "))
        return [crowd.pop([each.name for each in crowd].index(name)) for name in wanted]

    game.hands = [in_order(pull(hand)), in_order(pull(rival))]
    game.counter, top = pull(counter), pull(deck)
    game.deck = sorted(cards, key=lambda card: card == top[-1]) + top[::-1]
    game.line = []
    for slot, customer in enumerate(call(line)):
        full = rules.patience_of(customer)
        patience = dots[slot] if dots else full
        game.line.append(Guest(customer, patience, round - (full - patience), slot + 1))
    next_up = call(coming)
    game.crowd = sorted(crowd, key=lambda customer: len(customer.recipe)) + next_up[::-1]
    for stall, score, count in zip(game.stalls, scores, served, strict=True):
        stall.score, stall.served = stall.score + score, count
    game.stalls[1].aim = None if aim is None else game.line[aim].ticket
    if took:
        game.turn.took, game.turn.takes_left = True, 0
    game.events.clear()
    return game

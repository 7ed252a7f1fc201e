"""Reserve Prices: the reserve cards vote on the base price, not on the CEO's slots."""

from collections.abc import Sequence

from kitchen_core.chain.rules.cards import Reserve
from kitchen_core.chain.rules.knobs import Rules
from kitchen_core.chain.rules.module import Module

#: The later price wins a tie.
PRICES = (10, 5, 20)


class ReservePrices(Module):
    name = "reserve_prices"

    def reserves(self, rules: Rules, cards: Sequence[Reserve]) -> Sequence[Reserve]:
        return [Reserve(rules.price_reserve, price=price) for price in PRICES]

"""Lesson 11's practice town: two chains, six houses, and one Dinnertime on the real engine."""

from collections.abc import Collection
from functools import cache

from kitchen_core import chain
from kitchen_core.chain.rules.cards import EMPLOYEES
from kitchen_core.chain.rules.grid import TILE

RULES = chain.Rules(modules=("kimchi", "ketchup", "fry_chefs", "lobbyists"))
MODULES = ("ketchup", "kimchi", "fry_chefs")
PRICES = range(RULES.price, RULES.price - 6, -1)
HOUSES = 6
#: The tile on which each chain stands. A has the better spot.
TILES = (2, 5)
A, B = 0, 1

_PRICING_MANAGER = next(card for card in EMPLOYEES if card.id == "pricing_manager")

_STREET = " ".join(
    [
        *["".join(f".{house}{house}.." for house in range(1, HOUSES + 1))] * 2,
        "#" * TILE * HOUSES,
        *["." * TILE * HOUSES] * 2,
    ]
)


def seat(tile: int, price: int, modules: Collection[str] = (), waitresses: int = 0) -> chain.Seat:
    """A chain with burgers to spare, and as many Pricing Managers as bring it to this price."""
    managers = (price - RULES.price) // _PRICING_MANAGER.price
    staff = [_PRICING_MANAGER.id] * managers + ["waitress"] * waitresses
    return chain.Seat(
        restaurants=[(tile * TILE + 1, 3, 0)],
        at_work=" ".join(staff + ["fry_chef"] * ("fry_chefs" in modules)),
        stock={"burger": HOUSES, "kimchi": int("kimchi" in modules)},
        milestones="ketchup" if "ketchup" in modules else "",
    )


@cache
def dinner(price_a: int, price_b: int, modules: frozenset[str] = frozenset()) -> chain.Dinner:
    """Each house wants one burger. B has the `modules`, and A wins ties by turn order."""
    game = chain.position(
        seat(TILES[A], price_a),
        seat(TILES[B], price_b, modules),
        town=_STREET,
        demand=dict.fromkeys(range(1, HOUSES + 1), "burger"),
        modules=RULES.modules,
    )
    return chain.dinnertime(game.state)


def best_replies(side: int, their_price: int, modules: frozenset[str] = frozenset()) -> list[int]:
    """The prices that earn this side the most against the other's, highest first."""
    incomes = {price: income(side, price, their_price, modules) for price in PRICES}
    return [price for price in PRICES if incomes[price] == max(incomes.values())]


def income(side: int, price: int, their_price: int, modules: frozenset[str] = frozenset()) -> int:
    prices = (price, their_price) if side == A else (their_price, price)
    return dinner(*prices, modules).income[side]

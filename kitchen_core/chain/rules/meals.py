"""The account of a Dinnertime: who bid for each house, who won, and what was paid."""

from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from kitchen_core.chain.rules.grid import Square
from kitchen_core.chain.rules.roads import Route
from kitchen_core.copying import Fixed


class Meal(NamedTuple):
    """Something that a house would eat."""

    #: "order" for exactly what it asked for, or else the item eaten in its place.
    kind: str
    items: dict[str, int]
    #: The side dish that comes with it, which is among the `items`.
    side: str = ""

    def is_in(self, stock: dict[str, int]) -> bool:
        return all(stock.get(item, 0) >= count for item, count in self.items.items())

    def edge_over(self, other: "Meal") -> str:
        """What puts this above a meal that is lower on the menu: its side dish, or its kind."""
        return self.side if self.side and not other.side else self.kind


class Line(NamedTuple):
    """One line of a chain's income."""

    seat: int
    #: "sale", "garden", "premium", "tips" or "cfo"; with modules also "park" or "fry_chefs".
    kind: str
    count: int  # type: ignore[assignment]
    each: int
    item: str = ""

    @property
    def amount(self) -> int:
        return self.count * self.each


@dataclass(slots=True)
class Bid:
    """How one chain stands with one house."""

    seat: int
    price: int
    #: From its nearest entrance to the house; None if no road joins them.
    route: Route | None
    #: What its milestones take off the distance.
    cut: int
    waitresses: int
    #: The best meal on the house's menu that it has in stock.
    meal: Meal | None = None
    #: Price plus distance, less the cut.
    total: int | None = None
    #: "won"; "no_road" or "no_stock"; or what it lost on: "meal", "price", a module's name,
    #: "waitresses" or "turn_order".
    verdict: str = "no_road"


class Stop(NamedTuple):
    """Something bought on the way."""

    seat: int
    square: Square
    item: str


@dataclass(slots=True)
class Visit:
    """One house's dinner."""

    house: str
    demand: tuple[str, ...]
    marketed_by: tuple[int, ...]
    #: What it would eat, its favourite first.
    menu: list[Meal]
    #: One for each chain, in turn order.
    bids: list[Bid]
    winner: int | None = None
    meal: Meal | None = None
    #: "nobody", "only", or the runner-up's verdict.
    decided_by: str = "nobody"
    #: The way that it really took, from the restaurant to the house.
    route: Route | None = None
    stops: list[Stop] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)

    def income(self, seat: int) -> int:
        return sum(line.amount for line in self.lines if line.seat == seat)

    def sold(self, seat: int, item: str) -> int:
        return sum(x.count for x in self.lines if (x.seat, x.kind, x.item) == (seat, "sale", item))

    def preferences(self) -> list[str]:
        """The `Meal.edge_over` each chain that had only a lesser meal to offer."""
        lesser = [bid.meal for bid in self.bids if bid.meal and bid.verdict == "meal"]
        lesser.sort(key=self.menu.index, reverse=True)
        return list(dict.fromkeys(self.meal.edge_over(meal) for meal in lesser if self.meal))


@dataclass(slots=True)
class Dinner(Fixed):
    round: int
    #: The houses that had demand, in the order in which they ate.
    visits: list[Visit]
    #: Tips and the CFO's bonus.
    extras: list[Line]
    #: By seat.
    income: list[int]
    leftovers: list[dict[str, int]]

    def lines(self, seat: int) -> list[Line]:
        lines = [*(line for visit in self.visits for line in visit.lines), *self.extras]
        return [line for line in lines if line.seat == seat]

    def sold(self, seat: int, item: str) -> int:
        return sum(visit.sold(seat, item) for visit in self.visits)

    def stocked(self, seat: int, item: str) -> int:
        """How many a chain had when Dinnertime began."""
        return self.leftovers[seat].get(item, 0) + self.sold(seat, item)

    def sold_before(self, visit: Visit, seat: int, item: str) -> dict[str, int]:
        """By house, how many of them had gone when this one came to eat."""
        earlier = takewhile(lambda each: each.house != visit.house, self.visits)
        return {each.house: count for each in earlier if (count := each.sold(seat, item))}

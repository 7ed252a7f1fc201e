"""Coffee: a house on its way to dinner buys a cup at each shop or restaurant that it passes."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import partial, reduce
from operator import and_
from typing import Any, NamedTuple

from kitchen_core.chain.rules import bearings
from kitchen_core.chain.rules.agenda import Decision, Play, Task
from kitchen_core.chain.rules.cards import ONE_X, Employee, Good, Milestone
from kitchen_core.chain.rules.grid import (
    Need,
    Site,
    Square,
    beside,
    rectangle,
    tiles_under,
    touching,
    turned,
)
from kitchen_core.chain.rules.knobs import Rules
from kitchen_core.chain.rules.meals import Dinner, Stop, Visit
from kitchen_core.chain.rules.module import Module, Till
from kitchen_core.chain.rules.moves import Place
from kitchen_core.chain.rules.placing import Placing
from kitchen_core.chain.rules.roads import Route, Squares
from kitchen_core.chain.rules.state import Chain, State
from kitchen_core.chain.rules.town import Fixture, Restaurant
from kitchen_core.game import Move, Refusal, refuse

SHOPS, SHOP_RANGE = 3, 2
SHOP = turned(rectangle(1, 1))


@dataclass(frozen=True, slots=True)
class MoveShop(Move):
    #: Counted from 1 among the chain's own.
    shop: int


class Coffee(Module):
    name = "coffee"
    moves = (MoveShop,)
    goods = (Good("coffee", keeps=False),)
    extra_cards = ("luxuries_manager",)

    def employees(self, players: int) -> Iterable[Employee]:
        barista = partial(Employee, family="coffee", makes=("coffee",))
        return (
            barista("barista_trainee", 12, salaried=False, amount=1),
            barista("barista", 6, ("barista_trainee",), amount=2),
            barista("lead_barista", ONE_X, ("barista",), amount=5),
        )

    def milestones(self, rules: Rules) -> Iterable[Milestone]:
        return [Milestone("coffee_sold", "coffee_shops")]

    def trained(self, game: Play, chain: Chain, path: tuple[str, ...]) -> None:
        steps = [card for card in path if game.state.box.cards[card].family == "coffee"]
        game.ask(*(OfferShop(chain.seat, SHOP_RANGE) for _ in steps))

    def after_meal(self, till: Till, visit: Visit) -> None:
        cups = [stock.get("coffee", 0) for stock in till.stock]
        if not any(cups):
            return
        outlets = [outlet for outlet in _outlets(till.state) if cups[outlet.seat]]

        def worth(passed: int) -> int:
            seats = [outlet.seat for index, outlet in enumerate(outlets) if passed >> index & 1]
            return sum(min(seats.count(seat), count) for seat, count in enumerate(cups))

        routes = _shortest_routes(till.state, visit, outlets)
        most = max(map(worth, routes))
        best = [passed for passed in routes if worth(passed) == most]
        on_all, visit.route = reduce(and_, best), routes[best[0]]
        for seat in till.state.order:
            own = [o for index, o in enumerate(outlets) if on_all >> index & 1 and o.seat == seat]
            if selling := own[: cups[seat]]:
                visit.stops += [Stop(seat, outlet.doors[0], "coffee") for outlet in selling]
                till.sell(visit, seat, "coffee", len(selling))

    def after_dinner(self, game: Play, dinner: Dinner) -> None:
        for stop in (stop for visit in dinner.visits for stop in visit.stops):
            game.claim(game.state.chains[stop.seat], "coffee_sold")

    def cleanup(self, game: Play) -> None:
        state = game.state
        earned = [
            s for s in state.order if state.chains[s].milestones.get("coffee_sold") == game.round
        ]
        game.ask(*(OfferShop(seat, None) for seat in earned))


class Outlet(NamedTuple):
    seat: int
    doors: Squares
    restaurant: Restaurant | None = None


def _outlets(state: State) -> list[Outlet]:
    outlets = [
        Outlet(s.seat, s.squares) for s in state.town.all_of("coffee_shop") if s.seat is not None
    ]
    for each in state.town.restaurants:
        if each.open:
            outlets.append(Outlet(each.seat, state.doors(each), each))
    return outlets


def _shortest_routes(state: State, visit: Visit, outlets: list[Outlet]) -> dict[int, Route]:
    """A shortest route to the winner for each set of outlets, as bits, that one can pass."""
    assert visit.route
    house, routes = state.town.houses[visit.house], {}
    for end in _outlets(state):
        if end.seat == visit.winner and end.restaurant:
            marks: dict[Square, int] = {}
            for index, outlet in enumerate(outlets):
                for door in outlet.doors if outlet != end else ():
                    for square in beside(door):
                        marks[square] = marks.get(square, 0) | 1 << index
            routes.update(
                state.town.roads.drives(end.doors, visit.route.distance, marks, house.squares)
            )
    return routes


def shops_of(state: State, seat: int) -> list[Fixture]:
    return [shop for shop in state.town.all_of("coffee_shop") if shop.seat == seat]


def shop_site(state: State, seat: int, limit: int | None, old: Fixture | None = None) -> Site:
    town, lifted = state.town, old.squares if old else ()
    served = tiles_under(shop.squares[0] for shop in town.all_of("coffee_shop") if shop != old)
    needs = [Need("one_a_tile", touching(SHOP, town.land & ~served))]
    if limit is not None:
        # Drive-ins open only after training.
        starts = state.starts(state.chains[seat], drive_ins=False)
        needs.append(town.within(SHOP, tuple(s for s in starts if s not in lifted), limit))
    return town.roadside(SHOP, *needs, lifted=lifted)


class OfferShop(Task):
    def __init__(self, seat: int, limit: int | None) -> None:
        self.seat, self.limit = seat, limit

    def close(self, game: Play) -> None:
        if len(shops_of(game.state, self.seat)) < SHOPS:
            game.ask(PlaceShop(self.seat, shop_site(game.state, self.seat, self.limit)))
        else:
            game.ask(PickShop(self.seat, self.limit))


class PickShop(Decision):
    kind, rule, accepts, optional = "move_shop", "coffee_shops", (MoveShop,), True

    def __init__(self, seat: int, limit: int | None) -> None:
        self.seat, self.limit = seat, limit

    def candidates(self, game: Play) -> Iterable[Move]:
        return [MoveShop(index + 1) for index in range(SHOPS)]

    def _placing(self, state: State, move: MoveShop) -> "PlaceShop":
        old = shops_of(state, self.seat)[move.shop - 1]
        return PlaceShop(self.seat, shop_site(state, self.seat, self.limit, old), old)

    def objection(self, game: Play, move: MoveShop) -> Refusal | None:
        if not 1 <= move.shop <= SHOPS:
            return refuse(self.rule, "no_such_shop")
        return None if self._placing(game.state, move).site else refuse(self.rule, "no_room")

    def answer(self, game: Play, move: MoveShop) -> None:
        game.ask(self._placing(game.state, move))

    def facts(self, game: Play, move: Any) -> dict[str, Any]:
        if move is None:
            return {}
        shop = shops_of(game.state, self.seat)[move.shop - 1]
        return {"where": bearings.where(game.state.town, shop.squares)}


class PlaceShop(Placing):
    kind, rule, optional = "place_shop", "coffee_shops", True

    def __init__(self, seat: int, site: Site, old: Fixture | None = None) -> None:
        super().__init__(seat, site)
        self.old = old

    def answer(self, game: Play, move: Place) -> None:
        town = game.state.town
        if self.old:
            town.fixtures.remove(self.old)
            town.vacate(self.old.squares)
        town.add(Fixture("coffee_shop", self.squares(move), self.seat, outpost=True))
        game.tell("placed", self.rule, self.seat, fixture="coffee_shop")

"""Working, steps 6 and 7: houses, gardens and restaurants."""

from collections.abc import Iterable
from typing import Any

from kitchen_core.chain.rules import bearings
from kitchen_core.chain.rules.agenda import Decision, Play
from kitchen_core.chain.rules.crew import idle
from kitchen_core.chain.rules.grid import (
    Need,
    Shape,
    Site,
    around,
    inside,
    mask_of,
    rectangle,
    turned,
)
from kitchen_core.chain.rules.module import hooked
from kitchen_core.chain.rules.moves import (
    AddGarden,
    BuildHouse,
    MoveRestaurant,
    OpenRestaurant,
    Place,
)
from kitchen_core.chain.rules.placing import Placing
from kitchen_core.chain.rules.state import Chain, State
from kitchen_core.chain.rules.town import RESTAURANT, House, Restaurant, Town
from kitchen_core.game import Move, Refusal, refuse

#: A new house's garden by its `turn`: to the north, east, south or west.
LAWNS = (rectangle(2, 1), rectangle(1, 2, 2, 0), rectangle(2, 1, 0, 2), rectangle(1, 2))
HOUSE = tuple(Shape(rectangle(*size), rectangle(*size)) for size in ((2, 3), (3, 2)) * 2)
GARDEN = turned(rectangle(2, 1))


def garden_site(town: Town, house: House) -> Site:
    alongside = Need("not_alongside", inside(GARDEN, around(mask_of(house.squares))))
    return Site(GARDEN, Need("taken", inside(GARDEN, town.empty)), alongside)


def against_garden(town: Town, name: str) -> Refusal | None:
    house = town.houses.get(name)
    if house is None or house.kind != "house":
        return refuse("houses", "no_garden_here", house=name)
    return refuse("houses", "has_garden", house=name) if house.garden else None


class Building(Decision):
    kind, rule, accepts = "build", "houses", (BuildHouse, AddGarden)
    repeats = optional = True

    def builder(self, state: State) -> str | None:
        chain, cards = state.chains[self.seat], state.box.cards
        for card in chain.at_work:
            if cards[card].builds and card in idle(state, chain):
                return card
        return None

    def waits(self, game: Play) -> bool:
        return self.builder(game.state) is not None and super().waits(game)

    def candidates(self, game: Play) -> Iterable[Move]:
        state = game.state
        return [*map(BuildHouse, state.new_houses), *map(AddGarden, state.town.houses)]

    def objection(self, game: Play, move: BuildHouse | AddGarden) -> Refusal | None:
        state, town = game.state, game.state.town
        if isinstance(move, BuildHouse):
            if move.house not in state.new_houses:
                return refuse(self.rule, "not_in_supply", house=move.house)
            return None if town.roadside(HOUSE) else refuse(self.rule, "no_room")
        if refusal := against_garden(town, move.house):
            return refusal
        if not state.gardens:
            return refuse(self.rule, "no_gardens")
        return None if garden_site(town, town.houses[move.house]) else refuse(self.rule, "no_room")

    def answer(self, game: Play, move: BuildHouse | AddGarden) -> None:
        state, town = game.state, game.state.town
        state.chains[self.seat].acted.append(self.builder(state) or "")
        if isinstance(move, BuildHouse):
            game.ask(PlaceHouse(self.seat, town.roadside(HOUSE), move.house))
        else:
            game.ask(PlaceGarden(self.seat, garden_site(town, town.houses[move.house]), move.house))


class _ForHouse(Placing):
    rule = "houses"

    def __init__(self, seat: int, site: Site, house: str) -> None:
        super().__init__(seat, site)
        self.house = house

    def facts(self, game: Play, move: Any) -> dict[str, Any]:
        return {"house": self.house}


class PlaceHouse(_ForHouse):
    kind = "place_house"

    def way_round(self, move: Place) -> list[str]:
        return [bearings.say("garden", side=bearings.side(move.turn))]

    def built(self, move: Place) -> House:
        garden = tuple((move.x + dx, move.y + dy) for dx, dy in LAWNS[move.turn])
        return House(self.house, int(self.house), self.squares(move), garden)

    def answer(self, game: Play, move: Place) -> None:
        state = game.state
        state.new_houses.remove(self.house)
        state.town.add_house(self.built(move))
        game.tell("house_built", self.rule, self.seat, house=self.house)
        for module in hooked(state.box, "built_house"):
            module.built_house(game, state.chains[self.seat])


class PlaceGarden(_ForHouse):
    kind = "place_garden"

    def answer(self, game: Play, move: Place) -> None:
        state = game.state
        state.gardens -= 1
        state.town.add_garden(state.town.houses[self.house], self.squares(move))
        game.tell("garden_added", self.rule, self.seat, house=self.house)


def restaurant_site(state: State, chain: Chain, card: str) -> Site:
    town, limit = state.town, state.box.cards[card].range
    if limit is None:
        return town.roadside(RESTAURANT)
    return town.roadside(RESTAURANT, town.within(RESTAURANT, state.starts(chain), limit))


class Expanding(Decision):
    kind, rule, accepts = "expand", "restaurants", (OpenRestaurant, MoveRestaurant)
    repeats = optional = True

    def managers(self, state: State) -> list[str]:
        return [
            card for card in idle(state, state.chains[self.seat]) if state.box.cards[card].opens
        ]

    def mover(self, state: State) -> str | None:
        return next((c for c in self.managers(state) if state.box.cards[c].range is None), None)

    def waits(self, game: Play) -> bool:
        return game.state.has_drive_ins(game.state.chains[self.seat]) and super().waits(game)

    def candidates(self, game: Play) -> Iterable[Move]:
        yield from map(OpenRestaurant, self.managers(game.state))
        yield from (MoveRestaurant(index + 1) for index in range(game.rules.restaurants))

    def objection(self, game: Play, move: OpenRestaurant | MoveRestaurant) -> Refusal | None:
        state = game.state
        own = state.town.restaurants_of(self.seat)
        if isinstance(move, MoveRestaurant):
            if self.mover(state) is None:
                return refuse(self.rule, "no_mover")
            movable = 1 <= move.restaurant <= len(own) and own[move.restaurant - 1].open
            return None if movable else refuse(self.rule, "not_open")
        if move.card not in self.managers(state):
            return refuse(self.rule, "not_at_work", card=move.card)
        if not state.has_spare_restaurant(self.seat):
            return refuse(self.rule, "all_out")
        site = restaurant_site(state, state.chains[self.seat], move.card)
        return None if site else refuse(self.rule, "no_room")

    def answer(self, game: Play, move: OpenRestaurant | MoveRestaurant) -> None:
        state, town = game.state, game.state.town
        chain = state.chains[self.seat]
        if isinstance(move, MoveRestaurant):
            chain.acted.append(self.mover(state) or "")
            old = town.restaurants_of(self.seat)[move.restaurant - 1]
            game.ask(Relocate(old, town.roadside(RESTAURANT, lifted=old.squares)))
        else:
            chain.acted.append(move.card)
            at_once = state.box.cards[move.card].range is None
            game.ask(PlaceRestaurant(self.seat, restaurant_site(state, chain, move.card), at_once))

    def facts(self, game: Play, move: Any) -> dict[str, Any]:
        if not isinstance(move, MoveRestaurant):
            return {}
        town = game.state.town
        restaurant = town.restaurants_of(self.seat)[move.restaurant - 1]
        return {"where": bearings.where(town, restaurant.squares)}


class PlaceRestaurant(Placing):
    kind, rule = "place_restaurant", "restaurants"

    def __init__(self, seat: int, site: Site, at_once: bool) -> None:
        super().__init__(seat, site)
        self.at_once = at_once

    def answer(self, game: Play, move: Place) -> None:
        state = game.state
        restaurant = Restaurant(self.seat, move.x, move.y, move.turn, open=self.at_once)
        state.town.add_restaurant(restaurant)
        game.tell("opened" if self.at_once else "coming_soon", self.rule, self.seat)
        for module in hooked(state.box, "opened"):
            module.opened(game, state.chains[self.seat], restaurant)


class Relocate(Placing):
    kind, rule = "move_restaurant", "restaurants"

    def __init__(self, restaurant: Restaurant, site: Site) -> None:
        super().__init__(restaurant.seat, site)
        self.restaurant = restaurant

    def answer(self, game: Play, move: Place) -> None:
        game.state.town.move_restaurant(self.restaurant, move.x, move.y, move.turn)
        game.tell("moved", self.rule, self.seat)

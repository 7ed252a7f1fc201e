"""Before round 1: the first restaurants and the reserve cards."""

from collections.abc import Iterable

from kitchen_core.chain.rules.agenda import Decision, Play, Task
from kitchen_core.chain.rules.grid import Need, Site, tiles_under, touching
from kitchen_core.chain.rules.moves import PickReserve, Place
from kitchen_core.chain.rules.placing import Placing
from kitchen_core.chain.rules.state import State
from kitchen_core.chain.rules.town import RESTAURANT, Restaurant, Town
from kitchen_core.game import Move, Refusal, refuse


def first_site(town: Town) -> Site:
    shared = tiles_under(restaurant.entrance for restaurant in town.restaurants)
    return town.roadside(RESTAURANT, Need("shared_tile", touching(RESTAURANT, town.land & ~shared)))


class FirstRestaurant(Placing):
    kind, rule = "first_restaurant", "first_restaurant"

    def answer(self, game: Play, move: Place) -> None:
        game.state.town.add_restaurant(Restaurant(self.seat, move.x, move.y, move.turn))
        game.tell("first_restaurant", self.rule, self.seat)


class FirstOrPass(FirstRestaurant):
    optional = True


class Arrive(Task):
    """A chain's chance to place its first restaurant, on the map as it then stands."""

    def __init__(self, seat: int, decision: type[FirstRestaurant]) -> None:
        self.seat, self.decision = seat, decision

    def close(self, game: Play) -> None:
        town = game.state.town
        if not town.restaurants_of(self.seat):
            game.ask(self.decision(self.seat, first_site(town)))


class ChooseReserve(Decision):
    kind, rule, accepts = "reserve", "bank", (PickReserve,)

    def candidates(self, game: Play) -> Iterable[Move]:
        return [PickReserve(index + 1) for index in range(len(game.state.box.reserves))]

    def objection(self, game: Play, move: PickReserve) -> Refusal | None:
        return None if move in self.candidates(game) else refuse(self.rule, "no_such_card")

    def answer(self, game: Play, move: PickReserve) -> None:
        game.reserves[self.seat] = move.choice
        game.tell("reserve", self.rule, self.seat)


def opening(state: State) -> list[Task]:
    return [
        *(Arrive(seat, FirstOrPass) for seat in reversed(state.order)),
        *(Arrive(seat, FirstRestaurant) for seat in state.order),
        *(ChooseReserve(seat) for seat in state.order if not state.rules.intro),
    ]

"""Before round 1: the map, the first restaurants and the reserve cards."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from kitchen_core.chain.rules.agenda import Placing, Question, Task
from kitchen_core.chain.rules.box import Box
from kitchen_core.chain.rules.grid import Need, Site, rectangle, tiles_under, touching
from kitchen_core.chain.rules.labels import reserve_text
from kitchen_core.chain.rules.moves import PickReserve, Place
from kitchen_core.chain.rules.staff import DRINKS
from kitchen_core.chain.rules.state import State
from kitchen_core.chain.rules.town import RESTAURANT, SUPPLIERS, Restaurant, Town
from kitchen_core.chance import Stream
from kitchen_core.game import Move, Refusal, refuse

if TYPE_CHECKING:
    from kitchen_core.chain.rules.game import Game


def lay_table(box: Box, chance: Stream) -> State:
    places = rectangle(box.layout.columns, box.layout.rows)
    while True:
        tiles = chance.shuffled(box.tiles)
        drinks = SUPPLIERS.keys() & "".join(tile.drawing for tile in tiles[: len(places)])
        if not box.rules.intro or len(drinks) == len(DRINKS):
            break
    state = State(box, Town())
    for tile, place in zip(tiles, places, strict=False):
        state.town.lay(tile, place, chance.below(4))
    for module in box.at["map_laid"]:
        module.map_laid(state.town)
    state.spare_tiles = tiles[len(places) :]
    return state


def first_site(town: Town) -> Site:
    shared = tiles_under(restaurant.entrance for restaurant in town.restaurants)
    return town.roadside(RESTAURANT, Need("shared_tile", touching(RESTAURANT, town.land & ~shared)))


class FirstRestaurant(Placing):
    kind, rule = "first_restaurant", "first_restaurant"

    def answer(self, game: Game, move: Place) -> None:
        game.state.town.add_restaurant(Restaurant(self.seat, move.x, move.y, move.turn))
        game.tell("first_restaurant", self.rule, self.seat)


class FirstOrPass(FirstRestaurant):
    optional = True


class Arrive(Task):
    """A chain's chance to place its first restaurant, on the map as it then stands."""

    def __init__(self, seat: int, question: type[FirstRestaurant]) -> None:
        self.seat, self.question = seat, question

    def close(self, game: Game) -> None:
        town = game.state.town
        if not town.restaurants_of(self.seat):
            game.ask(self.question(self.seat, first_site(town)))


class ChooseReserve(Question):
    kind, rule, accepts = "reserve", "bank", (PickReserve,)

    def candidates(self, game: Game) -> Iterable[Move]:
        return [PickReserve(index + 1) for index in range(len(game.state.box.reserves))]

    def objection(self, game: Game, move: PickReserve) -> Refusal | None:
        return None if move in self.candidates(game) else refuse(self.rule, "no_such_card")

    def answer(self, game: Game, move: PickReserve) -> None:
        game.reserves[self.seat] = move.choice
        game.tell("reserve", self.rule, self.seat)

    def facts(self, game: Game, move: Any) -> dict[str, Any]:
        if move is None:
            return {}
        return {"reserve": reserve_text(game.state.box.reserves[move.choice - 1])}


def opening(state: State) -> list[Task]:
    return [
        *(Arrive(seat, FirstOrPass) for seat in reversed(state.order)),
        *(Arrive(seat, FirstRestaurant) for seat in state.order),
        *(ChooseReserve(seat) for seat in state.order if not state.rules.intro),
    ]

"""Lobbyists: new roads, roadworks, parks, and one more tile for the first to use one."""

from collections.abc import Iterable
from dataclasses import dataclass

from kitchen_core.chain.rules import bearings
from kitchen_core.chain.rules.agenda import Decision, Play, Task
from kitchen_core.chain.rules.cards import Employee, Milestone, office
from kitchen_core.chain.rules.crew import jobs_left
from kitchen_core.chain.rules.grid import (
    GROWTH,
    TILE,
    Need,
    Shape,
    Site,
    Square,
    around,
    beside,
    inside,
    mask_of,
    plot,
    rectangle,
    tile_of,
    touching,
    turned,
)
from kitchen_core.chain.rules.knobs import Rules
from kitchen_core.chain.rules.module import Module, hooked
from kitchen_core.chain.rules.modules.districts import DISTRICTS, mark_apartments
from kitchen_core.chain.rules.moves import Place
from kitchen_core.chain.rules.placing import Placing
from kitchen_core.chain.rules.state import Chain, State
from kitchen_core.chain.rules.tiles import Tile
from kitchen_core.chain.rules.town import Fixture, House, Town
from kitchen_core.game import Move, Refusal, refuse

RANGE = 2
PARKS_TILE = Tile("two-parks", "pp#.. pp#.. ##### ..#pp ..#pp")
#: A road's keys are the squares that its two arrows point at.
ROADS = {
    "short_road": turned(rectangle(2, 1), ((-1, 0), (2, 0))),
    "long_road": turned(rectangle(4, 1), ((-1, 0), (4, 0))),
    "corner_road": turned(((0, 0), (1, 0), (0, 1)), ((2, 0), (0, 2))),
}
PARKS = {
    "i_park": turned(rectangle(4, 1)),
    "t_park": turned((*rectangle(3, 1), (1, 1))),
    "l_park": turned((*rectangle(3, 1), (0, 1))),
}
SUPPLY = {"short_road": 4, "long_road": 2, "corner_road": 2, "i_park": 1, "t_park": 1, "l_park": 2}
WHOLE_TILE = (Shape(rectangle(TILE, TILE), ()),) * 4


@dataclass(frozen=True, slots=True)
class Lobby(Move):
    #: A key of `SUPPLY`.
    fixture: str


@dataclass(frozen=True, slots=True)
class PickTile(Move):
    tile: str


class Lobbyists(Module):
    name = "lobbyists"
    moves = (Lobby, PickTile)

    def employees(self, players: int) -> Iterable[Employee]:
        return [office("lobbyist", 6, range=RANGE)]

    def milestones(self, rules: Rules) -> Iterable[Milestone]:
        return [Milestone("lobbyist_used", "new_tile")]

    def tiles(self, players: int) -> Iterable[Tile]:
        return (*DISTRICTS, PARKS_TILE) if players >= 5 else (PARKS_TILE,)

    def map_laid(self, town: Town) -> None:
        mark_apartments(town)

    def before_restaurants(self, seat: int) -> Iterable[Task]:
        return [Lobbying(seat)]

    def boost(self, state: State, house: House) -> tuple[str, int] | None:
        parks = state.town.all_of("park") if house.on_map else ()
        beside_one = any(around(plot(park.squares)) & plot(house.squares) for park in parks)
        return ("park", 1) if beside_one else None

    def cleanup(self, game: Play) -> None:
        town = game.state.town
        if built := town.all_of("new_road"):
            town.fixtures = [f for f in town.fixtures if f.kind not in ("new_road", "roadwork")]
            town.slow_down(())
            town.pave([square for road in built for square in road.squares])
            game.tell("roads_opened", "new_roads")


def lobby_site(state: State, chain: Chain, fixture: str) -> Site:
    town, starts = state.town, state.starts(chain)
    if fixture in PARKS:
        return town.roadside(PARKS[fixture], town.within(PARKS[fixture], starts, RANGE))
    shapes = ROADS[fixture]
    near = [node[0] for node, distance in town.roads.distances(starts).items() if distance <= RANGE]
    pointing = Need("no_arrow", touching(shapes, mask_of([*starts, *near])))
    return Site(shapes, Need("taken", inside(shapes, town.empty)), pointing)


def takes_roadwork(town: Town, square: Square) -> bool:
    return square in town.roads.squares and square not in town.roads.slow


class Lobbying(Decision):
    kind, rule, accepts = "lobby", "new_roads", (Lobby,)
    repeats = optional = True

    def waits(self, game: Play) -> bool:
        chain = game.state.chains[self.seat]
        return jobs_left(game.state, chain, "lobbyist") > 0 and super().waits(game)

    def candidates(self, game: Play) -> Iterable[Move]:
        return map(Lobby, SUPPLY)

    def objection(self, game: Play, move: Lobby) -> Refusal | None:
        state, rule = game.state, "parks" if move.fixture in PARKS else self.rule
        if state.used_up.count(move.fixture) >= SUPPLY.get(move.fixture, 0):
            return refuse(rule, "none_left", fixture=move.fixture)
        site = lobby_site(state, state.chains[self.seat], move.fixture)
        return None if site else refuse(rule, "no_room")

    def answer(self, game: Play, move: Lobby) -> None:
        state = game.state
        chain = state.chains[self.seat]
        chain.acted.append("lobbyist")
        state.used_up.append(move.fixture)
        placing = PlacePark if move.fixture in PARKS else PlaceRoad
        game.ask(placing(self.seat, lobby_site(state, chain, move.fixture)))


def _lobbied(game: Play, decision: Decision, fixture: Fixture) -> None:
    game.state.town.add(fixture)
    game.tell("placed", decision.rule, decision.seat, fixture=fixture.kind)
    if game.claim(game.state.chains[decision.seat], "lobbyist_used"):
        game.ask(ChooseTile(decision.seat))


class PlacePark(Placing):
    kind, rule = "place_park", "parks"

    def answer(self, game: Play, move: Place) -> None:
        _lobbied(game, self, Fixture("park", self.squares(move)))


class PlaceRoad(Placing):
    kind, rule = "place_road", "new_roads"

    def answer(self, game: Play, move: Place) -> None:
        town, squares = game.state.town, self.squares(move)
        for square in self.site.shapes[move.turn].keys_at(move.x, move.y):
            if takes_roadwork(town, square):
                town.add(Fixture("roadwork", (square,)))
                town.slow_down([*town.roads.slow, square])
        town.bar(mask_of(squares))
        _lobbied(game, self, Fixture("new_road", squares))


def tile_site(state: State) -> Site:
    town, layout = state.town, state.box.layout
    table = rectangle(layout.columns + 2 * GROWTH, layout.rows + 2 * GROWTH, -GROWTH, -GROWTH)
    edge = [place for place in table if not town.tiles.keys().isdisjoint(beside(place))]
    corners = mask_of((x * TILE, y * TILE) for x, y in edge)
    free = Need("not_outside", inside(WHOLE_TILE, town.outside))
    return Site(WHOLE_TILE, Need("not_aligned", (corners,) * len(WHOLE_TILE)), free)


class ChooseTile(Decision):
    kind, rule, accepts = "pick_tile", "new_tile", (PickTile,)

    def waits(self, game: Play) -> bool:
        return bool(game.state.spare_tiles and tile_site(game.state))

    def candidates(self, game: Play) -> Iterable[Move]:
        return [PickTile(name) for name in sorted(tile.name for tile in game.state.spare_tiles)]

    def objection(self, game: Play, move: PickTile) -> Refusal | None:
        return None if move in self.candidates(game) else refuse(self.rule, "not_spare")

    def answer(self, game: Play, move: PickTile) -> None:
        tile = next(tile for tile in game.state.spare_tiles if tile.name == move.tile)
        game.ask(PlaceTile(self.seat, tile_site(game.state), tile))


class PlaceTile(Placing):
    """A move's `turn` is the tile's quarter turns clockwise."""

    kind, rule = "place_tile", "new_tile"

    def __init__(self, seat: int, site: Site, tile: Tile) -> None:
        super().__init__(seat, site)
        self.tile = tile

    def in_words(self, town: Town, move: Place) -> list[str]:
        turned = bearings.say("turned", count=move.turn)
        return [bearings.beside_tile(town, tile_of((move.x, move.y))), turned]

    def answer(self, game: Play, move: Place) -> None:
        state = game.state
        state.spare_tiles.remove(self.tile)
        state.town.lay(self.tile, (move.x // TILE, move.y // TILE), move.turn)
        for module in hooked(state.box, "map_laid"):
            module.map_laid(state.town)
        game.tell("placed", self.rule, self.seat, fixture="tile")

"""The map and all that stands on it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from kitchen_core.chain.rules.grid import (
    EVERYWHERE,
    TILE,
    Need,
    Shape,
    Shapes,
    Site,
    Square,
    around,
    beside,
    inside,
    mask_of,
    plot,
    rectangle,
    tile_mask,
    tile_of,
    touching,
)
from kitchen_core.chain.rules.roads import Roads, Squares
from kitchen_core.chain.rules.tiles import Tile
from kitchen_core.copying import Fixed

SUPPLIERS = {"b": "beer", "l": "lemonade", "s": "soda"}
#: A restaurant's entrance by its `turn`: top left, top right, bottom right, bottom left.
CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))
RESTAURANT = tuple(Shape(rectangle(2, 2), (corner,)) for corner in CORNERS)


@dataclass(slots=True)
class House:
    name: str
    #: Houses eat in this order.
    number: float
    #: Its squares, the garden's included.
    squares: Squares
    garden: Squares = ()
    #: Any kind but "house" has no demand limit, takes no garden, and gets double demand.
    kind: str = "house"
    #: False for one that ordinary campaigns cannot reach.
    on_map: bool = True
    demand: list[str] = field(default_factory=list)
    #: The seats whose marketeers placed some of that demand.
    marketed_by: list[int] = field(default_factory=list)


@dataclass(slots=True)
class Restaurant:
    seat: int
    x: int
    y: int
    #: Which of `CORNERS` is the entrance.
    turn: int
    #: False while it is "coming soon".
    open: bool = True

    @property
    def squares(self) -> Squares:
        return rectangle(2, 2, self.x, self.y)

    @property
    def entrance(self) -> Square:
        dx, dy = CORNERS[self.turn]
        return self.x + dx, self.y + dy


@dataclass(frozen=True, slots=True)
class Fixture(Fixed):
    """A module's piece: a park, coffee_shop, freeway, new_road or roadwork."""

    kind: str
    squares: Squares
    seat: int | None = None
    #: True when its owner's routes may start from it.
    outpost: bool = False


class _Reached(dict[tuple[int, Squares, int], list[House]]):
    def __deepcopy__(self, memo: object) -> "_Reached":
        # It is quicker to work these out again than to copy them.
        return _Reached()


class Town:
    """Change it through its methods, which keep the sets of squares in step."""

    def __init__(self) -> None:
        #: The name of the tile at each place, counted in tiles.
        self.tiles: dict[Square, str] = {}
        self.roads = Roads()
        self.suppliers: dict[Square, str] = {}
        #: By name, in the order in which they eat.
        self.houses: dict[str, House] = {}
        self.restaurants: list[Restaurant] = []
        self.fixtures: list[Fixture] = []
        # Sets of squares: the map, what is built on or beside it, and what stops a mailbox.
        self.land = self.taken = self.barriers = 0
        #: The houses that each campaign reaches, until houses or roads change.
        self.reached = _Reached()

    def lay(self, tile: Tile, place: Square, turn: int) -> None:
        names = dict(zip("HJ", tile.houses, strict=False))
        self.draw(tile.rows(turn), names, place[0] * TILE, place[1] * TILE)
        self.tiles[place] = tile.name

    def draw(self, rows: Sequence[str], names: Mapping[str, str], x: int = 0, y: int = 0) -> None:
        """Add land as `tiles.py` draws it. `names` says which letters are which houses."""
        marked: dict[str, list[Square]] = {}
        for dy, row in enumerate(rows):
            for dx, letter in enumerate(row):
                marked.setdefault(letter, []).append((x + dx, y + dy))
        for place in dict.fromkeys(map(tile_of, rectangle(len(rows[0]), len(rows), x, y))):
            self.tiles[place] = ""
            self.land |= tile_mask(place)
        self.pave(marked.get("#", []), marked.get("+", []))
        for letter, drink in SUPPLIERS.items():
            self.suppliers.update(dict.fromkeys(marked.get(letter, []), drink))
            self.occupy(marked.get(letter, []))
        lawns = _clusters(marked.get("g", []))
        for letter in sorted(names.keys() & marked.keys()):
            walls = around(mask_of(marked[letter]))
            garden = next((lawn for lawn in lawns if mask_of(lawn) & walls == mask_of(lawn)), ())
            name = names[letter]
            number = int(name) if name.isdigit() else 0
            self.add_house(House(name, number, (*marked[letter], *garden), garden))
        for park in _clusters(marked.get("p", [])):
            self.add(Fixture("park", park))

    def pave(self, squares: Iterable[Square], bridges: Iterable[Square] = ()) -> None:
        old = self.roads
        self.roads = Roads(
            old.squares.union(squares, bridges), old.bridges.union(bridges), old.slow
        )
        self.taken |= self.roads.mask
        self.bar(self.roads.mask)

    def slow_down(self, squares: Iterable[Square]) -> None:
        """Make these, and no other road squares, cost 1 more to pass."""
        self.roads = Roads(self.roads.squares, self.roads.bridges, frozenset(squares))

    def bar(self, mask: int) -> None:
        self.barriers |= mask
        self.reached.clear()

    def occupy(self, squares: Iterable[Square]) -> None:
        self.taken |= mask_of(squares)

    def vacate(self, squares: Iterable[Square]) -> None:
        self.taken &= ~mask_of(squares)

    def add_house(self, house: House) -> None:
        """Add a house, or take note that one has changed."""
        houses = {**self.houses, house.name: house}.values()
        self.houses = {each.name: each for each in sorted(houses, key=lambda h: h.number)}
        self.occupy(house.squares)
        self.reached.clear()

    def add_garden(self, house: House, squares: Squares) -> None:
        house.garden = squares
        house.squares += squares
        self.add_house(house)

    def add_restaurant(self, restaurant: Restaurant) -> None:
        self.restaurants.append(restaurant)
        self.occupy(restaurant.squares)

    def move_restaurant(self, restaurant: Restaurant, x: int, y: int, turn: int) -> None:
        self.vacate(restaurant.squares)
        restaurant.x, restaurant.y, restaurant.turn = x, y, turn
        self.occupy(restaurant.squares)

    def add(self, fixture: Fixture) -> None:
        self.fixtures.append(fixture)
        self.occupy(fixture.squares)

    def all_of(self, kind: str) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.kind == kind]

    def restaurants_of(self, seat: int) -> list[Restaurant]:
        return [restaurant for restaurant in self.restaurants if restaurant.seat == seat]

    @property
    def empty(self) -> int:
        return self.land & ~self.taken

    @property
    def outside(self) -> int:
        """The free squares off the map."""
        return EVERYWHERE & ~(self.land | self.taken)

    def roadside(self, shapes: Shapes, *needs: Need, lifted: Squares = ()) -> Site:
        """Empty squares beside a road. `lifted` are those of a piece that is being moved."""
        empty = self.empty | mask_of(lifted) if lifted else self.empty
        return _roadside(shapes, empty, self.roads.roadside, needs)

    def within(self, shapes: Shapes, starts: Squares, limit: int) -> Need:
        return Need("too_far", touching(shapes, self.roads.in_range(starts, limit)))

    def block(self, squares: Squares) -> int:
        """All that can be reached from these squares without crossing a road."""
        open_land, block = self.land & ~self.barriers, mask_of(squares)
        while (wider := block | around(block) & open_land) != block:
            block = wider
        return block

    def houses_in(self, mask: int) -> list[House]:
        return [h for h in self.houses.values() if h.on_map and plot(h.squares) & mask]


@lru_cache(maxsize=128)
def _roadside(shapes: Shapes, empty: int, by_road: int, needs: tuple[Need, ...]) -> Site:
    room = Need("taken", inside(shapes, empty))
    return Site(shapes, room, Need("no_road", touching(shapes, by_road)), *needs)


def _clusters(squares: Sequence[Square]) -> list[Squares]:
    """The squares, in groups that touch."""
    groups: list[Squares] = []
    for square in squares:
        near = [group for group in groups if not set(group).isdisjoint(beside(square))]
        groups = [group for group in groups if group not in near]
        groups.append((*(each for group in near for each in group), square))
    return groups

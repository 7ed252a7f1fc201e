"""The sandbox's table as plain data: it is kept in the browser, and turned into a position."""

from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import asdict, dataclass, field
from typing import Annotated, Literal, Self

from kitchen_core import BadInput
from kitchen_core.chain import Game, Rules, Seat, position
from kitchen_core.chain.bots.novice import Novice
from kitchen_core.chain.rules.cards import ITEMS
from kitchen_core.chain.rules.crew import crew
from kitchen_core.chain.rules.grid import GROWTH, TILE, Square, around, mask_of, rectangle
from kitchen_core.chain.rules.module import hooked
from kitchen_core.chain.rules.modules.districts import APARTMENTS
from kitchen_core.chain.rules.setup import box_for
from kitchen_core.chain.rules.state import Chain, State
from kitchen_core.chain.rules.town import Fixture, House, Restaurant, Town
from kitchen_core.chain.words import WORDS
from kitchen_core.formats import stored
from kitchen_core.formats.stored import Within
from kitchen_core.table import Table

say = WORDS.under("sandbox").say

KIND, VERSION = "chain-sandbox", 2
NUMBERS = (*map(str, range(1, 26)), *APARTMENTS)
LOWEST, MOST = -20, 60

_Along = Annotated[int, Within(ge=-GROWTH * TILE - 1, le=(6 + GROWTH) * TILE)]
_Squares = Annotated[list[tuple[_Along, _Along]], Within(max_length=1000)]
_Count = Annotated[int, Within(ge=0, le=MOST)]


@dataclass
class Home:
    name: str
    #: The garden's included.
    squares: _Squares
    garden: _Squares = field(default_factory=list)
    demand: dict[str, _Count] = field(default_factory=dict)


@dataclass
class Mark:
    """A restaurant or an added map tile by its top left square, or a piece of one square."""

    kind: Literal[
        "restaurant", "coffee_shop", "road", "bridge", "park", "roadwork", "freeway", "tile"
    ]
    x: _Along
    y: _Along
    seat: Annotated[int, Within(ge=0, le=5)] = 0
    turn: Annotated[int, Within(ge=0, le=3)] = 0

    @property
    def squares(self) -> tuple[Square, ...]:
        side = {"restaurant": 2, "tile": TILE}.get(self.kind, 1)
        return rectangle(side, side, self.x, self.y)


@dataclass
class Stall:
    """What Dinnertime needs to know of one chain."""

    price: Annotated[int, Within(ge=LOWEST, le=MOST)]
    stock: dict[str, _Count] = field(default_factory=dict)
    #: Cards at work, and milestones, each by its count.
    staff: dict[str, _Count] = field(default_factory=dict)
    milestones: dict[str, _Count] = field(default_factory=dict)


@dataclass
class Sketch:
    homes: Annotated[list[Home], Within(max_length=30)]
    marks: Annotated[list[Mark], Within(max_length=1500)]
    stalls: list[Stall]
    order: list[int]

    @classmethod
    def example(cls, rules: Rules, players: int, seed: int) -> Self:
        """A real map, with restaurants where the novice would put them and some hungry houses."""
        game = Game(rules, players, seed)
        table, town = Table(game, [Novice] * players), game.state.town
        while len(town.restaurants) < players and game.state.phase == "setup":
            table.move_one()
        orders = [{"burger": 2}, {"pizza": 1, "soda": 1}, {"burger": 1, "beer": 1}]
        homes = [
            Home(house.name, list(house.squares), list(house.garden), dict(orders[index % 3]))
            for index, house in enumerate(town.houses.values())
            if house.on_map
        ]
        roads = sorted(town.roads.squares)
        marks = [Mark("bridge" if s in town.roads.bridges else "road", *s) for s in roads]
        marks += [Mark("park", *s) for park in town.all_of("park") for s in park.squares]
        marks += [Mark("restaurant", r.x, r.y, r.seat, r.turn) for r in town.restaurants]
        stalls = [Stall(rules.price, dict.fromkeys(ITEMS, 4)) for _ in range(players)]
        return cls(homes, marks, stalls, list(range(players)))

    def under(self, rules: Rules, players: int) -> Self:
        """The same table in another game, less what that has no piece, seat or ground for."""
        state = Game(rules, players).state
        box, layout = state.box, state.box.layout
        afar = [name for name, house in state.town.houses.items() if not house.on_map]

        added = [square for mark in self.marks if mark.kind == "tile" for square in mark.squares]
        land = mask_of([*rectangle(layout.columns * TILE, layout.rows * TILE), *added])

        def on_ground(squares: Iterable[Square], verge: bool = False) -> bool:
            return not mask_of(squares) & ~(land | around(land) if verge else land)

        def among(counts: dict[str, int], known: Container[str]) -> dict[str, int]:
            return {name: count for name, count in counts.items() if name in known}

        stalls = [
            Stall(
                s.price,
                among(s.stock, box.goods),
                among(s.staff, box.cards),
                among(s.milestones, box.milestones),
            )
            for s in self.stalls[:players]
        ]
        newcomers = range(len(stalls), players)
        return type(self)(
            [h for h in self.homes if (on_ground(h.squares) if h.squares else h.name in afar)],
            [
                m
                for m in self.marks
                if m.seat < players and on_ground(m.squares, m.kind == "freeway")
            ],
            stalls + [Stall(rules.price) for _ in newcomers],
            [*(seat for seat in self.order if seat < players), *newcomers],
        )

    def home(self, name: str) -> Home:
        """The house of that name. One that is off the map is added when it is first asked for."""
        if all(home.name != name for home in self.homes):
            self.homes.append(Home(name, []))
        return next(home for home in self.homes if home.name == name)

    def state(self, rules: Rules) -> State:
        box = box_for(rules, len(self.stalls))
        seats, layout = [_seat(stall, State(box, Town())) for stall in self.stalls], box.layout
        blank = f"{'.' * layout.columns * TILE} " * layout.rows * TILE
        state = position(*seats, town=blank, **rules.changes()).state
        state.order, town = list(self.order), state.town

        def marked(kind: str) -> list[Square]:
            return [(mark.x, mark.y) for mark in self.marks if mark.kind == kind]

        for corner in marked("tile"):
            town.draw(["." * TILE] * TILE, {}, *corner)
        town.pave(marked("road"), marked("bridge"))
        town.slow_down(marked("roadwork"))
        for mark in self.marks:
            if mark.kind == "restaurant":
                town.add_restaurant(Restaurant(mark.seat, mark.x, mark.y, mark.turn))
            elif mark.kind not in ("road", "bridge", "tile"):
                town.add(
                    Fixture(
                        mark.kind, mark.squares, mark.seat if mark.kind == "coffee_shop" else None
                    )
                )
        for home in self.homes:
            if home.squares:
                number = int(home.name) if home.name.isdigit() else 0
                town.add_house(House(home.name, number, tuple(home.squares), tuple(home.garden)))
        for module in hooked(state.box, "map_laid"):
            module.map_laid(town)
        for home in self.homes:
            town.houses[home.name].demand = [i for i, n in home.demand.items() for _ in range(n)]
        return state

    def to_json(self) -> str:
        return stored.wrap(KIND, VERSION, asdict(self))

    @classmethod
    def from_json(cls, text: str, rules: Rules, players: int) -> Self:
        sketch = stored.parsed(cls, stored.unwrap(text, KIND, VERSION), say("saved"))
        state = Game(rules, players).state
        afar = [name for name, house in state.town.houses.items() if not house.on_map]
        names = [home.name for home in sketch.homes]
        fits = (
            len(sketch.stalls) == players
            and sorted(sketch.order) == list(range(players))
            and len(set(names)) == len(names)
            and all(mark.seat < players for mark in sketch.marks)
            and not any(m.x % TILE or m.y % TILE for m in sketch.marks if m.kind == "tile")
            and all(
                stall.stock.keys() <= state.box.goods.keys()
                and stall.staff.keys() <= state.box.cards.keys()
                and stall.milestones.keys() <= state.box.milestones.keys()
                for stall in sketch.stalls
            )
            and all(
                home.demand.keys() <= set(ITEMS)
                and (
                    home.name in NUMBERS and set(home.garden) < set(home.squares)
                    if home.squares
                    else home.name in afar
                )
                for home in sketch.homes
            )
        )
        if not fits:
            raise BadInput(say("damaged"))
        sketch.state(rules)
        return sketch


def _seat(stall: Stall, state: State) -> Seat:
    """The chain, with the managers that would give it its price."""

    def change(card: str) -> int:
        at_work = [*(+Counter(stall.staff)), card]
        shifts = crew(state, Chain(0, 0, 0, at_work)).count(card) // at_work.count(card)
        return state.box.cards[card].price * shifts

    up, down = change("luxuries_manager"), -change("pricing_manager")
    # A Night Shift doubles each Pricing Manager, so an odd cut takes a Discount Manager.
    odd = (state.base_price - stall.price) % down
    gap = stall.price - state.base_price - odd * change("discount_manager")
    luxuries = max(0, -(-gap // up))
    managers = {"luxuries_manager": luxuries, "pricing_manager": (luxuries * up - gap) // down}
    staff = {**stall.staff, **managers, "discount_manager": odd}
    return Seat(
        at_work=" ".join(card for card, count in staff.items() for _ in range(count)),
        stock=stall.stock,
        milestones=" ".join(name for name, held in stall.milestones.items() if held),
    )

"""The map: where each square lies on the screen, and all that is drawn on it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from collections.abc import Set as AbstractSet

from kitchen_core.chain.rules import bearings
from kitchen_core.chain.rules.campaigns import Campaign
from kitchen_core.chain.rules.grid import SIDES, TILE, Square, beside, bounds, rectangle
from kitchen_core.chain.rules.roads import Route
from kitchen_core.chain.rules.state import State
from kitchen_core.chain.rules.town import Fixture, House, Restaurant, Town
from kitchen_ui.boards.chain import art
from kitchen_ui.boards.chain.art import badge, icon, say
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.palette import COIN, GLOW, INK, SEAT_MARKS, SEATS, WHITE
from kitchen_ui.drawing.scene import Point, Scene

#: The height of the strip under the map for what has no place on it.
_SHELF = 46


class TownMap:
    """One position's map, fitted into an area together with any `extra` squares."""

    def __init__(
        self, scene: Scene, state: State, area: Area, extra: Iterable[Square] = ()
    ) -> None:
        self.scene, self.state, self.area = scene, state, area
        #: True while something else glows, as the one place to tap next.
        self.glow_is_taken = False
        town = state.town
        self._afar = [house for house in town.houses.values() if not house.on_map]
        self._unplaced = [campaign for campaign in state.campaigns if not campaign.squares]
        shelf = _SHELF if self._afar or self._unplaced else 0
        squares = [(x * TILE + d, y * TILE + d) for x, y in town.tiles for d in (0, TILE - 1)]
        squares += [s for each in state.campaigns for s in each.squares]
        squares += [*(s for each in town.fixtures for s in each.squares), *extra]
        left, top, columns, rows = bounds(tuple(squares))
        x, y, w, h = area
        self.size = min((w - 16) / columns, (h - 16 - shelf) / rows, 56)
        self._x = x + (w - columns * self.size) / 2 - left * self.size
        self._y = y + (h - shelf - rows * self.size) / 2 - top * self.size

    def middle(self, square: Square) -> Point:
        return self._x + (square[0] + 0.5) * self.size, self._y + (square[1] + 0.5) * self.size

    def rect(self, squares: Sequence[Square], inset: float = 0) -> Area:
        left, top, columns, rows = bounds(tuple(squares))
        x, y = self._x + left * self.size, self._y + top * self.size
        return Area(x, y, columns * self.size, rows * self.size).inset(inset, inset, inset, inset)

    def house_rect(self, house: House) -> Area:
        if house.on_map:
            return self.rect(house.squares, 1)
        x, y, _, h = self.area
        return Area(x + 8, y + h - _SHELF, 150, _SHELF - 6)

    def draw(
        self,
        routes: Sequence[tuple[int, Route]] = (),
        orders: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        """`orders` are shown on the houses, by name, in place of what they want now."""
        scene, state, town = self.scene, self.state, self.state.town
        scene.box(*self.area, 12, fill=art.SKY)
        self.ground(town)
        first = len(scene.marks)
        for index, (seat, route) in enumerate(routes):
            self.route(
                seat, route, (index - (len(routes) - 1) / 2) * min(5, self.size / len(routes))
            )
        # Every route's pale edge goes under all the routes, so that none hides its neighbour.
        scene.marks[first:] = [*scene.marks[first::2], *scene.marks[first + 1 :: 2]]
        for restaurant in town.restaurants:
            self.restaurant(restaurant)
            scene.purses.setdefault(restaurant.seat, self.rect(restaurant.squares).centre)
        for campaign in state.campaigns:
            self._campaign(campaign)
        for house in town.houses.values():
            self._demand(house, house.demand if orders is None else orders.get(house.name, ()))

    def ground(self, town: Town) -> None:
        """The tiles and what is fixed to them."""
        scene, size = self.scene, self.size
        tiles = [
            (x + y, self.rect(rectangle(TILE, TILE, x * TILE, y * TILE))) for x, y in town.tiles
        ]
        for parity, area in tiles:
            scene.box(*area, fill=art.OTHER_GRASS if parity % 2 else art.GRASS)
        runs = list(_runs(town.roads.squares))
        for run in runs:
            scene.box(*self.rect(run), fill=art.ROAD)
        for run in runs:
            if len(run) > 1:
                ends = [self.middle(run[0]), self.middle(run[-1])]
                scene.line(ends, stroke="#f3ecd9", width=1.2, dashed=True)
        for square in sorted(town.roads.bridges):
            x, y, w, h = self.rect([square])
            scene.box(x - size / 4, y, w + size / 2, h, fill="#b9b2a8")
            for rail in y, y + h:
                scene.line([(x - size / 4, rail), (x + w + size / 4, rail)], width=3)
        for _, area in tiles:
            scene.box(*area, stroke=art.FRAME, width=1.5)
        for square, drink in town.suppliers.items():
            scene.box(*self.rect([square], 1), size / 4, fill=WHITE, stroke=art.FRAME, width=1)
            scene.icon(icon(drink), *self.middle(square), size * 0.8)
        for fixture in town.fixtures:
            self.fixture(fixture)
        for house in town.houses.values():
            self.house(house)

    def fixture(self, fixture: Fixture) -> None:
        scene, size = self.scene, self.size
        for square in fixture.squares:
            area, middle = self.rect([square]), self.middle(square)
            if fixture.kind == "park":
                scene.box(*area, fill=art.PARK)
                scene.icon(icon("tree"), *middle, size * 0.85)
            elif fixture.kind == "new_road":
                scene.box(*area, fill="#f3c98b", hatch="/", stroke="#b3661a", width=1)
            elif fixture.kind == "freeway":
                scene.box(*area, fill="#5d5a57", stroke=COIN, width=1.5)
                scene.icon(icon("rural"), *middle, size * 0.7)
            elif fixture.seat is None:
                scene.icon(icon(fixture.kind), *middle, size * 0.9)
            else:
                scene.box(*self.rect([square], 1), 5, fill=SEATS[fixture.seat], stroke=INK, width=1)
                scene.icon(icon("coffee"), *middle, size * 0.8)
                badge(scene, fixture.seat, area[0] + size, area[1], 7)

    def house(self, house: House) -> None:
        scene = self.scene
        if not house.on_map:
            x, y, w, h = self.house_rect(house)
            scene.box(x, y, w, h, 8, fill=art.GRASS, stroke=art.FRAME, width=1)
            scene.icon(icon(house.kind), x + 20, y + h / 2, 30)
            scene.text(x + 40, y + 10, say(f"afar.{house.name}"), 12, bold=True)
            return
        if house.garden:
            scene.box(*self.rect(house.squares, 1), 6, fill=art.LAWN, stroke="#4f8a3c", width=1.5)
        for square in house.garden:
            scene.icon(icon("flowers"), *self.middle(square), self.size * 0.75)
        x, y, w, h = self.rect([s for s in house.squares if s not in house.garden], 2)
        scene.box(x, y, w, h, 6, fill="#f1e8f4", stroke="#7d5a91", width=1)
        scene.icon(icon(house.kind), x + w / 2, y + h / 2, min(w, h) * 0.86)
        wide = 9 + 7 * len(house.name)
        scene.box(x - 1, y - 1, wide, 16, 5, fill="#5e3f73")
        scene.text(x - 1 + wide / 2, y + 7, house.name, 12, WHITE, bold=True, align="center")

    def _demand(self, house: House, demand: Sequence[str]) -> None:
        """One bubble for each item wanted, along the bottom of the house."""
        scene, wants = self.scene, Counter(demand)
        x, y, w, h = self.house_rect(house)
        if not house.on_map:
            x, w = x + 36, w - 36
        size = max(15, min(24, self.size * 0.62))
        wide = size + 14
        across = max(1, int((w + 12) // wide))
        for index, (item, count) in enumerate(wants.items()):
            row, column = divmod(index, across)
            left = x + w / 2 - min(across, len(wants) - row * across) * wide / 2 + column * wide
            top = y + h - (row + 1) * (size + 2) + 2
            scene.box(left, top, wide - 1, size + 1, size / 2, fill=WHITE, stroke=INK, width=1.2)
            scene.icon(icon(item), left + size / 2 + 2, top + size / 2, size - 3)
            scene.text(left + size + 5, top + size / 2 + 1, count, 12, bold=True, align="center")

    def restaurant(self, restaurant: Restaurant) -> None:
        scene, size, colour = self.scene, self.size, SEATS[restaurant.seat]
        x, y, w, h = self.rect(restaurant.squares, 1.5)
        if restaurant.open:
            scene.box(x, y, w, h, 7, fill=colour, stroke=INK, width=1.5)
            # A striped awning along the side away from the entrance.
            top = y + h * (0.76 if restaurant.entrance[1] == restaurant.y else 0.07)
            for stripe in range(4):
                scene.box(x + w * (0.08 + stripe * 0.24), top, w * 0.12, h * 0.17, 2, fill=WHITE)
        else:
            scene.box(x, y, w, h, 7, fill=WHITE, hatch="/", stroke=colour, width=2, dashed=True)
        for door in self.state.doors(restaurant):
            self._door(door)
        mark, radius = SEAT_MARKS[restaurant.seat], max(8, size * 0.38)
        scene.disc(x + w / 2, y + h / 2, radius, fill=WHITE, stroke=INK, width=1.2)
        scene.text(
            x + w / 2, y + h / 2, mark, max(12, radius * 1.3), colour, bold=True, align="center"
        )

    def _door(self, door: Square) -> None:
        """An entrance, with an arrow to each road beside it."""
        scene, size = self.scene, self.size
        scene.box(*self.rect([door], size * 0.12), 4, fill=COIN, stroke=INK, width=1)
        x, y = self.middle(door)
        for (dx, dy), square in zip(SIDES, beside(door), strict=True):
            if square in self.state.town.roads.squares:
                base, wing = (x + dx * size * 0.3, y + dy * size * 0.3), size * 0.24
                tip = x + dx * size * 0.78, y + dy * size * 0.78
                wings = [(base[0] + dy * d, base[1] + dx * d) for d in (-wing, wing)]
                scene.shape([tip, *wings], fill=COIN, stroke=INK, width=1)

    def _campaign(self, campaign: Campaign) -> None:
        scene, piece = self.scene, campaign.piece
        if campaign.squares:
            x, y, w, h = self.rect(campaign.squares, 1.5)
        else:
            left, top, width, height = self.area
            start = 166 if self._afar else 8
            step = min(62, (width - start) / len(self._unplaced))
            index = [each.piece for each in self._unplaced].index(piece)
            x, y, w, h = left + start + index * step, top + height - _SHELF + 5, step - 6, 30
        scene.box(x, y, w, h, 4, fill=WHITE, stroke=SEATS[campaign.seat], width=3)
        names = [piece.medium, *campaign.items]
        size = min(w, h, 40, max(w, h) / len(names) * 1.25) * 0.8
        for index, name in enumerate(names):
            along = (index + 0.5) / len(names)
            at = (x + w * along, y + h / 2) if w >= h else (x + w / 2, y + h * along)
            if len(campaign.squares) == 1:
                size, at = w * 0.66, (x + w * (0.68 - 0.36 * index), y + h * (0.32 + 0.36 * index))
            flying = piece.flies and not index
            scene.icon(icon(name), *at, size, turn=90 * campaign.turn if flying else 0)
        if self.size >= 20 or len(campaign.squares) != 1:
            wide = 14 + 7 * len(str(piece.number))
            scene.box(x - 4, y - 9, wide, 14, 4, fill=SEATS[campaign.seat], stroke=WHITE, width=1)
            scene.text(x - 1, y - 2, say("piece_number", number=piece.number), 12, WHITE)
            if len(campaign.squares) != 1:
                badge(scene, campaign.seat, x, y + h, 7)
            scene.disc(x + w, y + h, 7.5, fill=INK)
            scene.text(x + w, y + h, campaign.rounds or "∞", 12, WHITE, bold=True, align="center")

    def route(self, seat: int, route: Route, shift: float = 0) -> None:
        points = [(x + shift, y + shift) for x, y in map(self.middle, route.squares)]
        if len(points) > 2:
            # It stops at the walls, to leave numbers and entrances clear.
            for end, inner in (0, 1), (-1, -2):
                (x, y), (to_x, to_y) = points[end], points[inner]
                points[end] = (x + to_x) / 2, (y + to_y) / 2
        self.scene.line(points, stroke=WHITE, width=7)
        self.scene.line(points, stroke=SEATS[seat], width=4)

    def ring(self, house: House) -> None:
        self.outline(self.house_rect(house))

    def outline(self, area: Area) -> None:
        """Draw the eye to something on the map."""
        if self.glow_is_taken:
            self.scene.box(*area.inset(-2, -2, -2, -2), 8, stroke=INK, width=3, dashed=True)
        else:
            self.scene.glow(*area, 6)

    def dots(self, squares: Iterable[Square], faint: bool = False) -> None:
        radius, fill = (max(1.8, self.size / 14), WHITE) if faint else (max(3, self.size / 8), GLOW)
        for square in squares:
            self.scene.disc(*self.middle(square), radius, fill=fill, stroke=INK, width=1)

    def square_spot(self, squares: Sequence[Square]) -> None:
        """Make these squares one spot, which taps the first of them."""
        label = say("square", where=bearings.where(self.state.town, squares))
        self.scene.spot(*self.rect(squares), label, ("square", *squares[0]))

    def house_spots(self) -> None:
        for house in self.state.town.houses.values():
            label = say("look_at", house=house.name)
            self.scene.spot(*self.house_rect(house), label, ("house", house.name))


def description(state: State) -> str:
    """The map for someone who cannot see it."""
    hungry = [house for house in state.town.houses.values() if house.demand]
    wants = " ".join(say("scene_house", house=h.name, goods=Counter(h.demand)) for h in hungry)
    return say("scene", round=state.round, houses=wants or say("no_demand"))


def _runs(roads: AbstractSet[Square]) -> Iterator[list[Square]]:
    """The roads as straight stretches."""
    for x, y in sorted(roads):
        if roads.isdisjoint(beside((x, y))):
            yield [(x, y)]
        for dx, dy in (1, 0), (0, 1):
            if (x - dx, y - dy) not in roads and (x + dx, y + dy) in roads:
                run = [(x, y)]
                while (step := (run[-1][0] + dx, run[-1][1] + dy)) in roads:
                    run.append(step)
                yield run

"""Putting a piece on the map: tap a square, see what it would do there, then confirm."""

from collections.abc import Sequence

from kitchen_core.chain import Place, View
from kitchen_core.chain.rules.grid import TILE, Square, bounds, mask_of, squares_of, tile_of
from kitchen_core.chain.rules.modules.lobbyists import PlaceTile
from kitchen_core.chain.rules.phases.building import PlaceHouse
from kitchen_core.chain.rules.phases.marketing import PlaceCampaign
from kitchen_core.chain.rules.placing import Placing, places_of
from kitchen_core.chain.rules.town import RESTAURANT, Restaurant, Town
from kitchen_ui.boards.chain.art import icon, say
from kitchen_ui.boards.chain.town import TownMap
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.palette import DASHES, INK, SEATS, SOFT_INK, WHITE
from kitchen_ui.drawing.scene import Scene

ARROWS = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}


def coverable(decision: Placing) -> list[Square]:
    """The squares that the piece could cover."""
    return sorted({s for place in places_of(decision.site) for s in decision.squares(place)})


def ways(view: View, decision: Placing, square: Square) -> list[Place]:
    """The ways to cover a square. Legal ones, the likeliest first; or else the nearest miss."""
    site = decision.site
    tries = [
        Place(square[0] - dx, square[1] - dy, turn)
        for turn, shape in enumerate(site.shapes)
        for dx, dy in shape.cells
    ]
    reasons = [*(need.reason for need in site.needs), None]
    progress = {p: reasons.index(site.fault(p.x, p.y, p.turn)) for p in tries}
    legal = [place for place in tries if progress[place] == len(site.needs)]

    def appeal(place: Place) -> int:
        if isinstance(decision, PlaceCampaign):
            return len(decision.reach(view, place))
        return square in site.shapes[place.turn].keys_at(place.x, place.y)

    return sorted(legal, key=appeal, reverse=True) or [max(tries, key=progress.__getitem__)]


def _by_tile(squares: Sequence[Square]) -> list[list[Square]]:
    return [[s for s in squares if tile_of(s) == t] for t in dict.fromkeys(map(tile_of, squares))]


def nudged(decision: Placing, here: Square | None, way: str) -> Square:
    """Where an arrow leads: along the row, or to the next row. So the arrows reach every place."""
    squares = coverable(decision)
    if isinstance(decision, PlaceTile):
        squares = [area[0] for area in _by_tile(squares)]
    if here is None:
        return squares[len(squares) // 2]
    (x, y), (dx, dy) = here, ARROWS[way]
    ahead = [(a, b) for a, b in squares if (b - y) * dy > 0 or (b == y and (a - x) * dx > 0)]
    return min(ahead, key=lambda s: (abs(s[1] - y), abs(s[0] - x)), default=here)


def pad(scene: Scene, narrow: bool, x: float, y: float, w: float) -> float:
    """Arrows that move the piece, for a keyboard, or for a finger that is wider than a square."""
    for (way, (dx, dy)), area in zip(ARROWS.items(), Area(x, y, w, 40).row(4, 90, 6), strict=True):
        scene.box(*area, 9, fill=WHITE, stroke=DASHES, width=1)
        cx, cy = area.centre
        wings = [(cx - 6 * dx + d * dy, cy - 6 * dy + d * dx) for d in (-9, 9)]
        scene.shape([(cx + 8 * dx, cy + 8 * dy), *wings], fill=INK)
        scene.spot(*area, say(f"nudge.{way}"), ("nudge", way), f"Arrow{way.title()}")
    if narrow:
        return y + 48
    return scene.text(
        x + w / 2, y + 54, say("placing_keys"), 12, SOFT_INK, align="center", width=w, lines=2
    )


def offer(town_map: TownMap, decision: Placing) -> None:
    """Mark where the piece may go. Other empty squares can be tapped too, to hear why not."""
    squares, state = coverable(decision), town_map.state
    if isinstance(decision, PlaceTile):
        areas = _by_tile(squares)
        town_map.dots(area[len(area) // 2] for area in areas)
    else:
        areas = [[s] for s in squares_of(mask_of(squares) | state.town.empty)]
        useful = set(squares)
        if isinstance(decision, PlaceCampaign):
            places = [p for p in places_of(decision.site) if decision.reach(state, p)]
            useful = {square for place in places for square in decision.squares(place)}
        town_map.dots(s for s in squares if s in useful)
        town_map.dots((s for s in squares if s not in useful), faint=True)
    for area in areas:
        town_map.square_spot(area)


def ghost(town_map: TownMap, decision: Placing, place: Place) -> None:
    """The piece as it would stand."""
    scene, squares, size = town_map.scene, decision.squares(place), town_map.size
    if decision.site.shapes is RESTAURANT:
        town_map.restaurant(Restaurant(decision.seat, place.x, place.y, place.turn))
    elif isinstance(decision, PlaceHouse):
        town_map.house(decision.built(place))
    elif isinstance(decision, PlaceTile):
        town = Town()
        town.lay(decision.tile, (place.x // TILE, place.y // TILE), place.turn)
        town_map.ground(town)
    else:
        for square in squares:
            scene.box(
                *town_map.rect([square], 1), 4, fill=WHITE, stroke=SEATS[decision.seat], width=2
            )
        for key in set(decision.site.shapes[place.turn].keys_at(place.x, place.y)) - set(squares):
            scene.disc(*town_map.middle(key), size / 5, fill=WHITE, stroke=INK, width=2)
    if isinstance(decision, PlaceCampaign):
        x, y, w, h = town_map.rect(squares)
        piece = decision.campaign.piece
        scene.icon(
            icon(piece.medium),
            x + w / 2,
            y + h / 2,
            size * 0.85,
            turn=90 * place.turn * piece.flies,
        )
        for house in decision.reach(town_map.state, place):
            town_map.ring(house)


def point_at(town_map: TownMap, decision: Placing, place: Place) -> None:
    """Glow on the hinted piece. Every square inside the glow is one that leads to it."""
    squares = decision.squares(place)
    _, _, wide, tall = bounds(squares)
    for part in [squares] if len(squares) == wide * tall else [[each] for each in squares]:
        town_map.scene.glow(*town_map.rect(part), 6)


def consequence(view: View, decision: Placing, place: Place) -> str:
    """What the piece would do from there, in a sentence."""
    if isinstance(decision, PlaceCampaign):
        houses = [house.name for house in decision.reach(view, place)]
        return say("reaches", houses=houses) if houses else say("reaches_nobody")
    if decision.site.shapes is RESTAURANT:
        door, town = RESTAURANT[place.turn].keys_at(place.x, place.y), view.town
        routes = {
            name: town.roads.route(door, house.squares) for name, house in town.houses.items()
        }
        nearest = sorted((route.distance, name) for name, route in routes.items() if route)[:4]
        if nearest:
            gaps = [say("gap", distance=gap, house=name) for gap, name in nearest]
            return say("nearest", gaps=gaps)
    return ""

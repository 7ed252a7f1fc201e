"""Putting a piece on the map: tap a square, see what it would do there, then confirm."""

from kitchen_core.chain import Place, View
from kitchen_core.chain.agenda import Placing, places_of
from kitchen_core.chain.grid import TILE, Square, squares_of, tile_of
from kitchen_core.chain.modules.lobbyists import PlaceTile
from kitchen_core.chain.naming import house_name
from kitchen_core.chain.phases.building import LAWNS, PlaceHouse
from kitchen_core.chain.phases.marketing import PlaceCampaign
from kitchen_core.chain.town import RESTAURANT, House, Restaurant, Town
from kitchen_ui.boards.chain.art import icon, say
from kitchen_ui.boards.chain.town import TownMap
from kitchen_ui.drawing.palette import INK, SEATS, WHITE


def coverable(question: Placing) -> list[Square]:
    """The squares that the piece could cover."""
    return sorted({s for place in places_of(question.site) for s in question.squares(place)})


def ways(view: View, question: Placing, square: Square) -> list[Place]:
    """The ways to cover a square. Legal ones, the likeliest first; or else the nearest miss."""
    site = question.site
    tries = [
        Place(square[0] - dx, square[1] - dy, turn)
        for turn, shape in enumerate(site.shapes)
        for dx, dy in shape.cells
    ]
    reasons = [*(need.reason for need in site.needs), None]
    progress = {p: reasons.index(site.fault(p.x, p.y, p.turn)) for p in tries}
    legal = [place for place in tries if progress[place] == len(site.needs)]

    def appeal(place: Place) -> int:
        if isinstance(question, PlaceCampaign):
            return len(question.reach(view, place))
        return square in site.shapes[place.turn].keys_at(place.x, place.y)

    return sorted(legal, key=appeal, reverse=True) or [max(tries, key=progress.__getitem__)]


def offer(town_map: TownMap, question: Placing) -> None:
    """Mark where the piece may go. Other empty squares can be tapped too, to hear why not."""
    squares = coverable(question)
    if isinstance(question, PlaceTile):
        areas = [
            [s for s in squares if tile_of(s) == t] for t in dict.fromkeys(map(tile_of, squares))
        ]
        town_map.dots(area[len(area) // 2] for area in areas)
    else:
        areas = [[s] for s in sorted({*squares, *squares_of(town_map.state.town.empty)})]
        town_map.dots(squares)
    for area in areas:
        x, y = area[0]
        town_map.scene.spot(*town_map.rect(area), say("square", x=x, y=y), ("square", x, y))


def ghost(town_map: TownMap, question: Placing, place: Place) -> None:
    """The piece as it would stand."""
    scene, squares, size = town_map.scene, question.squares(place), town_map.size
    if question.site.shapes is RESTAURANT:
        town_map.restaurant(Restaurant(question.seat, place.x, place.y, place.turn))
    elif isinstance(question, PlaceHouse):
        garden = tuple((place.x + dx, place.y + dy) for dx, dy in LAWNS[place.turn])
        town_map.house(House(question.house, 0, squares, garden))
    elif isinstance(question, PlaceTile):
        town = Town()
        town.lay(question.tile, (place.x // TILE, place.y // TILE), place.turn)
        town_map.ground(town)
    else:
        for square in squares:
            scene.box(
                *town_map.rect([square], 1), 4, fill=WHITE, stroke=SEATS[question.seat], width=2
            )
        for key in set(question.site.shapes[place.turn].keys_at(place.x, place.y)) - set(squares):
            scene.disc(*town_map.middle(key), size / 5, fill=WHITE, stroke=INK, width=2)
    if isinstance(question, PlaceCampaign):
        x, y, w, h = town_map.rect(squares)
        piece = question.campaign.piece
        scene.icon(
            icon(piece.medium),
            x + w / 2,
            y + h / 2,
            size * 0.85,
            turn=90 * place.turn * piece.flies,
        )
        for house in question.reach(town_map.state, place):
            town_map.ring(house)
    scene.glow(*town_map.rect(squares), 6)


def consequence(view: View, question: Placing, place: Place) -> str:
    """What the piece would do from there, in a sentence."""
    if isinstance(question, PlaceCampaign):
        houses = ", ".join(house_name(house.name) for house in question.reach(view, place))
        return say("reaches", houses=houses) if houses else say("reaches_nobody")
    if question.site.shapes is RESTAURANT:
        door, town = RESTAURANT[place.turn].keys_at(place.x, place.y), view.town
        routes = {
            name: town.roads.route(door, house.squares) for name, house in town.houses.items()
        }
        nearest = sorted((route.distance, name) for name, route in routes.items() if route)[:4]
        if nearest:
            gaps = ", ".join(say("gap", distance=gap, house=name) for gap, name in nearest)
            return say("nearest", gaps=gaps)
    return ""

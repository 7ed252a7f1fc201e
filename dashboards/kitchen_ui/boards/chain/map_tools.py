"""What a tap on the sandbox's map does to the sketch."""

from kitchen_core import BadInput
from kitchen_core.chain.rules.grid import Site, Square, around, bit, mask_of, rectangle, squares_of
from kitchen_core.chain.rules.modules.coffee import shop_site
from kitchen_core.chain.rules.modules.districts import APARTMENTS
from kitchen_core.chain.rules.modules.lobbyists import takes_roadwork, tile_site
from kitchen_core.chain.rules.phases.building import against_garden, garden_site
from kitchen_core.chain.rules.placing import places_of
from kitchen_core.chain.rules.state import State
from kitchen_core.chain.rules.town import RESTAURANT
from kitchen_core.chain.words import WORDS
from kitchen_ui.boards.chain.limits import FROM_MODULES, house_numbers
from kitchen_ui.boards.chain.sketch import Home, Mark, Sketch

say = WORDS.under("sandbox").say

#: The side of each building, in squares.
_SIDES = {"house": 2, "apartment": 3}


def tools(state: State) -> list[str]:
    """Those that belong to a chain end in its seat."""
    extra = [tool for tool, module in FROM_MODULES.items() if module in state.box.names]
    kinds = ["restaurant", *(tool for tool in extra if tool == "coffee_shop")]
    owned = [f"{kind} {chain.seat}" for kind in kinds for chain in state.chains]
    homes = [kind for kind in _SIDES if _numbers(state, kind)]
    shared = [tool for tool in extra if tool not in kinds]
    return ["look", *owned, "road", "bridge", *homes, "garden", *shared, "erase"]


def verge(state: State, tool: str) -> list[Square]:
    """The squares beside the map that this tool may be used on."""
    land = state.town.land
    return squares_of(around(land) & ~land) if tool in ("freeway", "tile", "erase") else []


def _numbers(state: State, kind: str) -> list[str]:
    return [n for n in house_numbers(state.box) if (n in APARTMENTS) == (kind == "apartment")]


def _covering(site: Site, square: Square) -> list[tuple[int, int, int]]:
    """The site's places that cover a square, those with a key on it first."""
    places = [p for p in places_of(site) if square in site.shapes[p.turn].at(p.x, p.y)]
    places.sort(key=lambda p: square not in site.shapes[p.turn].keys_at(p.x, p.y))
    return [(place.x, place.y, place.turn) for place in places]


def move_restaurant(state: State, mark: Mark, square: Square) -> None:
    """Move it onto the square. If it is there already, turn it, and in the end shift it."""
    places = _covering(state.town.roadside(RESTAURANT, lifted=mark.squares), square)
    if square in mark.squares:
        places.sort(key=lambda place: (place <= (mark.x, mark.y, mark.turn), place))
    if not places:
        raise BadInput(say("no_room"))
    mark.x, mark.y, mark.turn = places[0]


def apply(sketch: Sketch, state: State, tool: str, square: Square) -> None:
    kind, _, owner = tool.partition(" ")
    town, seat, here = state.town, int(owner or 0), bit(*square)
    if kind == "erase":
        _erase(sketch, state, square)
    elif kind == "restaurant":
        if not (places := _covering(town.roadside(RESTAURANT), square)):
            raise BadInput(say("no_room"))
        sketch.marks.append(Mark("restaurant", *places[0][:2], seat, places[0][2]))
    elif kind in _SIDES:
        plot = rectangle(_SIDES[kind], _SIDES[kind], *square)
        if not all(bit(*each) & town.empty for each in plot):
            raise BadInput(say("no_room"))
        if not (free := [name for name in _numbers(state, kind) if name not in town.houses]):
            raise BadInput(say("no_number"))
        sketch.homes.append(Home(free[0], list(plot)))
    elif kind == "coffee_shop":
        if fault := shop_site(state, seat, None).fault(*square, 0):
            raise BadInput(WORDS.refusal("coffee_shops", fault))
        sketch.marks.append(Mark("coffee_shop", *square, seat))
    elif kind == "tile":
        if not (places := _covering(tile_site(state), square)):
            raise BadInput(say("needs_edge"))
        sketch.marks.append(Mark("tile", *places[0][:2]))
    elif kind == "freeway":
        if not here & town.outside & town.roads.roadside:
            raise BadInput(say("needs_road_end"))
        sketch.marks.append(Mark("freeway", *square))
    elif kind == "garden":
        _add_garden(sketch, state, square)
    elif kind == "roadwork":
        if not takes_roadwork(town, square):
            raise BadInput(say("needs_road"))
        sketch.marks.append(Mark("roadwork", *square))
    elif here & town.empty:
        sketch.marks.append(Mark(kind, *square, seat))  # type: ignore[arg-type]
    else:
        raise BadInput(say("no_room"))


def _add_garden(sketch: Sketch, state: State, square: Square) -> None:
    problem = say("needs_house")
    for house in state.town.houses_in(around(bit(*square))):
        site = garden_site(state.town, house)
        if refusal := against_garden(state.town, house.name):
            problem = WORDS.refusal(refusal.rule, refusal.reason, **refusal.facts)
        elif places := _covering(site, square):
            home, (x, y, turn) = sketch.home(house.name), places[0]
            home.garden = list(site.shapes[turn].at(x, y))
            home.squares += home.garden
            return
    raise BadInput(problem)


def _erase(sketch: Sketch, state: State, square: Square) -> None:
    """An added tile goes only when it is bare."""
    sketch.marks = [
        mark
        for mark in sketch.marks
        if square not in mark.squares
        or (mark.kind == "tile" and mask_of(mark.squares) & state.town.taken)
    ]
    for home in list(sketch.homes):
        if square in home.garden:
            home.squares, home.garden = [s for s in home.squares if s not in home.garden], []
        elif square in home.squares:
            sketch.homes.remove(home)

"""What a tap on the sandbox's map does to the sketch."""

from kitchen_core import BadInput
from kitchen_core.chain.rules.grid import Site, Square, around, bit, rectangle
from kitchen_core.chain.rules.modules.lobbyists import takes_roadwork
from kitchen_core.chain.rules.phases.building import against_garden, garden_site
from kitchen_core.chain.rules.placing import places_of
from kitchen_core.chain.rules.state import State
from kitchen_core.chain.rules.town import RESTAURANT
from kitchen_core.chain.words import WORDS
from kitchen_ui.boards.chain.sketch import NUMBERS, Home, Mark, Sketch

say = WORDS.under("sandbox").say

#: The tools that only a module brings.
_FROM_MODULES = {"park": "lobbyists", "roadwork": "lobbyists", "freeway": "rural_marketeers"}


def tools(state: State) -> list[str]:
    """Those that belong to a chain end in its seat."""
    kinds = ["restaurant", *(["coffee_shop"] if "coffee" in state.box.names else [])]
    owned = [f"{kind} {chain.seat}" for kind in kinds for chain in state.chains]
    extra = [tool for tool, module in _FROM_MODULES.items() if module in state.box.names]
    return ["look", *owned, "road", "bridge", "house", "garden", *extra, "erase"]


def _covering(site: Site, square: Square) -> list[tuple[int, int, int]]:
    """The site's places that cover a square, those with a key on it first."""
    places = [p for p in places_of(site) if square in site.shapes[p.turn].at(p.x, p.y)]
    places.sort(key=lambda p: square not in site.shapes[p.turn].keys_at(p.x, p.y))
    return [(place.x, place.y, place.turn) for place in places]


def move_restaurant(state: State, mark: Mark, square: Square) -> None:
    """Move it onto the square. If it is there already, turn it."""
    places = _covering(state.town.roadside(RESTAURANT, lifted=mark.squares), square)
    if square in mark.squares:
        places = [place for place in places if place[:2] == (mark.x, mark.y)]
        places.sort(key=lambda place: (place[2] - mark.turn - 1) % 4)
    if not places:
        raise BadInput(say("no_room"))
    mark.x, mark.y, mark.turn = places[0]


def apply(sketch: Sketch, state: State, tool: str, square: Square) -> None:
    kind, _, owner = tool.partition(" ")
    town, seat, here = state.town, int(owner or 0), bit(*square)
    if kind == "erase":
        _erase(sketch, square)
    elif kind == "restaurant":
        if not state.has_spare_restaurant(seat):
            raise BadInput(say("too_many"))
        if not (places := _covering(town.roadside(RESTAURANT), square)):
            raise BadInput(say("no_room"))
        sketch.marks.append(Mark("restaurant", *places[0][:2], seat, places[0][2]))
    elif kind == "house":
        plot = rectangle(2, 2, *square)
        if not all(bit(*each) & town.empty for each in plot):
            raise BadInput(say("no_room"))
        if not (free := [name for name in NUMBERS if name.isdigit() and name not in town.houses]):
            raise BadInput(say("no_number"))
        sketch.homes.append(Home(free[0], list(plot)))
    elif kind == "garden":
        _add_garden(sketch, state, square)
    elif kind == "roadwork":
        if not takes_roadwork(town, square):
            raise BadInput(say("needs_road"))
        sketch.marks.append(Mark("roadwork", *square))
    elif here & (town.outside & around(town.land) if kind == "freeway" else town.empty):
        sketch.marks.append(Mark(kind, *square, seat))  # type: ignore[arg-type]
    else:
        raise BadInput(say("no_room"))


def _add_garden(sketch: Sketch, state: State, square: Square) -> None:
    for house in state.town.houses.values():
        site = garden_site(state.town, house)
        if not against_garden(state.town, house.name) and (places := _covering(site, square)):
            home, (x, y, turn) = sketch.home(house.name), places[0]
            home.garden = list(site.shapes[turn].at(x, y))
            home.squares += home.garden
            return
    raise BadInput(say("needs_house"))


def _erase(sketch: Sketch, square: Square) -> None:
    sketch.marks = [mark for mark in sketch.marks if square not in mark.squares]
    for home in list(sketch.homes):
        if square in home.garden:
            home.squares, home.garden = [s for s in home.squares if s not in home.garden], []
        elif square in home.squares:
            sketch.homes.remove(home)

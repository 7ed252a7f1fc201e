"""What on a sandbox's table could not be on a real one. Each limit is the engine's."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from kitchen_core.chain.rules.box import NEW_HOUSES, Box
from kitchen_core.chain.rules.grid import tile_of
from kitchen_core.chain.rules.modules import coffee, lobbyists, rural_marketeers
from kitchen_core.chain.rules.phases.building import against_garden
from kitchen_core.chain.rules.state import Perks, State
from kitchen_core.chain.rules.town import House, Town
from kitchen_core.chain.words import WORDS
from kitchen_core.game import seat_names
from kitchen_ui.boards.chain.sketch import NUMBERS, Sketch

say = WORDS.under("sandbox.limits").say

#: The pieces that only a module brings.
FROM_MODULES = {
    "coffee_shop": "coffee",
    "park": "lobbyists",
    "roadwork": "lobbyists",
    "tile": "lobbyists",
    "freeway": "rural_marketeers",
}


class Breach(NamedTuple):
    #: The limit, and what breaks it.
    key: tuple[object, ...]
    #: How far it is over the limit.
    by: int
    text: str


def breaches(sketch: Sketch, state: State) -> list[Breach]:
    found = *_of_houses(state), *_of_pieces(sketch, state), *_of_staff(sketch, state)
    return [breach for breach in found if breach.by > 0]


def worsened(before: list[Breach], after: list[Breach]) -> Breach | None:
    """A table that is already over a limit may be changed in any way that is no worse."""
    known = {breach.key: breach.by for breach in before}
    return next((breach for breach in after if breach.by > known.get(breach.key, 0)), None)


def house_numbers(box: Box) -> list[str]:
    """Those of the houses and apartments in this game's box."""
    printed = {name for tile in box.tiles for name in tile.houses}
    return [name for name in NUMBERS if name in printed or name in NEW_HOUSES]


def _of_houses(state: State) -> Iterator[Breach]:
    """A house is known by where it stands, so that it can be given another number."""
    town, numbers = state.town, house_numbers(state.box)
    for house in town.houses.values():
        name, site = house.name, house.squares[:1]
        if house.on_map and name not in numbers:
            yield Breach(("number", site), 1, say("number", house=name))
        if (most := state.demand_limit(house)) is not None:
            text = say("with_garden" if house.garden else "demand", house=name, most=most)
            yield Breach(("demand", site), len(house.demand) - most, text)
    gardened = [house for house in town.houses.values() if house.garden]
    for house in gardened:
        if refusal := against_garden(_with_only(replace(house, garden=())), house.name):
            text = WORDS.refusal(refusal.rule, refusal.reason, **refusal.facts)
            yield Breach(("garden", house.squares[0]), 1, text)
    printed = {name for tile in state.box.tiles if "g" in tile.drawing for name in tile.houses}
    loose = [house for house in gardened if house.name not in {*NEW_HOUSES, *printed}]
    yield Breach(("gardens",), len(loose) - state.gardens, say("gardens", most=state.gardens))


def _with_only(house: House) -> Town:
    town = Town()
    town.add_house(house)
    return town


def _of_pieces(sketch: Sketch, state: State) -> Iterator[Breach]:
    town, box = state.town, state.box
    counts: Counter[str] = Counter(mark.kind for mark in sketch.marks)
    supply = _supply(box)
    for kind, module in FROM_MODULES.items():
        piece = say(f"pieces.{kind}")
        if module not in box.names:
            title = WORDS.say(f"chapters.{module}.title")
            yield Breach((kind,), counts[kind], say("module", piece=piece, module=title))
        elif kind in supply:
            most = supply[kind]
            yield Breach((kind,), counts[kind] - most, say("supply", piece=piece, most=most))
    for seat, name in enumerate(seat_names()[: box.players]):
        for kind, out, most in (
            ("restaurant", town.restaurants_of(seat), state.rules.restaurants),
            ("coffee_shop", coffee.shops_of(state, seat), coffee.SHOPS),
        ):
            text = say("own", name=name, piece=say(f"pieces.{kind}"), most=most)
            yield Breach((kind, seat), len(out) - most, text)
    for tile, shops in Counter(tile_of(s.squares[0]) for s in town.all_of("coffee_shop")).items():
        yield Breach(("coffee_shop", tile), shops - 1, say("one_a_tile"))


def _supply(box: Box) -> dict[str, int]:
    """How many there are of each piece that the chains share. Parks are counted in squares."""
    stock, parks, roads = lobbyists.SUPPLY, lobbyists.PARKS, lobbyists.ROADS
    return {
        "park": sum(stock[name] * len(shapes[0].at(0, 0)) for name, shapes in parks.items())
        + sum(tile.drawing.count("p") for tile in box.tiles),
        "roadwork": sum(stock[n] * len(shapes[0].keys_at(0, 0)) for n, shapes in roads.items()),
        "tile": min(box.players, len(box.tiles) - box.layout.columns * box.layout.rows),
        "freeway": rural_marketeers.FREEWAYS,
    }


def _of_staff(sketch: Sketch, state: State) -> Iterator[Breach]:
    at_work = sum((Counter(stall.staff) for stall in sketch.stalls), Counter[str]())
    # A milestone gives the CFO's bonus too, to any number of chains.
    if any(milestone.perks.get("cfo") for milestone in state.box.milestones.values()):
        del at_work["cfo"]
    for card, count in at_work.items():
        most = state.box.piles[card]
        yield Breach((card,), count - most, say("pile", card=card, count=most))
    for chain, stall in zip(state.chains, sketch.stalls, strict=True):
        owned = replace(chain, at_work=[], perks=Perks())
        for card in Counter(stall.staff).elements():
            if not state.may_own(owned, card):
                text = say("only_one", name=seat_names()[chain.seat], card=card)
                yield Breach((card, chain.seat), 1, text)
            owned.at_work.append(card)

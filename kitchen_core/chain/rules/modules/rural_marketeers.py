"""Rural Marketeers: one huge house off the map, reached by freeway."""

from collections.abc import Iterable

from kitchen_core.chain.rules.agenda import Play
from kitchen_core.chain.rules.campaigns import Campaign, Piece
from kitchen_core.chain.rules.cards import Employee, Milestone, marketeer
from kitchen_core.chain.rules.grid import Need, Site, inside, rectangle, touching, turned
from kitchen_core.chain.rules.knobs import Rules
from kitchen_core.chain.rules.module import Module
from kitchen_core.chain.rules.moves import Place
from kitchen_core.chain.rules.placing import Placing
from kitchen_core.chain.rules.roads import Squares
from kitchen_core.chain.rules.state import Chain
from kitchen_core.chain.rules.town import Fixture, House, Town

RURAL, FREEWAYS = "Rural", 3
FREEWAY = turned(rectangle(3, 1))


def _countryside(town: Town, squares: Squares, turn: int) -> list[House]:
    return [town.houses[RURAL]]


class RuralMarketeers(Module):
    name = "rural_marketeers"
    pieces = tuple(Piece(n, "rural", _countryside, eternal=True) for n in (21, 22, 23, 24))

    def employees(self, players: int) -> Iterable[Employee]:
        return [marketeer("rural_marketeer", 6, ("marketing_trainee",), media=("rural",))]

    def milestones(self, rules: Rules) -> Iterable[Milestone]:
        return [Milestone("rural_marketeer_used", "freeways")]

    def map_laid(self, town: Town) -> None:
        # Its doors are the freeways, and it eats last.
        house = town.houses.get(RURAL) or House(RURAL, 99, (), kind="rural", on_map=False)
        house.squares = tuple(square for way in town.all_of("freeway") for square in way.squares)
        town.add_house(house)

    def launched(self, game: Play, chain: Chain, campaign: Campaign, card: str) -> None:
        town = game.state.town
        first = card == "rural_marketeer" and game.claim(chain, "rural_marketeer_used")
        if first and len(town.all_of("freeway")) < FREEWAYS:
            outside = Need("not_outside", inside(FREEWAY, town.outside))
            by_road = Need("no_road", touching(FREEWAY, town.roads.roadside))
            game.ask(PlaceFreeway(chain.seat, Site(FREEWAY, outside, by_road)))


class PlaceFreeway(Placing):
    kind, rule, optional = "place_freeway", "freeways", True

    def answer(self, game: Play, move: Place) -> None:
        game.state.town.add(Fixture("freeway", self.squares(move)))
        RuralMarketeers().map_laid(game.state.town)
        game.tell("placed", self.rule, self.seat, fixture="freeway")

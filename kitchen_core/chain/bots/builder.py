"""The builder: a novice that knows where to put things. The expert is made from it."""

from collections import Counter
from collections.abc import Mapping

from kitchen_core.bots import Turn
from kitchen_core.chain.bots.market import distance, inflow, multiplier, shares
from kitchen_core.chain.bots.novice import Choice, Novice, asked, because, best_place, door_of
from kitchen_core.chain.rules.grid import Site, around, beside, mask_of, tile_of
from kitchen_core.chain.rules.modules.lobbyists import PARKS, Lobby, lobby_site
from kitchen_core.chain.rules.moves import AddGarden, BuildHouse, OpenRestaurant, Place
from kitchen_core.chain.rules.placing import Placing, places_of
from kitchen_core.chain.rules.roads import Squares
from kitchen_core.chain.rules.state import View

#: Stands for "no road" when distances are compared.
_FAR = 9


class Builder(Novice):
    def _gaps(self, doors: Squares) -> dict[str, int]:
        found = {n: distance(self.view, h, doors) for n, h in self.view.town.houses.items()}
        return {name: _FAR if gap is None else gap for name, gap in found.items()}

    def _restaurant(self, turn: Turn[View]) -> Choice:
        view = self.view
        own = self._gaps(view.entrances(self.me))
        rivals = [self._gaps(view.entrances(c)) for c in view.chains if c is not self.me]

        def worth(place: Place) -> float:
            total = 0.0
            for name, gap in self._gaps(door_of(turn, place)).items():
                gap, rival = min(gap, own[name]), min(each[name] for each in rivals)
                if gap < _FAR:
                    total += 1 / (1 + gap) + 0.3 * (gap <= 2) + 0.15 * max(-2, min(2, rival - gap))
            return total

        place, _ = best_place(turn, worth)
        gaps = self._gaps(door_of(turn, place)).values()
        return because(place, "near_houses", count=sum(gap < _FAR for gap in gaps))

    def on_first_restaurant(self, turn: Turn[View]) -> Choice:
        return self._restaurant(turn)

    def on_place_restaurant(self, turn: Turn[View]) -> Choice:
        return self._restaurant(turn)

    def on_expand(self, turn: Turn[View]) -> Choice | None:
        move = next((move for move in turn.moves if isinstance(move, OpenRestaurant)), None)
        return because(move, "expand") if move else None

    def _trade(self) -> dict[str, float]:
        """The items that it expects to sell each house in a round."""
        flow = inflow(self.view)
        return {n: s * (flow[n].total() + 0.3) for n, s in shares(self.view, self.me.seat).items()}

    def on_build(self, turn: Turn[View]) -> Choice | None:
        trade = self._trade()
        gardens = [move for move in turn.moves if isinstance(move, AddGarden)]
        best = max(gardens, key=lambda move: trade[move.house], default=None)
        if best and trade[best.house] > 0.9:
            return because(best, "garden", house=best.house)
        move = next((move for move in turn.moves if isinstance(move, BuildHouse)), None)
        return because(move, "new_house") if move else None

    def on_place_house(self, turn: Turn[View]) -> Choice:
        view, town, decision = self.view, self.view.town, asked(turn, Placing)
        ranges = [town.roads.in_range(view.entrances(self.me), limit) for limit in (0, 1, 2, _FAR)]
        adverts = [
            around(mask_of(c.squares)) for c in view.campaigns if c.piece.medium == "billboard"
        ]
        adverts += [town.block(c.squares) for c in view.campaigns if c.piece.medium == "mailbox"]

        def worth(place: Place) -> float:
            plot = mask_of(decision.squares(place))
            nearness = sum(bool(plot & area) for area in ranges)
            return nearness * (1 + sum(bool(plot & area) for area in adverts))

        return because(best_place(turn, worth)[0], "house_nearby")

    def _park_gain(self, squares: Squares, trade: Mapping[str, float]) -> float:
        houses = self.view.town.houses_in(around(mask_of(squares)))
        return sum(trade[h.name] for h in houses if multiplier(self.view, h) == 1 + bool(h.garden))

    def _road_gain(self, site: Site, place: Place) -> float:
        """1 for a road that joins its own network to one that it cannot reach."""
        roads = self.view.town.roads
        own = {square for square, _ in roads.distances(self.view.entrances(self.me))}
        ends = [e for e in site.shapes[place.turn].keys_at(place.x, place.y) if e in roads.squares]
        return float(len({end in own for end in ends}) == 2)

    def on_lobby(self, turn: Turn[View]) -> Choice | None:
        trade, gains = self._trade(), {}
        for move in (move for move in turn.moves if isinstance(move, Lobby)):
            site = lobby_site(self.view, self.me, move.fixture)
            gains[move] = max(
                self._park_gain(site.shapes[p.turn].at(p.x, p.y), trade)
                if move.fixture in PARKS
                else self._road_gain(site, p)
                for p in places_of(site)
            )
        best = max(gains, key=gains.__getitem__)
        return because(best, "park" if best.fixture in PARKS else "road") if gains[best] else None

    def on_place_park(self, turn: Turn[View]) -> Choice:
        trade, decision = self._trade(), asked(turn, Placing)
        place, _ = best_place(turn, lambda p: self._park_gain(decision.squares(p), trade))
        return because(place, "park")

    def on_place_road(self, turn: Turn[View]) -> Choice:
        site = asked(turn, Placing).site
        return because(best_place(turn, lambda p: self._road_gain(site, p))[0], "road")

    def on_place_shop(self, turn: Turn[View]) -> Choice:
        visits = [visit for dinner in self.view.dinners[-2:] for visit in dinner.visits]
        traffic = Counter(s for visit in visits if visit.route for s in visit.route.squares[1:-1])
        place, count = best_place(turn, lambda p: max(traffic[s] for s in beside((p.x, p.y))))
        return because(place, "coffee_shop", count=count)

    def on_place_freeway(self, turn: Turn[View]) -> Choice:
        roads, doors = self.view.town.roads, self.view.entrances(self.me)

        def nearness(place: Place) -> float:
            route = roads.route(doors, asked(turn, Placing).squares(place))
            return -(route.distance if route else _FAR)

        return because(best_place(turn, nearness)[0], "freeway")

    def on_place_tile(self, turn: Turn[View]) -> Choice:
        doors = [tile_of(door) for door in self.view.entrances(self.me)]

        def nearness(place: Place) -> float:
            x, y = tile_of((place.x, place.y))
            return -min((abs(x - a) + abs(y - b) for a, b in doors), default=0)

        return because(best_place(turn, nearness)[0], "tile")

"""The novice, and the frame that every bot shares: one method for each kind of decision."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from kitchen_core.bots import Bot, Turn
from kitchen_core.chain.bots.market import distance, plan_stock, reachable
from kitchen_core.chain.rules.campaigns import Piece, reach
from kitchen_core.chain.rules.cards import DRINKS, FOODS
from kitchen_core.chain.rules.moves import (
    DONE,
    Advertise,
    Fill,
    Fire,
    Freeze,
    Hire,
    Launch,
    PayWith,
    Place,
)
from kitchen_core.chain.rules.phases.marketing import PlaceCampaign, campaign_site
from kitchen_core.chain.rules.phases.payday import Payday, draws_salary
from kitchen_core.chain.rules.phases.supplies import Producing
from kitchen_core.chain.rules.placing import Placing, places_of
from kitchen_core.chain.rules.roads import Squares
from kitchen_core.chain.rules.state import Asked, Chain, View
from kitchen_core.chain.rules.town import House
from kitchen_core.chain.words import WORDS
from kitchen_core.game import Move

D = TypeVar("D", bound=Asked)

#: The staff that the novice hires, in order.
_SHOPPING_LIST = (
    *("kitchen_trainee", "marketing_trainee", "kitchen_trainee", "management_trainee"),
    *("waitress", "marketing_trainee", "management_trainee", "kitchen_trainee"),
    *("waitress", "management_trainee", "waitress"),
)


class Choice(NamedTuple):
    move: Move
    #: A key of `reasons` in the words.
    reason: str
    facts: Mapping[str, Any]


def because(move: Move, reason: str, **facts: Any) -> Choice:
    return Choice(move, reason, facts)


def best_place(turn: Turn[View], worth: Callable[[Place], float]) -> tuple[Place, float]:
    places = [move for move in turn.moves if isinstance(move, Place)]
    best = max(places, key=worth)
    return best, worth(best)


def asked(turn: Turn[View], kind: type[D]) -> D:
    """The decision in hand, which the caller knows to be of this kind."""
    assert isinstance(turn.view.decision, kind)
    return turn.view.decision


def door_of(turn: Turn[View], place: Place) -> Squares:
    return asked(turn, Placing).site.shapes[place.turn].keys_at(place.x, place.y)


class Novice(Bot[View]):
    """Puts up billboards, cooks to order and hires Waitresses. It never trains or cuts prices."""

    view: View
    me: Chain
    _choice: Choice | None = None

    def choose(self, turn: Turn[View]) -> Move:
        self.view = turn.view
        self.me = self.view.chains[turn.seat]
        answer = getattr(self, f"on_{asked(turn, Asked).kind}", None)
        self._choice = answer(turn) if answer else None
        if self._choice is None:
            passing = DONE in turn.moves
            self._choice = because(DONE, "pass") if passing else because(turn.moves[0], "any")
        return self._choice.move

    def explain(self, turn: Turn[View], move: Move) -> str:
        if self._choice is None or self._choice.move != move:
            return turn.describe(move)
        return WORDS.say(f"reasons.{self._choice.reason}", **self._choice.facts)

    def staple(self) -> str:
        """The item that it advertises."""
        return FOODS[0]

    def house_values(self) -> Mapping[str, float]:
        """What one more demand is worth to it at each house."""
        return {house.name: 1 for house in reachable(self.view, self.me)}

    def on_first_restaurant(self, turn: Turn[View]) -> Choice:
        houses = self.view.town.houses.values()

        def gaps(place: Place) -> list[int]:
            found = [distance(self.view, house, door_of(turn, place)) for house in houses]
            return [gap for gap in found if gap is not None]

        place, _ = best_place(turn, lambda p: sum(1 / (1 + gap) for gap in gaps(p)))
        return because(place, "near_houses", count=len(gaps(place)))

    def on_reserve(self, turn: Turn[View]) -> Choice:
        return because(turn.moves[0], "short_game")

    def on_restructure(self, turn: Turn[View]) -> Choice:
        return because(Fill(), "all_hands") if Fill() in turn.moves else because(DONE, "team_ready")

    def on_order(self, turn: Turn[View]) -> Choice:
        return because(turn.moves[0], "go_early")

    def on_hire(self, turn: Turn[View]) -> Choice | None:
        owned, wanted = Counter(self.me.cards), list(_SHOPPING_LIST)
        demand = [item for house in reachable(self.view, self.me) for item in house.demand]
        if not set(demand).isdisjoint(DRINKS):
            wanted.insert(2, "errand_boy")
        for card in wanted:
            owned[card] -= 1
            if owned[card] < 0 and self.view.tray[card] > 0 and Hire(card) in turn.moves:
                return because(Hire(card), "shopping_list", card=card)
        return None

    def on_launch(self, turn: Turn[View]) -> Choice | None:
        values = self.house_values()
        launches = [move for move in turn.moves if isinstance(move, Launch)]
        if not launches:
            return None
        worth = {
            m: self._best_reach(m.card, self.view.box.pieces[m.piece], values) for m in launches
        }
        best = max(launches, key=lambda move: (worth[move], move.piece))
        piece = self.view.box.pieces[best.piece]
        facts = {"medium": piece.medium, "number": piece.number}
        return (
            because(best, "best_piece", **facts) if worth[best] > 0 else because(DONE, "no_reach")
        )

    def _best_reach(self, card: str, piece: Piece, values: Mapping[str, float]) -> float:
        town, site = self.view.town, campaign_site(self.view, self.me, card, piece)
        if site is None:
            return _worth(reach(town, piece), values)
        spots = [(site.shapes[p.turn].at(p.x, p.y), p.turn) for p in places_of(site)]
        return max(_worth(reach(town, piece, *spot), values) for spot in spots) if spots else 0

    def on_place_campaign(self, turn: Turn[View]) -> Choice:
        values, decision = self.house_values(), asked(turn, PlaceCampaign)
        place, _ = best_place(turn, lambda p: _worth(decision.reach(self.view, p), values))
        return because(place, "best_reach", count=len(decision.reach(self.view, place)))

    def on_advertise(self, turn: Turn[View]) -> Choice:
        return because(Advertise(self.staple()), "staple", item=self.staple())

    def on_duration(self, turn: Turn[View]) -> Choice:
        return because(turn.moves[-1], "long_campaign")

    def customers(self) -> Sequence[House]:
        """The houses that it cooks for, the most important first."""
        return reachable(self.view, self.me)

    def on_produce(self, turn: Turn[View]) -> Choice:
        houses = [house for house in self.customers() if house.demand]
        job = plan_stock(self.view, self.me, houses, self.staple())[0][0]
        goods = asked(turn, Producing).goods(self.view, job)
        wanted = sum(item in goods for house in houses for item in house.demand)
        return because(job, "in_demand" if wanted else "spare_stock", goods=goods, count=wanted)

    def dispensable(self, cards: Sequence[str]) -> str:
        """Which of these to fire."""
        return cards[-1]

    def on_payday(self, turn: Turn[View]) -> Choice:
        owed = asked(turn, Payday).owed(self.view)
        for move in turn.moves:
            if isinstance(move, PayWith):
                return because(move, "pay_in_kind", item=move.item)
        if DONE in turn.moves:
            return because(DONE, "pay", owed=owed, cash=self.me.cash)
        firings = {m.card: m for m in turn.moves if isinstance(m, Fire)}
        card = self.dispensable([c for c in firings if draws_salary(self.view, self.me, c)])
        return because(firings[card], "cannot_pay", card=card, owed=owed, cash=self.me.cash)

    def on_freeze(self, turn: Turn[View]) -> Choice:
        demand = Counter(item for house in reachable(self.view, self.me) for item in house.demand)
        options = [move for move in turn.moves if isinstance(move, Freeze)]
        best = max(options, key=lambda move: (min(move.count, demand[move.item]), move.count))
        return because(best, "freeze", item=best.item)


def _worth(houses: Iterable[House], values: Mapping[str, float]) -> float:
    return sum(values.get(house.name, 0) for house in houses)

"""The novice, and the frame that every bot shares: one method for each kind of question."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from kitchen_core.bots import Bot, Turn
from kitchen_core.chain.bots.market import distance, plan_stock, reachable
from kitchen_core.chain.rules.agenda import places_of
from kitchen_core.chain.rules.box import WORDS
from kitchen_core.chain.rules.campaigns import Piece, reach
from kitchen_core.chain.rules.game import View
from kitchen_core.chain.rules.labels import named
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
from kitchen_core.chain.rules.phases.marketing import campaign_site
from kitchen_core.chain.rules.phases.payday import draws_salary
from kitchen_core.chain.rules.roads import Squares
from kitchen_core.chain.rules.staff import DRINKS, FOODS
from kitchen_core.chain.rules.state import Chain
from kitchen_core.chain.rules.town import House
from kitchen_core.game import Move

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


def best_place(turn: Turn, worth: Callable[[Place], float]) -> tuple[Place, float]:
    places = [move for move in turn.moves if isinstance(move, Place)]
    best = max(places, key=worth)
    return best, worth(best)


def door_of(turn: Turn, place: Place) -> Squares:
    doors: Squares = turn.view.question.site.shapes[place.turn].keys_at(place.x, place.y)
    return doors


class Novice(Bot):
    """Puts up billboards, cooks to order and hires Waitresses. It never trains or cuts prices."""

    view: View
    me: Chain
    _choice: Choice | None = None

    def choose(self, turn: Turn) -> Move:
        self.view = turn.view
        self.me = self.view.chains[turn.seat]
        answer = getattr(self, f"on_{turn.view.question.kind}", None)
        self._choice = answer(turn) if answer else None
        if self._choice is None:
            passing = DONE in turn.moves
            self._choice = because(DONE, "pass") if passing else because(turn.moves[0], "any")
        return self._choice.move

    def explain(self, turn: Turn, move: Move) -> str:
        if self._choice is None or self._choice.move != move:
            return turn.describe(move)
        return WORDS.say(f"reasons.{self._choice.reason}", **named(self._choice.facts))

    def staple(self) -> str:
        """The item that it advertises."""
        return FOODS[0]

    def house_values(self) -> Mapping[str, float]:
        """What one more demand is worth to it at each house."""
        return {house.name: 1 for house in reachable(self.view, self.me)}

    def on_first_restaurant(self, turn: Turn) -> Choice:
        houses = self.view.town.houses.values()

        def gaps(place: Place) -> list[int]:
            found = [distance(self.view, house, door_of(turn, place)) for house in houses]
            return [gap for gap in found if gap is not None]

        place, _ = best_place(turn, lambda p: sum(1 / (1 + gap) for gap in gaps(p)))
        return because(place, "near_houses", count=len(gaps(place)))

    def on_reserve(self, turn: Turn) -> Choice:
        return because(turn.moves[0], "short_game")

    def on_restructure(self, turn: Turn) -> Choice:
        return because(Fill(), "all_hands") if Fill() in turn.moves else because(DONE, "team_ready")

    def on_order(self, turn: Turn) -> Choice:
        return because(turn.moves[0], "go_early")

    def on_hire(self, turn: Turn) -> Choice | None:
        owned, wanted = Counter(self.me.cards), list(_SHOPPING_LIST)
        demand = [item for house in reachable(self.view, self.me) for item in house.demand]
        if not set(demand).isdisjoint(DRINKS):
            wanted.insert(2, "errand_boy")
        for card in wanted:
            owned[card] -= 1
            if owned[card] < 0 and self.view.tray[card] > 0 and Hire(card) in turn.moves:
                return because(Hire(card), "shopping_list", card=card)
        return None

    def on_launch(self, turn: Turn) -> Choice | None:
        values = self.house_values()
        launches = [move for move in turn.moves if isinstance(move, Launch)]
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

    def on_place_campaign(self, turn: Turn) -> Choice:
        values, question = self.house_values(), turn.view.question
        place, _ = best_place(turn, lambda p: _worth(question.reach(self.view, p), values))
        return because(place, "best_reach", count=len(question.reach(self.view, place)))

    def on_advertise(self, turn: Turn) -> Choice:
        return because(Advertise(self.staple()), "staple", item=self.staple())

    def on_duration(self, turn: Turn) -> Choice:
        return because(turn.moves[-1], "long_campaign")

    def customers(self) -> Sequence[House]:
        """The houses that it cooks for, the most important first."""
        return reachable(self.view, self.me)

    def on_produce(self, turn: Turn) -> Choice:
        houses = [house for house in self.customers() if house.demand]
        job = plan_stock(self.view, self.me, houses, self.staple())[0][0]
        goods = turn.view.question.goods(self.view, job)
        wanted = sum(item in goods for house in houses for item in house.demand)
        return because(job, "in_demand" if wanted else "spare_stock", goods=goods, count=wanted)

    def dispensable(self, cards: Sequence[str]) -> str:
        """Which of these to fire."""
        return cards[-1]

    def on_payday(self, turn: Turn) -> Choice:
        owed = turn.view.question.owed(self.view)
        for move in turn.moves:
            if isinstance(move, PayWith):
                return because(move, "pay_in_kind", item=move.item)
        if DONE in turn.moves:
            return because(DONE, "pay", owed=owed, cash=self.me.cash)
        firings = {m.card: m for m in turn.moves if isinstance(m, Fire)}
        card = self.dispensable([c for c in firings if draws_salary(self.view, self.me, c)])
        return because(firings[card], "cannot_pay", card=card, owed=owed, cash=self.me.cash)

    def on_freeze(self, turn: Turn) -> Choice:
        demand = Counter(item for house in reachable(self.view, self.me) for item in house.demand)
        options = [move for move in turn.moves if isinstance(move, Freeze)]
        best = max(options, key=lambda move: (min(move.count, demand[move.item]), move.count))
        return because(best, "freeze", item=best.item)


def _worth(houses: Iterable[House], values: Mapping[str, float]) -> float:
    return sum(values.get(house.name, 0) for house in houses)

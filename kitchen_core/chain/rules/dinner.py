"""Phase 4. `dinnertime(state)` works it all out and changes nothing."""

from kitchen_core.chain.rules.crew import crew
from kitchen_core.chain.rules.meals import Bid, Dinner, Line, Meal, Visit
from kitchen_core.chain.rules.module import hooked
from kitchen_core.chain.rules.state import Chain, State
from kitchen_core.chain.rules.town import House


def item_price(state: State, chain: Chain) -> int:
    price = state.base_price
    for card in crew(state, chain):
        price += state.box.cards[card].price
    for module in hooked(state.box, "price_change"):
        price += module.price_change(state, chain)
    return price


def boosts(state: State, house: House) -> list[tuple[str, int]]:
    """Why, and how many more times, a house pays the price."""
    found = [("garden", state.rules.garden_multiplier - 1)] if house.garden else []
    return found + [b for module in hooked(state.box, "boost") if (b := module.boost(state, house))]


class Sitting:
    """A Dinnertime being worked out: the stock and prices as they stand, house after house."""

    def __init__(self, state: State) -> None:
        self.state = state
        chains = state.chains
        self.stock = [dict(chain.stock) for chain in chains]
        self.prices = [item_price(state, chain) for chain in chains]
        self.waitresses = [crew(state, chain).count("waitress") for chain in chains]
        self.entrances = [state.entrances(chain) for chain in chains]

    def sell(self, visit: Visit, seat: int, item: str, count: int) -> None:
        state, price = self.state, self.prices[seat]
        self.stock[seat][item] -= count
        visit.lines.append(Line(seat, "sale", count, price, item))
        for why, times in boosts(state, state.town.houses[visit.house]):
            visit.lines.append(Line(seat, why, count, price * times, item))
        if item in state.chains[seat].perks.premium:
            visit.lines.append(Line(seat, "premium", count, state.rules.marketed_bonus, item))

    def serve(self, house: House) -> Visit:
        box, demand = self.state.box, house.demand
        menu = [Meal("order", {item: demand.count(item) for item in demand})]
        for module in hooked(box, "menu"):
            menu = module.menu(house, menu)
        bids = [self._bid(seat, house, menu) for seat in self.state.order]
        visit = Visit(house.name, tuple(demand), tuple(house.marketed_by), menu, bids)
        able = [bid for bid in bids if bid.route and bid.meal]
        if able:
            best, visit.decided_by = self._contest(able, menu)
            assert best.meal
            visit.winner, visit.meal, visit.route = best.seat, best.meal, best.route
            for item, count in best.meal.items.items():
                self.sell(visit, best.seat, item, count)
            for module in hooked(box, "after_meal"):
                module.after_meal(self, visit)
        return visit

    def _bid(self, seat: int, house: House, menu: list[Meal]) -> Bid:
        state, stock = self.state, self.stock[seat]
        route = state.town.roads.route(self.entrances[seat], house.squares)
        cut = state.chains[seat].perks.distance_cut
        bid = Bid(seat, self.prices[seat], route, cut, self.waitresses[seat])
        if route:
            bid.total = bid.price + (route.distance - cut) * state.rules.distance_cost
            bid.verdict = "no_stock"
        for meal in menu if stock else ():
            if meal.is_in(stock):
                bid.meal = meal
                break
        return bid

    def _contest(self, able: list[Bid], menu: list[Meal]) -> tuple[Bid, str]:
        """The winner, and what settled it. Each loser is told the first thing that it lost on."""
        state = self.state

        def standing(bid: Bid) -> dict[str, int]:
            assert bid.meal and bid.total is not None
            chain = state.chains[bid.seat]
            return {
                "meal": menu.index(bid.meal),
                "price": bid.total,
                **{m.name: -m.precedence(state, chain) for m in hooked(state.box, "precedence")},
                "waitresses": -bid.waitresses,
                "turn_order": state.order.index(bid.seat),
            }

        standings = {bid.seat: standing(bid) for bid in able}
        best, *losers = sorted(able, key=lambda bid: [*standings[bid.seat].values()])
        best.verdict, ahead = "won", standings[best.seat]
        for bid in losers:
            bid.verdict = next(why for why in ahead if standings[bid.seat][why] != ahead[why])
        return best, losers[0].verdict if losers else "only"


def dinnertime(state: State, price_after_break: int | None = None) -> Dinner:
    """Who would sell what if Dinnertime came now.

    `price_after_break` is the base price that the hidden reserve cards would bring.
    """
    rules, sitting = state.rules, Sitting(state)
    visits, income = [], [0] * len(state.chains)
    for house in state.town.houses.values():
        if house.demand:
            visit = sitting.serve(house)
            visits.append(visit)
            for line in visit.lines:
                income[line.seat] += line.amount
            if price_after_break is not None and visit.lines and sum(income) >= state.bank:
                change, price_after_break = price_after_break - state.base_price, None
                sitting.prices = [price + change for price in sitting.prices]
    tips, bonuses = [], []
    for seat in state.order:
        chain = state.chains[seat]
        if sitting.waitresses[seat]:
            tip = Line(seat, "tips", sitting.waitresses[seat], rules.tip + chain.perks.extra_tip)
            tips.append(tip)
            income[seat] += tip.amount
        if income[seat] and (chain.perks.cfo or "cfo" in chain.at_work):
            rounded_up = -(-income[seat] * rules.cfo_percent // 100)
            bonuses.append(Line(seat, "cfo", 1, rounded_up))
            income[seat] += rounded_up
    return Dinner(state.round, visits, tips + bonuses, income, sitting.stock)

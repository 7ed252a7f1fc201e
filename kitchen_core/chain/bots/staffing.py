"""Whom the expert wants, and how to get there from the cards that it has."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from kitchen_core.chain.bots.market import inflow, reachable, shares
from kitchen_core.chain.rules.cards import DRINKS, FOODS
from kitchen_core.chain.rules.meals import Visit
from kitchen_core.chain.rules.phases.supplies import batch, hauls
from kitchen_core.chain.rules.state import Chain, State


class Wish(NamedTuple):
    card: str
    #: A key of `wishes` in the words.
    why: str


class Step(NamedTuple):
    wish: Wish
    #: The card in hand that is, or will be trained into, the one wished for.
    holder: str | None


def match(state: State, chain: Chain, wishes: Sequence[Wish]) -> list[Step]:
    """Pair each wish that can still be met with the nearest card that the chain has."""
    box, free = state.box, chain.at_work + chain.beach
    met = []
    for wish in wishes:
        met.append(wish.card in free)
        if met[-1]:
            free.remove(wish.card)
    steps: list[Step] = []
    for wish, done in zip(wishes, met, strict=True):
        again = box.cards[wish.card].group and any(s.wish.card == wish.card for s in steps)
        if done:
            steps.append(Step(wish, wish.card))
        elif state.tray[wish.card] > 0 and state.may_own(chain, wish.card) and not again:
            pupils = [card for card in free if wish.card in box.careers[card]]
            pupil = min(pupils, key=lambda card: len(box.careers[card][wish.card]), default=None)
            if pupil:
                free.remove(pupil)
            steps.append(Step(wish, pupil))
    return steps


def first_job(state: State, card: str) -> str:
    """The entry-level card that leads to this one."""
    box = state.box
    return next(entry for entry in box.entry_level if entry == card or card in box.careers[entry])


class Needs:
    """What the market asks of one chain."""

    def __init__(self, state: State, chain: Chain, staple: str) -> None:
        self.state, self.chain, self.staple = state, chain, staple
        self.houses = reachable(state, chain)
        self.shares = shares(state, chain.seat)
        self.flow = inflow(state)
        #: The items that it could hope to sell in a round.
        self.sales: Counter[str] = Counter()
        for house in self.houses:
            wanted = Counter(house.demand) | self.flow[house.name]
            for item, count in wanted.items() if self.shares[house.name] > 0.2 else ():
                self.sales[item] += count
        visits: list[Visit] = state.dinners[-1].visits if state.dinners else []
        self.verdicts = Counter(b.verdict for v in visits for b in v.bids if b.seat == chain.seat)
        self.unopposed = sum(v.winner == chain.seat and v.decided_by == "only" for v in visits)
        self.income = state.dinners[-1].income[chain.seat] if state.dinners else 0

    def owned(self, *cards: str) -> int:
        return sum(card in cards for card in self.chain.cards)

    def kitchen(self) -> Iterator[Wish]:
        if "noodle_cook" in self.state.tray and self.sales.total() > 3:
            # One card feeds any order, for as long as no rival cooks the real thing.
            big = self.owned("noodle_chef") or self.sales.total() > 9
            yield Wish("noodle_chef" if big else "noodle_cook", "noodle_cook")
        for food in sorted(FOODS, key=lambda food: food != self.staple):
            cook, chef = f"{food}_cook", f"{food}_chef"
            short = max(self.sales[food], 2 * (food == self.staple))
            chef_free = self.state.tray[chef] > 0 or self.owned(chef)
            if self.owned(chef) or (short > 4 and chef_free):
                yield Wish(chef, "food")
                short -= self.state.box.cards[chef].amount
            for _ in range(min(3, -(-short // self.state.box.cards[cook].amount))):
                yield Wish(cook if short > 1 else "kitchen_trainee", "food")

    def bar(self) -> Iterator[Wish]:
        wanted = [self.sales[drink] for drink in DRINKS]
        short = sum(wanted)
        for card in ("truck_driver", "cart_operator") if short > 2 else ():
            each = batch(self.state, self.chain, card)
            loads = hauls(self.state, self.chain, card)
            useful = [sum(min(n * each, w) for n, w in zip(h, wanted, strict=True)) for h in loads]
            if max(useful, default=0) > (5 if card == "truck_driver" else 2):
                yield Wish(card, "drinks")
                short -= max(useful)
                break
        errands = -(-short // batch(self.state, self.chain, "errand_boy"))
        yield from [Wish("errand_boy", "drinks")] * min(3, errands)

    def room_for_demand(self) -> float:
        """How much more demand the houses that it can win would take."""
        return sum(
            self.shares[house.name] * max(0, (self.state.demand_limit(house) or 4) - total)
            for house in self.houses
            for total in [self.flow[house.name].total()]
        )

    def marketing(self, worth: Callable[[str], float]) -> Iterator[Wish]:
        """The marketeer whose best campaign is worth most, for the training that it still needs."""
        state, chain = self.state, self.chain
        box, free = state.box, chain.at_work + chain.beach

        def steps(card: str) -> int:
            paths = [box.careers[own].get(card) for own in free if own != card]
            from_scratch = 1 + len(box.careers[first_job(state, card)].get(card, ()))
            return 0 if card in free else min([from_scratch, *(len(p) for p in paths if p)])

        options = [
            card.id
            for card in box.cards.values()
            if card.media
            and (card.id in free or (state.tray[card.id] and state.may_own(chain, card.id)))
            and steps(card.id) <= (1 if state.round < 3 else 2 + (self.income >= 25))
        ]
        best = max(options, key=lambda card: worth(card) * 0.65 ** steps(card), default=None)
        if best and worth(best) >= 0.3 and self.sales.total() <= 16:
            yield Wish(best, "demand")

    def pricing(self) -> Iterator[Wish]:
        cutters = self.owned("pricing_manager") + (self.verdicts["price"] > 0)
        if self.owned("discount_manager") or cutters > 2:
            yield Wish("discount_manager", "price")
        yield from [Wish("pricing_manager", "price")] * min(3, cutters)
        if self.verdicts["waitresses"] or self.verdicts["turn_order"]:
            yield Wish("waitress", "ties")
        if self.owned("luxuries_manager") or self.unopposed >= 2:
            yield Wish("luxuries_manager", "luxury")

    def specialists(self) -> Iterator[Wish]:
        """The modules' employees, each when the market suits it. One that it has is kept."""
        state, served = self.state, self.verdicts["won"]
        gardens = sum(len(house.demand) for house in self.houses if house.garden)
        unpaid = [state.box.cards[card] for card in self.chain.last_team]
        doubled = sum(not card.salaried and card.slots is None for card in unpaid)
        spare = state.dinners and sum(state.dinners[-1].leftovers[self.chain.seat].values())
        traffic = sum(self.verdicts.values())
        suits = {
            "kimchi_master": traffic >= 2,
            "fry_chef": served >= 2,
            "night_shift_manager": doubled >= 3,
            "sushi_cook": gardens >= 1,
            "lobbyist": served >= 1,
            "barista": traffic >= 2,
            "mass_marketeer": spare and self.chain.busy and self.room_for_demand() > 1,
            "b_movie_star": traffic > served >= 1,
        }
        for card, suited in suits.items():
            if card in state.tray and (self.owned(card) or (suited and self.income >= 10)):
                yield Wish(card, card)

    def gardens(self) -> Iterator[Wish]:
        if self.state.new_houses and (self.chain.busy or self.state.round > 4):
            yield Wish("business_developer", "gardens")

    def expansion(self) -> Iterator[Wish]:
        distant = sum(share < 0.5 for share in self.shares.values())
        if self.owned("local_manager") or (self.income >= 40 and distant >= 3):
            yield Wish("local_manager", "restaurants")

    def managers(self, workers: int) -> list[Wish]:
        """Enough managers to give this many a slot."""
        box, chain = self.state.box, self.chain
        top = (chain.perks.ceo_slots or self.state.ceo_slots) - self.owned("night_shift_manager")

        def slots(card: str) -> int:
            return box.cards[card].slots or 0

        team = sorted((c for c in chain.cards if slots(c) > 2), key=slots, reverse=True)[:top]
        while (short := workers - top + len(team) - sum(map(slots, team))) > 0:
            if len(team) < top:
                team.append("management_trainee")
                continue
            team.sort(key=slots, reverse=True)
            bigger = [card for card in box.trains_into[team[-1]] if slots(card)] if team else []
            # The last slot or two are not worth a salary.
            if not bigger or short < 3:
                break
            team[-1] = bigger[0]
        return [Wish(card, "slots") for card in team]

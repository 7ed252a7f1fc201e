"""The expert. It plans its staff from the market, and tries teams out on a likely Dinnertime."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from typing import ClassVar

from kitchen_core.bots import Turn
from kitchen_core.chain.bots.builder import Builder
from kitchen_core.chain.bots.market import (
    imagine,
    inflow,
    multiplier,
    reachable,
    shares,
    stocked,
    with_rivals_ready,
)
from kitchen_core.chain.bots.novice import Choice, asked, because
from kitchen_core.chain.bots.staffing import Needs, Step, Wish, first_job, match
from kitchen_core.chain.rules.cards import FOODS, ITEMS
from kitchen_core.chain.rules.crew import crew
from kitchen_core.chain.rules.dinner import dinnertime
from kitchen_core.chain.rules.labels import card_text
from kitchen_core.chain.rules.moves import DONE, Assign, Fire, Hire, Train, Unassign
from kitchen_core.chain.rules.phases.payday import Payday, draws_salary, wage_bill
from kitchen_core.chain.rules.phases.restructuring import misfit
from kitchen_core.chain.rules.state import State, View
from kitchen_core.chain.rules.town import House
from kitchen_core.chain.words import WORDS

#: What a round's work is worth, in dollars, for cards that earn nothing at once.
_LATER = {"hires": 7, "trains": 10, "media": 14, "builds": 14, "opens": 8, "amount": 1}
_SPECIALISTS = {"kimchi_master": 15, "lobbyist": 12, "mass_marketeer": 12, "b_movie_star": 2}
_HELD_BACK = 9


class Expert(Builder):
    """Hires, trains, markets, competes on price and uses the modules in play."""

    #: Its first hires.
    opening: ClassVar[tuple[str, ...]] = ("recruiting_girl", "errand_boy", "trainer")
    #: Cards that it wants as soon as its first business is running.
    favourites: ClassVar[tuple[str, ...]] = ()
    #: Cards that it never wants.
    shuns: ClassVar[tuple[str, ...]] = ()

    _team: tuple[int, list[str]] | None = None
    _values: tuple[State, dict[str, float]] | None = None
    _campaigns: tuple[tuple[int, str, int], dict[str, float]] | None = None

    def staple(self) -> str:
        view, me = self.view, self.me
        # With the new milestones no food earns a premium, and the first sale of a drink does pay.
        if "beer_sold" in view.box.milestones:
            return "beer" if "beer_sold" in view.open_milestones else "lemonade"

        def appeal(food: str) -> tuple[int, ...]:
            own = sum(
                view.box.cards[c].amount for c in me.cards if view.box.cards[c].makes == (food,)
            )
            campaigns = [1 if c.seat == me.seat else -1 for c in view.campaigns if food in c.items]
            prize = food in me.perks.premium, f"{food}_marketed" in view.open_milestones
            return *prize, own, sum(campaigns)

        return max(FOODS[::-1], key=appeal)

    def house_values(self) -> Mapping[str, float]:
        view = self.view
        if self._values and self._values[0] is view:
            return self._values[1]
        flow, values = inflow(view), {}
        for name, share in shares(view, self.me.seat).items():
            house = view.town.houses[name]
            full = flow[name].total() >= (view.demand_limit(house) or 4)
            values[name] = share * multiplier(view, house) * (0.1 if full else 1)
            if not house.squares and "rural_marketeer_used" in view.open_milestones:
                values[name] = 1
            values[name] *= 1 if house.kind == "house" else 2
        self._values = view, values
        return values

    def customers(self) -> Sequence[House]:
        view, seat = self.view, self.me.seat
        boundless = replace(self.me, stock=dict.fromkeys(ITEMS, 99) | self._sides())
        visits = dinnertime(imagine(with_rivals_ready(view, seat), boundless)).visits
        takings = {visit.house: visit.income(seat) / len(visit.demand) for visit in visits}
        return sorted(reachable(view, self.me), key=lambda house: -takings.get(house.name, 0))

    def _sides(self) -> dict[str, int]:
        return {item: count for item, count in self.me.stock.items() if item not in ITEMS}

    def _campaign_worth(self, card: str) -> float:
        """The worth of the best campaign that this marketeer could launch now."""
        view = self.view
        moment = view.round, view.phase, len(view.campaigns)
        if self._campaigns is None or self._campaigns[0] != moment:
            self._campaigns = moment, {}
        known = self._campaigns[1]
        if card not in known:
            # Its newest kind of campaign, in the biggest and the smallest piece, tells enough.
            pieces = view.free_pieces(view.box.cards[card].media[-1:])
            values = self.house_values()
            worths = (
                self._best_reach(card, piece, values) for piece in pieces[:1] + pieces[1:][-1:]
            )
            known[card] = max(worths, default=0)
            if card == "gourmet_critic" and pieces and "business_developer" in self.me.cards:
                # It will also reach the gardens that are about to be built.
                known[card] += view.rules.garden_multiplier
        return known[card]

    # Staff.

    def wishes(self) -> list[Wish]:
        """The staff that it wants, the most urgent first."""
        needs = Needs(self.view, self.me, self.staple())
        # An early Errand Boy denies a rival the drinks trade, but only with his milestone.
        fetches = "errand_boy_played" in self.view.box.milestones or needs.staple not in FOODS
        wishes = [Wish(card, "opening") for card in self.opening if fetches or card != "errand_boy"]
        marketing = list(needs.marketing(self._campaign_worth))
        if not self.me.busy:
            wishes[1:1] = marketing
        if "hired_three" in self.view.open_milestones:
            wishes.insert(1, Wish("recruiting_girl", "hire_three"))
        wishes += needs.kitchen()
        wishes += [*needs.bar(), *(Wish(card, "favourite") for card in self.favourites)]
        wishes += [*(marketing if self.me.busy else ()), *needs.gardens(), *needs.pricing()]
        wishes += [*needs.specialists(), *needs.expansion()]
        if needs.income >= 20 or self.view.round > 5:
            wishes.append(Wish("trainer", "training"))
        stuck = self.view.round > 10 and needs.income < 30
        wishes += [Wish("waitress", "tips")] * (5 if stuck else 2)
        wishes = [w for w in wishes if w.card not in self.shuns and w.card in self.view.tray]
        cards, steps = self.view.box.cards, match(self.view, self.me, wishes)
        workers = sum(
            cards[step.holder].slots is None for step in steps if step.holder == step.wish.card
        )
        return [*needs.managers(workers), *wishes]

    def plan(self) -> list[Step]:
        return match(self.view, self.me, self.wishes())

    def _wish_facts(self, wish: Wish) -> dict[str, str]:
        return {"into": wish.card, "why": WORDS.say(f"wishes.{wish.why}")}

    def on_hire(self, turn: Turn[View]) -> Choice | None:
        steps = self.plan()
        waiting = sum(step.holder not in (None, step.wish.card) for step in steps)
        teaching = sum(self.view.box.cards[card].trains for card in self.me.cards)
        for wish, holder in steps:
            card = first_job(self.view, wish.card)
            queue_is_long = card != wish.card and waiting > teaching + 1
            ready = holder is None and self.view.tray[card] > 0 and not queue_is_long
            if ready and Hire(card) in turn.moves and self._affordable(None, card):
                reason = "hire" if card == wish.card else "hire_to_train"
                return because(Hire(card), reason, card=card, **self._wish_facts(wish))
        return None

    def _affordable(self, old: str | None, new: str) -> bool:
        view, me = self.view, self.me
        if view.rules.intro or me.perks.never_fires or not view.box.cards[new].salaried:
            return True
        beach = [*me.beach, new]
        if old in beach:
            beach.remove(old)
        rebate = view.rules.training_rebate if old and "trained" in view.open_milestones else 0
        bill = wage_bill(view, replace(me, beach=beach)) - rebate * ("trained" not in me.milestones)
        if bill <= me.cash:
            return True
        return bill <= me.cash + self._income(with_rivals_ready(view, me.seat), me.at_work)

    def on_train(self, turn: Turn[View]) -> Choice | None:
        careers = self.view.box.careers
        for wish, card in self.plan():
            for into in reversed(careers[card].get(wish.card, ())) if card else ():
                for move in Train(card or "", into), Train(card or "", into, at_work=True):
                    if move in turn.moves and self._affordable(card, into):
                        return because(move, "train", card=card, **self._wish_facts(wish))
        return None

    def dispensable(self, cards: Sequence[str]) -> str:
        holders = [step.holder for step in self.plan()]
        return max(cards, key=lambda c: holders.index(c) if c in holders else len(holders))

    def on_payday(self, turn: Turn[View]) -> Choice:
        needed = {*self.me.last_team, *(step.holder for step in self.plan())}
        for card in self.me.beach if asked(turn, Payday).owed(self.view) else ():
            if card not in needed and draws_salary(self.view, self.me, card):
                return because(Fire(card), "not_needed", card=card)
        return super().on_payday(turn)

    def on_reserve(self, turn: Turn[View]) -> Choice:
        return because(turn.moves[-1], "long_game")

    # The company chart.

    def _income(self, ready: State, team: Sequence[str]) -> int:
        return dinnertime(imagine(ready, stocked(ready, self.me, team))).income[self.me.seat]

    def _pupils(self, steps: Iterable[Step]) -> Counter[str]:
        """The cards that should stay on the beach to be trained."""
        box = self.view.box
        waiting = [
            card
            for wish, card in steps
            if card
            and card != wish.card
            and self._affordable(card, box.careers[card][wish.card][0])
        ]
        return Counter(waiting[: sum(box.cards[card].trains for card in self.me.beach)])

    def _pick_team(self) -> list[str]:
        """Start with everyone, and send home whoever adds least until the rest fit and all help."""
        view, me, cards = self.view, self.me, self.view.box.cards
        ready, steps = with_rivals_ready(view, me.seat), self.plan()
        pupils = self._pupils(steps)
        unfinished = any(step.holder != step.wish.card for step in steps)
        incomes: dict[tuple[str, ...], int] = {}

        @cache
        def later(card: str) -> float:
            jobs = [job for job in _LATER if getattr(cards[card], job)]
            if jobs and jobs[0] in ("hires", "trains") and not unfinished:
                return 0
            if jobs == ["media"]:
                return _LATER["media"] * min(1.5, self._campaign_worth(card))
            return _LATER[jobs[0]] if jobs else _SPECIALISTS.get(card, 0)

        def worth(team: list[str]) -> float:
            working = crew(view, replace(me, at_work=team))
            earners = tuple(
                sorted(c for c in team if cards[c].amount or not later(c) or cards[c].opens)
            )
            if earners not in incomes:
                incomes[earners] = self._income(ready, earners)
            held = sum(max(0, n - me.beach.count(c) + team.count(c)) for c, n in pupils.items())
            return incomes[earners] + sum(map(later, working)) - _HELD_BACK * held

        def without(team: list[str], card: str) -> list[str]:
            index = team.index(card)
            return team[:index] + team[index + 1 :]

        managers = [card for card in (Counter(me.beach) - pupils).elements() if cards[card].slots]
        managers.sort(key=lambda card: -(cards[card].slots or 0))
        workers = [card for card in me.beach if not cards[card].slots]
        while True:
            room = me.slots - sum(cards[card].slots == 0 for card in workers)
            together = worth(workers)
            adds = {
                card: together - worth(without(workers, card)) for card in dict.fromkeys(workers)
            }
            least = min(adds, key=adds.__getitem__, default=None)
            if least is None or not (
                adds[least] < 0 or misfit(view.box, managers[:room] + workers, me.slots)
            ):
                return managers[:room] + workers
            workers = without(workers, least)

    def on_restructure(self, turn: Turn[View]) -> Choice:
        if self._team is None or self._team[0] != self.view.round:
            self._team = self.view.round, self._pick_team()
        team, draft = self._team[1], Counter(self.view.draft)
        for card in Counter(team) - draft:
            if Assign(card) in turn.moves:
                return self._why_assign(card)
        for card in draft - Counter(team):
            if Unassign(card) in turn.moves:
                return because(Unassign(card), "stay_home", card=card)
        return because(DONE, "team_ready")

    def _why_assign(self, card: str) -> Choice:
        employee = self.view.box.cards[card]
        if employee.slots:
            return because(Assign(card), "manager", card=card, slots=employee.slots)
        return because(Assign(card), "worker", card=card, does=card_text(employee, self.view.rules))

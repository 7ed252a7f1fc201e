"""What a bot can work out about the market. It asks the engine about positions that it imagines."""

from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace

from kitchen_core.chain.rules.campaigns import reach
from kitchen_core.chain.rules.crew import crew
from kitchen_core.chain.rules.dinner import boosts, item_price
from kitchen_core.chain.rules.moves import Fetch, Make
from kitchen_core.chain.rules.phases.marketing import counters
from kitchen_core.chain.rules.phases.restructuring import filled
from kitchen_core.chain.rules.phases.supplies import batch, goods_fetched, hauls
from kitchen_core.chain.rules.roads import Squares
from kitchen_core.chain.rules.state import Chain, State
from kitchen_core.chain.rules.town import House

Job = Make | Fetch


def imagine(state: State, *chains: Chain) -> State:
    """The position with these chains changed. It shares the rest, so it is only to be read."""
    changed = {chain.seat: chain for chain in chains}
    other = copy(state)
    other.chains = [changed.get(chain.seat, chain) for chain in state.chains]
    return other


def distance(state: State, house: House, doors: Squares) -> int | None:
    # Asked from the house's end, so that one search serves every door that is tried.
    route = state.town.roads.route(house.squares, doors)
    return route.distance if route else None


def reachable(state: State, chain: Chain) -> list[House]:
    doors, roads = state.entrances(chain), state.town.roads
    return [house for house in state.town.houses.values() if roads.route(doors, house.squares)]


def hopeless(house: House) -> bool:
    """True for an order that has piled up past what a kitchen could catch up with."""
    return len(house.demand) > 10


def multiplier(state: State, house: House) -> int:
    return 1 + sum(times for _, times in boosts(state, house))


def inflow(state: State) -> dict[str, Counter[str]]:
    """The demand that each house is offered every round, by item."""
    flow: dict[str, Counter[str]] = {name: Counter() for name in state.town.houses}
    for campaign in state.campaigns:
        for house in reach(state.town, campaign.piece, campaign.squares, campaign.turn):
            for item in campaign.items:
                flow[house.name][item] += counters(state, campaign, house)
    return flow


def shares(state: State, seat: int) -> dict[str, float]:
    """A rough chance of winning each house, from how it stands on price plus distance."""
    totals: dict[str, dict[int, int]] = {name: {} for name in state.town.houses}
    for chain in (state.chains[each] for each in state.order):
        usual = replace(chain, at_work=chain.at_work or list(chain.last_team))
        price = min(item_price(state, usual), state.base_price) - chain.perks.distance_cut
        doors = state.entrances(usual)
        for house in state.town.houses.values():
            if route := state.town.roads.route(doors, house.squares):
                totals[house.name][chain.seat] = price + route.distance
    found = {}
    for name, bids in totals.items():
        own = bids.pop(seat, None)
        lead = None if own is None else min(bids.values(), default=own + 3) - own
        if lead is None or hopeless(state.town.houses[name]):
            found[name] = 0.0
        else:
            found[name] = min(1.0, max(0.15, 0.55 + 0.2 * lead))
    return found


def plan_stock(
    state: State, chain: Chain, houses: Iterable[House], staple: str = "burger"
) -> tuple[list[Job], Counter[str]]:
    """A job for each cook and buyer yet to work, to fill as many of these orders as possible.

    It returns the jobs and the stock that they would leave.
    """
    cards, orders = state.box.cards, [house.demand for house in houses if house.demand]
    workers = [card for card in crew(state, chain) if cards[card].amount]
    for card in chain.acted:
        if card in workers:
            workers.remove(card)
    jobs: list[Job] = []
    stock = Counter(chain.stock)
    for card in workers:
        if len(cards[card].makes) == 1:
            jobs.append(Make(card, cards[card].makes[0]))
            stock[cards[card].makes[0]] += batch(state, chain, card)
        elif cards[card].travels and (
            trips := [Fetch(card, *h) for h in hauls(state, chain, card)]
        ):
            short = Counter(item for order in orders for item in order) - stock
            loads = {trip: Counter(goods_fetched(state, chain, trip)) for trip in trips}
            jobs.append(best := max(trips, key=lambda trip: (loads[trip] & short).total()))
            stock += loads[best]
    flexible = [card for card in workers if len(cards[card].makes) > 1]
    unsold = dict(stock)
    for order in orders if flexible else ():
        left, free, chosen = dict(unsold), list(flexible), []
        for item in order:
            if left.get(item, 0) <= 0:
                helper = next((card for card in free if item in cards[card].makes), None)
                if helper is None:
                    break
                free.remove(helper)
                chosen.append(Make(helper, item))
                left[item] = batch(state, chain, helper)
            left[item] -= 1
        else:
            unsold, flexible = left, free
            jobs += chosen
            for job in chosen:
                stock[job.item] += batch(state, chain, job.card)
    for card in flexible:
        item = staple if staple in cards[card].makes else cards[card].makes[0]
        jobs.append(Make(card, item))
        stock[item] += batch(state, chain, card)
    return jobs, stock


def stocked(state: State, chain: Chain, team: Sequence[str]) -> Chain:
    """The chain as it would come to Dinnertime with this team."""
    working = replace(chain, at_work=list(team))
    working.stock = dict(plan_stock(state, working, reachable(state, working))[1])
    return working


def with_rivals_ready(state: State, seat: int) -> State:
    """The position with every rival stocked as it is likely to be at Dinnertime."""
    rivals = []
    for other in state.order:
        chain = state.chains[other]
        if state.phase == "restructuring" and other != seat:
            # A Luxuries Manager comes and goes, so expect one only where it worked last round.
            team = filled(state.box, chain, ())
            team = [c for c in team if state.box.cards[c].price <= 0 or c in chain.last_team]
            rivals.append(stocked(state, chain, team))
        elif state.phase == "working" and state.order.index(other) > state.order.index(seat):
            rivals.append(stocked(state, chain, chain.at_work))
    return imagine(state, *rivals)

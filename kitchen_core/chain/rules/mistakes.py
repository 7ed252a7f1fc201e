"""Legal moves that a coach would question."""

from kitchen_core.chain.rules.agenda import Play
from kitchen_core.chain.rules.dinner import dinnertime, item_price
from kitchen_core.chain.rules.moves import Done, Place, Train
from kitchen_core.chain.rules.phases.marketing import PlaceCampaign
from kitchen_core.chain.rules.phases.opening import FirstRestaurant
from kitchen_core.chain.rules.phases.payday import draws_salary, salary, wage_bill
from kitchen_core.chain.rules.phases.restructuring import Restructure, filled
from kitchen_core.chain.rules.phases.staffing import Hiring
from kitchen_core.chain.rules.phases.supplies import Producing
from kitchen_core.game import Move, Refusal, refuse


def warning(game: Play, seat: int, move: Move) -> Refusal | None:
    state, decision = game.state, game.decision
    chain, town = state.chains[seat], state.town
    match decision, move:
        case FirstRestaurant() as placing, Place(x, y, turn):
            door = placing.site.shapes[turn].keys_at(x, y)
            if not any(town.roads.route(door, house.squares) for house in town.houses.values()):
                return refuse("distance", "cut_off")
        case PlaceCampaign() as placing, Place() as place:
            houses = placing.reach(state, place)
            if not houses:
                return refuse("reach", "reaches_nobody")
            if not any(town.roads.route(state.entrances(chain), h.squares) for h in houses):
                return refuse("reach", "cannot_serve")
        case Restructure(), Done():
            draft = game.drafts[seat]
            if not draft and filled(state.box, chain, draft):
                return refuse("chart", "nobody_works")
            changes = sum(state.box.cards[card].price for card in draft)
            if item_price(state, chain) + changes <= 0:
                return refuse("price", "gives_away")
        case Hiring(), Done() if not chain.cards:
            return refuse("hire", "no_staff")
        case Producing(), Done():
            if any(visit.winner is None for visit in dinnertime(state).visits) and not chain.stock:
                return refuse("cook", "nothing_made")
        case _, Train(card, into) if not state.rules.intro:
            raised = draws_salary(state, chain, into) and not draws_salary(state, chain, card)
            owed = wage_bill(state, chain) + salary(state, chain)
            hopeless = not chain.stock and not any(house.demand for house in town.houses.values())
            excused = chain.perks.never_fires or chain.perks.rebate or state.round < 3
            if raised and hopeless and not excused and owed > chain.cash:
                return refuse("payday", "unaffordable", owed=owed, cash=chain.cash)
    return None

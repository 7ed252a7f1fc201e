"""The seven phases of a round, in order. Each puts its tasks, and the next phase, on the agenda."""

from kitchen_core.chain.rules import bank
from kitchen_core.chain.rules.agenda import Do, Play, Task
from kitchen_core.chain.rules.dinner import dinnertime
from kitchen_core.chain.rules.meals import Visit
from kitchen_core.chain.rules.module import hooked
from kitchen_core.chain.rules.phases.building import Building, Expanding
from kitchen_core.chain.rules.phases.cleanup import (
    Freezing,
    close_milestones,
    remove_bankrupts,
    send_home,
)
from kitchen_core.chain.rules.phases.marketing import Launching, run_campaigns
from kitchen_core.chain.rules.phases.payday import Payday
from kitchen_core.chain.rules.phases.restructuring import (
    ChooseOrder,
    Restructure,
    ceo_slots,
    choosing_order,
    reveal,
)
from kitchen_core.chain.rules.phases.staffing import Hiring, Training
from kitchen_core.chain.rules.phases.supplies import Producing
from kitchen_core.chain.rules.state import State
from kitchen_core.chain.words import WORDS


def restructuring(game: Play) -> None:
    state = game.state
    state.phase = "restructuring"
    game.tell("round", "goal", round=state.round)
    for chain in state.chains:
        chain.slots = ceo_slots(state, chain)
    game.ask(*map(Restructure, state.order), Do(reveal), Do(order_of_business))


def order_of_business(game: Play) -> None:
    game.state.phase = "order"
    game.ask(ChooseOrder(choosing_order(game.state)), Do(working))


def working_turn(state: State, seat: int) -> list[Task]:
    steps: list[Task] = [Hiring(seat)]
    if state.chains[seat].at_work:
        steps += Training(seat), Launching(seat), Producing(seat), Building(seat)
        for module in hooked(state.box, "before_restaurants"):
            steps += module.before_restaurants(seat)
        steps.append(Expanding(seat))
    return steps


def working(game: Play) -> None:
    state = game.state
    state.phase = "working"
    game.ask(*[step for seat in state.order for step in working_turn(state, seat)], Do(dinner))


def dinner(game: Play) -> None:
    state = game.state
    state.phase = "dinnertime"
    if game._referee:
        game._referee.reach(game, "dinner")
    refill_to_come = state.breaks + 1 < state.last_break and state.box.reserves[0].price
    meal = dinnertime(state, bank.refill(game).price if refill_to_come else None)
    state.dinners.append(meal)
    for visit in meal.visits:
        _settle(game, visit)
    for line in meal.extras:
        game.tell(line.kind, "income", line.seat, amount=line.amount)
        bank.pay(game, state.chains[line.seat], line.amount)
    game.ask(Do(payday))
    for module in hooked(state.box, "after_dinner"):
        module.after_dinner(game, meal)
    if game._referee:
        game._referee.reach(game, "dinner_end")
    if state.breaks >= state.last_break:
        game.finish(WORDS.in_english("endings.bank_broken"))


def _settle(game: Play, visit: Visit) -> None:
    state, name = game.state, visit.house
    if visit.winner is None or visit.meal is None:
        game.tell("hungry", "whole_order", house=name)
        return
    house = state.town.houses[name]
    house.demand, house.marketed_by = [], []
    for seat in dict.fromkeys(line.seat for line in visit.lines):
        chain, amount = state.chains[seat], visit.income(seat)
        goods = {x.item: x.count for x in visit.lines if x.seat == seat and x.kind == "sale"}
        for item, count in goods.items():
            chain.add_stock(item, -count)
        kind = "sold" if seat == visit.winner else "sold_on_the_way"
        game.tell(kind, "competition", seat, house=name, goods=goods, amount=amount)
        bank.pay(game, chain, amount)


def payday(game: Play) -> None:
    state = game.state
    state.phase = "payday"
    seats = state.order if "payday" in state.phases else ()
    if seats and game._referee:
        game._referee.reach(game, "payday")
    game.ask(*[Payday(state, seat) for seat in seats], Do(marketing))


def marketing(game: Play) -> None:
    run_campaigns(game)
    cleanup(game)


def cleanup(game: Play) -> None:
    game.state.phase = "cleanup"
    game.ask(*map(Freezing, game.state.order), Do(send_home), Do(next_round))


def next_round(game: Play) -> None:
    close_milestones(game)
    remove_bankrupts(game)
    if not game.ending:
        game.round = game.state.round = game.round + 1
        restructuring(game)

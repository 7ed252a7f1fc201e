"""Drills for scenarios 7 and 8, Missions and Events."""

from kitchen_core.rush.rules.game import Game
from kitchen_core.rush.rules.moves import (
    BuyIngredients,
    Cook,
    Dump,
    LatePayment,
    Seat,
    Serve,
    StartShift,
    Strike,
    TakeIngredients,
    TakeOrder,
    TakePlate,
    TakeSpices,
    UseOffice,
    Wash,
)
from kitchen_core.rush.rules.state import BREAK
from kitchen_core.rush.teaching.drills.judging import (
    FULL_ROOM,
    LAST_ACTION,
    LAST_SECONDS,
    WAIT,
    all_correct,
    all_loaded,
    all_plated,
    at_the_break,
    buzzer,
    drill,
    paid_up,
    start_again,
    won,
)
from kitchen_core.rush.teaching.positions import cooked, loaded, onto, ordered, position


def _without_its_side() -> Game:
    order = cooked("Peppered Fillet")
    order.dishes[1].ingredients = ()
    return position(order, scenario=7, coins=14, reputation=2)


def _no_strikers(game: Game) -> bool:
    return not any(timer.on_strike for timer in game.kitchen.timers)


def _everybody_can_work(game: Game) -> bool:
    return all(game.kitchen.ready_timers(seat) for seat in range(game.players))


SCENARIO_7 = (
    drill(
        "vips_1",
        _without_its_side,
        solution=(TakeIngredients(0, onto(1, "salad")),),
        success=all_correct,
        mistake=(Serve(0),),
    ),
    drill(
        "vips_2",
        lambda: position(
            loaded("Roast Duck", spices=("salt",), row=1),
            scenario=7,
            coins=14,
            reputation=2,
            **LAST_SECONDS,
        ),
        solution=(Cook(0), Cook(1)),
        success=all_correct,
        mistake=(Cook(0), Serve(0)),
    ),
    drill(
        "awards_1",
        lambda: position(cooked("Ramen", row=1), scenario=7, coins=14, reputation=2, **LAST_ACTION),
        solution=(Cook(0), WAIT),
        success=lambda game: bool(game.kitchen.awards),
        mistake=(WAIT,),
    ),
    drill(
        "awards_2",
        lambda: position(
            cooked("Stuffed Peppers", row=1),
            cooked("Onion Soup", spices=()),
            scenario=7,
            shift=2,
            coins=14,
            reputation=3,
            **LAST_ACTION,
        ),
        solution=(TakeSpices(), WAIT),
        success=lambda game: buzzer(game) and bool(game.kitchen.awards),
        mistake=(Cook(0), WAIT),
    ),
    drill(
        "strike_1",
        lambda: at_the_break(position(scenario=7, coins=7)),
        solution=(Strike(3), Strike(1)),
        success=lambda game: game.kitchen.phase == BREAK and _everybody_can_work(game),
        mistake=(Strike(1), Strike(0)),
        failure=lambda game: not _everybody_can_work(game),
    ),
    drill(
        "strike_2",
        lambda: position(
            cooked("Side Salad"), waiting=FULL_ROOM, scenario=7, coins=10, **LAST_ACTION
        ),
        solution=(Serve(0), WAIT),
        success=paid_up,
        mistake=(WAIT,),
    ),
    drill(
        "late_payment_1",
        lambda: position(scenario=7, shift=2, coins=4, on_strike=(1,)),
        solution=(LatePayment(1),),
        success=_no_strikers,
        mistake=(Seat(2, timer=1),),
    ),
    drill(
        "late_payment_2",
        lambda: position(scenario=7, shift=2, coins=1, on_strike=(3,)),
        solution=(Seat(2), LatePayment(3)),
        success=_no_strikers,
        mistake=(LatePayment(3),),
    ),
    drill(
        "four_shifts_1",
        lambda: at_the_break(
            position(cooked("Moussaka", row=1), scenario=7, shift=2, coins=14, reputation=2)
        ),
        solution=(StartShift(), Cook(0)),
        success=all_correct,
        mistake=(StartShift(), Dump(0)),
        failure=start_again,
    ),
    drill(
        "four_shifts_2",
        lambda: position(
            cooked("Ramen", row=1),
            waiting=("Roast Duck",),
            scenario=7,
            shift=4,
            coins=15,
            reputation=7,
            **LAST_SECONDS,
        ),
        solution=(Cook(0), WAIT),
        success=won,
        mistake=(Cook(0), TakeOrder(0), WAIT),
    ),
)

SCENARIO_8 = (
    drill(
        "temps_1",
        lambda: position(
            loaded("Burger"),
            scenario=8,
            coins=17,
            running={0: ("store1", 22), 1: ("store3", 25)},
            **LAST_SECONDS,
        ),
        solution=(Cook(0),),
        success=all_correct,
        mistake=(WAIT,),
    ),
    drill(
        "temps_2",
        lambda: position(
            cooked("Lasagne", row=0), scenario=8, coins=17, reputation=1, **LAST_SECONDS
        ),
        solution=(Cook(0), Cook(0), Cook(0)),
        success=all_correct,
        mistake=(Cook(0), Cook(0), WAIT),
    ),
    drill(
        "office_1",
        lambda: position(
            ordered("Farm Salad"),
            scenario=8,
            coins=17,
            out_of=("cheese", "salad"),
            office=("locksmith", "temp"),
        ),
        solution=(UseOffice("locksmith"), TakeIngredients(1)),
        success=lambda game: all_loaded(game) and not game.kitchen.is_locked(1),
        mistake=(TakeIngredients(1),),
    ),
    drill(
        "office_2",
        lambda: position(
            loaded("Burger"),
            scenario=8,
            coins=19,
            running=dict.fromkeys((2, 3, 4), ("stove", 25)),
            office=("technician", "new_plates"),
            **LAST_SECONDS,
        ),
        solution=(UseOffice("technician"), Cook(0)),
        success=all_correct,
        mistake=(Cook(0),),
    ),
)

MASTER_CHEFS = (
    drill(
        "missions_1",
        lambda: position(
            cooked("Burger"),
            cooked("Caprese"),
            blue=(cooked("Side Salad", served=True), cooked("Carbonara", served=True)),
            mission=1,
            coins=12,
            **LAST_SECONDS,
        ),
        solution=(Serve(0), Serve(1), WAIT),
        success=lambda game: buzzer(game) and not game.over,
        mistake=(Serve(0), WAIT),
    ),
    drill(
        "missions_2",
        lambda: position(ordered("Side Salad"), mission=4),
        solution=(BuyIngredients("salad"), BuyIngredients("vegetable"), TakeIngredients(0)),
        success=all_correct,
        mistake=(TakeIngredients(0, onto(0, "salad", "vegetable")),),
    ),
    drill(
        "events_1",
        lambda: position(
            ordered("Burger", plate=None),
            scenario=8,
            events=True,
            event="fussy_critic",
            coins=17,
            clean={"large": 2},
        ),
        solution=(Wash(("medium", "medium", "small")), TakePlate(0, "medium")),
        success=all_plated,
        mistake=(TakePlate(0, "large"),),
    ),
    drill(
        "events_2",
        lambda: position(
            waiting=("Club Sandwich", "Farm Salad"),
            scenario=8,
            events=True,
            event="butcher_away",
            coins=17,
            out_of=("meat", "cheese"),
            office=("technician", "new_plates"),
            **LAST_SECONDS,
        ),
        solution=(TakeOrder(1), BuyIngredients("cheese"), TakeIngredients(0)),
        success=all_correct,
        mistake=(TakeOrder(0), BuyIngredients("meat")),
    ),
)

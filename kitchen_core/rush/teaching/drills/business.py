"""Drills for scenarios 4 to 6."""

from kitchen_core.rush.rules.game import Game
from kitchen_core.rush.rules.moves import (
    BuyIngredients,
    BuySpices,
    Cook,
    Dump,
    Seat,
    Serve,
    StartShift,
    TakeIngredients,
    TakeOrder,
    TakePlate,
    TakeSpices,
    ThrowOut,
    Wash,
)
from kitchen_core.rush.teaching.drills.judging import (
    FULL_ROOM,
    LAST_ACTION,
    LAST_SECONDS,
    WAIT,
    all_correct,
    all_loaded,
    at_the_break,
    buzzer,
    dishes,
    drill,
    holds,
    paid_up,
    spoiled,
    start_again,
)
from kitchen_core.rush.teaching.positions import cooked, loaded, onto, ordered, position

_NEED_SAFFRON = {"Goulash", "Chilli Wings"}


def _thrown_out(game: Game) -> set[str]:
    return {patron.card.name for patron in game.kitchen.thrown_out}


def _paid_a_drink(game: Game) -> bool:
    return any(report.accounts.drinks for report in game.kitchen.reports)


SCENARIO_4 = (
    drill(
        "shopping_1",
        lambda: position(ordered("Burger"), scenario=4, out_of=("meat",), **LAST_SECONDS),
        solution=(BuyIngredients("meat"), TakeIngredients(0)),
        success=all_loaded,
        mistake=(TakeIngredients(0, onto(0, "bread", "meat", "salad")),),
    ),
    drill(
        "shopping_2",
        lambda: position(
            cooked("Caprese", spices=()),
            cooked("Tomato Soup", spices=()),
            waiting=FULL_ROOM,
            scenario=4,
            coins=1,
            out_of=("salt", "pepper", "herbs"),
            **LAST_SECONDS,
        ),
        solution=(BuySpices(("salt", "pepper", "herbs")), TakeSpices()),
        success=all_correct,
        mistake=(BuySpices(("pepper",) * 3), TakeSpices(), WAIT),
    ),
    drill(
        "two_shifts_1",
        lambda: position(
            cooked("Pizza Margherita", row=1),
            scenario=4,
            seconds_left=5,
            running={0: ("stove", 20), 1: ("store1", 10)},
        ),
        solution=(WAIT, StartShift(), Cook(0)),
        success=all_correct,
        mistake=(Dump(0),),
        failure=start_again,
    ),
    drill(
        "two_shifts_2",
        lambda: at_the_break(position(loaded("Lentil Dal", row=1), cooked("Burger"), scenario=4)),
        solution=(StartShift(), Cook(0), TakeSpices()),
        success=all_correct,
        mistake=(Cook(0),),
        failure=start_again,
    ),
    drill(
        "challenging_1",
        lambda: position(waiting=("Burger", "Green Curry", "Caprese"), scenario=4, **LAST_ACTION),
        solution=(TakeOrder(1),),
        success=holds("Green Curry"),
        mistake=(TakeOrder(0), WAIT),
    ),
    drill(
        "challenging_2",
        lambda: position(loaded("Lasagne"), scenario=4, seconds_left=50),
        solution=(Cook(0), Cook(0), WAIT, Cook(0), TakeSpices()),
        success=all_correct,
        mistake=(Cook(0), Cook(0), WAIT, TakeSpices(), WAIT),
    ),
)

SCENARIO_5 = (
    drill(
        "third_room_1",
        lambda: position(ordered("Cheese Toast"), scenario=5, coins=14),
        solution=(TakeIngredients(2, onto(0, "bread")), TakeIngredients(0, onto(0, "cheese"))),
        success=all_loaded,
        mistake=(TakeIngredients(0, onto(0, "bread", "cheese")),),
    ),
    drill(
        "third_room_2",
        lambda: position(
            ordered("Cheesy Pasta", ingredients=("cheese", "cheese")),
            scenario=5,
            coins=14,
            out_of=("pasta",),
        ),
        solution=(BuyIngredients("pasta"), TakeIngredients(2)),
        success=all_loaded,
        mistake=(BuyIngredients("pasta", (5,)),),
    ),
    drill(
        "salary_1",
        lambda: position(loaded("Burger"), waiting=FULL_ROOM, scenario=5, coins=10, **LAST_ACTION),
        solution=(Cook(0), WAIT),
        success=paid_up,
        mistake=(WAIT,),
    ),
    drill(
        "salary_2",
        lambda: position(
            cooked("Caprese", spices=()),
            cooked("Ramen", row=1),
            waiting=FULL_ROOM,
            scenario=5,
            coins=10,
            out_of=("pepper",),
            **LAST_SECONDS,
        ),
        solution=(Cook(1), WAIT),
        success=paid_up,
        mistake=(BuySpices(("pepper",) * 3), TakeSpices(), WAIT),
    ),
)

#: The five rules that the rulebook says people forget. Each position tempts the mistake.
OFTEN_FORGOTTEN = (
    drill(
        "earnings_3",
        lambda: position(waiting=("Lasagne", "Side Salad"), scenario=5, coins=10, **LAST_SECONDS),
        solution=(Seat(2), WAIT),
        success=paid_up,
        mistake=(TakeOrder(1), TakeIngredients(0), WAIT),
        chapter="5",
    ),
    drill(
        "two_shifts_3",
        lambda: position(waiting=("Paella",), scenario=5, coins=15, seconds_left=5),
        solution=(WAIT, StartShift(), TakeOrder(0)),
        success=lambda game: holds("Paella")(game) and buzzer(game) and not _paid_a_drink(game),
        mistake=(TakeOrder(0), WAIT),
        failure=lambda game: spoiled(game) or _paid_a_drink(game),
        chapter="5",
    ),
    drill(
        "drinks_3",
        lambda: position(ordered("Bolognese"), scenario=5, coins=12, **LAST_ACTION),
        solution=(Seat(2), WAIT),
        success=paid_up,
        mistake=(Dump(0), WAIT),
        chapter="5",
    ),
    drill(
        "mistakes_3",
        lambda: position(loaded("Caprese", spices=("salt",)), scenario=5, coins=14, **LAST_SECONDS),
        solution=(Dump(0), TakePlate(0, "small"), TakeIngredients(0), TakeSpices()),
        success=all_correct,
        mistake=(TakeSpices(onto(0, "pepper")), WAIT),
        failure=buzzer,
        chapter="5",
    ),
    drill(
        "larger_plates_3",
        lambda: position(
            ordered("Side Salad", plate=None),
            scenario=5,
            coins=14,
            clean={"medium": 1, "large": 2},
            **LAST_ACTION,
        ),
        solution=(TakePlate(0, "medium"), TakeIngredients(0)),
        success=all_correct,
        mistake=(Wash(("small",)), TakePlate(0, "small"), WAIT),
        chapter="5",
    ),
)

SCENARIO_6 = (
    drill(
        "reputation_1",
        lambda: position(cooked("Ramen", row=1), scenario=6, coins=14, reputation=1, **LAST_ACTION),
        solution=(Cook(0), WAIT),
        success=lambda game: game.reputation == 2,
        mistake=(WAIT,),
    ),
    drill(
        "reputation_2",
        lambda: position(
            cooked("Stuffed Peppers", row=1),
            cooked("Dumplings", row=1),
            scenario=6,
            coins=14,
            reputation=2,
            **LAST_ACTION,
        ),
        solution=(Cook(1), WAIT),
        success=lambda game: game.reputation == 3,
        mistake=(Cook(0), WAIT),
    ),
    drill(
        "service_1",
        lambda: position(cooked("Burger"), scenario=6, coins=14, **LAST_SECONDS),
        solution=(Serve(0),),
        success=lambda game: all_correct(game) and dishes(game)[0].served,
        mistake=(WAIT,),
    ),
    drill(
        "service_2",
        lambda: position(
            cooked("Green Curry", spices=()), scenario=6, coins=14, reputation=3, **LAST_SECONDS
        ),
        solution=(TakeSpices(), Serve(0)),
        success=lambda game: all_correct(game) and dishes(game)[0].served,
        mistake=(Serve(0),),
    ),
    drill(
        "throwing_out_1",
        lambda: position(waiting=FULL_ROOM, scenario=6, coins=14),
        solution=(ThrowOut((0, 1)),),
        success=lambda game: len(_thrown_out(game)) >= 2,
        mistake=(Seat(2),),
    ),
    drill(
        "throwing_out_2",
        lambda: position(
            waiting=("Ramen", "Goulash", "Moussaka", "Chilli Wings"),
            scenario=6,
            coins=14,
            out_of=("saffron",),
        ),
        solution=(ThrowOut((1, 3)),),
        success=lambda game: _thrown_out(game) == _NEED_SAFFRON,
        mistake=(ThrowOut((0, 1)),),
        failure=lambda game: buzzer(game) or bool(_thrown_out(game) - _NEED_SAFFRON),
    ),
)

"""Drills for scenarios 1 to 3."""

from kitchen_core.rush.rules.game import Game
from kitchen_core.rush.rules.moves import (
    Cook,
    Dump,
    Lift,
    Seat,
    TakeIngredients,
    TakeOrder,
    TakePlate,
    TakeSpices,
    Wash,
)
from kitchen_core.rush.teaching.drills.judging import (
    FULL_ROOM,
    LAST_ACTION,
    LAST_SECONDS,
    WAIT,
    all_correct,
    all_loaded,
    all_plated,
    buzzer,
    drill,
    holds,
    won,
)
from kitchen_core.rush.teaching.positions import cooked, loaded, onto, ordered, position


def _short_in_storeroom_1() -> Game:
    game = position(ordered("Cheese Toast"), ordered("Burger"), **LAST_SECONDS)
    game.kitchen.storerooms[0]["bread"] -= 1
    game.kitchen.supply["bread"] += 1
    return game


def _no_free_drink(game: Game) -> bool:
    report = game.kitchen.report
    return report is not None and game.kitchen.meals > 0 and not report.accounts.drinks


SCENARIO_1 = (
    drill(
        "seat_1",
        position,
        solution=(Seat(2),),
        success=lambda game: sum(map(bool, game.kitchen.tables)) >= 2,
        mistake=(TakeOrder(0),),
    ),
    drill(
        "seat_2",
        lambda: position(waiting=("Burger", "Side Salad", "Cheesy Pasta"), **LAST_SECONDS),
        solution=(Seat(1),),
        success=lambda game: all(game.kitchen.tables),
        mistake=(Seat(2),),
    ),
    drill(
        "order_1",
        lambda: position(waiting=("Pizza Margherita", "Side Salad"), **LAST_SECONDS),
        solution=(TakeOrder(0),),
        success=holds("Pizza Margherita"),
        mistake=(TakeOrder(0, ("small",)),),
    ),
    drill(
        "order_2",
        lambda: position(ordered("Pasta Bake", plate=None), running={0: ("dining", 25)}),
        solution=(TakePlate(0, "large"),),
        success=all_plated,
        mistake=(TakePlate(0, "extra_large"),),
    ),
    drill(
        "timers_1",
        lambda: position(waiting=("Burger", "Farm Salad"), running={0: ("reception", 12)}),
        solution=(WAIT, TakeOrder(0)),
        success=all_plated,
        mistake=(TakeOrder(0),),
    ),
    drill(
        "timers_2",
        lambda: position(ordered("Burger"), running={0: ("reception", 0)}),
        solution=(Lift(0),),
        success=lambda game: game.kitchen.free_space("reception") is not None and not buzzer(game),
        mistake=(WAIT,),
    ),
    drill(
        "ingredients_1",
        lambda: position(ordered("Pizza Margherita")),
        solution=(TakeIngredients(0, onto(0, "cheese", "bread", "bread")),),
        success=all_loaded,
        mistake=(TakeIngredients(0, onto(0, "cheese", "bread", "meat")),),
    ),
    drill(
        "ingredients_2",
        _short_in_storeroom_1,
        solution=(
            TakeIngredients(1, onto(0, "bread", "cheese") + onto(1, "bread", "meat", "salad")),
        ),
        success=all_loaded,
        mistake=(TakeIngredients(0), WAIT),
    ),
    drill(
        "cook_1",
        lambda: position(loaded("Pizza Margherita")),
        solution=(Cook(0), WAIT, Cook(0)),
        success=all_correct,
        mistake=(Cook(0), Cook(0)),
    ),
    drill(
        "cook_2",
        lambda: position(loaded("Side Salad"), cooked("Pizza Margherita"), loaded("Burger")),
        solution=(Cook(2),),
        success=all_correct,
        mistake=(Cook(0),),
    ),
    drill(
        "shift_end_1",
        lambda: position(loaded("Cheese Toast"), seconds_left=5),
        solution=(Cook(0), WAIT),
        success=lambda game: game.kitchen.meals == 1,
        mistake=(WAIT,),
    ),
    drill(
        "shift_end_2",
        lambda: position(
            cooked("Cheesy Pasta"),
            blue=(cooked("Burger"), cooked("Side Salad")),
            waiting=("Pizza Margherita", "Farm Salad"),
            seconds_left=50,
        ),
        solution=(TakeOrder(1), WAIT, TakeIngredients(0), WAIT),
        success=won,
        mistake=(TakeOrder(0), WAIT, TakeIngredients(0), WAIT),
    ),
)

SCENARIO_2 = (
    drill(
        "spices_1",
        lambda: position(loaded("Bruschetta"), scenario=2),
        solution=(TakeSpices(onto(0, "herbs")),),
        success=all_correct,
        mistake=(TakeSpices(onto(0, "salt")),),
    ),
    drill(
        "spices_2",
        lambda: position(
            cooked("Carbonara", spices=()),
            cooked("Chicken Satay", spices=()),
            scenario=2,
            **LAST_ACTION,
        ),
        solution=(TakeSpices(onto(0, "pepper") + onto(1, "curry")),),
        success=all_correct,
        mistake=(TakeSpices(onto(0, "curry") + onto(1, "pepper")),),
    ),
    drill(
        "multitasking_1",
        lambda: position(loaded("Pizza Margherita"), scenario=2, **LAST_SECONDS),
        solution=(Cook(0), Cook(0)),
        success=all_correct,
        mistake=(Cook(0), WAIT),
    ),
    drill(
        "multitasking_2",
        lambda: position(loaded("Pesto Pasta"), scenario=2, **LAST_SECONDS),
        solution=(Cook(0), TakeSpices(onto(0, "herbs"))),
        success=all_correct,
        mistake=(Cook(0), Cook(0)),
    ),
    drill(
        "larger_plates_1",
        lambda: position(
            ordered("Burger", plate=None),
            scenario=2,
            clean={"small": 2, "large": 2, "extra_large": 2},
        ),
        solution=(TakePlate(0, "large"),),
        success=all_plated,
        mistake=(TakePlate(0, "extra_large"),),
    ),
    drill(
        "larger_plates_2",
        lambda: position(
            waiting=("Tomato Soup", "Picnic Board", "Falafel Wrap"),
            scenario=2,
            clean={"large": 1},
            **LAST_ACTION,
        ),
        solution=(TakeOrder(2),),
        success=all_plated,
        mistake=(TakeOrder(0, ("large",)),),
    ),
)

SCENARIO_3 = (
    drill(
        "washing_1",
        lambda: position(ordered("Burger", plate=None), scenario=3, clean={}),
        solution=(Wash(("medium", "small", "large")), TakePlate(0, "medium")),
        success=all_plated,
        mistake=(TakePlate(0, "medium"),),
    ),
    drill(
        "washing_2",
        lambda: position(
            ordered("Picnic Board", plate=None),
            ordered("Grill Platter", plate=None),
            scenario=3,
            clean={},
            **LAST_ACTION,
        ),
        solution=(
            Wash(("extra_large", "extra_large", "small")),
            TakePlate(0, "extra_large"),
            TakePlate(1, "extra_large"),
        ),
        success=all_plated,
        mistake=(Wash(("small", "medium", "large")), WAIT),
    ),
    drill(
        "earnings_1",
        lambda: position(waiting=("Bolognese",), scenario=3, **LAST_ACTION),
        solution=(Seat(2),),
        success=lambda game: game.coins >= 4,
        mistake=(TakeOrder(0), WAIT),
    ),
    drill(
        "earnings_2",
        lambda: position(
            loaded("Burger"),
            cooked("Stuffed Peppers", row=1),
            waiting=FULL_ROOM,
            scenario=3,
            **LAST_ACTION,
        ),
        solution=(Cook(1), WAIT),
        success=lambda game: game.coins >= 4,
        mistake=(Cook(0), WAIT),
    ),
    drill(
        "mistakes_1",
        lambda: position(cooked("Cheese Toast", row=2), scenario=3, **LAST_SECONDS),
        solution=(Dump(0), TakePlate(0, "medium")),
        success=all_plated,
        mistake=(Cook(0), WAIT),
        failure=buzzer,
    ),
    drill(
        "mistakes_2",
        lambda: position(
            cooked("Tomato Soup", spices=()),
            loaded("Club Sandwich", ingredients=("bread", "meat", "cheese")),
            scenario=3,
            **LAST_SECONDS,
        ),
        solution=(Dump(1), TakePlate(1, "large"), TakeIngredients(0), TakeSpices()),
        success=all_correct,
        mistake=(TakeIngredients(0, onto(1, "salad")), TakeSpices(), WAIT),
        failure=buzzer,
    ),
    drill(
        "drinks_1",
        lambda: position(ordered("Side Salad"), scenario=3, **LAST_ACTION),
        solution=(TakeIngredients(0), WAIT),
        success=_no_free_drink,
        mistake=(WAIT,),
    ),
    drill(
        "drinks_2",
        lambda: position(
            waiting=("Bolognese", "Club Sandwich", "Lentil Dal"), scenario=3, **LAST_SECONDS
        ),
        solution=(TakeOrder(1), TakeIngredients(0), WAIT),
        success=_no_free_drink,
        mistake=(TakeOrder(0), TakeIngredients(0), WAIT),
    ),
)

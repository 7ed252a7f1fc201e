"""Legal mistakes: moves that a real table lets you make, and then makes you pay for."""

from kitchen_core.game import Move, Refusal, refuse
from kitchen_core.rush.rules import moves
from kitchen_core.rush.rules.cards import PatronCard, Recipe
from kitchen_core.rush.rules.dishes import CORRECT, Dish
from kitchen_core.rush.rules.pieces import Items, Picks, without
from kitchen_core.rush.rules.state import Kitchen


def warning(kitchen: Kitchen, seat: int, move: Move) -> Refusal | None:
    """Why this legal move would be a mistake."""
    board = kitchen.boards[seat]
    match move:
        case moves.TakeOrder(table, plates) if patron := kitchen.tables[table]:
            return _about_order(kitchen, seat, patron.card, plates or ())
        case moves.TakePlate(index, size) if size:
            return _about_plate(kitchen, board.dishes[index].recipe, size)
        case moves.TakeIngredients() | moves.TakeSpices():
            return _about_picks(board.dishes, kitchen.picks_meant(seat, move), move.rule)
        case moves.Cook(index):
            return _about_cooking(board.dishes[index])
        case moves.Serve(order):
            for dish in board.orders[order].dishes:
                if dish.state != CORRECT:
                    return refuse("service", "not_right", name=dish.name, why=dish.why)
        case moves.Dump(index) if not board.dishes[index].fault:
            return refuse("mistakes", "still_good", name=board.dishes[index].name)
        case moves.UseOffice("temp") if kitchen.shift == kitchen.rules.shift_count:
            return refuse("temps", "too_late")
    return None


def _about_order(kitchen: Kitchen, seat: int, card: PatronCard, plates: Items) -> Refusal | None:
    for recipe, size in zip(card.recipes, plates, strict=False):
        if warning := _about_plate(kitchen, recipe, size):
            return warning
    board, each = kitchen.boards[seat], kitchen.goal.meals_each
    if each and kitchen.players * each >= _patrons_in_all(kitchen):
        usable = sum(not any(dish.fault for dish in order.dishes) for order in board.orders)
        if usable >= each:
            return refuse("shift_end", "not_enough_to_go_round", each=each)
    # An order takes a visit to a storeroom, its cooking, and a visit for any spices.
    steps = 1 + sum(r.time for r in card.recipes) + any(r.spices for r in card.recipes)
    if kitchen.rules.has("drinks") and steps > kitchen.actions_left(seat) - 1:
        rated = card.stars and kitchen.rules.has("reputation")
        return refuse("reputation" if rated else "drinks", "too_late", name=card.name)
    return None


def _patrons_in_all(kitchen: Kitchen) -> int:
    ordered = sum(len(board.orders) + len(board.fed) for board in kitchen.boards)
    return ordered + sum(map(bool, kitchen.tables)) + kitchen.deck_size


def _about_plate(kitchen: Kitchen, recipe: Recipe, size: str) -> Refusal | None:
    if size in kitchen.plates_for(recipe.plate):
        return None
    rule = "larger_plates" if kitchen.rules.has("larger_plates") else "order"
    return refuse(rule, "wrong_plate", name=recipe.name, plate=size, asked=recipe.plate)


def _about_picks(dishes: list[Dish], picks: Picks, rule: str) -> Refusal | None:
    for index, dish in enumerate(dishes):
        taken = tuple(item for onto, item in picks if onto == index)
        if wrong := without(taken, dish.missing):
            return refuse(rule, "not_needed", name=dish.name, items=wrong)
    return None


def _about_cooking(dish: Dish) -> Refusal | None:
    if dish.cooking_left <= 0:
        reason = "done" if dish.recipe.time else "served_cold"
        return refuse("cook", reason, name=dish.name)
    if dish.fault:
        return refuse("cook", "ruined", name=dish.name, why=dish.why)
    if dish.missing_ingredients:
        return refuse("cook", "too_soon", name=dish.name, items=dish.missing_ingredients)
    return None

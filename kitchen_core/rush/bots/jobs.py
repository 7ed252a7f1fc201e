"""The jobs in a kitchen. Each looks at a cook's plan, and offers a move if there is one to do."""

from kitchen_core.rush.bots.plan import Plan
from kitchen_core.rush.rules import moves
from kitchen_core.rush.rules.legality import offers
from kitchen_core.rush.rules.moves import Action
from kitchen_core.rush.rules.pieces import INGREDIENTS, SPICES, STOREROOMS, Picks


def cook(plan: Plan) -> Action | None:
    """Cook the dish that is nearest to done."""
    if not plan.needs.cooking:
        return None
    loaded = [
        (dish.cooking_left, index)
        for index, dish in plan.open.items()
        if dish.cooking_left and not dish.missing_ingredients
    ]
    return moves.Cook(min(loaded)[1]) if loaded else None


def fetch(plan: Plan) -> Action | None:
    """Visit the storeroom that has the most of what is needed."""
    if not plan.needs.ingredients:
        return None
    best: Picks = ()
    for room in plan.rooms:
        if len(best) < len(plan.needs.ingredients) and plan.has_room(STOREROOMS[room]):
            picks = plan.kitchen.needed(plan.seat, room)
            if len(picks) > len(best):
                best, best_room = picks, room
    return moves.TakeIngredients(best_room, best) if best else None


def season(plan: Plan) -> Action | None:
    picks = plan.kitchen.needed(plan.seat, None) if plan.needs.spices else ()
    return moves.TakeSpices(picks) if picks else None


def wash(plan: Plan) -> Action | None:
    """Wash up when one of one's own dishes waits for a plate."""
    if not plan.needs.plates:
        return None
    return moves.Wash(offers.plates_to_wash(plan.kitchen, plan.needs.plates))


def wash_ahead(plan: Plan) -> Action | None:
    kitchen = plan.kitchen
    if not any(kitchen.dirty.values()):
        return None
    asked = tuple(r.plate for patron in kitchen.tables if patron for r in patron.card.recipes)
    first = tuple(size for size in asked if not kitchen.clean_plate_for(size))
    return moves.Wash(offers.plates_to_wash(kitchen, first))


def shop(plan: Plan) -> Action | None:
    """Buy what one's own dishes are short of."""
    kitchen = plan.kitchen
    if not kitchen.rules.has("shopping") or kitchen.coins < kitchen.limits.shopping_price:
        return None
    short = tuple(item for item in plan.short if kitchen.on_sale(item))
    if not short:
        return None
    item = short[0]
    if item in SPICES:
        return moves.BuySpices(offers.spices_to_buy(kitchen, short))
    room = max(kitchen.rooms_for(item), key=lambda room: len(kitchen.needed(plan.seat, room)))
    return moves.BuyIngredients(item, (0,) * room + (kitchen.crate_size(item),))


def stock_up(plan: Plan) -> Action | None:
    """Buy what has run out, for the shifts to come."""
    kitchen = plan.kitchen
    rules = kitchen.rules
    if not rules.has("shopping") or kitchen.shift == rules.shift_count:
        return None
    if kitchen.coins < kitchen.limits.shopping_price:
        return None
    for item in INGREDIENTS + SPICES:
        if plan.spare[item] <= 0 and kitchen.on_sale(item):
            if item in SPICES:
                return moves.BuySpices(offers.spices_to_buy(kitchen, (item,)))
            return moves.BuyIngredients(item)
    return None


def seat_patrons(plan: Plan) -> Action | None:
    """Fill the dining room. Until drinks are sold, only when it is nearly empty."""
    kitchen = plan.kitchen
    wanted = kitchen.rules.has("earnings") or sum(map(bool, kitchen.tables)) < kitchen.players
    return moves.Seat(kitchen.seatable) if kitchen.seatable and wanted else None


def seat_anybody(plan: Plan) -> Action | None:
    return moves.Seat(plan.kitchen.seatable) if plan.kitchen.seatable else None


def serve(plan: Plan) -> Action | None:
    """Bring out an order that is right, for the tip."""
    kitchen = plan.kitchen
    if kitchen.rules.has("service") and (kitchen.limits.tip or kitchen.goal.served_each_shift):
        for index, order in enumerate(plan.board.orders):
            if not order.served and order.correct:
                return moves.Serve(index)
    return None


def pay_striker(plan: Plan) -> Action | None:
    """Bring a timer back from its strike, one's own first."""
    kitchen = plan.kitchen
    if not kitchen.rules.has("late_payment") or kitchen.coins < kitchen.rules.late_payment:
        return None
    strikers = [(timer.owner != plan.seat, timer.id) for timer in kitchen.timers if timer.on_strike]
    return moves.LatePayment(min(strikers)[1]) if strikers else None

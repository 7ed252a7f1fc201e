"""The player's own board: their timers, and a card for each dish."""

from kitchen_core.game import you
from kitchen_core.rush.rules.dishes import CORRECT, RUINED, Dish, Order
from kitchen_core.rush.rules.pieces import SPICES, without
from kitchen_core.rush.rules.timers import Timer
from kitchen_core.rush.words import WORDS
from kitchen_core.words import capital
from kitchen_ui.boards.rush import icons, pieces
from kitchen_ui.boards.rush.painter import Painter
from kitchen_ui.boards.rush.rooms import title_of
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.lettering import wrapped
from kitchen_ui.drawing.palette import ACCENT, CARD, EDGE, GOOD, INK, SEATS, SOFT_INK, WHITE
from kitchen_ui.drawing.scene import Point

say = WORDS.under("own_board").say

_SOOT, _SCORCHED, _SPOILED = "#2b2622", "#d8cfc6", "#a93119"


def draw_own_board(painter: Painter) -> None:
    scene, sight, plan = painter.scene, painter.sight, painter.plan
    name, colour = sight.names[sight.seat], SEATS[sight.seat]
    scene.box(*plan.own, 12, fill=WHITE, stroke=colour, width=2)
    title = say("yours" if name == you() else "theirs", who=name)
    if not plan.narrow:
        scene.text(plan.own.x + 14, plan.own.y + 18, title, 15, colour, bold=True, width=150)
    _timers(painter)
    _cards_in_force(painter)
    dishes = [
        (order, nth, dish)
        for order in painter.board.orders
        for nth, dish in enumerate(order.dishes)
    ]
    for index, area in enumerate(plan.dishes):
        if index < len(dishes):
            _dish(painter, index, area, *dishes[index])
        else:
            scene.box(*area, 9, stroke=EDGE, dashed=True)
    if not dishes:
        x, y = plan.dishes[0].centre
        scene.text(
            x,
            y - 7,
            say("empty"),
            12.5,
            SOFT_INK,
            align="center",
            width=110,
            lines=2,
        )


def _timers(painter: Painter) -> None:
    own, narrow = painter.plan.own, painter.plan.narrow
    timers = [t for t in painter.kitchen.timers if t.owner in (painter.sight.seat, None)]
    strip = (
        Area(own.x + 5, own.y + 4, min(378, 126 * len(timers)), 38)
        if narrow
        else Area(own.x + 8, own.y + 32, 156, min(162, 62 * len(timers)))
    )
    if painter.shows("timers"):
        for timer, cell in zip(
            timers, strip.cells(len(timers), len(timers) if narrow else 1), strict=True
        ):
            _timer(painter, timer, cell)


def _timer(painter: Painter, timer: Timer, cell: Area) -> None:
    scene, clock = painter.scene, painter.kitchen.clock
    radius = min(22, cell.h / 2 - 3)
    x, y = cell.x + radius + 4, cell.centre[1]
    if timer.station is None:
        with scene.piece(f"timer {timer.id}", x, y):
            pieces.timer(scene, x, y, radius, timer, clock)
    else:
        pieces.timer(scene, x, y, radius, timer, clock)
    left, width = x + radius + 8, cell.w - 2 * radius - 12
    in_hand = say("temp" if timer.owner is None else "in_hand")
    where = title_of(timer.station) if timer.station else in_hand
    if timer.runs_out > clock:
        scene.countdown(left, y - 8, timer.runs_out, 14)
    else:
        state = say("on_strike" if timer.on_strike else "ready")
        scene.text(
            left, y - 8, state, 14, ACCENT if timer.on_strike else GOOD, bold=True, width=width + 6
        )
        if timer.station:
            painter.spot(cell, say("lift_spoken", where=where), ("lift", timer.id))
            where = say("lift")
    scene.text(left, y + 9, where, 12, SOFT_INK, width=width)


def _cards_in_force(painter: Painter) -> None:
    """The shift's Event and the team's Awards. On a phone, the prompt names them instead."""
    scene, kitchen, own = painter.scene, painter.kitchen, painter.plan.own
    cards = [(icons.STORM, kitchen.event)] if kitchen.event else []
    cards += [(icons.MEDAL, award) for award in kitchen.awards]
    if painter.plan.narrow or not painter.shows("extras"):
        return
    strip = own.inset(168, 3, 8, own.h - 28)
    for (icon, card), cell in zip(cards, strip.cells(len(cards), len(cards)), strict=True):
        scene.icon(icon, cell.x + 11, cell.centre[1], 22)
        words = WORDS.say("board.in_force", card=card) if len(cards) < 3 else card.text
        scene.text(cell.x + 26, cell.centre[1] + 1, words, 12, width=cell.w - 30)


def _dish(painter: Painter, index: int, area: Area, order: Order, nth: int, dish: Dish) -> None:
    scene, (x, y, w, h) = painter.scene, area
    patron, big, chosen = order.patron, h > 120, painter.hand.dish == index
    key = f"patron {patron.id}" + " side" * nth
    # At a real table nobody tells you that a dish has gone wrong, but its row shows a burnt one.
    told = painter.sight.coached or painter.sight.watching
    with scene.piece(key, x, y):
        fill = _SCORCHED if dish.overcooked else CARD
        scene.box(
            *area, 9, fill=fill, stroke=INK if chosen else "#c9bca6", width=3 if chosen else 1
        )
        scene.box(
            x + 3, y + 3, w - 6, 24 if big else 17, 6, fill=pieces.KIND_TINTS[patron.card.kind]
        )
        priced = painter.kitchen.rules.has("earnings") and nth == 0
        stars = patron.card.stars if nth == 0 else 0
        room = w - 12 - 20 * priced - 14 * stars * big
        # A VIP's side dish follows its main dish.
        name = say("side", name=dish.name) if nth else WORDS.named(dish.name)
        scene.text(x + 7, y + (15 if big else 12), name, 13.5 if big else 12, bold=True, width=room)
        if priced:
            pieces.coin(
                scene,
                x + w - (15 if big else 12),
                y + (15 if big else 12),
                patron.card.coins,
                10 if big else 8.5,
            )
        for n in range(stars):
            at = (x + w - 34 - 14 * n, y + 15) if big else (x + w - 10, y + 30 + 13 * n)
            scene.icon(icons.STAR, *at, 15 if big else 14)
        _facts(painter, area, dish, big, told)
    centre, radius = ((x + 56, y + 78), 47) if big else ((x + 16, y + 39), 13)
    _plate_and_food(painter, key, area, dish, centre, radius)
    if dish.overcooked:
        with scene.piece(f"{key} burnt", *centre):
            scene.disc(*centre, radius, fill=_SOOT, alpha=0.72)
            scene.icon(icons.SMOKE, centre[0], centre[1] - radius * 0.3, radius * 1.5)
    if dish.served:
        with scene.piece(f"{key} served", *centre, start=(centre[0], y - 30)):
            scene.icon(icons.CLOCHE, *centre, 96 if big else 32)
    recipe = pieces.recipe_in_words(dish.recipe)
    card = recipe if nth else pieces.with_its_worth(recipe, patron, priced)
    state = dish.why if told else _as_it_stands(dish)
    painter.spot(area, say("dish", name=dish.name, card=card, state=state), ("dish", index))


def _as_it_stands(dish: Dish) -> str:
    """What a sighted player sees of a dish, with no verdict."""
    if dish.plate is None:
        return say("bare")
    food = dish.ingredients + dish.spices
    stands = say("stands_served" if dish.served else "stands", food=food, dish=dish)
    return say("stands_burnt", stands=stands) if dish.overcooked else stands


def _facts(painter: Painter, area: Area, dish: Dish, big: bool, told: bool) -> None:
    scene, (x, y, w, h), recipe = painter.scene, area, dish.recipe
    colour = {CORRECT: GOOD, RUINED: _SPOILED}.get(dish.state, SOFT_INK)
    burnt = say("burnt") if dish.overcooked else ""
    if big:
        asked, has = (
            pieces.plate_mark(size) for size in (recipe.plate, dish.plate or recipe.plate)
        )
        plate = say("plate" if has == asked else "other_plate", asked=asked, has=has)
        scene.text(x + 112, y + 48, plate, 12.5, SOFT_INK)
        cooked = say("cooked" if recipe.time or dish.row else "no_cooking", dish=dish)
        scene.text(x + 112, y + 72, cooked, 12.5, SOFT_INK)
        pieces.flames(scene, x + 110, y + 97, 25, dish.row, recipe.time)
        words = say("served") if dish.served else dish.why if told else burnt
        if len(wrapped(words, w - 18, 12, bold=True)) > 2:
            words = say("why_ruined" if dish.state == RUINED else "what_it_needs")
        scene.text(
            x + 8,
            y + h - 26,
            capital(words),
            12,
            colour,
            bold=True,
            width=w - 14,
            lines=2,
        )
        return
    pieces.flames(scene, x + 4, y + h - 12, 17, dish.row, recipe.time)
    brief = {CORRECT: say("correct"), RUINED: say("ruined")}.get(
        dish.state, "" if dish.plate else say("no_plate")
    )
    if painter.kitchen.can_put_right(dish):
        brief = say("mendable")
    words = say("served") if dish.served else burnt or (brief if told else "")
    scene.text(x + w - 6, y + h - 11, words, 12, colour, bold=True, align="right")


def _plate_and_food(
    painter: Painter, key: str, area: Area, dish: Dish, centre: Point, radius: float
) -> None:
    scene, rooms, big = painter.scene, painter.plan.rooms, radius > 20
    if dish.plate is None:
        scene.disc(*centre, radius, stroke=SOFT_INK, dashed=True)
        if not big:
            scene.text(*centre, pieces.plate_mark(dish.recipe.plate), 11, SOFT_INK, align="center")
    else:
        with scene.piece(f"{key} plate", *centre, start=rooms["cupboard"].area.centre):
            pieces.plate(scene, *centre, radius, "" if big else pieces.plate_mark(dish.plate))
    wanted, held = dish.recipe.ingredients + dish.recipe.spices, dish.ingredients + dish.spices
    items = wanted + without(held, wanted)
    if big:
        across = 1 if len(items) == 1 else 2 if len(items) < 5 else 3 if len(items) < 10 else 4
        down, size = -(-len(items) // across), (44.0, 34.0, 26.0, 20.0)[across - 1]
        field = Area(
            centre[0] - across * size / 2, centre[1] - down * size / 2, across * size, down * size
        )
        places = [cell.centre for cell in field.cells(len(items), across)]
    else:
        field = Area(area.x + 31, centre[1] - 18, area.w - 48, 37)
        places, size = pieces.food_places(field, len(items), 22)
    for n, (item, place) in enumerate(zip(items, places, strict=True)):
        there = items[: n + 1].count(item) <= held.count(item)
        source = rooms[_source_of(painter, item)].area.centre if there else None
        with scene.piece(f"{key} food {n} {there}", *place, start=source, seconds=0.45):
            scene.icon(icons.FOOD[item], *place, size, 1 if there else 0.27)


def _source_of(painter: Painter, item: str) -> str:
    if item in SPICES and "greenhouse" in painter.plan.rooms:
        return "greenhouse"
    visits = (
        e
        for e in reversed(painter.sight.events)
        if e.kind == "fetched" and e.seat == painter.sight.seat
    )
    return next((str(event.facts["station"]) for event in visits), "store1")

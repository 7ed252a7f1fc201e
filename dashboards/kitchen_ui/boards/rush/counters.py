"""What opens over the dining room when the van or the Office is tapped, and what flies about."""

from kitchen_core.rush import Dump
from kitchen_core.rush.rules.labels import whose
from kitchen_core.rush.rules.legality.offers import one_for_each_owner
from kitchen_core.rush.rules.pieces import CHEAP_SPICES, DEAR_SPICES, INGREDIENTS
from kitchen_core.rush.words import WORDS
from kitchen_ui.boards.rush import icons, pieces
from kitchen_ui.boards.rush.hand import SUGGESTED, VAN
from kitchen_ui.boards.rush.painter import Painter, under_the_counter
from kitchen_ui.boards.rush.rooms import off_board
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.palette import CARD, INK, SOFT_INK, WHITE

say = WORDS.under("counters").say

_OFFICE_ICONS = {"locksmith": icons.LOCK, "technician": icons.SPANNER, "new_plates": icons.CLOCHE}
_RECENT_EVENTS = 6


def draw_counter(painter: Painter) -> None:
    kitchen, at = painter.kitchen, painter.hand.at
    if not painter.counter_is_open:
        return
    scene, area = painter.scene, painter.plan.rooms["dining"].area
    scene.spots = [spot for spot in scene.spots if not under_the_counter(spot.tap)]
    scene.box(*area, 8, fill=CARD, stroke=INK, width=2.5)
    title = say("van" if at == VAN else "office", price=kitchen.limits.shopping_price)
    scene.text(area.x + 10, area.y + 17, title, 14.5, bold=True)
    painter.pill(Area(area.x + area.w - 66, area.y + 5, 60, 24), say("close"), ("cancel",))
    (_shop if at == VAN else _desk)(painter, area.inset(6, 32, 6, 4))


def _shop(painter: Painter, area: Area) -> None:
    scene, kitchen, hand = painter.scene, painter.kitchen, painter.hand
    crate = kitchen.limits.buy_ingredients
    upper, lower = area.cells(2, 1, 4)
    head = 24 if painter.plan.narrow else 34
    if any(len(kitchen.rooms_for(item)) > 1 for item in INGREDIENTS):
        second, y = hand.second_room, upper.y + head / 2
        scene.text(upper.x + 4, y, say("split", first=crate - second, second=second), 12.5)
        for n, (by, room) in enumerate(((-1, 1), (1, 2))):
            button = Area(upper.x + upper.w - 152 + 76 * n, y - 11, 73, 22)
            spoken = say("more_spoken", room=room)
            painter.pill(button, say("more", room=room), ("split", second + by), spoken)
    else:
        scene.text(upper.x + 4, upper.y + head / 2, say("crate", n=crate), 12.5)
    cheap, dear = kitchen.basket_size(CHEAP_SPICES[0]), kitchen.basket_size(DEAR_SPICES[0])
    scene.text(lower.x + 4, lower.y + head / 2, say("cheap", n=cheap), 12.5)
    scene.text(lower.x + lower.w * 0.6 + 4, lower.y + head / 2, say("dear", n=dear), 12.5)
    for half, items in ((upper, INGREDIENTS), (lower, CHEAP_SPICES + DEAR_SPICES)):
        for item, cell in zip(
            items, half.inset(0, head, 0, 0).cells(len(items), len(items), 3), strict=True
        ):
            picked, (x, y) = hand.basket.count(item), cell.centre
            fill = "#fff3d1" if item in DEAR_SPICES else "#f3ece0"
            scene.box(*cell, 8, fill=fill, stroke=INK if picked else fill, width=2)
            scene.icon(
                icons.FOOD[item],
                x,
                y - 8,
                min(46, cell.h - 20),
                1 if kitchen.on_sale(item) else 0.3,
            )
            words = (
                say("item", item=item, count=picked) if kitchen.on_sale(item) else say("sold_out")
            )
            scene.text(x, cell.y + cell.h - 10, words, 12, align="center")
            painter.spot(cell, say("buy", item=item), ("buy", item))


def _desk(painter: Painter, area: Area) -> None:
    scene, kitchen = painter.scene, painter.kitchen
    striking = [timer for timer in kitchen.timers if timer.on_strike]
    strikers = [kitchen.timers[first] for first in one_for_each_owner(striking)]
    rows = [
        (
            _OFFICE_ICONS.get(card.id, icons.hourglass(SOFT_INK, False)),
            card.title,
            card.text,
            card.price,
            ("office", card.id),
        )
        for card in kitchen.office
    ] + [
        (
            icons.PLACARD,
            say("pay", timer=whose(timer)),
            say("comes_back"),
            kitchen.rules.late_payment,
            ("pay", timer.id),
        )
        for timer in strikers
    ]
    if not rows:
        scene.text(*area.centre, say("nothing"), 13, SOFT_INK, align="center")
    across = 2 if len(rows) > 3 else 1
    shelf = area._replace(h=min(area.h, 72 * -(-len(rows) // across)))
    for (icon, title, text, price, tap), cell in zip(
        rows, shelf.cells(len(rows), across, 4), strict=True
    ):
        y = cell.centre[1]
        scene.box(*cell, 8, fill=WHITE, stroke="#c9bca6")
        scene.icon(icon, cell.x + 20, y, 30)
        scene.text(cell.x + 40, y - 9, title, 13, bold=True, width=cell.w - 68)
        scene.text(
            cell.x + 40, y + 8, text, 12, SOFT_INK, width=cell.w - 68, lines=1 + (cell.h > 60)
        )
        pieces.coin(scene, cell.x + cell.w - 16, y, price)
        painter.spot(cell, say("offer", title=title, price=price, text=text), tap)


def draw_suggestion(painter: Painter) -> None:
    """A button for a suggested move that no piece stands for: on its dish, or else at the stove."""
    sight, plan, dish = painter.sight, painter.plan, painter.hand.dish
    if sight.hint is None or SUGGESTED not in painter.pointed:
        return
    spoken = sight.describe(sight.hint)
    if sight.hint.for_table or dish is None:
        x, y = plan.rooms["stove"].shelf.centre
        painter.pill(Area(x - 115, y - 18, 230, 36), spoken, SUGGESTED)
    else:
        label = WORDS.say("prompts.dump_it" if type(sight.hint) is Dump else "prompts.put_it_right")
        area = plan.dishes[dish]
        painter.pill(area.inset(6, area.h - 38, 6, 4), label, SUGGESTED, spoken)


def draw_strikers(painter: Painter) -> None:
    """Timers on strike wait in the Office for their pay."""
    strikers = [timer for timer in painter.kitchen.timers if timer.on_strike]
    if strikers and painter.shows("timers"):
        x, y, w, h = painter.plan.rooms["office"].area
        narrow = painter.plan.narrow
        for n, timer in enumerate(strikers[:4]):
            at = (
                (x + w - 46 - 13 * n, y + 17)
                if narrow
                else (x + (w - 20 if n % 2 else 19), y + h - 17 - 22 * (n // 2))
            )
            pieces.timer(painter.scene, *at, 11 if narrow else 13, timer, painter.kitchen.clock)


def draw_flights(painter: Painter) -> None:
    """Pieces on their way: coins to and from the till, and what team-mates take."""
    scene, rooms, events = painter.scene, painter.plan.rooms, painter.sight.events
    away = off_board(painter)
    scene.purses[None] = rooms.get("office", rooms["dining"]).area.centre
    for number in range(max(0, len(events) - _RECENT_EVENTS), len(events)):
        event = events[number]
        theirs, items = event.seat != painter.sight.seat, event.facts.get("items", ())
        if event.kind in ("earned", "spent") and "office" in rooms:
            ends = rooms["dining"].area.centre, rooms["office"].area.centre
            start, end = ends if event.kind == "earned" else ends[::-1]
            with scene.piece(f"coins {number}", *end, start=start, seconds=0.9, fleeting=True):
                pieces.coin(scene, *end, event.facts["coins"], 14)
        elif event.kind == "washed":
            end = rooms["cupboard"].area.centre
            for n, size in enumerate(items):
                with scene.piece(
                    f"washed {number} {n}",
                    *end,
                    start=rooms["sink"].area.centre,
                    delay=n * 0.12,
                    seconds=0.6,
                    fleeting=True,
                ):
                    pieces.plate(scene, *end, 16, pieces.plate_mark(size))
        elif event.kind == "bought" or (theirs and event.kind in ("fetched", "seasoned")):
            for n, item in enumerate(items):
                home = next(
                    (f"store{r + 1}" for r in painter.kitchen.rooms_for(item)), "greenhouse"
                )
                shelf = rooms[event.facts.get("station", home)].area.centre
                start, end = (
                    (rooms["van"].area.centre, shelf) if event.kind == "bought" else (shelf, away)
                )
                with scene.piece(
                    f"food {number} {n}",
                    *end,
                    start=start,
                    delay=n * 0.08,
                    seconds=0.7,
                    fleeting=True,
                ):
                    scene.icon(icons.FOOD[item], *end, 30)

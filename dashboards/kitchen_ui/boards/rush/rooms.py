"""The kitchen and the dining room: their floors, their stock and their action spaces."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from kitchen_core.rush import Kitchen
from kitchen_core.rush.rules.cards import Patron
from kitchen_core.rush.rules.pieces import PLATES, STOREROOMS, Items, item_at
from kitchen_core.rush.rules.timers import UNAVAILABLE, Timer
from kitchen_core.rush.words import WORDS
from kitchen_ui.boards.rush import icons, pieces
from kitchen_ui.boards.rush.hand import THROWING
from kitchen_ui.boards.rush.painter import Painter
from kitchen_ui.boards.rush.plan import Room
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.palette import ACCENT, DASHES, INK, SOFT_INK, WHITE
from kitchen_ui.drawing.scene import Icon, Point, Scene

say = WORDS.under("rooms").say

FRAME = "#5b4a3a"


class Decor(NamedTuple):
    floor: str
    key: str = ""
    #: The rule that opens it, and what stands in it until then.
    rule: str = "timers"
    icon: Icon = icons.BELL


DECOR = {
    "reception": Decor("#f1dfdf", "r"),
    "dining": Decor("#f5ebd7"),
    "store1": Decor("#f0e0c4", "a"),
    "store2": Decor("#f0e0c4", "b"),
    "store3": Decor("#f0e0c4", "d"),
    "greenhouse": Decor("#dcebd0", "g", "spices", icons.PLANT),
    "stove": Decor("#f4d9ce", "s"),
    "sink": Decor("#d9eaf2", "k", "washing", icons.TAP),
    "cupboard": Decor("#ebe7df"),
    "van": Decor("#e1e5e8", "v", "shopping", icons.VAN),
    "office": Decor("#e7e0ef", "o", "earnings", icons.TILL),
}


def title_of(room: str) -> str:
    return say(f"titles.{room}")


def draw_kitchen(painter: Painter) -> None:
    painter.scene.box(*painter.plan.kitchen, 10 if painter.plan.narrow else 14, fill=FRAME)
    for name, decor in DECOR.items():
        if room := painter.plan.rooms.get(name):
            if painter.kitchen.rules.has(decor.rule):
                _open_room(painter, name, room)
            else:
                opens = painter.kitchen.rules.first_scenario[decor.rule]
                painter.stamp(_closed_room, name, room.area, opens)
    _timers(painter)


def _closed_room(scene: Scene, name: str, area: Area, opens: int) -> None:
    decor, (x, y) = DECOR[name], area.centre
    scene.box(*area, 8, fill="#d8cfc2")
    scene.icon(decor.icon, x, y - 14, 62, 0.4)
    scene.text(x, y + 32, title_of(name), 13, "#574e45", bold=True, align="center")
    scene.text(x, y + 49, say("opens", scenario=opens), 12, "#574e45", align="center")


def _open_room(painter: Painter, name: str, room: Room) -> None:
    kitchen = painter.kitchen
    purpose, facts = _purpose(painter, name), _in_words(kitchen, name)
    painter.stamp(_floor, name, room.area, purpose, facts, painter.plan.narrow)
    if name in STOREROOMS:
        _stock(painter, name, room, kitchen.storerooms[STOREROOMS.index(name)])
    elif name == "greenhouse":
        _stock(painter, name, room, kitchen.spice_bag)
    else:
        _FURNISH[name](painter, room)
    markers = [space.marker for space in kitchen.spaces.get(name, ())]
    laid = [m * painter.shows("markers" if m == UNAVAILABLE else "setbacks") for m in markers]
    painter.stamp(_spaces, room, tuple(laid))


def _floor(
    scene: Scene, name: str, area: Area, purpose: str, facts: tuple[str, ...], narrow: bool
) -> None:
    decor = DECOR[name]
    scene.box(*area, 8, fill=decor.floor)
    cramped = narrow and area.w < 160 and name in STOREROOMS
    title = say(f"short_titles.{name}") if cramped else title_of(name)
    margin, size = (7, 13) if narrow else (10, 14.5)
    # On a phone, a note stands beside these two.
    width = {"office": 42, "dining": 86}.get(name) if narrow else None
    scene.text(area.x + margin, area.y + 16, title, size, bold=True, width=width)
    if not narrow:
        scene.text(area.x + margin, area.y + 33, purpose, 12, SOFT_INK, width=area.w - 14)
    said = {"title": title_of(name), "purpose": purpose.lower(), "facts": facts}
    scene.spot(
        *area, say("spoken_with_facts" if facts else "spoken", **said), ("room", name), decor.key
    )


def _spaces(scene: Scene, room: Room, markers: tuple[str, ...]) -> None:
    for marker, (x, y) in zip(markers, room.spaces, strict=True):
        pieces.space(scene, x, y, room.radius, marker)


def _purpose(painter: Painter, name: str) -> str:
    kitchen = painter.kitchen
    if kitchen.visiting.get(painter.sight.seat) == name:
        return say("visiting")
    match name:
        case "reception":
            return say("reception", most=kitchen.limits.seat)
        case "dining":
            return say("dining_with_service" if kitchen.rules.has("service") else "dining")
        case "greenhouse":
            return say("greenhouse")
        case "stove":
            return say("stove")
        case "sink":
            return say("sink", most=kitchen.limits.wash)
        case "cupboard":
            return say("cupboard")
        case "van":
            return say("van", price=kitchen.limits.shopping_price)
        case "office":
            due = painter.shows("timers") and kitchen.salaries_due
            return say("salaries", due=due) if due else say("till")
    if kitchen.is_locked(STOREROOMS.index(name)):
        return say("locked")
    return say("dry_goods" if name == "store3" else "storeroom")


def _in_words(kitchen: Kitchen, name: str) -> tuple[str, ...]:
    """What the drawing of a room shows and its own spots do not say."""
    facts = []
    if name == "office":
        facts.append(WORDS.count(kitchen.coins, "coin"))
        facts += [say("reputation", n=kitchen.reputation)] * kitchen.rules.has("reputation")
    if name in kitchen.spaces and kitchen.free_space(name) is None:
        facts.append(say("full"))
    return tuple(facts)


def _count(scene: Scene, x: float, y: float, left: int) -> None:
    scene.text(x, y, left, 14, INK if left else ACCENT, bold=True)


def _stock(painter: Painter, name: str, room: Room, stock: Mapping[str, int]) -> None:
    if painter.shows(name):
        picks = painter.hand.picks if painter.hand.at == name else []
        painter.stamp(_shelf, name, room, tuple(stock.items()), tuple(item for _, item in picks))


def _shelf(
    scene: Scene, name: str, room: Room, stock: tuple[tuple[str, int], ...], picked: Items
) -> None:
    for (item, count), cell in zip(stock, room.shelf.cells(len(stock), room.across), strict=True):
        size = min(34, cell.h - 2, cell.w - 14)
        x, y = cell.centre[0] - 7, cell.centre[1]
        if item in picked:
            scene.box(*cell.inset(1, 1, 1, 1), 7, fill=WHITE, stroke=INK, width=1.5)
        scene.icon(icons.FOOD[item], x, y, size, 1 if count else 0.3)
        gap = 1 if name in STOREROOMS else -2
        _count(scene, x + size / 2 + gap, y + 1, count - picked.count(item))
        label = say("pick", item=item, room=title_of(name), n=count)
        scene.spot(*cell, label, ("food", name, item))


def _plates(painter: Painter, room: Room, state: str) -> None:
    kitchen, hand = painter.kitchen, painter.hand
    stock, picked = kitchen.clean, [hand.plate] if hand.plate else []
    if state == "dirty":
        stock, picked = kitchen.dirty, hand.basket
    if painter.shows(state):
        painter.stamp(_rack, room, state, tuple(map(stock.__getitem__, PLATES)), tuple(picked))


def _rack(scene: Scene, room: Room, state: str, counts: tuple[int, ...], picked: Items) -> None:
    cells = room.shelf.cells(len(PLATES), room.across)
    for step, (size, count, cell) in enumerate(zip(PLATES, counts, cells, strict=True)):
        radius = min(cell.h / 2, cell.w / 2 - 7, 21) * (0.76 + 0.08 * step)
        x, y = cell.centre[0] - 6, cell.centre[1]
        if size in picked:
            scene.box(*cell, 7, fill=WHITE, stroke=INK, width=1.5)
        pieces.plate(scene, x, y, radius, pieces.plate_mark(size), state == "dirty")
        _count(scene, x + radius + 3, y + 1, count - picked.count(size))
        label = say("pick_dirty" if state == "dirty" else "pick_clean", size=size, n=count)
        scene.spot(*cell, label, (state, size))


def _stove(painter: Painter, room: Room) -> None:
    painter.scene.box(*room.shelf, 10, fill="#7d766e")
    if painter.plan.narrow:
        painter.scene.icon(icons.PAN, room.area.x + 78, room.area.centre[1], 32)
        return
    painter.scene.icon(icons.PAN, room.area.x + room.area.w - 34, room.area.y + 25, 40)
    for x, _ in room.spaces:
        painter.scene.disc(x, room.shelf.y + room.shelf.h - 8, 3.5, fill="#e9e2d7")


def _van(painter: Painter, room: Room) -> None:
    x, y = room.shelf.centre
    painter.scene.icon(
        icons.VAN, x, y - (6 if painter.plan.narrow else 12), 46 if painter.plan.narrow else 96
    )


def _office(painter: Painter, room: Room) -> None:
    scene, kitchen = painter.scene, painter.kitchen
    held = [(icons.TILL, kitchen.coins)] if painter.shows("coins") else []
    if kitchen.rules.has("reputation") and painter.shows("reputation"):
        held.append((icons.STAR, kitchen.reputation))
    # On a phone the line under the title has no room, and strikers stand beside the title.
    due = painter.plan.narrow and painter.shows("timers") and kitchen.salaries_due
    if due and not any(timer.on_strike for timer in kitchen.timers):
        scene.text(room.area.x + 50, room.area.y + 17, say("owes", due=due), 12, SOFT_INK)
    roomy = not painter.plan.narrow and not room.spaces
    shelf = room.shelf.inset(0, 0, 0, -44) if roomy else room.shelf
    for (icon, count), cell in zip(held, shelf.cells(len(held), 2), strict=True):
        size = min(cell.h, cell.w - 32, 56)
        scene.icon(icon, cell.centre[0] - 13, cell.centre[1], size)
        scene.text(cell.centre[0] - 11 + size / 2, cell.centre[1] + 1, count, 19, bold=True)


def deck_area(painter: Painter) -> Area:
    shelf = painter.plan.rooms["reception"].shelf
    return (
        Area(shelf.x + 10, shelf.y - 4, 36, 28) if painter.plan.narrow else shelf.inset(10, 0, 2, 0)
    )


def _reception(painter: Painter, room: Room) -> None:
    (x, y, _, _), narrow = room.area, painter.plan.narrow
    if painter.shows("deck"):
        pieces.deck(painter.scene, deck_area(painter), painter.kitchen.deck_size)
    if painter.kitchen.rules.has("throwing_out"):
        area = Area(x + 56, y + 32, 76, 26) if narrow else Area(x + 10, y + 46, 84, 24)
        painter.pill(
            area, say("throw"), ("throw",), say("throw_spoken"), painter.hand.at == THROWING
        )
    elif narrow:
        painter.scene.text(x + 56, y + 45, say("seat"), 12, SOFT_INK)
    if not narrow:
        painter.scene.icon(icons.BELL, x + 214, y + 40, 44)


def _dining(painter: Painter, room: Room) -> None:
    scene, kitchen = painter.scene, painter.kitchen
    priced = kitchen.rules.has("earnings")
    if kitchen.rules.cards is None:
        x, y, w, _ = room.area
        at = (x + 94, y + 17) if painter.plan.narrow else (x + w - 106, y + 17)
        scene.text(*at, say("own_cards"), 11 if painter.plan.narrow else 12, SOFT_INK, width=104)
    throwing, deck = painter.hand.at == THROWING, deck_area(painter)[:2]
    for table, area in enumerate(room.shelf.cells(6, 3, 4 if painter.plan.narrow else 7)):
        exists = table < len(kitchen.tables) or not painter.shows("markers")
        patron = item_at(kitchen.tables, table) if painter.shows("patrons") else None
        painter.stamp(_seat, area, exists, patron is None)
        if patron:
            leaving = table in painter.hand.tables
            painter.stamp(_patron, patron, table, area, deck, priced, throwing, leaving)
            scene.cards.append((patron.card.name, area))


def _seat(scene: Scene, area: Area, exists: bool, empty: bool) -> None:
    scene.box(*area, 8, fill="#efe2c8" if exists else "#ddd2bf", stroke=DASHES, dashed=True)
    if empty:
        words = say("empty_seat" if exists else "reserved")
        scene.text(*area.centre, words, 12, SOFT_INK, align="center")


def _patron(
    scene: Scene, patron: Patron, table: int, area: Area, deck: Point,
    priced: bool, throwing: bool, leaving: bool,
) -> None:  # fmt: skip
    with scene.piece(f"patron {patron.id}", area.x, area.y, start=deck):
        pieces.patron_card(scene, area, patron, priced)
        if leaving:
            scene.box(*area, 8, fill=WHITE, stroke=ACCENT, width=3, alpha=0.7)
            scene.icon(icons.DOOR, *area.centre, 48)
    recipes = [pieces.recipe_in_words(recipe) for recipe in patron.card.recipes]
    card = pieces.with_its_worth(say("order", count=len(recipes), recipes=recipes), patron, priced)
    label = say("throw_patron" if throwing else "take_order", name=patron.card.name, card=card)
    scene.spot(*area, label, ("table", table), str(table + 1))


def off_board(painter: Painter) -> Point:
    """Where team-mates' pieces come from and go to."""
    return painter.plan.width + 30, painter.plan.kitchen.h * 0.8


def _timers(painter: Painter) -> None:
    kitchen, rooms = painter.kitchen, painter.plan.rooms
    at_the_van = [timer for timer in kitchen.timers if timer.station == "van"]
    for timer in kitchen.timers:
        if timer.station is None or (timer.station == "dining" and painter.counter_is_open):
            continue
        room = rooms[timer.station]
        if timer.space is None:
            radius, (x, y, w, h) = (11 if painter.plan.narrow else 18), room.area
            pitch = min(2.3 * radius, (w - 2 * radius - 10) / max(1, len(at_the_van) - 1))
            x, y = x + radius + 5 + pitch * at_the_van.index(timer), y + h - radius - 4
        else:
            radius, (x, y) = int(room.radius), room.spaces[timer.space]
        with painter.scene.piece(f"timer {timer.id}", x, y, start=off_board(painter)):
            pieces.timer(painter.scene, x, y, radius, timer, kitchen.clock)
        if timer.space is not None and _tap_lifts(painter, timer, timer.station):
            label = WORDS.say("own_board.lift_spoken", where=title_of(timer.station))
            reach = radius + 3
            painter.spot(
                Area(x - reach, y - reach, 2 * reach, 2 * reach), label, ("lift", timer.id)
            )


def _tap_lifts(painter: Painter, timer: Timer, station: str) -> bool:
    """A tap on one's idle timer lifts it, unless one may mean to use its room again."""
    kitchen, seat = painter.kitchen, painter.sight.seat
    if timer not in kitchen.ready_timers(seat) or not painter.hand.is_empty:
        return False
    return ("room", station) not in painter.pointed and station not in kitchen.stations_wanted(seat)


_FURNISH: dict[str, Callable[[Painter, Room], None]] = {
    "reception": _reception,
    "dining": _dining,
    "stove": _stove,
    "van": _van,
    "office": _office,
    "sink": lambda painter, room: _plates(painter, room, "dirty"),
    "cupboard": lambda painter, room: _plates(painter, room, "clean"),
}

"""A picture for each rule, as a strip of two or three captioned things, and the cover."""

from collections.abc import Callable, Sequence
from functools import partial

from kitchen_core.rush import Rules
from kitchen_core.rush.rules.cards import STARS, Patron, own_cards
from kitchen_core.rush.rules.timers import Timer
from kitchen_core.rush.teaching.checklist import board_tiles
from kitchen_core.rush.words import counted
from kitchen_ui.boards.rush import icons, pieces
from kitchen_ui.boards.rush.rooms import DECOR, FRAME
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.palette import ACCENT, SOFT_INK, WHITE
from kitchen_ui.drawing.scene import Icon, Scene

#: Draws something about 70 across, centred on the point.
Thing = Callable[[Scene, float, float], None]
Strip = tuple[str, Sequence[tuple[Thing, str]]]
_ARROWLESS = "side by side"


def illustrate(rule: str, rules: Rules) -> Scene | None:
    strips = _strips(rules)
    if rule not in strips:
        return None
    room, panels = strips[rule]
    room, _, style = room.partition(", ")
    scene = Scene(320, 150, ", ".join(caption for _, caption in panels))
    scene.box(0, 0, 320, 150, 10, fill=DECOR[room].floor)
    cells = Area(4, 0, 312, 150).cells(len(panels), len(panels))
    for n, ((thing, caption), cell) in enumerate(zip(panels, cells, strict=True)):
        thing(scene, cell.centre[0], 58)
        scene.text(
            cell.centre[0], 115, caption, 13, bold=True, align="center", width=cell.w - 4, lines=2
        )
        if n and style != _ARROWLESS:
            scene.line(
                [(cell.x - 4, 51), (cell.x + 3, 58), (cell.x - 4, 65)], stroke=SOFT_INK, width=3
            )
    return scene


def cover() -> Scene:
    scene = Scene(320, 150, "Sand timers, a pan and a plate of food in a busy kitchen")
    scene.box(0, 0, 320, 150, 10, fill=FRAME)
    scene.box(6, 6, 176, 66, 7, fill=DECOR["store1"].floor)
    pieces.food_row(
        scene, Area(12, 21, 164, 36), ("cheese", "meat", "salad", "bread", "vegetable"), 36
    )
    scene.box(6, 78, 176, 66, 7, fill=DECOR["stove"].floor)
    scene.icon(icons.PAN, 42, 110, 54)
    for seat in range(2):
        pieces.timer(scene, 100 + 52 * seat, 112, 20, Timer(seat, seat, 10, 7 - 3 * seat), 0)
    scene.box(188, 6, 126, 138, 7, fill=DECOR["dining"].floor)
    scene.icon(icons.face(1), 226, 38, 52)
    scene.icon(icons.face(5), 278, 38, 52)
    _plate("pasta", "cheese", "salad")(scene, 251, 103)
    return scene


def tiles(rules: Rules, narrow: bool) -> Scene:
    """The real board's eight tiles, with those to turn for this scenario pointed at."""
    sides = board_tiles(rules)
    before = board_tiles(Rules(scenario=max(1, rules.scenario - 1)))
    scene = Scene(*((390, 220) if narrow else (1024, 540)), f"The tiles: {', '.join(sides)}")
    scene.box(0, 0, scene.width, scene.height, 14, fill=FRAME)
    cells = Area(0, 0, scene.width, scene.height).inset(10, 10, 10, 10).cells(len(sides), 4, 10)
    for side, earlier, cell in zip(sides, before, cells, strict=True):
        (x, y), size = cell.centre, cell.w / 4
        scene.box(*cell, 8, fill=DECOR["greenhouse" if side[0] == "B" else "dining"].floor)
        scene.text(x, y, side, size, bold=True, align="center")
        if side != earlier:
            scene.text(
                x, y + size * 1.1, "turn it over", max(12, size / 3), bold=True, align="center"
            )
            scene.glow(*cell.inset(2, 2, 2, 2))
    return scene


def _icons(*drawings: Icon) -> Thing:
    def draw(scene: Scene, x: float, y: float) -> None:
        across = 1 if len(drawings) == 1 else 2 if len(drawings) < 5 else 3
        size, down = (68, 40, 28)[across - 1], -(-len(drawings) // across)
        field = Area(x - across * size / 2, y - down * size / 2, across * size, down * size)
        for icon, cell in zip(drawings, field.cells(len(drawings), across), strict=True):
            scene.icon(icon, *cell.centre, size)

    return draw


def _food(*items: str) -> Thing:
    return _icons(*(icons.FOOD[item] for item in items))


def _plate(
    *items: str, mark: str = "", radius: float = 37, dirty: bool = False, wrong: bool = False
) -> Thing:
    def draw(scene: Scene, x: float, y: float) -> None:
        pieces.plate(scene, x, y, radius, mark, dirty)
        for n, item in enumerate(items):
            dx, dy = ((-13, -9), (13, -9), (0, 14))[n] if len(items) > 1 else (0, 0)
            scene.icon(icons.FOOD[item], x + dx, y + dy, 28 if len(items) > 1 else 40)
        if wrong:
            scene.disc(x + 27, y - 27, 12, fill=ACCENT)
            scene.text(x + 27, y - 27, "✕", 14, WHITE, bold=True, align="center")

    return draw


def _timers(*sand: int, owner: int | None = 0, on_strike: bool = False) -> Thing:
    """Timers with this many tenths of their sand left."""

    def draw(scene: Scene, x: float, y: float) -> None:
        for n, tenths in enumerate(sand):
            at = x + 50 * (n - (len(sand) - 1) / 2)
            timer = Timer(n, owner, 10, tenths, on_strike=on_strike)
            pieces.timer(scene, at, y, 29 if len(sand) == 1 else 21, timer, 0)

    return draw


def _card(kind: str, priced: bool = False) -> Thing:
    def draw(scene: Scene, x: float, y: float) -> None:
        card = max((c for c in own_cards() if c.kind == kind), key=lambda c: (c.time, -len(c.name)))
        pieces.patron_card(scene, Area(x - 61, y - 42, 122, 80), Patron(1, card), priced)

    return draw


def _coin(change: str) -> Thing:
    return lambda scene, x, y: pieces.coin(scene, x, y, change, 24)


def _clock(time: str) -> Thing:
    def draw(scene: Scene, x: float, y: float) -> None:
        scene.box(x - 36, y - 24, 72, 48, 10, fill=FRAME)
        scene.text(x, y, time, 24, WHITE, bold=True, align="center")

    return draw


def _flames(lit: int, of: int) -> Thing:
    return lambda scene, x, y: pieces.flames(scene, x - 19 * of, y, 42, lit, of)


def _deck(scene: Scene, x: float, y: float) -> None:
    pieces.deck(scene, Area(x - 22, y - 32, 48, 66), len(own_cards()))
    scene.marks.pop()
    scene.icon(icons.BELL, x + 2, y, 32)


def _strips(rules: Rules) -> dict[str, Strip]:
    coins, faces = partial(counted, noun="coin"), [icons.face(n) for n in range(1, 6)]
    pizza, shift = ("cheese", "bread", "bread"), _clock(rules.time_limit_text)
    return {
        "seat": (
            "reception",
            [
                (_deck, "A timer at reception"),
                (_icons(*faces[: rules.seat_limit]), f"Up to {rules.seat_limit} sit down"),
            ],
        ),
        "timers": (
            "stove",
            [
                (_timers(10), "Turn it over and act"),
                (_timers(4), f"Wait {rules.timer_seconds} seconds"),
                (_timers(0), "Use it again"),
            ],
        ),
        "order": (
            "dining",
            [(_card("friend"), "Take the card"), (_plate(), "and the plate that it shows")],
        ),
        "ingredients": (
            "store1",
            [
                (_food("cheese", "meat", "bread", "salad"), "One storeroom"),
                (_plate(*pizza), "Straight onto your plate"),
            ],
        ),
        "cook": (
            "stove",
            [
                (_icons(icons.PAN), "One visit"),
                (_flames(1, 2), "One step"),
                (_flames(2, 2), "Done: stop!"),
            ],
        ),
        "shift_end": (
            "dining",
            [
                (_clock("0:00"), "Time!"),
                (_plate(*pizza), "Check each dish"),
                (_icons(faces[0]), "Right ones are served"),
            ],
        ),
        "spices": (
            "greenhouse",
            [
                (_icons(icons.PLANT), "Greenhouse"),
                (_food("salt", "pepper", "herbs", "curry"), "Pick spices"),
                (_plate("meat", "pepper"), "Even after cooking"),
            ],
        ),
        "multitasking": (
            f"stove, {_ARROWLESS}",
            [(_timers(7, 3), "Each timer works alone"), (_plate(*pizza), "on any of your dishes")],
        ),
        "larger_plates": (
            f"cupboard, {_ARROWLESS}",
            [
                (_plate(mark="S", radius=24, wrong=True), "Too small"),
                (_plate(mark="M", radius=30), "Asked for"),
                (_plate(mark="L"), "One up will do"),
            ],
        ),
        "washing": (
            "sink",
            [
                (_plate(dirty=True), "Dirty"),
                (_icons(icons.TAP), f"Up to {rules.wash_limit} a visit"),
                (_plate(), "Clean"),
            ],
        ),
        "earnings": (
            f"office, {_ARROWLESS}",
            [
                (_coin(f"+{rules.drink_price}"), "For each patron seated"),
                (_icons(icons.TILL), "A meal’s price, at the end"),
            ],
        ),
        "mistakes": (
            "stove",
            [
                (_plate("cheese", "bread", "meat", wrong=True), "Gone wrong"),
                (_icons(icons.BIN), "Dump it"),
                (_plate(), "Start again"),
            ],
        ),
        "drinks": (
            "dining",
            [
                (_icons(faces[1]), "Ordered, not fed"),
                (_icons(icons.DRINK), "A free drink"),
                (_coin(f"−{rules.free_drink}"), "The till pays"),
            ],
        ),
        "shopping": (
            "van",
            [
                (_coin(f"−{rules.shopping_price}"), "Pay"),
                (_icons(icons.VAN), "The van"),
                (
                    _food(*["salad"] * min(9, rules.buy_ingredients)),
                    f"{rules.buy_ingredients} of one kind",
                ),
            ],
        ),
        "two_shifts": (
            "dining",
            [(shift, "First shift"), (_plate("cheese"), "Everything stays"), (shift, "Next shift")],
        ),
        "challenging": (
            "dining",
            [(_card("challenging", True), "More work"), (_icons(icons.TILL), "More pay")],
        ),
        "third_room": (
            f"store3, {_ARROWLESS}",
            [
                (_food("cheese", "meat", "salad", "vegetable"), "Storerooms 1 and 2"),
                (_food("bread", "pasta"), "Storeroom 3"),
            ],
        ),
        "salary": (
            "office",
            [
                (_timers(0), "Every timer"),
                (_coin(f"−{rules.salary}"), f"{coins(rules.salary)} each shift"),
            ],
        ),
        "reputation": (
            "office",
            [
                (_card("challenging", True), "Feed a starred patron"),
                (_icons(icons.STAR), "and win their stars"),
            ],
        ),
        "service": (
            "dining",
            [
                (_plate(*pizza), "Finished early?"),
                (_icons(icons.CLOCHE), "Serve it now"),
                (_coin(f"+{rules.tip}"), "A tip"),
            ],
        ),
        "throwing_out": (
            "reception",
            [
                (_icons(faces[2]), "Too hard?"),
                (_icons(icons.DOOR), "Out they go"),
                (_icons(faces[3]), "A new patron"),
            ],
        ),
        "vips": (
            "dining",
            [
                (_card("vip", True), "Two dishes, one order"),
                (_icons(*[icons.STAR] * STARS["vip"]), counted(STARS["vip"], "star")),
            ],
        ),
        "awards": (
            "office",
            [
                (_icons(*[icons.STAR] * 4), "Enough reputation"),
                (_icons(icons.MEDAL), "wins a helpful Award"),
            ],
        ),
        "strike": (
            "office",
            [
                (_coin("0"), "No coins for its salary"),
                (_timers(0, on_strike=True), "It stops work"),
            ],
        ),
        "late_payment": (
            "office",
            [
                (_timers(0, on_strike=True), "On strike"),
                (_coin(f"−{rules.late_payment}"), "Pay at the Office"),
                (_timers(0), "Back at work"),
            ],
        ),
        "four_shifts": (
            "dining",
            [
                (shift, f"{counted(rules.shift_count, 'shift')}"),
                (_icons(icons.TILL, icons.STAR), "The goal counts at the end"),
            ],
        ),
        "temps": (
            f"office, {_ARROWLESS}",
            [
                (_timers(0, owner=None), "Anybody may use it"),
                (_coin(f"−{rules.salary}"), "It draws a salary too"),
            ],
        ),
        "office": (
            f"office, {_ARROWLESS}",
            [
                (_icons(icons.LOCK), "Open a room"),
                (_icons(icons.SPANNER), "Mend a stove"),
                (_timers(0, owner=None), "Hire a Temp"),
            ],
        ),
        "missions": (
            "reception",
            [
                (_icons(icons.PAN, icons.TILL, icons.VAN, icons.TAP), "The whole kitchen"),
                (_icons(icons.MEDAL), "A new goal"),
            ],
        ),
        "events": (
            "van",
            [(_icons(icons.STORM), "Turn up an Event"), (shift, "It lasts one shift")],
        ),
    }

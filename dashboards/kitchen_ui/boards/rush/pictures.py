"""A picture for each rule, as a strip of two or three captioned things, and the cover."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from kitchen_core.rush import Rules
from kitchen_core.rush.rules.cards import STARS, VIP, Patron, own_cards
from kitchen_core.rush.rules.pieces import DRY_GOODS
from kitchen_core.rush.rules.timers import Timer
from kitchen_core.rush.teaching.checklist import board_tiles
from kitchen_core.rush.words import WORDS
from kitchen_core.words import listed
from kitchen_ui.boards.rush import icons, pieces
from kitchen_ui.boards.rush.rooms import DECOR, FRAME
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.palette import ACCENT, SOFT_INK, WHITE
from kitchen_ui.drawing.scene import Icon, Scene

say = WORDS.under("pictures").say

#: Draws something about 70 across, centred on the point.
Thing = Callable[[Scene, float, float], None]


class Strip(NamedTuple):
    """Things on a room's floor. Their captions are at `pictures.captions.<rule>` in the words."""

    room: str
    things: Sequence[Thing]
    #: False where one thing does not lead to the next.
    arrows: bool = True


def illustrate(rule: str, rules: Rules) -> Scene | None:
    strips = _strips(rules)
    if rule not in strips:
        return None
    room, things, arrows = strips[rule]
    captions = WORDS.lines(f"pictures.captions.{rule}", rules=rules, vip_stars=STARS[VIP])
    scene = Scene(320, 150, listed(captions, "commas"))
    scene.box(0, 0, 320, 150, 10, fill=DECOR[room].floor)
    cells = Area(4, 0, 312, 150).cells(len(things), len(things))
    for n, (thing, caption, cell) in enumerate(zip(things, captions, cells, strict=True)):
        thing(scene, cell.centre[0], 58)
        scene.text(
            cell.centre[0], 115, caption, 13, bold=True, align="center", width=cell.w - 4, lines=2
        )
        if n and arrows:
            scene.line(
                [(cell.x - 4, 51), (cell.x + 3, 58), (cell.x - 4, 65)], stroke=SOFT_INK, width=3
            )
    return scene


def cover() -> Scene:
    scene = Scene(320, 150, say("cover"))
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
    scene = Scene(*((390, 220) if narrow else (1024, 540)), say("tiles", sides=sides))
    scene.box(0, 0, scene.width, scene.height, 14, fill=FRAME)
    cells = Area(0, 0, scene.width, scene.height).inset(10, 10, 10, 10).cells(len(sides), 4, 10)
    for side, earlier, cell in zip(sides, before, cells, strict=True):
        (x, y), size = cell.centre, cell.w / 4
        scene.box(*cell, 8, fill=DECOR["greenhouse" if side[0] == "B" else "dining"].floor)
        scene.text(x, y, side, size, bold=True, align="center")
        if side != earlier:
            scene.text(
                x, y + size * 1.1, say("turn_over"), max(12, size / 3), bold=True, align="center"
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
    *items: str, size: str = "", radius: float = 37, dirty: bool = False, wrong: bool = False
) -> Thing:
    def draw(scene: Scene, x: float, y: float) -> None:
        pieces.plate(scene, x, y, radius, size and pieces.plate_mark(size), dirty)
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
    faces = [icons.face(n) for n in range(1, 6)]
    pizza, shift = ("cheese", "bread", "bread"), _clock(rules.time_limit_text)
    return {
        "seat": Strip("reception", [_deck, _icons(*faces[: rules.seat_limit])]),
        "timers": Strip("stove", [_timers(10), _timers(4), _timers(0)]),
        "order": Strip("dining", [_card("friend"), _plate()]),
        "ingredients": Strip("store1", [_food("cheese", "meat", "bread", "salad"), _plate(*pizza)]),
        "cook": Strip("stove", [_icons(icons.PAN), _flames(1, 2), _flames(2, 2)]),
        "shift_end": Strip("dining", [_clock("0:00"), _plate(*pizza), _icons(faces[0])]),
        "spices": Strip(
            "greenhouse",
            [
                _icons(icons.PLANT),
                _food("salt", "pepper", "herbs", "curry"),
                _plate("meat", "pepper"),
            ],
        ),
        "multitasking": Strip("stove", [_timers(7, 3), _plate(*pizza)], arrows=False),
        "larger_plates": Strip(
            "cupboard",
            [
                _plate(size="small", radius=24, wrong=True),
                _plate(size="medium", radius=30),
                _plate(size="large"),
            ],
            arrows=False,
        ),
        "washing": Strip("sink", [_plate(dirty=True), _icons(icons.TAP), _plate()]),
        "earnings": Strip(
            "office", [_coin(f"+{rules.drink_price}"), _icons(icons.TILL)], arrows=False
        ),
        "mistakes": Strip(
            "stove", [_plate("cheese", "bread", "meat", wrong=True), _icons(icons.BIN), _plate()]
        ),
        "drinks": Strip(
            "dining", [_icons(faces[1]), _icons(icons.DRINK), _coin(f"−{rules.free_drink}")]
        ),
        "shopping": Strip(
            "van",
            [
                _coin(f"−{rules.shopping_price}"),
                _icons(icons.VAN),
                _food(*["salad"] * min(9, rules.buy_ingredients)),
            ],
        ),
        "two_shifts": Strip("dining", [shift, _plate("cheese"), shift]),
        "challenging": Strip("dining", [_card("challenging", True), _icons(icons.TILL)]),
        "third_room": Strip(
            "store3",
            [_food("cheese", "meat", "salad", "vegetable"), _food(*DRY_GOODS)],
            arrows=False,
        ),
        "salary": Strip("office", [_timers(0), _coin(f"−{rules.salary}")]),
        "reputation": Strip("office", [_card("challenging", True), _icons(icons.STAR)]),
        "service": Strip("dining", [_plate(*pizza), _icons(icons.CLOCHE), _coin(f"+{rules.tip}")]),
        "throwing_out": Strip(
            "reception", [_icons(faces[2]), _icons(icons.DOOR), _icons(faces[3])]
        ),
        "vips": Strip("dining", [_card("vip", True), _icons(*[icons.STAR] * STARS[VIP])]),
        "awards": Strip("office", [_icons(*[icons.STAR] * 4), _icons(icons.MEDAL)]),
        "strike": Strip("office", [_coin("0"), _timers(0, on_strike=True)]),
        "late_payment": Strip(
            "office", [_timers(0, on_strike=True), _coin(f"−{rules.late_payment}"), _timers(0)]
        ),
        "four_shifts": Strip("dining", [shift, _icons(icons.TILL, icons.STAR)]),
        "temps": Strip("office", [_timers(0, owner=None), _coin(f"−{rules.salary}")], arrows=False),
        "office": Strip(
            "office",
            [_icons(icons.LOCK), _icons(icons.SPANNER), _timers(0, owner=None)],
            arrows=False,
        ),
        "missions": Strip(
            "reception", [_icons(icons.PAN, icons.TILL, icons.VAN, icons.TAP), _icons(icons.MEDAL)]
        ),
        "events": Strip("van", [_icons(icons.STORM), shift]),
    }

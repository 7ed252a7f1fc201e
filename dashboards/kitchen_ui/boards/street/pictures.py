"""Small pictures: one for each rule, the cover, and a card to print."""

from collections.abc import Callable, Sequence

from kitchen_core.street import Customer, Rules
from kitchen_core.street.rules.cards import BASICS, SPICE, own_customers
from kitchen_core.street.rules.perks import TOOLS
from kitchen_core.street.words import WORDS
from kitchen_ui.boards.street import cards, icons, scenery
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.palette import INK, SEATS
from kitchen_ui.drawing.scene import Icon, Scene

say = WORDS.under("pictures").say

#: One thing in a picture's row: its width, and how to draw it in the area that it is given.
Item = tuple[float, Callable[[Scene, Area], object]]
BREAD, MEAT, VEGETABLES, SAUCE, DESSERT = BASICS


def _cards(*names: str) -> list[Item]:
    def one(name: str) -> Item:
        def draw(scene: Scene, at: Area) -> None:
            place = Area(at.x, at.centre[1] - 26, at.w, 52)
            cards.ingredient(scene, place, name) if name else cards.back(scene, place)

        return 38, draw

    return [one(name) for name in names]


def _some(count: int) -> list[Item]:
    return _cards(*(BASICS * 2)[:count])


def _icon(icon: Icon, size: float = 50) -> Item:
    return size, lambda scene, at: scene.icon(icon, *at.centre, at.w)


def _coin(amount: object) -> Item:
    return 44, lambda scene, at: cards.coin(scene, *at.centre, min(21, at.w / 2), amount)


def _arrow(scene: Scene, at: Area) -> None:
    x, y = at.centre
    scene.line([(x - 9, y), (x + 9, y)], width=3)
    scene.line([(x + 2, y - 7), (x + 9, y), (x + 2, y + 7)], width=3)


def _cross(scene: Scene, at: Area) -> None:
    x, y = at.centre
    for lean in -10, 10:
        scene.line([(x - 10, y - lean), (x + 10, y + lean)], stroke=SEATS[0], width=5)


ARROW: Item = 26, _arrow
CROSS: Item = 30, _cross


def _guest(
    rules: Rules, size: int = 3, kind: str = "ordinary", left: int = 0, nth: int = 0
) -> Item:
    customer = [c for c in own_customers() if (len(c.recipe), c.kind) == (size, kind)][nth]
    whole = rules.patience_of(customer)

    def draw(scene: Scene, at: Area) -> None:
        scene.box(*at, 9, fill="#fffdf8", stroke="#5a4636", width=1.5)
        scene.icon(icons.face(customer), at.x + 23, at.y + 25, 38)
        cards.coin(scene, at.x + at.w - 18, at.y + 20, 13, rules.points_of(customer))
        cards.recipe(scene, Area(at.x + 4, at.y + 48, at.w - 8, 26), customer.recipe)
        cards.dots(scene, at.centre[0], at.y + 86, min(whole, left or whole), whole, 4.5)

    return max(88, 22 * size), draw


def _items(rule: str, rules: Rules) -> Sequence[Item]:
    guest, on, perks = _guest(rules), rules.on, icons.PERKS
    rows: dict[str, Sequence[Item]] = {
        "take": [*_cards(""), *_some(rules.counter_cards), ARROW, _icon(icons.CART)],
        "serve": [*_some(2), ARROW, _guest(rules, 2), ARROW, _coin(rules.points_2)],
        "points": [_guest(rules, size) for size in (2, 3, 4)],
        "one_serve": [_icon(icons.TICK, 28), _guest(rules, 2), CROSS, guest],
        "patience": [guest, ARROW, _guest(rules, left=1), ARROW, CROSS],
        "hand_limit": _some(rules.max_hand),
        "winning": [_icon(icons.STAR), _coin(30), *_cards("", ""), _coin(30), *_cards("", "", "")],
        "coupon": [*_cards(BREAD), _icon(icons.COUPON), ARROW, *_cards(BREAD, MEAT)],
        "leftovers": [*_some(3), ARROW, _icon(icons.LEFTOVER), ARROW, *_cards(MEAT)],
        "reserve": [_guest(rules, 4), ARROW, _icon(icons.CART, 76)],
        "rush": [_icon(icons.MOON), guest, _coin(f"+{rules.rush_bonus}")],
        "rivals": [_icon(icons.CART, 64), _icon(icons.EYE), ARROW, guest],
        "stars": [_icon(icons.STAR, 64)] * 3,
        "dessert": [*_cards(DESSERT), _guest(rules, 2, nth=3), _coin(f"+{rules.dessert_bonus}")],
        "pier": [_guest(rules, 2 + n % 2, nth=n) for n in range(on["pier"].line_length)],
        "tipper": [_guest(rules, kind="tipper"), ARROW, _coin(f"+{rules.tip}")],
        "market": [*_cards(""), *_some(on["market"].counter_cards)],
        "spice": [*_cards(SPICE), ARROW, *_some(len(BASICS))],
        "lunch": [*_some(on["lunch"].takes_per_turn), ARROW, _icon(icons.CART, 76)],
        "hurry": [_icon(perks["hurry_up"]), _guest(rules, kind="hurry")],
        "big_table": [_guest(rules, 5, "big_table"), ARROW, _coin(rules.points_5)],
        "regular": [_guest(rules, kind="regular"), CROSS, _icon(icons.CART, 64)],
        "impatient": [_guest(rules.but(impatient=True)), ARROW, CROSS],
        "narrow": [*_cards(""), *_some(rules.narrow_size)],
        "small_hand": _some(rules.small_hand_limit),
        "journey": [_icon(icons.CART), ARROW, _icon(icons.FERRY, 76), ARROW, _icon(icons.STAR)],
        "tools": [_icon(perks[name], 60) for name in ("clay_oven", "morning_tea", "mixed_plate")],
        "verbs": [_icon(perks[tool.id], 56) for tool in TOOLS.values() if tool.family == "verb"],
        "traits": [_icon(icons.CART, 70), *[_icon(icons.COUPON, 44)] * (rules.coupons + 1)],
    }
    return rows[rule]


def illustrate(rule: str, rules: Rules) -> Scene | None:
    if WORDS.get(f"pictures.{rule}") is None:
        return None
    caption = say(rule, rules=rules)
    scene, items, gap = Scene(320, 150, caption), _items(rule, rules), 5
    scene.box(0, 0, 320, 150, 12, fill="#dff1f3")
    room = 304 - gap * (len(items) - 1)
    squeeze = min(1, room / sum(width for width, _ in items))
    x = 8 + (room - squeeze * sum(width for width, _ in items)) / 2
    for width, draw in items:
        draw(scene, Area(x, 12, width * squeeze, 100))
        x += width * squeeze + gap
    scene.text(160, 132, caption, 13, INK, bold=True, align="center", width=308)
    return scene


def cover() -> Scene:
    scene = Scene(320, 150, say("cover"))
    scenery.skyline(scene, Area(0, 0, 320, 150))
    for x, customer in zip((218, 256, 294), own_customers()[3::4], strict=False):
        scene.icon(icons.face(customer), x, 120, 46)
    scenery.stall(scene, Area(18, 52, 172, 88), SEATS[0], False, 22)
    for card, place in zip(
        BASICS[:3] + BASICS[4:], Area(24, 82, 160, 50).row(4, 38, 3), strict=True
    ):
        cards.ingredient(scene, place, card)
    return scene


def printed(customer: Customer) -> Scene:
    rules = Rules()
    scene = Scene(180, 250, say("card", name=customer.name, cards=customer.recipe))
    notes = {"tipper": say("tip", rules=rules), "regular": say("regular")}
    own = say("own") if customer in own_customers() else ""
    patience = rules.patience_of(customer)
    lines = [own, notes.get(customer.kind, "")]
    cards.customer(
        scene,
        Area(3, 3, 173, 241),
        customer,
        rules.points_of(customer),
        (patience, patience),
        lines=lines,
    )
    return scene

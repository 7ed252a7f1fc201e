"""A picture for each rule, and for the home page."""

from kitchen_core import Rules as AnyRules
from kitchen_core.booth import Game, Rules
from kitchen_core.booth.rules.knobs import UPGRADES
from kitchen_core.booth.rules.labels import seat_names
from kitchen_core.booth.words import WORDS, upgrade_title
from kitchen_core.game import you
from kitchen_ui.boards.booth import art, faces
from kitchen_ui.boards.booth.art import icon
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.palette import ACCENT, INK, SEAT_MARKS, SEATS, SOFT_INK, WHITE
from kitchen_ui.drawing.scene import Scene

_LEVEL = 62
_WIDTHS = {"die": 44, "card": 76, "upgrade": 70, "icon": 46, "seat": 44, "then": 24, "word": 30}
#: Each is a row of things: "kind what". A card may end in a number of copies, or ! for crossed out.
_ROWS = {
    "turn": ("die 2", "then", "card Croissant", "then", "icon coin"),
    "copies": ("die 2", "card Milk", "card Croissant*2", "then", "icon coins"),
    "buy": ("icon coins", "then", "card Milk", "word or", "upgrade freezer"),
    "market": ("card Milk!", "then", "icon parcel", "then", "card Coffee"),
    "kids": ("card Tobacco Products!", "card Beers!", "card Advertising Sign!"),
    "upgrades": ("upgrade freezer", "upgrade employee", "upgrade cameras", "word …"),
    "blue": ("seat 1", "die 4", "card Postcards", "then", "icon coin"),
    "green": ("seat 0", "die 4", "card Chocolate Bars", "then", "icon coins"),
    "combos": ("card Souvenir Sweets", "word ×", "card Postcards*3", "then", "icon coins"),
    "red": ("die 3", "seat 1", "then", "icon coin", "then", "card Coffee"),
    "purple": ("seat 1", "seat 2", "then", "icon coins", "then", "card Raffle Tickets"),
    "one_purple": ("card Rent Day", "card Raffle Tickets", "card Raffle Tickets!"),
    "swap": ("card Milk", "then", "card Stock Swap", "then", "card Coffee"),
    "order": ("card Coffee", "then", "card Croissant", "then", "card Rent Day"),
    "short": ("seat 0", "then", "icon coin", "then", "card Coffee*3"),
    "creditors": ("seat 0", "icon coins", "then", "seat 2", "then", "seat 1"),
    "extra_income": ("word 0", "then", "upgrade extra_income", "then", "icon coin"),
    "employee": ("upgrade employee", "die 4", "die 6", "then", "card Magazines"),
    "freezer": ("die 5", "die 6", "upgrade freezer", "then", "card Drinks Crate"),
    "ice_cubes": ("card Ice Cubes*2", "die 3", "die 4", "then", "icon coins"),
    "cameras": ("upgrade cameras", "card Coffee", "card Croissant", "icon coin"),
    "coin_games": ("upgrade coin_games", "die 4", "die 4", "then", "die 0"),
    "bus_stop": ("die 5", "then", "upgrade bus_stop", "then", "die 4"),
    "awning": ("card Milk!", "upgrade awning", "then", "icon coins"),
    "winning": (*(f"icon {name}" for name in UPGRADES[-3:]), "then", "icon trophy"),
}


def of_rule(rule: str, rules: AnyRules) -> Scene | None:
    if rule not in _ROWS:
        return None
    caption = WORDS.say(f"pictures.{rule}", rules=rules)
    scene = Scene(320, 150, caption)
    scene.box(0, 0, 320, 150, 10, fill="#e3f2f8")
    scene.box(0, 118, 320, 32, 10, fill=art.PAVEMENT)
    scene.text(160, 134, caption, 13, align="center", width=312)
    things = [thing.partition(" ")[::2] for thing in _ROWS[rule]]
    left = 160 - sum(_WIDTHS[kind] + 4 for kind, _ in things) / 2
    for kind, what in things:
        _thing(scene, kind, what, left + 2 + _WIDTHS[kind] / 2)
        left += _WIDTHS[kind] + 4
    return scene


def _thing(scene: Scene, kind: str, what: str, x: float) -> None:
    if kind == "die":
        scene.icon(art.die(int(what)), x, _LEVEL, 42)
    elif kind == "icon":
        scene.icon(icon(what), x, _LEVEL, 34 if what == "coin" else 46)
    elif kind == "word":
        word = WORDS.say("pictures.or") if what == "or" else what
        scene.text(x, _LEVEL, word, 22, bold=True, align="center")
    elif kind == "then":
        scene.line([(x - 9, _LEVEL), (x + 8, _LEVEL)], stroke=SOFT_INK, width=3)
        scene.line(
            [(x + 2, _LEVEL - 6), (x + 9, _LEVEL), (x + 2, _LEVEL + 6)], stroke=SOFT_INK, width=3
        )
    elif kind == "seat":
        seat = int(what)
        scene.disc(x, _LEVEL - 6, 16, fill=SEATS[seat])
        scene.text(x, _LEVEL - 5, SEAT_MARKS[seat], 17, WHITE, bold=True, align="center")
        scene.text(x, _LEVEL + 22, seat_names()[seat] if seat else you(), 13, align="center")
    elif kind == "upgrade":
        scene.box(x - 35, 18, 70, 88, 7, fill="#ffe9a8", stroke="#a97b10", width=1.5)
        scene.icon(icon(what), x, 45, 44)
        scene.text(x, 80, upgrade_title(what), 12, align="center", width=68, lines=2)
    else:
        _card(scene, what, x)


def _card(scene: Scene, what: str, x: float) -> None:
    name, _, copies = what.rstrip("!").partition("*")
    card, area = Game(Rules()).catalogue.products[name], Area(x - 37, 12, 74, 100)
    faces.owned(scene, area, card, int(copies or 1))
    if what.endswith("!"):
        for start, end in (area.x, area.right), (area.right, area.x):
            scene.line([(start, area.y + 22), (end, area.bottom - 22)], stroke=ACCENT, width=5)


def cover() -> Scene:
    scene = Scene(320, 150, WORDS.say("pictures.cover"))
    scene.box(0, 0, 320, 150, 10, fill=art.SKY)
    scene.box(0, 122, 320, 28, 10, fill=art.PAVEMENT)
    scene.icon(icon("cloud"), 286, 24, 54)
    scene.icon(icon("tree"), 32, 88, 80)
    scene.box(72, 30, 170, 106, 4, fill=art.WALL, stroke=INK, width=2)
    for index, name in enumerate(("Newspapers", "Croissant", "Lemonade", "Ice Pops")):
        scene.icon(icon(name), 96 + index * 41, 78, 38)
    scene.box(66, 98, 182, 9, 3, fill=art.DARK_WOOD)
    scene.box(72, 107, 170, 29, fill=art.WOOD, stroke=INK, width=2)
    art.awning(scene, Area(62, 14, 190, 36), ACCENT, 21)
    scene.icon(art.die(5), 272, 116, 42, turn=14)
    scene.icon(art.die(2), 288, 72, 36, turn=-20)
    scene.icon(icon("coins"), 60, 126, 38)
    return scene

"""Icons, colours, words, and the small parts that every panel uses."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path

from kitchen_core.chain.rules.cards import Employee
from kitchen_core.chain.rules.grid import Shape
from kitchen_core.chain.rules.tiles import Tile
from kitchen_core.chain.words import WORDS
from kitchen_core.words import listed, prepared
from kitchen_ui.drawing.palette import EDGE, GLOW, INK, SEAT_MARKS, SEATS, WHITE
from kitchen_ui.drawing.scene import Icon, Scene

say = WORDS.under("board").say

GRASS, OTHER_GRASS, LAWN, PARK = "#e4edcf", "#dbe6c2", "#a9d68b", "#79b866"
ROAD, SKY, FRAME = "#8b8681", "#dcecf5", "#57493b"
#: A pale tint for each family of employees.
TINTS = {
    "kitchen": "#fdeccb",
    "drinks": "#def1d9",
    "marketing": "#d9f0f5",
    "management": "#e7e1da",
    "people": "#dfe8f6",
    "pricing": "#fde0d8",
    "office": "#ece2f3",
    "coffee": "#eadbc9",
}
#: By card or group, for those whose family's picture would say nothing of their job.
_PORTRAITS = {
    "movie_star": "star",
    "business_developer": "house",
    "cfo": "bank",
    "kimchi_master": "kimchi",
    "lobbyist": "roadwork",
    "night_shift_manager": "moon",
}


@cache
def _drawings() -> dict[str, str]:
    return dict(prepared.read(Path(__file__).with_name("icons.toml")))


@cache
def icon(name: str) -> Icon:
    pen = f'stroke="{INK}" stroke-width="2" stroke-linejoin="round" stroke-linecap="round"'
    return Icon(f"chain-{name}", f"<g {pen}>{_drawings()[name]}</g>")


def thumbnail(tile: Tile) -> Icon:
    """A map tile's roads, houses and suppliers."""
    colours = {
        ".": GRASS,
        "#": ROAD,
        "+": ROAD,
        "H": "#9a6bb0",
        "J": "#9a6bb0",
        "g": LAWN,
        "p": PARK,
    }
    squares = "".join(
        f'<path d="M{4 + 8 * x} {4 + 8 * y}h8v8h-8z" fill="{colours.get(letter, GLOW)}"/>'
        for y, row in enumerate(tile.rows())
        for x, letter in enumerate(row)
    )
    frame = f'<path d="M4 4h40v40H4z" fill="none" stroke="{INK}"/>'
    return Icon(f"chain-tile-{tile.name.encode().hex()}", squares + frame)


def outline(name: str, shape: Shape, colour: str) -> Icon:
    """The squares that a piece covers."""
    left, top = (24 - 5.5 * (1 + max(cell[axis] for cell in shape.cells)) for axis in (0, 1))
    squares = "".join(f"M{left + 11 * x} {top + 11 * y}h11v11h-11z" for x, y in shape.cells)
    return Icon(f"chain-shape-{name}", f'<path d="{squares}" fill="{colour}" stroke="{INK}"/>')


def portrait(card: Employee) -> Icon:
    if len(card.makes) == 1:
        return icon(card.makes[0])
    if card.media:
        return icon(card.media[-1])
    return icon(_PORTRAITS.get(card.group or card.id, card.family))


def roster(cards: Iterable[str]) -> str:
    return listed((say("copies", card=c, count=n) for c, n in Counter(cards).items()), "commas")


def badge(scene: Scene, seat: int, x: float, y: float, radius: float = 10) -> None:
    scene.disc(x, y, radius, fill=SEATS[seat], stroke=WHITE, width=1.5)
    scene.text(x, y, SEAT_MARKS[seat], max(12, radius * 1.2), WHITE, bold=True, align="center")


def pill(scene: Scene, x: float, y: float, w: float, h: float, text: str, on: bool) -> None:
    scene.box(x, y, w, h, 8, fill=INK if on else WHITE, stroke=INK if on else EDGE, width=1)
    scene.text(x + w / 2, y + h / 2, text, 12, WHITE if on else INK, bold=True, align="center")


def goods_row(scene: Scene, goods: Mapping[str, int], x: float, y: float, step: float = 42) -> None:
    for index, (item, count) in enumerate(goods.items()):
        scene.icon(icon(item), x + index * step + 10, y, 20)
        scene.text(x + index * step + 22, y, count, 13, bold=True)

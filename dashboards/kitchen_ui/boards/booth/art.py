"""The street's colours and drawings."""

from functools import cache
from pathlib import Path

from kitchen_core.booth import Product, products
from kitchen_core.booth.words import WORDS
from kitchen_core.words import prepared
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.palette import INK
from kitchen_ui.drawing.scene import Icon, Scene

SKY, PAVEMENT, KERB = "#bfe3f2", "#e4dccd", "#c9bda8"
COUNTER = "#e6c9a0"
WOOD, DARK_WOOD, WALL, FELT = "#b9804a", "#6d4523", "#fff6e3", "#1f5c57"
#: Each colour's dark shade, on which white is readable, and its pale one.
SHADES = {
    "blue": ("#1f63ad", "#e6f1fc"),
    "green": ("#24763c", "#e7f5e4"),
    "red": ("#bd3327", "#fdeae6"),
    "purple": ("#7a3c9c", "#f3e8fa"),
}
# A shape goes with each colour, for those who cannot tell the colours apart.
_MARKS = {
    "blue": '<circle cx="24" cy="24" r="19"/>',
    "green": '<path d="M24 3l22 39H2z"/>',
    "red": '<path d="M24 1l20 23-20 23L4 24z"/>',
    "purple": '<path d="M24 1l7 15 16 2-12 11 3 17-14-8-14 8 3-17L1 18l16-2z"/>',
}
# Places on a three by three grid.
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}

say = WORDS.under("board").say


@cache
def _drawings() -> dict[str, str]:
    return dict(prepared.read(Path(__file__).with_name("icons.toml")))


@cache
def icon(name: str) -> Icon:
    pen = f'stroke="{INK}" stroke-width="2" stroke-linejoin="round" stroke-linecap="round"'
    return Icon(f"booth {name}", f"<g {pen}>{_drawings()[name]}</g>")


def icon_of(card: Product) -> Icon:
    """A card of someone's own borrows the picture of one of its type, or else shows a parcel."""
    alike = [own.name for own in products() if own.name == card.name]
    alike += [own.name for own in products() if own.type == card.type.lower()]
    return icon(alike[0] if alike else "parcel")


@cache
def mark(colour: str) -> Icon:
    return Icon(f"booth mark {colour}", f'<g fill="#fff">{_MARKS[colour]}</g>')


@cache
def die(face: int) -> Icon:
    """A die; face 0 has not been rolled."""
    pips = "".join(
        f'<circle cx="{13.5 + place % 3 * 10.5}" cy="{12.5 + place // 3 * 10.5}" r="3.8"/>'
        for place in map(int, _PIPS.get(face, ""))
    )
    query = (
        '<path d="M18 17a6 6 0 1 1 9 5q-3 2-3 5m0 7v.1" fill="none" stroke="#9a8c78" '
        'stroke-width="4" stroke-linecap="round"/>'
    )
    return Icon(
        f"booth die {face}",
        f'<rect x="3" y="3" width="42" height="43" rx="9" fill="#d9d0bf" stroke="{INK}" '
        'stroke-width="2"/><rect x="4" y="4" width="40" height="38" rx="8" fill="#fff"/>'
        f'<g fill="{INK}">{pips or query}</g>',
    )


def awning(scene: Scene, area: Area, colour: str, stripe: float = 26) -> None:
    """A striped canopy with a scalloped edge."""
    count = max(1, round(area.w / stripe)) | 1
    width = area.w / count
    for index in range(count):
        left, low = area.x + index * width, area.bottom - 5
        edge = [(1, 0), (0.88, 3.2), (0.68, 5), (0.32, 5), (0.12, 3.2), (0, 0)]
        points = [(left, area.y), (left + width, area.y)]
        points += [(left + along * width, low + drop) for along, drop in edge]
        rounded = [(round(x, 1), round(y, 1)) for x, y in points]
        scene.shape(rounded, fill="#fff" if index % 2 else colour, stroke=colour, width=1)

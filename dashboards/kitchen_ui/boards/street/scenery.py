"""The backdrop: the sky over the old city, and the stalls' awnings."""

from math import cos, pi, sin

from kitchen_ui.boards.street import icons
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.palette import WHITE
from kitchen_ui.drawing.scene import Scene

#: The sky, the far roofs, the houses and their windows.
_DAY = ("#cfeaf2", "#a9cfdc", ("#f2c9a0", "#e9a98f", "#f5dfae", "#b9d3b4"), "#fffaf0")
_EVENING = ("#3b3f73", "#2e3160", ("#6b5478", "#7c5570", "#5d5a84", "#4f5f7e"), "#ffd76e")
_HOUSE_HEIGHTS = (0.3, 0.42, 0.34, 0.26, 0.38, 0.31, 0.45)


def skyline(scene: Scene, at: Area, evening: bool = False) -> None:
    sky, far, walls, glass = _EVENING if evening else _DAY
    ground, unit = at.y + at.h, at.h / 100
    scene.box(*at, 12, fill=sky)
    overhead = at.right - 42 * unit, at.y + 26 * unit
    if evening:
        scene.icon(icons.MOON, *overhead, 13 * unit)
    else:
        scene.disc(*overhead, 6 * unit, fill="#ffe9a0")
    _dome(scene, at.x + at.w - 42 * unit, ground - 42 * unit, unit, far)
    _tower(scene, at.x + 20 * unit, ground - 5 * unit, unit, far)
    count = max(3, round(at.w / (22 * unit)))
    for n, house in enumerate(Area(at.x, 0, at.w, 0).row(count, at.w, 0)):
        top = ground - at.h * _HOUSE_HEIGHTS[n % len(_HOUSE_HEIGHTS)]
        scene.box(house.x, top, house.w, ground - top - 8, fill=walls[n % len(walls)])
        peak = house.x + house.w / 2, top - 5 * unit
        scene.shape(
            [(house.x, top), peak, (house.x + house.w, top)], fill=far if evening else "#cf7f5f"
        )
        for across in 0.2, 0.6:
            scene.box(
                house.x + house.w * across, top + 5 * unit, house.w / 5, 8 * unit, 2, fill=glass
            )
    scene.box(at.x, ground - 16, at.w, 16, 6, fill="#77708a" if evening else "#cbbda6")


def _dome(scene: Scene, x: float, base: float, unit: float, colour: str) -> None:
    arc = [
        (x + 16 * unit * cos(n * pi / 12), base - 18 * unit * sin(n * pi / 12)) for n in range(13)
    ]
    scene.shape(
        [*arc, (x - 16 * unit, base + 30 * unit), (x + 16 * unit, base + 30 * unit)], fill=colour
    )
    for side in x - 21 * unit, x + 21 * unit:
        outline = ((-1.5, 30), (-1.5, -26), (0, -35), (1.5, -26), (1.5, 30))
        scene.shape([(side + dx * unit, base + dy * unit) for dx, dy in outline], fill=colour)


def _tower(scene: Scene, x: float, base: float, unit: float, colour: str) -> None:
    half = ((7, 0), (7, 54), (9, 56), (9, 60), (7, 60), (7, 64), (0, 80))
    outline = [*half, *((-dx, dy) for dx, dy in reversed(half))]
    scene.shape([(x + dx * unit, base - dy * unit) for dx, dy in outline], fill=colour)


def stall(scene: Scene, at: Area, colour: str, active: bool, awning: float = 14) -> None:
    """A stall under a striped awning. The one whose turn it is has a heavy frame."""
    inside = at.x + 1, at.y + 2, at.w - 2, at.h - 3
    scene.box(*inside, 10, fill="#fffaf0", stroke=colour, width=3.5 if active else 1.2)
    stripes = 2 * round(at.w / 64) + 1
    for n, stripe in enumerate(Area(at.x, at.y, at.w, awning).row(stripes, at.w, 0)):
        fill, (x, y, w, h) = WHITE if n % 2 else colour, stripe
        hem = [
            (x + w / 2 * (1 + cos(k * pi / 6)), y + h * (0.55 + 0.45 * sin(k * pi / 6)))
            for k in range(7)
        ]
        scene.shape([(x, y), (x + w, y), *hem], fill=fill, stroke=colour, width=1)

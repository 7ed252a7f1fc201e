"""The map of the Golden Horn, with the traveller's cart on it."""

from itertools import pairwise

from kitchen_core.street.rules.journey import DISTRICTS
from kitchen_core.street.rules.labels import street_name
from kitchen_core.street.teaching.progress import Progress
from kitchen_core.street.words import WORDS
from kitchen_ui.boards.street import icons
from kitchen_ui.boards.street.cards import DEEP_TILE
from kitchen_ui.drawing import lettering
from kitchen_ui.drawing.palette import ACCENT, COIN, DASHES, INK, SOFT_INK, WHITE
from kitchen_ui.drawing.scene import Point, Scene

say = WORDS.under("journey").say

# As shares of the map's width and height. The route goes up one shore and back down the other.
_STOPS = ((0.74, 0.80), (0.46, 0.74), (0.20, 0.56), (0.13, 0.17), (0.50, 0.11), (0.80, 0.33))
_RIVER = ((0.27, 0.02), (0.29, 0.16), (0.35, 0.33), (0.48, 0.49), (0.68, 0.60), (0.99, 0.72))
_ROOFS = (
    (0.05, 0.82),
    (0.12, 0.90),
    (0.21, 0.85),
    (0.29, 0.93),
    (0.72, 0.09),
    (0.82, 0.13),
    (0.91, 0.08),
    (0.05, 0.44),
)


def journey_map(progress: Progress, narrow: bool) -> Scene:
    width, height = (390, 400) if narrow else (760, 560)
    journey = progress.journey
    here = journey.won if journey and not journey.over else None
    won = journey.won if journey else 0

    def state(index: int) -> str:
        before = progress.districts.get(DISTRICTS[index])
        if index == here:
            return say("next")
        return say("won_before", tier=before) if before else say("ahead")

    names = [WORDS.say(f"districts.{district}") for district in DISTRICTS]
    spoken = " ".join(
        say("stop", name=name, state=state(index)) for index, name in enumerate(names)
    )
    scene = Scene(width, height, say("map", districts=spoken))
    _land_and_water(scene)
    stops = [(x * width, y * height) for x, y in _STOPS]
    for index, leg in enumerate(pairwise(stops)):
        travelled = index < won
        scene.line(
            leg,
            stroke=ACCENT if travelled else SOFT_INK,
            width=5 if travelled else 2.5,
            dashed=not travelled,
        )
    radius = 19 if narrow else 27
    for index, (x, y) in enumerate(stops):
        known = DISTRICTS[index] in progress.districts
        if index == here:
            scene.glow(x - radius, y - radius, 2 * radius, 2 * radius, radius)
        scene.disc(x, y, radius, fill=COIN if index < won else WHITE, stroke=INK, width=2.5)
        if index == here or index < won:
            scene.icon(
                icons.CART if index == here else icons.TICK,
                x,
                y,
                radius * (1.5 if index == here else 1.2),
            )
        else:
            scene.text(x, y + 1, index + 1, radius, bold=True, align="center")
        if known:
            scene.icon(icons.STAR, x + radius * 0.9, y - radius * 0.8, radius)
        lines = [state(index)]
        if journey and not journey.over and not narrow:
            lines.insert(0, street_name(journey.rules(index)))
        _signpost(scene, (x, y + radius + 6), names[index], lines)
    return scene


def _land_and_water(scene: Scene) -> None:
    width, height = scene.width, scene.height
    scene.box(0, 0, width, height, 14, fill="#f1e3c2")
    course = [(x * width, y * height) for x, y in _RIVER]
    for _ in range(3):
        cuts = (_between(a, b, share) for a, b in pairwise(course) for share in (0.25, 0.75))
        course = [course[0], *cuts, course[-1]]
    for colour, bank in ("#d9c79c", 7), ("#7cc4d3", 0):
        spread = [bank + width * (0.02 + 0.055 * n / len(course)) for n in range(len(course))]
        sides = [
            [
                (min(width, max(0, x + side * r * 0.7)), max(0, y - side * r))
                for (x, y), r in zip(course, spread, strict=True)
            ]
            for side in (1, -1)
        ]
        mouth = [(width, sides[0][-1][1]), (width, sides[1][-1][1] + 12)]
        scene.shape(
            [(sides[0][0][0], 0), *sides[0], *mouth, *sides[1][::-1], (sides[1][0][0], 0)],
            fill=colour,
        )
    scene.icon(icons.FERRY, width * 0.47, height * 0.46, width / 13)
    scene.text(
        width * 0.72,
        height * 0.61,
        say("water"),
        max(12, width / 46),
        DEEP_TILE,
        bold=True,
        align="center",
    )
    for x, y in ((x * width, y * height) for x, y in _ROOFS):
        size = width / 55
        scene.box(x - size, y, 2 * size, 1.4 * size, fill="#fffaf0", stroke=DASHES)
        scene.shape([(x - 1.3 * size, y), (x, y - size), (x + 1.3 * size, y)], fill="#cf7f5f")
        scene.box(x - size / 4, y + size / 2, size / 2, 0.9 * size, fill=DEEP_TILE)


def _between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def _signpost(scene: Scene, top: Point, name: str, lines: list[str]) -> None:
    x, y = top
    width = (
        max(lettering.width_of(name, 15, True), *(lettering.width_of(each, 12) for each in lines))
        + 14
    )
    scene.box(x - width / 2, y, width, 25 + 15 * len(lines), 7, fill="#fffdf8", stroke=DASHES)
    scene.text(x, y + 13, name, 15, bold=True, align="center")
    for number, line in enumerate(lines):
        scene.text(x, y + 30 + 15 * number, line, 12, SOFT_INK, align="center")

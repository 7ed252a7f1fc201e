"""Drawing the cards: ingredients, backs, customers, and the small tokens."""

from collections.abc import Sequence

from kitchen_core.street import Customer
from kitchen_core.street.rules.cards import minus
from kitchen_core.street.words import WORDS, ingredient_name, kind_name
from kitchen_core.words import capital
from kitchen_ui.boards.street import icons
from kitchen_ui.drawing import lettering
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.palette import ACCENT, CARD, COIN, COIN_EDGE, GOOD, INK, SOFT_INK, WHITE
from kitchen_ui.drawing.scene import Scene

TILE, DEEP_TILE = "#17808a", "#0e5660"
_TINTS = {
    "bread": "#fdeccb",
    "meat": "#fadcd2",
    "vegetables": "#e2f2d3",
    "sauce": "#dcedfb",
    "dessert": "#fde3ee",
    "spice": "#eedffa",
}
_RIBBONS = {"hurry": ACCENT, "tipper": "#8a6208", "big_table": "#7d3f98", "regular": "#1c66a8"}


def _shadow(scene: Scene, at: Area, radius: float) -> None:
    scene.box(at.x + 1, at.y + 3, at.w, at.h, radius, fill=INK, alpha=0.22)


def ingredient(scene: Scene, at: Area, card: str) -> None:
    _shadow(scene, at, 8)
    scene.box(*at, 8, fill=_TINTS[card], stroke="#5a4636", width=1.5)
    name, (x, y) = capital(ingredient_name(card)), at.centre
    if lettering.width_of(name, 12) > at.w - 2:
        name = WORDS.say(f"short.{card}")
    named = at.h >= 54 and lettering.width_of(name, 12) <= at.w
    scene.icon(icons.INGREDIENTS[card], x, y - 8 * named, min(at.w - 8, at.h - 10 - 16 * named, 58))
    if named:
        scene.text(x, at.y + at.h - 12, name, 12, align="center")


def back(scene: Scene, at: Area) -> None:
    scene.box(*at, min(8, at.w / 5), fill=TILE, stroke=DEEP_TILE, width=1.5)
    if at.w >= 40:
        scene.box(at.x + 5, at.y + 5, at.w - 10, at.h - 10, 5, stroke=WHITE, width=1, alpha=0.7)
    scene.icon(icons.TULIP, *at.centre, at.w * 0.62)


def coin(scene: Scene, x: float, y: float, radius: float, amount: object) -> None:
    scene.disc(x, y, radius, fill=COIN, stroke=COIN_EDGE, width=2)
    size = radius * (1.1 if len(str(amount)) < 3 else 0.85)
    scene.text(x, y + 1, amount, max(12, size), bold=True, align="center")


def dots(scene: Scene, x: float, y: float, left: int, whole: int, radius: float = 6) -> None:
    """Patience, centred on `x`: full dots for what is left, hollow ones for what is gone."""
    step = radius * 2.7
    for n in range(whole):
        fill = WHITE if n >= left else ACCENT if left == 1 else TILE
        scene.disc(x + (n - (whole - 1) / 2) * step, y, radius, fill=fill, stroke=INK, width=1.2)


def recipe(scene: Scene, at: Area, cards: Sequence[str], held: Sequence[str] = ()) -> None:
    """The ingredients in a row, with a tick on each that is in hand."""
    held = tuple(held)
    for card, place in zip(cards, at.row(len(cards), at.h, 1), strict=True):
        x, y = place.centre
        scene.icon(icons.INGREDIENTS[card], x, y, place.w)
        if card in held:
            held = minus(held, (card,))
            scene.icon(icons.TICK, x + place.w * 0.27, y + place.w * 0.4, max(12, place.w * 0.42))


def customer(
    scene: Scene,
    at: Area,
    card: Customer,
    points: object,
    patience: tuple[int, int] | None,
    held: Sequence[str] = (),
    lines: Sequence[str] = (),
    ready: bool = False,
) -> None:
    """An upright card. `patience` is the dots left and the dots in all; `lines` go underneath."""
    roomy, (x, _), bottom = at.h >= 200, at.centre, at.y + at.h
    head = 68 if roomy else 46
    _shadow(scene, at, 12)
    scene.box(*at, 12, fill=CARD, stroke=GOOD if ready else "#5a4636", width=4 if ready else 1.5)
    scene.box(at.x + 5, at.y + 5, at.w - 10, head - 5, 8, fill="#d6eeee")
    scene.icon(icons.face(card), at.x + 6 + head * 0.46, at.y + head * 0.55, head * 0.9)
    coin(
        scene,
        at.x + at.w - (31 if roomy else 24),
        at.y + (28 if roomy else 23),
        19 if roomy else 15,
        points,
    )
    if card.kind in _RIBBONS:
        name = kind_name(card.kind)
        width = min(at.w - 6, lettering.width_of(name, 12, True) + 12)
        left = at.x + at.w - width - 3
        scene.box(left, at.y + head - (17 if roomy else 9), width, 17, 8, fill=_RIBBONS[card.kind])
        y = at.y + head - (8 if roomy else 0)
        scene.text(left + width / 2, y, name, 12, WHITE, bold=True, align="center")
    size = 16 if roomy else 12 if at.w < 150 else 14
    y = at.y + head + 17 + max(0, at.h - 208) / 2.5
    scene.text(x, y, WORDS.named(card.name), size, bold=at.w > 110, align="center", width=at.w - 6)
    tall = 40 if roomy else 32
    recipe(scene, Area(at.x + 6, y + (11 if roomy else 9), at.w - 12, tall), card.recipe, held)
    if patience:
        radius = min(7 if roomy else 5, at.w / (3 * patience[1]))
        dots(scene, x, bottom - (49 if roomy else 30), *patience, radius)
    for n, line in enumerate(lines[-2 if roomy else -1 :][::-1]):
        last, y = n == 0, bottom - 14 - 18 * n
        colour = GOOD if last and ready else INK if last else SOFT_INK
        scene.text(
            x,
            y,
            line,
            14 if roomy and last else 12,
            colour,
            bold=last,
            align="center",
            width=at.w - 4,
        )


def ticket(
    scene: Scene,
    at: Area,
    card: Customer,
    points: int,
    held: Sequence[str] = (),
    ready: bool = False,
) -> None:
    """A reserved customer, lying sideways at a stall."""
    scene.box(*at, 9, fill=CARD, stroke=GOOD if ready else "#5a4636", width=3 if ready else 1.5)
    left = at.x + (44 if at.w > 170 else 4)
    if at.w > 170:
        scene.icon(icons.face(card), at.x + 23, at.y + at.h / 2, 38)
    room = at.x + at.w - 34 - left
    scene.text(
        left + room / 2,
        at.y + 11,
        WORDS.named(card.name),
        12,
        bold=True,
        align="center",
        width=room,
    )
    recipe(scene, Area(left, at.y + 18, room, min(30, at.h - 23)), card.recipe, held)
    coin(scene, at.x + at.w - 18, at.y + at.h / 2, 13, points)

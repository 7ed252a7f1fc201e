"""The small things on the table: plates, coins, timers, spaces and patron cards."""

from kitchen_core.rush.rules.cards import Patron, Recipe
from kitchen_core.rush.rules.pieces import Items
from kitchen_core.rush.rules.timers import BROKEN, LOCKED, Timer
from kitchen_core.rush.words import WORDS
from kitchen_ui.boards.rush import icons
from kitchen_ui.drawing import palette
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.palette import CARD, DASHES, EDGE, INK, SOFT_INK, WHITE
from kitchen_ui.drawing.scene import Point, Scene

say = WORDS.under("board").say

KIND_TINTS = {"friend": "#dff0d6", "regular": "#dcebf7", "challenging": "#fde0cf", "vip": "#ebdcf5"}
DECK_BACK = "#7d3a34"
#: Food icons have a margin, so they may be this much wider than their share of a row.
_CROWDING = 1.2


def plate(
    scene: Scene, x: float, y: float, radius: float, mark: str = "", dirty: bool = False
) -> None:
    scene.disc(x, y, radius, fill="#d9c9a8" if dirty else WHITE, stroke="#857b6e", width=1.2)
    if radius > 12:
        scene.disc(x, y, radius * 0.76, stroke="#b7a47d" if dirty else "#d9d2c7")
    if dirty:
        scene.disc(x + radius * 0.5, y - radius * 0.5, radius * 0.2, fill="#a8693a")
    if mark:
        scene.text(x, y, mark, min(13, max(10.5, radius)), INK, bold=True, align="center")


def coin(scene: Scene, x: float, y: float, value: object, radius: float = 10) -> None:
    scene.disc(x, y, radius, fill=palette.COIN, stroke=palette.COIN_EDGE, width=1.4)
    scene.text(x, y, value, radius * 1.25, bold=True, align="center")


def timer(scene: Scene, x: float, y: float, radius: float, which: Timer, clock: int) -> None:
    colour = SOFT_INK if which.owner is None else palette.SEATS[which.owner]
    running = which.runs_out > clock
    ready = not running and not which.on_strike
    scene.disc(
        x,
        y,
        radius,
        fill=WHITE,
        stroke=colour if ready else EDGE,
        width=radius * (0.09 if ready else 0.22),
    )
    if running:
        scene.sand(x, y, radius, radius * 0.22, colour, which.runs_out, which.lasts)
    scene.icon(
        icons.PLACARD if which.on_strike else icons.hourglass(colour, running), x, y, radius * 1.25
    )
    badge, mark = (
        max(7, radius * 0.38),
        say("temp_mark") if which.owner is None else palette.SEAT_MARKS[which.owner],
    )
    scene.disc(x + radius * 0.75, y - radius * 0.7, badge, fill=colour, stroke=WHITE)
    scene.text(
        x + radius * 0.75, y - radius * 0.7, mark, badge * 1.4, WHITE, bold=True, align="center"
    )


def space(scene: Scene, x: float, y: float, radius: float, marker: str = "") -> None:
    if not marker:
        scene.disc(x, y, radius, fill="#fffdf8", stroke=DASHES, width=1.4, dashed=True, alpha=0.85)
        return
    scene.disc(x, y, radius, fill=INK, alpha=0.16)
    if marker in (BROKEN, LOCKED):
        scene.icon(icons.LOCK if marker == LOCKED else icons.SPANNER, x, y, radius * 1.4)
        return
    arm = radius * 0.3
    for sign in (1, -1):
        scene.line([(x - arm, y - sign * arm), (x + arm, y + sign * arm)], width=2, alpha=0.5)


def food_places(area: Area, count: int, size: float) -> tuple[list[Point], float]:
    """Centres from the left, and a size at which each piece can still be told from the next."""
    one_row = min(size, area.w / count * _CROWDING)
    across = -(-count // 2)
    two_rows = min(size, area.w / across * _CROWDING, area.h / 2)
    across, size = (across, two_rows) if two_rows > one_row else (count, one_row)
    pitch = min(size, (area.w - size) / max(1, across - 1))
    top = area.centre[1] - (size / 2 if across < count else 0)
    left = area.x + size / 2
    return [(left + n % across * pitch, top + n // across * size) for n in range(count)], size


def food_row(scene: Scene, area: Area, items: Items, size: float) -> None:
    places, size = food_places(area, len(items), size)
    for item, place in zip(items, places, strict=True):
        scene.icon(icons.FOOD[item], *place, size)


def flames(scene: Scene, x: float, y: float, size: float, lit: int, of: int) -> None:
    for n in range(max(lit, of)):
        icon = icons.BURNT_FLAME if n >= of else icons.FLAME if n < lit else icons.NO_FLAME
        scene.icon(icon, x + size * (0.5 + 0.85 * n), y, size)


def patron_card(scene: Scene, area: Area, patron: Patron, priced: bool = True) -> None:
    """A card of about 122 by 116, or 122 by 77 on a phone."""
    card, (x, y, w, h) = patron.card, area
    tall = h > 100
    head = 36 if tall else 21
    scene.box(x, y + 2, w, h, 8, fill=INK, alpha=0.12)
    scene.box(x, y, w, h, 8, fill=CARD, stroke="#c9bca6")
    scene.box(x + 2, y + 2, w - 4, head - 2, 6, fill=KIND_TINTS[card.kind])
    if tall:
        scene.icon(icons.face(patron.id), x + 17, y + 21, 30)
    left = 33 if tall else 5
    scene.text(
        x + left,
        y + 12,
        WORDS.named(card.name),
        12,
        bold=True,
        width=w - left - 2,
        lines=2 if tall else 1,
    )
    body = Area(x + 4, y + head + 1, w - 8, h - head - 3)
    if len(card.recipes) == 1:
        _recipe(scene, body, card.recipes[0], 27 if tall else 23)
    else:
        for recipe, half in zip(
            card.recipes,
            body.inset(0, 0, 0 if tall else 22, 20 if tall else 0).cells(2, 1),
            strict=True,
        ):
            _recipe_in_a_line(scene, half, recipe)
    beside = not tall and len(card.recipes) > 1
    for n in range(card.stars):
        at = (x + w - 18 + 10 * n, y + 35) if beside else (x + w - 32 - 14 * n, y + h - 14)
        scene.icon(icons.STAR, *at, 13 if beside else 15)
    if priced:
        coin(scene, x + w - 14, y + h - 14, card.coins)


def _recipe(scene: Scene, area: Area, recipe: Recipe, size: float) -> None:
    food_row(scene, area.inset(0, 0, 0, 24), recipe.ingredients + recipe.spices, size)
    plate(scene, area.x + 11, area.y + area.h - 12, 10.5, plate_mark(recipe.plate))
    flames(scene, area.x + 23, area.y + area.h - 12, 16, 0, recipe.time)


def _recipe_in_a_line(scene: Scene, area: Area, recipe: Recipe) -> None:
    y, heat = area.centre[1], 10 * recipe.time
    plate(scene, area.x + 9, y, 9, plate_mark(recipe.plate))
    food_row(scene, area.inset(19, 0, 1 + heat, 0), recipe.ingredients + recipe.spices, 18)
    flames(scene, area.x + area.w - heat - 1, y, 12, 0, recipe.time)


def deck(scene: Scene, area: Area, cards: int) -> None:
    x, y, w, h = area
    if not cards:
        scene.box(x, y, w, h, 6, stroke=DASHES, dashed=True)
    for depth in range(min(cards, 3) - 1, -1, -1):
        scene.box(x - 3 * depth, y + depth, w, h - 2, 6, fill=DECK_BACK, stroke=WHITE)
    scene.text(*area.centre, cards, 15, WHITE if cards else SOFT_INK, bold=True, align="center")


def recipe_in_words(recipe: Recipe) -> str:
    return say("recipe", recipe=recipe, food=recipe.ingredients + recipe.spices)


def with_its_worth(recipe: str, patron: Patron, priced: bool) -> str:
    """A recipe in words, followed by the price and stars on its card."""
    card = patron.card
    text = say("pays", text=recipe, coins=card.coins) if priced else recipe
    return say("starred", text=text, stars=card.stars) if card.stars else text


def large_card(patron: Patron) -> Scene:
    """A card to print and cut out."""
    card = patron.card
    recipes = [recipe_in_words(recipe) for recipe in card.recipes]
    scene = Scene(180, 250, say("card", name=card.name, count=len(recipes), recipes=recipes))
    scene.box(1, 1, 178, 248, 12, fill=CARD, stroke=DASHES)
    scene.box(6, 6, 168, 60, 8, fill=KIND_TINTS[card.kind])
    scene.icon(icons.face(patron.id), 30, 42, 48)
    scene.text(56, 20, WORDS.named(card.name), 14, bold=True, width=114, lines=3)
    for nth, (recipe, area) in enumerate(
        zip(card.recipes, Area(10, 70, 160, 146).cells(len(card.recipes), 1), strict=True)
    ):
        if nth:
            scene.text(
                area.x, area.y + 9, say("with_side", name=recipe.name), 11, SOFT_INK, width=160
            )
        _recipe(scene, area.inset(0, 14 * nth, 0, 0), recipe, 30 if len(card.recipes) > 1 else 44)
    scene.text(12, 232, WORDS.say(f"kinds.{card.kind}"), 12, SOFT_INK)
    for n in range(card.stars):
        scene.icon(icons.STAR, 128 - 22 * n, 230, 22)
    coin(scene, 157, 230, card.coins, 14)
    return scene


def plate_mark(size: str) -> str:
    return say(f"plate_marks.{size}")

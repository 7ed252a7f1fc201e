"""The faces of Products and Upgrades. A face shows as much as its size allows."""

from kitchen_core.booth import Product, Rules
from kitchen_core.booth.rules.cards import COINS, PURPLE
from kitchen_core.booth.rules.labels import effect_of, numbers_of
from kitchen_core.booth.words import WORDS, colour_name, upgrade_title
from kitchen_ui.boards.booth.art import SHADES, icon, icon_of, mark, say
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.lettering import fitted, width_of, wrapped
from kitchen_ui.drawing.palette import COIN, COIN_EDGE, DASHES, GOOD, INK, SOFT_INK, WHITE
from kitchen_ui.drawing.scene import Scene

_LINE = 14


def price_tag(scene: Scene, x: float, y: float, price: int, radius: float = 11) -> None:
    scene.disc(x, y, radius, fill=COIN, stroke=COIN_EDGE, width=1.5)
    scene.text(x, y + 0.5, price, max(12, radius * 1.15), bold=True, align="center")


def spoken(card: Product) -> str:
    """Everything on a card, as a sentence."""
    return say(
        "card",
        kind=f"{colour_name(card.colour)} {WORDS.named(card.type)}".strip(),
        numbers=numbers_of(card),
        when=say(f"when.{card.colour}"),
        effect=effect_of(card),
    )


def _blank(scene: Scene, area: Area, card: Product, band: float, faded: bool = False) -> None:
    dark, pale = SHADES[card.colour]
    x, y, w, _ = area
    scene.box(*area, 6, fill="#e9e4da" if faded else pale, stroke=dark, width=1.5)
    scene.box(x, y, w, band, 6, fill=dark)
    scene.box(x, y + band / 2, w, band / 2, fill=dark)


def for_sale(
    scene: Scene, area: Area, card: Product, left: int, *, dear: bool = False, note: str = ""
) -> None:
    """A Market pile. A `note` takes the place of its effect."""
    x, y, w, h = area
    roomy, alpha = h >= 100, 0.45 if dear else 1
    band = 24 if roomy else 20
    if left > 1:
        scene.box(x + 2, y + 3, w, h, 6, fill=WHITE, stroke=SHADES[card.colour][0])
    _blank(scene, area, card, band, dear)
    scene.icon(mark(card.colour), x + 11, y + band / 2, 11)
    size = 17 if roomy and len(numbers_of(card)) < 4 else 14
    scene.text(x + 20, y + band / 2 + 1, numbers_of(card), size, WHITE, bold=True)
    price_tag(scene, area.right - band / 2 - 1, y + band / 2, card.cost, band / 2 - 1.5)
    if roomy:
        stock, english = say("left", left=left), WORDS.in_english("board.left", left=left)
        room = max(w - 49 - width_of(numbers_of(card), size, True), width_of(english, 12))
        scene.text(area.right - 28, y + 13, stock, 12, WHITE, align="right", width=room)
        scene.text(
            x + w / 2, y + 35, WORDS.named(card.name), 12.5, bold=True, align="center", width=w
        )
        scene.icon(icon_of(card), x + 22, y + h - 46, 38, alpha)
        text = note or effect_of(card)
        scene.text(
            x + 44, y + (54 if width_of(text, 12) > w - 44 else 66), text, 12, width=w - 44, lines=3
        )
        scene.text(
            x + w / 2, y + h - 11, _small_print(card), 12, SOFT_INK, align="center", width=w - 4
        )
    else:
        _small_body(scene, area.inset(4, band, 0, 0), card, note, alpha)


def _small_body(scene: Scene, body: Area, card: Product, note: str, alpha: float) -> None:
    """The words come first. The picture gets the corner if they leave it free."""
    room = max(1, int((body.h - 3) // _LINE))
    title, words = WORDS.named(card.name), note or _in_brief(card)
    most = min(2, max(1, room - 2) if note else room)
    big = fitted(title, body.w + 2, 12, True, most)
    rows = [(row, big, True) for row in wrapped(title, body.w + 2, big, True, most)]
    if spare := room - len(rows):
        small = fitted(words, body.w, 12, False, spare)
        rows += [(row, small, False) for row in wrapped(words, body.w, small, most=spare)]
    for number, (row, size, bold) in enumerate(rows):
        scene.text(body.x, body.y + 10 + number * _LINE, row, size, bold=bold)
    for size, beside in (30, 2), (18, 1):
        if all(width_of(*row) < body.w - size for row in rows[room - beside :]):
            middle = size / 2 + 2
            scene.icon(icon_of(card), body.right - middle, body.bottom - middle, size, alpha)
            return


def _small_print(card: Product) -> str:
    return " · ".join(filter(None, (say(f"when.{card.colour}"), WORDS.named(card.type))))


def _in_brief(card: Product) -> str:
    """The whole effect, in as few letters as will do."""
    paid = card.colour if card.effect == COINS else card.effect
    text = say(f"brief.{paid}", amount=card.amount)
    if card.per:
        lead = say("brief.red", amount=card.amount) if card.colour == PURPLE else text
        text = say("brief.per", effect=lead, counted=card.per)
    return say("brief.needs", effect=text, upgrade=card.needs) if card.needs else text


def owned(scene: Scene, area: Area, card: Product, copies: int, works: bool = True) -> None:
    """A Product in a booth."""
    x, y, w, h = area
    band = 20 if h >= 60 else 15
    _blank(scene, area, card, band, not works)
    size, numbers, middle = (15 if h >= 60 and w >= 64 else 12), numbers_of(card), y + band / 2
    marked = width_of(numbers, size, True) + 14 <= w
    if marked:
        scene.icon(mark(card.colour), x + 8, middle, 9)
    scene.text(x + w / 2 + 6 * marked, middle + 1, numbers, size, WHITE, bold=True, align="center")
    alpha, body = 1 if works else 0.4, area.inset(0, band, 0, 0)
    if h >= 104 and w >= 84:
        tall = h >= 140 and w >= 100
        scene.icon(icon_of(card), x + w / 2, y + 42 + 4 * tall, 38 + 8 * tall, alpha)
        if tall:
            scene.text(
                x + w / 2,
                area.bottom - 10,
                _small_print(card),
                12,
                SOFT_INK,
                align="center",
                width=w,
            )
        below = scene.text(
            x + w / 2,
            y + 70 + 9 * tall,
            WORDS.named(card.name),
            12,
            bold=True,
            align="center",
            width=w - 2,
            lines=2,
        )
        rows = int((area.bottom - below + 6 - 14 * tall) // 14.4)
        if rows:
            scene.text(
                x + w / 2, below, effect_of(card), 12, align="center", width=w - 4, lines=rows
            )
    elif h >= 60 and w >= 70:
        rows = 2 if h >= 84 else 1
        above = body.h - 14 * rows
        scene.icon(icon_of(card), x + w / 2, body.y + above / 2, min(42, above - 4), alpha)
        level = area.bottom + 5 - 14 * rows
        scene.text(
            x + w / 2, level, WORDS.named(card.name), 12, align="center", width=w + 2, lines=rows
        )
    elif w >= 88:
        scene.icon(icon_of(card), area.right - 13, y + 12, 22, alpha)
        scene.text(x + 4, y + 24, WORDS.named(card.name), 12, bold=True, width=w)
        fits = width_of(effect_of(card), 12) <= w
        scene.text(x + 4, y + 37, effect_of(card) if fits else _in_brief(card), 12, width=w - 4)
    else:
        aside = 7 if copies > 1 and w < 56 else 0
        scene.icon(icon_of(card), x + w / 2 - aside, body.centre[1], min(w, body.h, 40) - 3, alpha)
    if copies > 1:
        level = body.y + 11 if h >= 60 else area.bottom - 8
        edge = area.right
        if h < 60 and w >= 88:
            level, edge = middle, x + 36
        scene.box(edge - 20, level - 8, 21, 16, 8, fill=INK)
        scene.text(edge - 9.5, level + 0.5, f"×{copies}", 12, WHITE, bold=True, align="center")


def upgrade_effect(name: str, rules: Rules) -> str:
    return WORDS.say(f"upgrades.{name}.effect", rules=rules)


def upgrade(
    scene: Scene, area: Area, name: str, rules: Rules, price: int | None, within_reach: bool = False
) -> None:
    """An Upgrade: grey with its price, or in colour with a tick when `price` is None."""
    x, y, w, h = area
    if price is None:
        scene.box(*area, 7, fill="#ffe9a8", stroke=COIN_EDGE, width=1.5)
    elif within_reach:
        scene.box(*area, 7, fill=WHITE, stroke=GOOD, width=2.5)
    elif h >= 40:
        scene.box(*area, 7, fill="#e9e4da", stroke=DASHES, dashed=True)
    alpha = 1 if price is None or within_reach else 0.45
    if w >= 120:
        scene.icon(icon(name), x + 21, y + h - 23, 34, alpha)
        scene.text(x + 7, y + 14, upgrade_title(name), 12.5, bold=True, width=w - 26)
        scene.text(x + 42, y + 35, upgrade_effect(name, rules), 12, width=w - 43, lines=3)
    elif h >= 40:
        scene.icon(icon(name), x + 18, y + 18, 30, alpha)
        scene.text(x + w / 2, y + h - 8, WORDS.say(f"upgrades.{name}.short"), 12, align="center")
    else:
        scene.icon(icon(name), x + w / 2, y + h / 2, min(w, h) - 3, 1 if price is None else 0.3)
        return
    if price is None:
        tick(scene, area.right - 12, y + 12)
    else:
        price_tag(scene, area.right - 12, y + 12, price, 10.5)


def tick(scene: Scene, x: float, y: float) -> None:
    scene.disc(x, y, 9, fill=GOOD)
    scene.line([(x - 4.5, y), (x - 1, y + 3.5), (x + 4.5, y - 3.5)], stroke=WHITE, width=2.2)


def printed(card: Product, own: bool) -> Scene:
    """A card at full size, to cut out."""
    scene, area = Scene(180, 250, spoken(card)), Area(2, 2, 176, 246)
    _blank(scene, area, card, 44)
    scene.icon(mark(card.colour), 22, 24, 20)
    scene.text(90, 25, numbers_of(card), 28, WHITE, bold=True, align="center")
    price_tag(scene, 156, 24, card.cost, 16)
    scene.text(90, 64, WORDS.named(card.name), 16, bold=True, align="center", width=166, lines=2)
    scene.icon(icon_of(card), 90, 126, 70)
    scene.text(90, 176, effect_of(card), 14, align="center", width=164, lines=3)
    scene.text(90, 224, _small_print(card), 12, SOFT_INK, align="center", width=166)
    if own:
        scene.text(90, 238, say("own"), 12, SOFT_INK, align="center")
    return scene

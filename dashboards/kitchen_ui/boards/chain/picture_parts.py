"""The cards, coins and houses that the rules' pictures set in a row."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from kitchen_core.chain.rules.cards import Employee
from kitchen_core.chain.words import WORDS, card_name, goods_text
from kitchen_ui.boards.chain import art
from kitchen_ui.drawing.palette import ACCENT, COIN, COIN_EDGE, DASHES, GOOD, INK, SEATS, WHITE
from kitchen_ui.drawing.scene import Icon, Scene

#: The line on which things are centred, and the first line of their labels.
_Y, _LABEL = 52, 93


class Thing(NamedTuple):
    width: float
    #: Draws it, given the x of its middle.
    draw: Callable[[Scene, float], object]
    label: str = ""


def row(scene: Scene, things: Sequence[Thing]) -> None:
    scene.box(0, 0, 320, 126, 12, fill=art.SKY)
    gap = min(24, (320 - sum(each.width for each in things)) / (len(things) + 1))
    x = (320 - sum(each.width + gap for each in things) + gap) / 2
    for each in things:
        middle = x + each.width / 2
        each.draw(scene, middle)
        if each.label:
            scene.text(
                middle, _LABEL, each.label, 12, align="center", width=each.width + 14, lines=2
            )
        x += each.width + gap


def thing(name: str, label: str) -> Thing:
    return Thing(70, lambda scene, x: scene.icon(art.icon(name), x, _Y, 52), label)


def sign(text: str) -> Thing:
    size, width = (13, 7 * len(text) + 2) if text.isalpha() else (22, 14)
    return Thing(width, lambda scene, x: scene.text(x, _Y, text, size, bold=True, align="center"))


def _arrow(scene: Scene, x: float) -> None:
    scene.line([(x - 9, _Y), (x + 2, _Y)], width=3)
    scene.shape([(x + 10, _Y), (x + 1, _Y - 6), (x + 1, _Y + 6)], fill=INK)


ARROW = Thing(18, _arrow)


def coin(dollars: int, label: str = "") -> Thing:
    def draw(scene: Scene, x: float) -> None:
        scene.disc(x, _Y, 23, fill=COIN, stroke=COIN_EDGE, width=3)
        scene.text(
            x,
            _Y,
            WORDS.say("pictures.owed" if dollars < 0 else "board.dollars", amount=abs(dollars)),
            16,
            bold=True,
            align="center",
        )

    return Thing(50, draw, label)


def _card(name: str, portrait: Icon, tint: str) -> Thing:
    def draw(scene: Scene, x: float) -> None:
        scene.box(x - 38, 12, 76, 102, 8, fill=tint, stroke=INK, width=1.5)
        scene.icon(portrait, x, 42, 42)
        scene.text(x, 75, name, 12, bold=True, align="center", width=72, lines=3)

    return Thing(76, draw)


def card(employee: Employee) -> Thing:
    return _card(card_name(employee.id), art.portrait(employee), art.TINTS[employee.family])


def ceo() -> Thing:
    return _card(card_name("ceo"), art.icon("management"), art.TINTS["management"])


def goods(item: str, count: int) -> Thing:
    def draw(scene: Scene, x: float) -> None:
        for index in range(count):
            scene.icon(art.icon(item), x + (index - (count - 1) / 2) * 30, _Y, 40)

    return Thing(max(56, 30 * count + 10), draw, goods_text({item: count}))


def house(wants: Sequence[str], garden: bool, label: str) -> Thing:
    def draw(scene: Scene, x: float) -> None:
        if garden:
            scene.box(x - 41, _Y - 16, 82, 48, 8, fill=art.LAWN, stroke="#4f8a3c", width=1.5)
            scene.icon(art.icon("flowers"), x + 24, _Y + 12, 26)
        scene.icon(art.icon("house"), x - 14 * garden, _Y + 7, 46)
        counted = Counter(wants) if len(wants) > 5 else None
        shown = list(counted or wants)
        wide = 20 * len(shown) + 8 + 20 * bool(counted)
        if shown:
            scene.box(x - wide / 2, 7, wide, 26, 13, fill=WHITE, stroke=INK, width=1.2)
        for index, item in enumerate(shown):
            scene.icon(art.icon(item), x - wide / 2 + 14 + 20 * index, 20, 19)
        if counted:
            scene.text(x + 10, 20, len(wants), 13, bold=True, align="center")

    return Thing(max(84 if garden else 58, 20 * min(5, len(wants)) + 8), draw, label)


def tray(items: Sequence[str], label: str, sells: bool) -> Thing:
    def draw(scene: Scene, x: float) -> None:
        colour = GOOD if sells else ACCENT
        scene.box(x - 42, _Y - 26, 84, 54, 10, fill=WHITE, stroke=colour, width=2)
        for index, item in enumerate(items):
            scene.icon(art.icon(item), x + (index - (len(items) - 1) / 2) * 36, _Y + 2, 34)
        x, y = x + 38, _Y - 24
        scene.disc(x, y, 11, fill=colour)
        tick = [[(x - 5, y), (x - 1, y + 4), (x + 5, y - 4)]]
        cross = [[(x - 4, y - d), (x + 4, y + d)] for d in (4, -4)]
        for stroke in tick if sells else cross:
            scene.line(stroke, stroke=WHITE, width=2.5)

    return Thing(88, draw, label)


def _slot(scene: Scene, x: float, y: float, holds: str = "") -> None:
    if holds:
        scene.box(x - 16, y - 15, 32, 30, 5, fill=art.TINTS[holds], stroke=INK, width=1.2)
        scene.icon(art.icon(holds), x, y, 24)
    else:
        scene.box(x - 16, y - 15, 32, 30, 5, fill=WHITE, stroke=DASHES, width=1.5, dashed=True)


def _branches(scene: Scene, x: float, y: float, count: int, step: float) -> list[float]:
    """Lines from a card down to its slots, and the slots' places."""
    places = [x + (index - (count - 1) / 2) * step for index in range(count)]
    for place in places:
        scene.line([(x, y + 10), (x, y + 20), (place, y + 20), (place, y + 26)], width=1.5)
    return places


def chart(manager: Employee, ceo_slots: int) -> Thing:
    def draw(scene: Scene, x: float) -> None:
        first, *rest = _branches(scene, x, 22, ceo_slots, min(84, 250 / ceo_slots))
        for index, place in enumerate(_branches(scene, first, 63, manager.slots or 0, 40)):
            _slot(scene, place, 104, "" if index else "drinks")
        _slot(scene, first, 63, manager.family)
        for place, holds in zip(rest, ("kitchen", "marketing", *[""] * ceo_slots), strict=False):
            _slot(scene, place, 63, holds)
        scene.box(x - 28, 8, 56, 26, 6, fill=INK)
        scene.text(x, 21, card_name("ceo"), 13, WHITE, bold=True, align="center")

    return Thing(300, draw)


def slots(owner: int, filled: int, count: int, label: str) -> Thing:
    def draw(scene: Scene, x: float) -> None:
        for index, place in enumerate(_branches(scene, x, 22, count, 38)):
            _slot(scene, place, 63, ("kitchen", "drinks", "marketing")[index] * (index < filled))
        art.badge(scene, owner, x, 22, 13)

    return Thing(120, draw, label)


def seat(number: int) -> Thing:
    def draw(scene: Scene, x: float) -> None:
        scene.box(x - 21, 40, 42, 46, 7, fill=SEATS[number], stroke=INK, width=1.5)
        for stripe in range(4):
            scene.box(x - 17 + stripe * 10, 43, 5, 9, 2, fill=WHITE)
        art.badge(scene, number, x, 69, 11)

    return Thing(44, draw)

"""The company chart: tap a card to put it in a slot, or to take it out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from kitchen_core import Move
from kitchen_core.chain import (
    Assign,
    Unassign,
    View,
)
from kitchen_core.chain.rules.dinner import item_price
from kitchen_core.chain.rules.labels import card_text
from kitchen_core.chain.rules.phases.restructuring import chart, open_slots
from kitchen_core.chain.words import WORDS, card_name
from kitchen_ui.boards.base import Sight
from kitchen_ui.boards.chain.art import TINTS, portrait, say
from kitchen_ui.boards.chain.asking import answer_spot, tap_for
from kitchen_ui.drawing import lettering
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.palette import DASHES, SOFT_INK
from kitchen_ui.drawing.scene import Scene


def cells(count: int, x: float, y: float, w: float, tall: float = 42) -> Iterator[Area]:
    """Places for small cards, three to a row."""
    wide = (w + 5) / 3 - 5
    for index in range(count):
        yield Area(x + index % 3 * (wide + 5), y + index // 3 * (tall + 4), wide, tall)


def chip(scene: Scene, view: View, card: str, area: Area, count: int = 0) -> None:
    """A small card, and how many there are of it if that is given."""
    employee, (x, y, w, h) = view.box.cards[card], area
    scene.box(x, y, w, h, 7, fill=TINTS[employee.family], stroke=DASHES, width=1)
    scene.icon(portrait(employee), x + 15, y + h / 2, 22)
    name = say("pile", card=card, count=count) if count else card_name(card)
    rows = len(lettering.wrapped(name, w - 30, 12, False, 2))
    scene.text(x + 29, y + h / 2 - 7 * (rows - 1), name, 12, width=w - 30, lines=2)


def company_chart(scene: Scene, sight: Sight[View], x: float, y: float, w: float) -> float:
    view = sight.view
    chain = view.chains[sight.seat]
    branches = chart(view.box, view.draft, chain.slots)
    hand = Counter(chain.beach) - Counter(view.draft)
    reports = [card for branch in branches for card in branch.reports]
    tall = 42 if len(reports) + len(hand) <= 21 else 32

    def group(
        title: str, cards: Sequence[str | None], kind: type[Assign | Unassign], top: float
    ) -> float:
        scene.text(x, top + 8, title, 13, bold=True)
        top += 20
        pointed = False
        for card, area in zip(cards, cells(len(cards), x, top, w, tall), strict=True):
            if card is None:
                scene.box(*area, 7, stroke=DASHES, width=1.5, dashed=True)
                scene.text(*area.centre, say("empty_slot"), 12, SOFT_INK, align="center")
                continue
            chip(scene, view, card, area, hand[card] if kind is Assign and hand[card] > 1 else 0)
            if sight.hint == kind(card) and not pointed:
                scene.glow(*area, 7)
                pointed = True
            move = WORDS.say(f"asks.restructure.{kind.__name__}", card=card)
            label = say("chart_card", move=move, does=card_text(view.box.cards[card], view.rules))
            if kind is Assign:
                answer_spot(scene, sight, area, label, kind(card), cards.index(card))
            else:
                scene.spot(*area, label, tap_for(kind(card)))
        return top + -(-len(cards) // 3) * (tall + 4) + 6

    y = group(say("ceo_slots"), [branch.card for branch in branches], Unassign, y)
    if reports:
        y = group(say("manager_slots"), reports, Unassign, y)
    y = group(say("hand" if hand else "hand_empty"), list(hand), Assign, y)
    drafted = replace(chain, at_work=list(view.draft))
    slots, price = open_slots(view, drafted), item_price(view, drafted)
    y = scene.text(x, y + 6, say("open_slots", slots=slots, price=price), 13, bold=True) + 2
    kinds = list(dict.fromkeys(chain.beach))
    for card in kinds if len(kinds) <= 7 else view.draft[-1:]:
        does = say("card_does", card=card, does=card_text(view.box.cards[card], view.rules))
        y = scene.text(x, y, does, 12, SOFT_INK, width=w, lines=2) + 1
    return y


def chart_moves(sight: Sight[View]) -> list[Move]:
    """Every move that a tap on the chart can mean, legal or not."""
    view = sight.view
    return [*map(Assign, view.chains[sight.seat].beach), *map(Unassign, view.draft)]

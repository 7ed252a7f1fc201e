"""The panel for the question in hand: the company chart, or a tile for each answer."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import astuple, replace
from typing import NamedTuple

from kitchen_core import Move
from kitchen_core.chain import (
    Advertise,
    Assign,
    Done,
    Fetch,
    Fire,
    Freeze,
    Hire,
    Launch,
    Lobby,
    Make,
    PayWith,
    PickTile,
    Place,
    TakePosition,
    Train,
    Unassign,
    View,
)
from kitchen_core.chain.box import WORDS
from kitchen_core.chain.dinner import item_price
from kitchen_core.chain.modules.lobbyists import PARKS
from kitchen_core.chain.naming import card_name, card_text
from kitchen_core.chain.phases.payday import draws_salary, salary
from kitchen_core.chain.phases.restructuring import ChooseOrder, chart, room
from kitchen_ui.board import Sight
from kitchen_ui.boards.chain.art import TINTS, icon, portrait, say, thumbnail
from kitchen_ui.drawing import lettering
from kitchen_ui.drawing.palette import DASHES, EDGE, GOOD, SOFT_INK, WHITE
from kitchen_ui.drawing.scene import Icon, Scene, Tap

_PICTURES = {"build": "house", "expand": "office", "move_shop": "coffee"}


class Option(NamedTuple):
    move: Move
    title: str
    picture: Icon | None = None
    text: str = ""
    footer: str = ""
    tint: str = WHITE


def tap_for(move: Move) -> Tap:
    return ("do", type(move).__name__, *astuple(move))


def _card_option(view: View, move: Move, card: str, text: str = "") -> Option:
    employee, chain = view.box.cards[card], view.chains[view.seat or 0]
    paid = draws_salary(view, chain, card)
    notes = [say("salaried", salary=salary(view, chain)) if paid else say("unpaid")]
    if view.rules.intro:
        notes.clear()
    if not isinstance(move, Fire):
        notes.append(say("left", count=view.tray[card]))
    notes += [say("one_x")] if employee.group else []
    text = f"{text} {card_text(employee, view.rules)}".strip()
    return Option(
        move, card_name(card), portrait(employee), text, " · ".join(notes), TINTS[employee.family]
    )


def _option(sight: Sight, move: Move) -> Option:
    view: View = sight.view
    question, label = view.question, sight.describe(move)
    assert question
    match move:
        case Hire(card):
            return _card_option(view, move, card)
        case Fire(card):
            return _card_option(view, move, card)._replace(title=label)
        case Train(card, into, at_work):
            where = WORDS.say("asks.train.at_work") if at_work else ""
            return _card_option(view, move, into, say("trained_from", card=card, where=where))
        case Make(item=item) | Advertise(item) | PayWith(item) | Freeze(item):
            return Option(move, label, icon(item))
        case Fetch():
            return Option(move, label, icon("drinks"), tint=TINTS["drinks"])
        case Launch(piece=number):
            return Option(
                move, label, icon(view.box.pieces[number].medium), tint=TINTS["marketing"]
            )
        case TakePosition(position) if isinstance(question, ChooseOrder):
            holder = question.places[position - 1]
            text = say("first_place" if position == 1 else "later_place")
            text = text if holder is None else say("taken_by", name=sight.names[holder])
            return Option(move, say("takes_place", position=position), text=text)
        case PickTile(name):
            tile = next(tile for tile in view.spare_tiles if tile.name == name)
            return Option(move, name.replace("-", " ").capitalize(), thumbnail(tile))
        case Lobby(fixture):
            return Option(move, label, icon("tree" if fixture in PARKS else "roadwork"))
    picture = _PICTURES.get(question.kind)
    return Option(move, label, icon(picture) if picture else None)


def answers(sight: Sight) -> list[Move]:
    """The moves to show. Some that are not allowed stay in sight, so that a tap can say why."""
    view: View = sight.view
    if isinstance(view.question, ChooseOrder):
        return [TakePosition(index + 1) for index in range(len(view.question.places))]
    if view.question and view.question.kind == "hire":
        return [Hire(card) for card in view.box.entry_level]
    return [move for move in sight.moves if not isinstance(move, Done | Place)]


def options(scene: Scene, sight: Sight, picked: Move | None, x: float, y: float, w: float) -> float:
    """Like every panel, it returns the `y` at which it ends."""
    tiles = [_option(sight, move) for move in answers(sight)]
    across = 2 if len(tiles) > 4 else 1
    wide = (w + 6) / across - 6
    tall = 50 if not any(tile.footer for tile in tiles) else 84 if across == 2 else 68
    for index, tile in enumerate(tiles):
        left, top = x + index % across * (wide + 6), y + index // across * (tall + 6)
        legal = tile.move in sight.moves
        edge, thick = (GOOD, 3) if tile.move == picked else (DASHES, 1)
        fill = tile.tint if legal else EDGE
        scene.box(left, top, wide, tall, 9, fill=fill, stroke=edge, width=thick, dashed=not legal)
        indent = 42 if tile.picture else 12
        if tile.footer:
            scene.text(left + 34, top + 16, tile.title, 12.5, bold=True, width=wide - 36)
            scene.text(
                left + 8, top + 36, tile.text, 12, width=wide - 12, lines=across + 1 - (across == 1)
            )
            scene.text(left + 8, top + tall - 9, tile.footer, 12, SOFT_INK, width=wide - 10)
        else:
            text_room = wide - indent - 4
            rows = _title_rows(tile.title, text_room)
            first = top + (17 if tile.text else tall / 2 - 7.5 * (rows - 1))
            after = scene.text(
                left + indent, first, tile.title, 12.5, bold=True, width=text_room, lines=3
            )
            if tile.text:
                scene.text(left + indent, after + 2, tile.text, 12, SOFT_INK, width=text_room)
        if tile.picture:
            at = (left + 18, top + 16, 24) if tile.footer else (left + 22, top + tall / 2, 30)
            scene.icon(tile.picture, *at, alpha=1 if legal else 0.4)
        if tile.move == sight.hint:
            scene.glow(left, top, wide, tall)
        label = sight.describe(tile.move) if legal else tile.title
        scene.spot(left, top, wide, tall, label, tap_for(tile.move))
    return y + -(-len(tiles) // across) * (tall + 6)


def _title_rows(text: str, width: float) -> int:
    return len(lettering.wrapped(text, width, 12.5, True, 3))


def cells(
    count: int, x: float, y: float, w: float, tall: float = 42
) -> Iterator[tuple[float, float, float, float]]:
    """Places for small cards, three to a row."""
    wide = (w + 5) / 3 - 5
    for index in range(count):
        yield x + index % 3 * (wide + 5), y + index // 3 * (tall + 4), wide, tall


def chip(
    scene: Scene, view: View, card: str, area: tuple[float, float, float, float], count: int = 1
) -> None:
    """A small card."""
    employee, (x, y, w, h) = view.box.cards[card], area
    scene.box(x, y, w, h, 7, fill=TINTS[employee.family], stroke=DASHES, width=1)
    scene.icon(portrait(employee), x + 15, y + h / 2, 22)
    name = card_name(card) + (f" ×{count}" if count > 1 else "")
    rows = len(lettering.wrapped(name, w - 30, 12, False, 2))
    scene.text(x + 29, y + h / 2 - 7 * (rows - 1), name, 12, width=w - 30, lines=2)


def company_chart(scene: Scene, sight: Sight, x: float, y: float, w: float) -> float:
    view: View = sight.view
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
                scene.text(
                    area[0] + area[2] / 2,
                    area[1] + tall / 2,
                    say("empty_slot"),
                    12,
                    SOFT_INK,
                    align="center",
                )
                continue
            chip(scene, view, card, area, hand[card] if kind is Assign else 1)
            if sight.hint == kind(card) and not pointed:
                scene.glow(*area, 7)
                pointed = True
            label = WORDS.say(f"asks.restructure.{kind.__name__}", card=card_name(card))
            does = card_text(view.box.cards[card], view.rules)
            scene.spot(*area, f"{label}. {does}", tap_for(kind(card)))
        return top + -(-len(cards) // 3) * (tall + 4) + 6

    y = group(say("ceo_slots"), [branch.card for branch in branches], Unassign, y)
    if reports:
        y = group(say("manager_slots"), reports, Unassign, y)
    y = group(say("hand" if hand else "hand_empty"), list(hand), Assign, y)
    slots = room(view.box, view.draft, chain.slots)[1] + chain.perks.open_slots
    price = item_price(view, replace(chain, at_work=list(view.draft)))
    y = scene.text(x, y + 6, say("open_slots", slots=slots, price=price), 13, bold=True) + 2
    kinds = list(dict.fromkeys(chain.beach))
    for card in kinds if len(kinds) <= 7 else view.draft[-1:]:
        does = f"{card_name(card)}: {card_text(view.box.cards[card], view.rules)}"
        y = scene.text(x, y, does, 12, SOFT_INK, width=w, lines=2) + 1
    return y


def chart_moves(sight: Sight) -> list[Move]:
    """Every move that a tap on the chart can mean, legal or not."""
    view: View = sight.view
    return [*map(Assign, view.chains[sight.seat].beach), *map(Unassign, view.draft)]

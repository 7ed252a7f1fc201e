"""The panel for the decision in hand: a tile for each answer."""

from dataclasses import astuple
from typing import NamedTuple

from kitchen_core import Move
from kitchen_core.chain import (
    Advertise,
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
    View,
)
from kitchen_core.chain.rules.cards import ITEMS
from kitchen_core.chain.rules.labels import card_text
from kitchen_core.chain.rules.modules.lobbyists import PARKS, ROADS
from kitchen_core.chain.rules.phases.payday import draws_salary, salary
from kitchen_core.chain.rules.phases.restructuring import ChooseOrder
from kitchen_core.chain.words import card_name
from kitchen_ui.boards.base import Sight
from kitchen_ui.boards.chain.art import (
    PARK,
    ROAD,
    TINTS,
    icon,
    outline,
    pill,
    portrait,
    say,
    thumbnail,
)
from kitchen_ui.drawing import lettering
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.palette import DASHES, EDGE, GOOD, SOFT_INK, WHITE
from kitchen_ui.drawing.scene import Icon, Scene, Tap

_KEYS = "1234567890"
_MOST_AT_ONCE = 12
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
    if "payday" not in view.phases:
        notes.clear()
    if not isinstance(move, Fire):
        notes.append(say("left", count=view.tray[card]))
    notes += [say("one_x")] if employee.group else []
    text = f"{text} {card_text(employee, view.rules)}".strip()
    return Option(
        move, card_name(card), portrait(employee), text, " · ".join(notes), TINTS[employee.family]
    )


def _option(sight: Sight[View], move: Move) -> Option:
    view = sight.view
    decision, label = view.decision, sight.describe(move)
    assert decision
    match move:
        case Hire(card):
            return _card_option(view, move, card)
        case Fire(card):
            return _card_option(view, move, card, say("tap_to_fire"))
        case Train(card, into, at_work):
            text = say("trained_at_work" if at_work else "trained_from", card=card)
            return _card_option(view, move, into, text)
        case Make(item=item) if item in ITEMS:
            wanted = sum(house.demand.count(item) for house in view.town.houses.values())
            stock = view.chains[sight.seat].stock.get(item, 0)
            return Option(move, label, icon(item), say("wanted", wanted=wanted, stock=stock))
        case Make(item=item) | Advertise(item) | PayWith(item) | Freeze(item):
            return Option(move, label, icon(item))
        case Fetch():
            return Option(move, label, icon("drinks"), tint=TINTS["drinks"])
        case Launch(piece=number):
            return Option(
                move, label, icon(view.box.pieces[number].medium), tint=TINTS["marketing"]
            )
        case TakePosition(position) if isinstance(decision, ChooseOrder):
            holder = decision.places[position - 1]
            text = say("first_place" if position == 1 else "later_place")
            text = text if holder is None else say("taken_by", name=sight.names[holder])
            return Option(move, say("takes_place", position=position), text=text)
        case PickTile(name):
            tile = next(tile for tile in view.spare_tiles if tile.name == name)
            return Option(move, name.replace("-", " ").capitalize(), thumbnail(tile))
        case Lobby(fixture):
            shapes, colour = (PARKS, PARK) if fixture in PARKS else (ROADS, ROAD)
            return Option(move, label, outline(fixture, shapes[fixture][0], colour))
    picture = _PICTURES.get(decision.kind)
    return Option(move, label, icon(picture) if picture else None)


def answers(sight: Sight[View]) -> list[Move]:
    """The moves to show. Some that are not allowed stay in sight, so that a tap can say why."""
    view = sight.view
    if isinstance(view.decision, ChooseOrder):
        return [TakePosition(index + 1) for index in range(len(view.decision.places))]
    if view.decision and view.decision.kind == "hire":
        return list(view.box.hires)
    return [move for move in sight.moves if not isinstance(move, Done | Place)]


def pages(sight: Sight[View]) -> list[list[Move]]:
    """The answers, in as many pages as a laptop needs to show them at full size."""
    moves, size = answers(sight), len(_KEYS)
    if len(moves) <= _MOST_AT_ONCE:
        return [moves]
    return [moves[start : start + size] for start in range(0, len(moves), size)]


def options(
    scene: Scene, sight: Sight[View], picked: Move | None, page: int, x: float, y: float, w: float
) -> float:
    """Like every panel, it returns the `y` at which it ends."""
    all_pages = pages(sight)
    page = next((n for n, moves in enumerate(all_pages) if sight.hint in moves), page)
    page %= len(all_pages)
    if len(all_pages) > 1:
        title = say("more_answers", page=page + 1, pages=len(all_pages))
        pill(scene, x, y, w, 32, title, on=False)
        scene.spot(x, y, w, 32, title, ("page",), "ArrowRight")
        y += 38
    tiles = [_option(sight, move) for move in all_pages[page]]
    across = 2 if len(tiles) > 4 else 1
    wide = (w + 6) / across - 6
    if any(tile.footer for tile in tiles):
        tall = 72 if across == 1 else 92 if len(tiles) <= len(_KEYS) else 84
    else:
        tall = 58 if across == 2 and any(tile.text for tile in tiles) else 50
    for index, tile in enumerate(tiles):
        left, top = x + index % across * (wide + 6), y + index // across * (tall + 6)
        legal = tile.move in sight.moves
        edge, thick = (GOOD, 3) if tile.move == picked else (DASHES, 1)
        fill = tile.tint if legal else EDGE
        scene.box(left, top, wide, tall, 9, fill=fill, stroke=edge, width=thick, dashed=not legal)
        indent = 42 if tile.picture else 12
        if tile.footer:
            bold = _title_rows(tile.title, wide - 36) == 1
            scene.text(left + 34, top + 15, tile.title, 12.5, bold=bold, width=wide - 36)
            scene.text(
                left + 8, top + 34, tile.text, 12, width=wide - 10, lines=across + 1 - (across == 1)
            )
            scene.text(
                left + 8, top + tall - 9 - (across == 1), tile.footer, 12, SOFT_INK, width=wide - 10
            )
        else:
            text_room = wide - indent - 4
            rows = _title_rows(tile.title, text_room)
            first = top + (17 - 5 * (rows - 1) if tile.text else tall / 2 - 7.5 * (rows - 1))
            after = scene.text(
                left + indent, first, tile.title, 12.5, bold=True, width=text_room, lines=3
            )
            if tile.text:
                scene.text(left + indent, after + 2, tile.text, 12, SOFT_INK, width=text_room)
        if tile.picture:
            at = (left + 18, top + 14, 22) if tile.footer else (left + 22, top + tall / 2, 30)
            scene.icon(tile.picture, *at, alpha=1 if legal else 0.4)
        if tile.move == sight.hint:
            scene.glow(left, top, wide, tall)
        label = sight.describe(tile.move) if legal else tile.title
        label = ". ".join(filter(None, [label, tile.text.rstrip("."), tile.footer]))
        answer_spot(scene, sight, Area(left, top, wide, tall), label, tile.move, index)
    return y + -(-len(tiles) // across) * (tall + 6)


def answer_spot(
    scene: Scene, sight: Sight[View], area: Area, label: str, move: Move, index: int
) -> None:
    """The first answers have number keys, which a laptop shows in their corners."""
    key = _KEYS[index : index + 1]
    if key and not sight.narrow:
        x, y = area.right - 13, area.bottom - 14
        scene.box(x, y, 15, 16, 4, fill=WHITE, stroke=DASHES, width=1)
        scene.text(x + 7.5, y + 8.5, key, 12, SOFT_INK, align="center")
    scene.spot(*area, label, tap_for(move), key)


def _title_rows(text: str, width: float) -> int:
    return len(lettering.wrapped(text, width, 12.5, True, 3))

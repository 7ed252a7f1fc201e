"""Paints any list of parts, each in a panel with its label."""

from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from typing import Any

from kitchen_core.sketch import Dice, Grid, Hand, Network, Part, Piece, Tile, Track
from kitchen_ui.boards.base import Sight
from kitchen_ui.boards.plain import art, ground, reading, sizes
from kitchen_ui.boards.plain.canvas import Canvas, piece_of
from kitchen_ui.boards.plain.facts import is_list, text_of
from kitchen_ui.boards.plain.layout import lay_out
from kitchen_ui.boards.plain.sizes import HEAD, PAD
from kitchen_ui.charts.marks import blend
from kitchen_ui.drawing import lettering
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.palette import CARD, DASHES, EDGE, INK, SOFT_INK, WHITE
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.words import WORDS

say = WORDS.under("plain_board").say

_MOST_PARTS = 24
_FLOORS = {Grid: "#f3e9d5", Network: "#f3e9d5", Hand: "#dcebd2", Dice: "#d9e8f0", Track: "#f3e9d5"}
_TILE_FLOORS = ("#f4dfd4", "#e8e0ee", "#f0e2c4", "#e3e6e8")


def paint(parts: Sequence[Part], sight: Sight) -> Canvas:
    if len(parts) > _MOST_PARTS:
        rest = [part.label for part in parts[_MOST_PARTS - 1 :]]
        parts = [*parts[: _MOST_PARTS - 1], Tile(say("not_shown"), text_of(rest))]
    layout = lay_out(parts or [Tile(say("board"), say("nothing"))], sight.narrow)
    scene = Scene(layout.width, layout.height, reading.label_for(parts, sight.names))
    canvas = Canvas(scene, sight)
    scene.box(0, 0, scene.width, scene.height, 14, fill=art.FRAME)
    for number, (part, panel) in enumerate(layout.panels):
        floor = _FLOORS.get(type(part), _TILE_FLOORS[number % len(_TILE_FLOORS)])
        scene.box(*panel, 9, fill=floor)
        area, heading = panel.inset(PAD, HEAD, PAD, PAD), text_of(part.label)
        match part:
            case Grid():
                heading = ground.paint_grid(canvas, part, area)
            case Network():
                heading = ground.paint_network(canvas, part, area)
            case Hand():
                _hand(canvas, part, area, layout.scale)
            case Dice():
                _dice(canvas, part, area, layout.scale)
            case Track():
                _track(canvas, part, area)
            case Tile():
                _tile(canvas, part, area, layout.scale)
        size = 15 if lettering.width_of(heading, 15, True) <= area.w else 12
        scene.text(area.x, panel.y + 19, heading, size, bold=True, width=area.w)
    for area, radius in canvas.glows:
        scene.glow(*area, radius)
    return canvas


def _hand(canvas: Canvas, hand: Hand, area: Area, scale: float) -> None:
    scene, row = canvas.scene, sizes.row_of(hand, area.w, scale)
    if not hand.cards:
        (gap,) = row._replace(items=1).places(area)
        scene.box(*gap, 9, stroke=DASHES, width=1.5, dashed=True)
        art.write(scene, gap.inset(4, 4, 4, 4), say("no_cards"), 13, SOFT_INK)
    for piece, place in _placed(scene, hand.cards, row.places(area), sizes.MOST_CARDS):
        is_legal = canvas.is_legal(piece.move)
        place = place._replace(y=place.y - 5 * is_legal)
        name = reading.piece_name(piece, canvas.sight.names, say("read.face_down"))
        # A card keeps its key from one part to another, so it glides to where it is played.
        key = canvas.key(f"card {name}")
        with nullcontext() if piece.text is None else scene.piece(key, *place.centre):
            art.card(
                scene, place, piece, bool(piece.move) and canvas.sight.may_act and not is_legal
            )
        canvas.offer(piece.move, place, name)


def _dice(canvas: Canvas, dice: Dice, area: Area, scale: float) -> None:
    scene, places = canvas.scene, sizes.row_of(dice, area.w, scale).places(area)
    for number, (piece, place) in enumerate(_placed(scene, dice.faces, places, sizes.MOST_CARDS)):
        name = reading.piece_name(piece, canvas.sight.names, say("read.not_rolled"))
        key, (x, y) = canvas.key(f"die {dice.label} {number} {name}"), place.centre
        with scene.piece(key, x, y, start=(x - 14, y - 10), spin=360):
            art.die(scene, place, piece)
        canvas.offer(piece.move, place, name, place.w / 5)


def _tile(canvas: Canvas, tile: Tile, area: Area, scale: float) -> None:
    scene, values = canvas.scene, sizes.values_of(tile) or [None]
    is_alone = not (is_list(tile.value) and len(tile.value))
    places = [area] if is_alone else sizes.row_of(tile, area.w, scale).places(area)
    for piece, place in _placed(scene, values, places, sizes.MOST_CHIPS):
        fill, text = art.colour_of(piece), text_of(piece.text)
        size = (46 * scale if len(text) <= 6 else 26) if is_alone else 17 * max(1, scale)
        what = f"{text_of(tile.label)} {reading.piece_name(piece, canvas.sight.names)}"
        if is_alone and piece.seat is not None and not fill and area.h > 130:
            x, y = area.centre
            art.token(scene, x, y - 22, 42, piece.seat)
            art.write(scene, Area(area.x, y + 28, area.w, 36), text, 26)
            canvas.offer(piece.move, Area(x - 42, y - 64, 84, 84), what, 42)
            continue
        if is_alone and (piece.seat is not None or fill or piece.move):
            size = size if piece.seat is None else 26
            w = min(area.w, max(96, lettering.width_of(text, size, True) + 64))
            h = min(area.h, size * 1.7)
            place = Area(area.centre[0] - w / 2, area.centre[1] - h / 2, w, h)
        if place != area or fill or piece.move or piece.seat is not None:
            edge = INK if canvas.is_legal(piece.move) else EDGE
            scene.box(*place, 12, fill=fill or CARD, stroke=edge, width=1.5)
        if piece.seat is not None:
            art.token(scene, place.x + 21, place.centre[1], 13, piece.seat)
        face = place.inset(4 if piece.seat is None else 38, 0, 4, 0)
        art.write(scene, face, text or "–" * (not fill), size, art.ink_on(fill or CARD))
        canvas.offer(piece.move, place, what, 12)


def _track(canvas: Canvas, track: Track, area: Area) -> None:
    """A lane for each seat, so that no token hides another."""
    scene, narrow, length = canvas.scene, canvas.sight.narrow, float(track.length)
    places = track.places[: sizes.MOST_LANES]
    if not places:
        return
    pitch, names = (area.h - 18) / len(places), 58 if narrow else 92
    radius = min(24, pitch / 2 - 5)
    start, end = area.x + names + radius + 3, area.right - radius - 3
    step = _step(length, (end - start) / 15)
    labelled = _step(length, (end - start) / 42)
    marks = [n * labelled for n in range(int(length / labelled) + 1)]

    def x_of(place: float) -> float:
        return start + (end - start) * min(1, max(0, float(place) / length))

    for mark in [*(m for m in marks if end - x_of(m) > 34), length]:
        is_end = mark == length
        ink, number = INK if is_end else SOFT_INK, text_of(float(mark))
        scene.text(x_of(mark), area.bottom - 6, number, 13, ink, bold=is_end, align="center")
    for seat, place in enumerate(places):
        y, colour = area.y + (seat + 0.5) * pitch, art.seat_colour(seat)
        name = reading.seat_name(seat, canvas.sight.names)
        scene.text(area.x, y - 10, name, 13, SOFT_INK, width=names - 4)
        scene.text(area.x, y + 9, text_of(place), 19, colour, bold=True, width=names - 4)
        half = radius + 2
        scene.box(
            start - half, y - half, end - start + 2 * half, 2 * half, half, fill=CARD, stroke=EDGE
        )
        run = x_of(place) - start + 2 * half
        scene.box(start - half, y - half, run, 2 * half, half, fill=blend(colour, WHITE, 0.72))
        for n in range(int(length / step) + 1):
            if end - x_of(n * step) > radius:
                scene.disc(x_of(n * step), y, 4 if n * step % labelled == 0 else 2.5, fill=art.TRAY)
        _flag(scene, end, y, radius / 3)
        with scene.piece(canvas.key(f"token {seat}"), x_of(place), y, seconds=0.6):
            art.token(scene, x_of(place), y, radius, seat)


def _flag(scene: Scene, x: float, y: float, square: float) -> None:
    for row in range(4):
        for column in range(4):
            fill = INK if (row + column) % 2 else WHITE
            scene.box(x + (column - 2) * square, y + (row - 2) * square, square, square, fill=fill)
    scene.box(x - 2 * square, y - 2 * square, 4 * square, 4 * square, stroke=INK)


def _step(length: float, most: float) -> int:
    """The smallest round step that cuts the length into at most so many."""
    step = 1
    while length / step > most:
        step *= 5 if str(step).startswith("1") else 2
    return step


def _placed(
    scene: Scene, values: Sequence[Any], places: Sequence[Area], most: int
) -> Iterator[tuple[Piece, Area]]:
    """Each piece with its place. When there are too many, the last place counts the rest."""
    if len(values) > most + 1:
        art.write(scene, places[-1], say("more", count=len(values) - most), 18, SOFT_INK)
        values = values[:most]
    return zip(map(piece_of, values), places, strict=False)

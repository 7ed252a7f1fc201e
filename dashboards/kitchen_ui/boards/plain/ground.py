"""Painting the parts that are played on: a grid and a network. Each returns its heading."""

from collections import Counter
from statistics import median_low

from kitchen_core.sketch import Grid, Network, Piece
from kitchen_ui.boards.plain import art, sizes
from kitchen_ui.boards.plain.canvas import Canvas, piece_of
from kitchen_ui.boards.plain.facts import text_of
from kitchen_ui.boards.plain.reading import piece_name
from kitchen_ui.charts.marks import blend
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.palette import CARD, GOOD, INK, WHITE
from kitchen_ui.drawing.scene import Point
from kitchen_ui.words import WORDS

say = WORDS.under("plain_board").say

_SQUARES = (CARD, "#f6ecd9")
_RIM = 6
#: Below this a place is hard to hit, so the board can be zoomed.
_FINGER = 24


def paint_grid(canvas: Canvas, grid: Grid, area: Area) -> str:
    scene, names = canvas.scene, canvas.sight.names
    down, across = _window(canvas, grid)
    room = min((area.w - 2 * _RIM) / len(across), (area.h - 2 * _RIM) / len(down))
    size = min(sizes.BIGGEST_CELL, int(room))
    scene.zoomable |= size < _FINGER
    left, top = area.centre[0] - size * len(across) / 2, area.centre[1] - size * len(down) / 2
    rows = [
        [piece_of(each) for each in row[across.start : across.stop]]
        for row in grid.rows[down.start : down.stop]
    ]
    is_whole = len(set(map(len, rows))) == 1
    for r, row in enumerate(rows[:1] if is_whole else rows):
        if row:
            w, h = size * len(row), size * (len(rows) if is_whole else 1)
            tray = Area(left, top + r * size, w, h).inset(*[-_RIM] * 4)
            scene.box(*tray, 10, fill=art.TRAY)
    # A column that is all one move is one button, and its tokens drop in from the top.
    chutes = [
        c
        for c, first in enumerate(rows[0] if is_whole and len(rows) > 1 else ())
        if first.move and all(row[c].move == first.move for row in rows)
    ]
    for r, row in enumerate(rows):
        for c, piece in enumerate(row):
            cell = Area(left + c * size, top + r * size, size, size).inset(
                *[max(0.5, size / 30)] * 4
            )
            ground = _square(canvas, cell, piece, _SQUARES[(r + c) % 2])
            if c in chutes and piece.seat is not None:
                start = cell.centre[0], top + size / 2
                with scene.piece(canvas.key(f"drop {r} {c}"), *cell.centre, start=start):
                    art.contents(scene, cell, piece, ground)
            else:
                art.contents(scene, cell, piece, ground)
            if c not in chutes and piece.move:
                _invite(canvas, cell, piece)
                what = piece_name(piece, names)
                where = say("read.cell", row=down[r] + 1, column=across[c] + 1, what=what)
                canvas.offer(piece.move, cell, where, size / 9)
    for c in chutes:
        column, first = Area(left + c * size, top, size, size * len(rows)), rows[0][c]
        if canvas.is_legal(first.move) and _is_bare(first):
            x, y, reach = column.centre[0], top + size / 2, size / 8
            arrow = [(x - reach, y - reach / 2), (x + reach, y - reach / 2), (x, y + reach)]
            scene.shape(arrow, fill=GOOD, alpha=0.55)
        canvas.offer(first.move, column, say("read.column", column=across[c] + 1))
    label, columns = text_of(grid.label), max(map(len, grid.rows), default=0)
    if len(grid.rows) <= len(down) and columns <= len(across):
        return label
    return say(
        "window", label=label, rows=len(grid.rows), columns=columns,
        top=down.start + 1, bottom=down.stop, left=across.start + 1, right=across.stop,
    )  # fmt: skip


def paint_network(canvas: Canvas, network: Network, area: Area) -> str:
    scene = canvas.scene
    bounds, apart = sizes.spread_of(network)
    zoom = min(area.w / bounds.w, area.h / bounds.h, sizes.BIGGEST_CELL / apart)
    # Lines need room to show between the places. Without lines, places touch as hexes do.
    radius = min(44, apart * zoom * (0.34 if network.lines else 0.48))
    scene.zoomable |= 2 * radius < _FINGER
    at: dict[Point, Point] = {
        (x, y): (
            float(area.centre[0] + (x - bounds.centre[0]) * zoom),
            float(area.centre[1] + (y - bounds.centre[1]) * zoom),
        )
        for x, y in list(network.places)[: sizes.MOST_PLACES]
    }
    radius = float(radius)
    lines = [(at[one], at[other]) for one, other in network.lines if one in at and other in at]
    for line in lines[: 3 * sizes.MOST_PLACES]:
        scene.line(line, stroke=art.TRAY, width=max(2, radius / 4))
    for point, (x, y) in at.items():
        piece = piece_of(network.places[point])
        place, fill = Area(x - radius, y - radius, 2 * radius, 2 * radius), art.colour_of(piece)
        edge = blend(fill, INK, 0.4) if fill else art.TRAY
        scene.disc(x, y, radius, fill=fill or CARD, stroke=edge, width=max(1, radius / 10))
        art.contents(scene, place, piece, fill or CARD)
        _invite(canvas, place, piece)
        canvas.offer(piece.move, place, piece_name(piece, canvas.sight.names), radius)
    label, count = text_of(network.label), len(network.places)
    return (
        label if count == len(at) else say("some_places", label=label, shown=len(at), count=count)
    )


def _square(canvas: Canvas, cell: Area, piece: Piece, bare: str) -> str:
    """Returns the colour that its contents will stand on."""
    fill, radius = art.colour_of(piece), cell.w / 9
    canvas.scene.box(*cell, radius, fill=blend(fill, INK, 0.25) if fill else bare)
    if fill:
        top = cell.inset(cell.w / 14, cell.w / 20, cell.w / 14, cell.w / 9)
        canvas.scene.box(*top, radius * 0.7, fill=fill, stroke=blend(fill, WHITE, 0.18))
    return fill or bare


def _invite(canvas: Canvas, area: Area, piece: Piece) -> None:
    """A dot on an empty place where a move can be made."""
    if _is_bare(piece) and canvas.is_legal(piece.move):
        canvas.scene.disc(*area.centre, max(2, area.w / 16), fill=GOOD, alpha=0.4)


def _is_bare(piece: Piece) -> bool:
    return piece.seat is None and not piece.colour and not text_of(piece.text)


def _window(canvas: Canvas, grid: Grid) -> tuple[range, range]:
    """The rows and columns to show: of a huge grid, those round the hint or else the play."""
    height, width = sizes.window_of(grid, canvas.sight.narrow)
    rows, columns = len(grid.rows), max(map(len, grid.rows), default=0)
    if rows <= height and columns <= width:
        return range(height), range(width)
    cells = {(r, c): piece_of(v) for r, row in enumerate(grid.rows) for c, v in enumerate(row)}
    looks = {at: (text_of(p.text), p.colour, p.seat) for at, p in cells.items()}
    usual = Counter(looks.values()).most_common(1)
    hinted = [at for at, piece in cells.items() if piece.move and piece.move == canvas.sight.hint]
    busy = hinted or [at for at, look in looks.items() if look != usual[0][0]] or [(0, 0)]
    row = median_low(r for r, _ in busy)
    column = median_low(c for r, c in busy if abs(r - row) <= height // 2)
    top = max(0, min(row - height // 2, rows - height))
    left = max(0, min(column - width // 2, columns - width))
    return range(top, top + height), range(left, left + width)

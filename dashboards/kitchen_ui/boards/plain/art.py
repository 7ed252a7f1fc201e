"""How one piece looks: a token, a cell, a card or a die."""

from kitchen_core.sketch import COLOURS, Piece
from kitchen_ui.boards.plain.facts import text_of
from kitchen_ui.charts.marks import blend
from kitchen_ui.drawing import lettering, palette
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.palette import CARD, INK, WHITE
from kitchen_ui.drawing.scene import Icon, Scene

FRAME = "#5a4a3a"
TRAY = "#c9ab7c"
_BACK = "#7c3a35"
_SMALLEST_TEXT = 11
_SUITS = {"♠": INK, "♣": INK, "♥": palette.ACCENT, "♦": palette.ACCENT}
#: By face, the places of its pips on a 3 by 3 square.
_PIPS = {"1": "4", "2": "26", "3": "246", "4": "0268", "5": "02468", "6": "023568"}


def colour_of(piece: Piece) -> str | None:
    return COLOURS.get(piece.colour, piece.colour) if piece.colour else None


def seat_colour(seat: int) -> str:
    return palette.SEATS[seat % len(palette.SEATS)]


def ink_on(fill: str) -> str:
    red, green, blue = bytes.fromhex(fill[1:])
    return INK if 0.299 * red + 0.587 * green + 0.114 * blue > 135 else WHITE


def write(scene: Scene, area: Area, text: str, size: float, ink: str = INK) -> None:
    """Centred, and as near to `size` as fits. What is too long even when small is trimmed."""
    if not text:
        return
    size = int(min(size, area.h))
    while True:
        most = max(1, int(area.h / (size * 1.2 or 1)))
        lines = lettering.wrapped(text, area.w, size, True, most)
        if size <= _SMALLEST_TEXT or " ".join(lines) == text:
            break
        size = max(_SMALLEST_TEXT, int(size * 0.88))
    x, y = area.centre
    for number, line in enumerate(lines):
        down = (number - (len(lines) - 1) / 2) * size * 1.2
        scene.text(x, y + down, line, size, ink, bold=True, align="center")


def token(scene: Scene, x: float, y: float, radius: float, seat: int, text: str = "") -> None:
    """A seat's counter. It shows the seat's number, at its shoulder if it has a text too."""
    fill = seat_colour(seat)
    scene.disc(x, y, radius, fill=fill, stroke=blend(fill, INK, 0.45), width=max(1, radius / 14))
    if radius > 17:
        scene.disc(x, y, radius * 0.78, stroke=blend(fill, WHITE, 0.35), width=radius / 18)
    face = Area(x - radius * 0.8, y - radius * 0.7, radius * 1.6, radius * 1.4)
    write(scene, face, text or str(seat + 1), radius * (1 if radius > 17 else 1.25), WHITE)
    if text:
        badge(scene, x + radius * 0.72, y - radius * 0.72, max(6, radius * 0.32), seat)


def badge(scene: Scene, x: float, y: float, radius: float, seat: int) -> None:
    scene.disc(x, y, radius, fill=seat_colour(seat), stroke=WHITE, width=1.5)
    scene.text(x, y, seat + 1, round(radius * 1.25), WHITE, bold=True, align="center")


def contents(scene: Scene, area: Area, piece: Piece, ground: str) -> None:
    """What stands on a cell or a place."""
    (x, y), size, text = area.centre, area.w, text_of(piece.text)
    reach, stroke = size * 0.25, size * 0.11
    if piece.seat is not None:
        token(scene, x, y, size * 0.42, piece.seat, text)
    elif text == "●" and not piece.colour:
        scene.disc(x, y, size * 0.36, fill=palette.COIN, stroke=palette.COIN_EDGE, width=size / 24)
        scene.disc(x, y, size * 0.24, stroke=palette.COIN_EDGE, alpha=0.5, width=size / 40)
    elif text in ("X", "x") and not piece.colour:
        for side in (-reach, reach):
            ends = [(x - reach, y - side), (x + reach, y + side)]
            scene.line(ends, stroke=seat_colour(0), width=stroke)
    elif text in ("O", "o") and not piece.colour:
        scene.disc(x, y, reach * 1.1, stroke=seat_colour(1), width=stroke)
    else:
        face = area.inset(*[size / 14] * 4)
        write(scene, face, text, size * (0.55 if len(text) <= 2 else 0.3), ink_on(ground))


def card(scene: Scene, area: Area, piece: Piece, faded: bool) -> None:
    x, y, w, h = area
    text, colour, radius = text_of(piece.text), colour_of(piece), w / 9
    scene.box(x + 1, y + 3, w, h, radius, fill=blend(TRAY, FRAME, 0.3), alpha=0.45)
    fill = blend(CARD, FRAME, 0.13) if faded else CARD
    scene.box(*area, radius, fill=fill, stroke=palette.DASHES)
    inner = area.inset(*[w / 16] * 4)
    if piece.text is None and not colour:
        scene.box(*inner, radius * 0.6, fill=_BACK)
        (cx, cy), dx, dy = area.centre, w * 0.22, h * 0.22
        corners = [(cx, cy - dy), (cx + dx, cy), (cx, cy + dy), (cx - dx, cy)]
        scene.shape(corners, stroke=blend(_BACK, WHITE, 0.5), width=2)
    elif not colour and text[-1:] in _SUITS and 1 < len(text) <= 3:
        ink = _SUITS[text[-1]]
        scene.text(x + w * 0.1, y + w * 0.24, text[:-1], round(w * 0.32), ink, bold=True)
        scene.text(x + w / 2, y + h * 0.62, text[-1], round(w * 0.7), ink, align="center")
    else:
        if colour:
            scene.box(*inner, radius * 0.6, fill=colour)
        else:
            scene.box(*inner, radius * 0.6, stroke=palette.EDGE)
        size = w * (0.5 if len(text) <= 3 else 0.3)
        write(scene, inner.inset(2, 4, 2, 4), text, size, ink_on(colour or CARD))
    if piece.seat is not None:
        badge(scene, x + w - 5, y + 5, 10, piece.seat)


def die(scene: Scene, area: Area, piece: Piece) -> None:
    text, fill = text_of(piece.text), colour_of(piece) or WHITE
    ink, pips = ink_on(fill), _PIPS.get(text, "")
    spots = (divmod(int(pip), 3) for pip in pips)
    svg = f'<rect x="2" y="2" width="44" height="44" rx="9" fill="{fill}" stroke="{INK}"/>'
    svg += "".join(
        f'<circle cx="{13 + 11 * c}" cy="{13 + 11 * r}" r="4.2" fill="{ink}"/>' for r, c in spots
    )
    scene.icon(Icon(f"plain-die-{fill}-{pips}", svg), *area.centre, area.w)
    if not pips:
        face = area.inset(*[area.w / 9] * 4)
        write(scene, face, text or "?", area.w / 2, ink if text or piece.colour else palette.DASHES)
    if piece.seat is not None:
        badge(scene, area.right - 6, area.y + 6, 10, piece.seat)

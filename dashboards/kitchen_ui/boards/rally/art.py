"""The rally's colours and icons."""

from kitchen_core.rally.rules import floor
from kitchen_ui.drawing.palette import INK, SEATS
from kitchen_ui.drawing.scene import Icon

FRAME = "#5a4a3a"
HIGHLIGHTER = "#7a1fd0"
RED_BOX = "#f6c5ba"
#: Each texture's fill, and its edge.
TEXTURE_COLOURS = {
    floor.TILE: ("#cfe3ee", ""),
    floor.FLOUR: ("#fffdf6", "#b3a58c"),
    floor.GREASE: ("#f3cb62", "#b98616"),
    floor.MOULD: ("#a3cf8c", "#55873f"),
    floor.WALL: ("#8d6240", "#4d3320"),
}


def _icon(name: str, svg: str, outline: float = 2) -> Icon:
    pen = f'stroke="{INK}" stroke-width="{outline}" stroke-linejoin="round" stroke-linecap="round"'
    return Icon(f"rally-{name}", f"<g {pen}>{svg}</g>" if outline else svg)


def _path(d: str, fill: str = "none", more: str = "") -> str:
    return f'<path d="{d}" fill="{fill}" {more}/>'


def _stroke(d: str, colour: str, width: float = 2) -> str:
    return _path(d, more=f'stroke="{colour}" stroke-width="{width}" stroke-linecap="round"')


def _discs(fill: str, *circles: tuple[float, float, float], edge: str = "") -> str:
    stroke = f' stroke="{edge}"' if edge else ""
    return "".join(
        f'<circle cx="{x}" cy="{y}" r="{r}" fill="{fill}"{stroke}/>' for x, y, r in circles
    )


def _dots(fill: str, *circles: tuple[float, float, float]) -> str:
    return _discs(fill, *circles, edge="none")


def _shine(d: str) -> str:
    return _stroke(d, "#fff", 2.2)


# fmt: off
TEXTURES = {
    floor.TILE: _icon("tiles", _path("M24 9l15 15-15 15L9 24z", "#c0d9e8"), 0),
    floor.FLOUR: _icon("flour", _dots(
        "#bfb298", (9, 10, 1.4), (24, 7, 1.1), (38, 12, 1.5), (16, 21, 1.1), (31, 24, 1.4),
        (8, 33, 1.3), (22, 38, 1.5), (40, 36, 1.2)), 0),
    floor.GREASE: _icon("grease", _stroke(
        "M6 12q6-6 12 0t12 0t12 0M6 25q6-6 12 0t12 0t12 0M6 38q6-6 12 0t12 0t12 0", "#cf9c28"), 0),
    floor.MOULD: _icon("mould", _discs(
        "#c4e2b0", (13, 13, 5.5), (35, 17, 3.5), (14, 36, 3.5), (33, 35, 6), edge="#5f9447")
        + _dots("#5f9447", (13, 13, 1.6), (33, 35, 1.8)), 0),
    floor.WALL: _icon("cupboard", _path("M7 7h34v34H7z", "#a5774f", 'stroke="#5c3e26" '
        'stroke-width="2"') + _stroke("M14 13v22M21 13v13", "#8d6240", 1.5)
        + _discs("#f1d9a5", (34, 24, 2.6), edge="#5c3e26"), 0),
}

_HOLE = _path("M6 42V24a18 18 0 0 1 36 0v18z", "#a08d7c") + _path(
    "M11 42V25a13 13 0 0 1 26 0v17z", "#241d19")
_DIGITS = ("M21 24l4-3v17", "M19 25c1-6 11-5 10 1c-1 4-8 7-10 12h11",
           "M19 23c8-6 14 5 5 6c11 1 4 14-5 7", "M27 38V21l-9 12h13")
THINGS = {
    floor.OBSTACLE: _icon("obstacle", _path("M24 5L45 41H3z", "#e2452c")
        + _stroke("M24 18v10", "#fff", 4.5) + _dots("#fff", (24, 35, 2.6))),
    floor.GLASS: _icon("glass", _path(
        "M24 2l5 11 12-5-4 12 9 6-11 5 3 13-12-6-9 8-2-12-13-3 10-8-4-13 11 3z", "#e2452c")
        + _path("M15 33l3-17 7 12z", "#dff6f4") + _path("M26 17l9 5-6 12z", "#9fe0da")),
    floor.NAPKIN: _icon("napkin", _path("M24 2l22 22-22 22L2 24z", "#fff")
        + _stroke("M18 11l19 19M11 18l19 19M30 11L11 30M37 18L18 37", "#4c8fd0", 3.4)
        + _path("M24 2l22 22-22 22L2 24z")),
    floor.JAM: _icon("jam", _path(
        "M9 17c-3-10 9-12 13-8c7-7 17-1 15 6c9 3 8 13 1 15c2 10-9 14-14 8c-7 7-17 1-14-7"
        "c-8-2-8-11-1-14z", "#a12a6e") + _shine("M15 18q1-4 6-3")
        + _dots("#f0b6d6", (29, 21, 1.3), (20, 28, 1.3), (30, 30, 1.3))),
    floor.ICE: _icon("ice", '<rect x="5" y="5" width="38" height="38" rx="8" fill="#5fb8e6"/>'
        + _stroke("M24 11v26M13 17.5l22 13M35 17.5l-22 13M20 12l4 4 4-4M20 36l4-4 4 4",
                  "#fff", 2.6)),
    **{hole: _icon(f"hole-{hole}", _HOLE + _stroke(digit, "#fff", 3))
       for hole, digit in zip(floor.HOLES, _DIGITS, strict=True)},
}

_LEAF = _path("M25 12c1-7 7-8 11-7c-1 6-6 8-11 7z", "#63b04b")
_LOCATIONS = {
    "A": _path("M24 15c-9-6-19 1-17 13s10 18 17 14c7 4 15-2 17-14s-8-19-17-13z", "#dc3d34")
        + _path("M24 15l-2-8") + _LEAF + _shine("M12 25q0-5 4-6"),
    "B": _path("M4 30c0-20 40-20 40 0v6q0 3-3 3H7q-3 0-3-3z", "#dc9d52")
        + _stroke("M14 27l4-6M23 27l4-7M32 27l3-5", "#fbe6bd", 2.6),
    "C": _path("M4 24L30 9q12 4 14 15z", "#ffe58a") + _path("M4 24h40v16H4z", "#f8c834")
        + _dots("#c8920f", (13, 32, 3), (26, 34, 2.2), (36, 30, 2.8)),
    "D": _discs("#dc9d52", (24, 24, 19)) + _dots("#f58fb8", (24, 23, 15))
        + _discs("#fff", (24, 24, 5.5))
        + _stroke("M14 18l3-2M29 13l3 2M34 26l-1 3M15 29l2 3M25 34h3", "#fff"),
    "E": _path("M8 16c3-12 17-11 22-7c15 1 17 15 10 21c-1 14-18 14-23 8C4 37 3 24 8 16z", "#fff")
        + _discs("#f9b21d", (24, 23, 8)) + _shine("M20 22q1-3 3-3"),
    "F": _path("M13 4h4v12h5V4h4v12h5V4h4v14q0 7-8 8v16a3 3 0 0 1-6 0V26q-8-1-8-8z", "#c5ced6"),
    "G": _LEAF + _discs("#8b55b5", (12, 19, 6), (24, 18, 6), (36, 19, 6), (18, 29, 6),
                        (30, 29, 6), (24, 39, 6)),
    "H": _path("M14 13C2 24 8 43 17 43h14c9 0 15-19 3-30z", "#f0a31c")
        + _path("M12 6h24v7H12z", "#9a6a3c")
        + _path("M24 21l6 3.5v7L24 35l-6-3.5v-7z", "#fff3c9"),
    "I": _path("M11 27h26l-4 17H15z", "#6db5dd") + _path(
        "M9 28c-3-7 3-9 6-9c-1-6 7-7 9-13c5 5 10 7 9 13c4 0 9 3 6 9z", "#ffe3ee")
        + _path("M20 32l1 8M28 32l-1 8M15 19q8 3 14 1"),
    "J": _path("M33 15c13-2 13 17 1 18") + _path("M6 6h27c-2 10 7 22 1 37H13C6 30 15 17 6 6z",
        "#f2f6fa") + _stroke("M13 27h21M13 33h21", "#3f83c4", 3),
    "K": _path("M15 18c-1-16 21-16 20 0") + _path("M12 34L3 17l6-1 7 9z", "#2f9c9a")
        + _path("M9 42c-1-34 35-34 34 0z", "#2f9c9a") + _shine("M17 31q1-7 6-9"),
    "L": _path("M3 25l4-4C12 7 35 6 41 20l4 4-4 4C36 42 13 43 7 29z", "#fbe23c")
        + _shine("M14 21q3-5 9-5"),
    "M": _path("M33 21c14-3 14 17 0 15") + _path("M8 16h26v20q0 7-7 7H15q-7 0-7-7z", "#e8763a")
        + _path("M16 11q-3-3 0-7M25 11q-3-3 0-7") + _shine("M13 22v11"),
    "N": _path("M9 25c0-16 30-16 30 0z", "#fbe3a0") + _path("M16 25c0-8 16-8 16 0M27 16L43 4")
        + _path("M4 25h40c0 11-7 15-12 16v3H16v-3C11 40 4 36 4 25z", "#c9402f"),
    "O": _path("M20 4h8c0 10 14 10 14 24c0 20-36 20-36 0C6 14 20 14 20 4z", "#c77bb0")
        + _stroke("M22 14c-9 10-9 20-3 27M26 14c9 10 9 20 3 27", "#7f3d6c", 1.6),
    "P": _path("M24 14c-9-6-18-1-16 12s5 21 12 16q4 3 8 0c7 5 10-3 12-16s-7-18-16-12z", "#3f9d43")
        + _stroke("M24 14q-1-8 6-9", INK, 3) + _path("M20 42q-3-11-1-21M28 42q3-11 1-21"),
}
LOCATIONS = {letter: _icon(f"location-{letter}", svg) for letter, svg in _LOCATIONS.items()}

CHEQUERS = _icon("chequers", _path("M0 0h48v48H0z", "#fff") + _path("".join(
    f"M{x} {y}h8v8h-8z" for x in range(0, 48, 8) for y in range(0, 48, 8) if (x + y) % 16 == 0
), INK), 0)
CRASH = _icon("crash", _discs("#fff", (24, 24, 20))
    + _stroke("M15 15l18 18M33 15L15 33", "#c23d22", 7), 3)

KARTS = [
    _icon(f"kart-{seat}", _stroke("M5 20h8", INK, 5)
          + _path("M11 18h32v9q0 8-8 8H19q-8 0-8-8z", colour)
          + _discs("#fff", (27, 12, 7)) + _path("M28 9h6v5h-6z", INK) + _path("M9 18h36")
          + _shine("M16 23h10") + _discs("#3a3330", (18, 37, 6), (36, 37, 6))
          + _dots("#ddd", (18, 37, 2.2), (36, 37, 2.2)))
    for seat, colour in enumerate(SEATS)
]
PENS = [
    _icon(f"pen-{seat}", _path("M24 24l2-9 7 7z", INK) + _path("M26 15L39 2l7 7-13 13z", colour))
    for seat, colour in enumerate(SEATS)
]
_PIPS = {0: (), 1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8),
         6: (0, 2, 3, 5, 6, 8), 7: (0, 2, 3, 4, 5, 6, 8), 8: (0, 1, 2, 3, 5, 6, 7, 8), 9: range(9)}
# fmt: on


def die(face: int, damage: bool = False) -> Icon:
    """The white Damage die, or the yellow Penalty die."""
    body, pips = ("#fff", "#c23d22") if damage else ("#f6cf55", INK)
    spots = _dots(pips, *((14 + 10 * (at % 3), 14 + 10 * (at // 3), 4.2) for at in _PIPS[face]))
    box = f'<rect x="4" y="4" width="40" height="40" rx="9" fill="{body}"/>'
    mark = spots or _stroke("M18 24h12", pips, 3)
    return _icon(f"die-{face}-{'damage' if damage else 'penalty'}", box + mark, 2.5)

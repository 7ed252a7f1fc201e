"""The street's drawings: ingredients, tools, and a face for every customer."""

# ruff: noqa: E501  (a drawing reads best with each shape on one line)

from functools import cache
from zlib import crc32

from kitchen_core.street import Customer
from kitchen_core.street.rules.cards import own_customers
from kitchen_ui.drawing.scene import Icon

_COPPER, _WOOD, _STEEL, _GOLD, _TILE = "#d9803f", "#b9834d", "#cfd8dc", "#f6cf55", "#1d8a94"


def _icon(name: str, *parts: str) -> Icon:
    pen = 'stroke="#3a2a20" stroke-width="1.7" stroke-linejoin="round" stroke-linecap="round"'
    return Icon(f"street-{name}", f"<g {pen}>{''.join(parts)}</g>")


def _path(outline: str, fill: str = "none") -> str:
    return f'<path d="{outline}" fill="{fill}"/>'


def _stroke(outline: str, colour: str = "#fff", width: float = 2) -> str:
    return f'<path d="{outline}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def _disc(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


INGREDIENTS = {
    "bread": _icon(
        "bread",
        _path("M3 31q0-20 21-20t21 20q0 7-7 7h-28q-7 0-7-7z", "#e0a04a"),
        _stroke("M6 33q18 3 36 0", "#b57427", 2),
        _stroke("M13 19q3 2 3 8M22 16q4 3 4 10M32 18q3 3 3 8", "#fff0cf", 3.2),
    ),
    "meat": _icon(
        "meat",
        _stroke("M24 2V46", "#3a2a20", 3),
        _path("M9 9q15-5 30 0q-1 16-9 30q-6 2-12 0q-8-14-9-30z", "#b8492f"),
        _stroke("M11 16q13 4 26 0M13 24q11 4 22 0M16 32q8 3 16 0", "#762814", 1.6),
        _stroke("M14 12l1 1M16 20l1 1M18 28h1", "#f3b394"),
        _path("M14 43h20v3h-20z", _STEEL),
    ),
    "vegetables": _icon(
        "vegetables",
        _path("M6 30Q1 8 23 4q13 12 1 29z", "#6cb04a"),
        _stroke("M14 30Q15 18 21 9M15 22l-5-5M17 17l7-1", "#2f6d24", 1.5),
        _disc(31, 31, 13, "#e5452f"),
        _path("M31 22l-7-1 4-3 3-4 2 4 6 2z", "#3f8f33"),
        _stroke("M22 30q0-3 2-5"),
    ),
    "sauce": _icon(
        "sauce",
        _path("M22 3h4l2 9h-8z", "#fff"),
        _path("M17 12h14v5h-14z", "#fff"),
        _path("M17 17h14q4 2 4 7v17q0 4-4 4h-14q-4 0-4-4v-17q0-5 4-7z", "#3f8fd0"),
        _path("M24 24q5 7 5 10a5 5 0 0 1-10 0q0-3 5-10z", "#fff"),
        _stroke("M16 23v5", "#cfe8fb"),
    ),
    "dessert": _icon(
        "dessert",
        _path("M13 24h22l-11 22z", "#e8b765"),
        _stroke("M18 25l9 14M26 25l5 7M30 25l-9 14M22 25l-5 7", "#a9742a", 1.1),
        _path("M12 24q-4-4 0-8q0-10 12-10t12 10q4 4 0 8q-3 3-6 0q-3 6-7 1q-6 3-11-1z", "#f08fb6"),
        _disc(25, 6, 3.5, "#c2263f"),
        _stroke("M16 16q1-4 4-5"),
    ),
    "spice": _icon(
        "spice",
        _path("M9 30L24 8l15 22z", "#9b55c4"),
        _path("M5 30h38q-2 14-19 14t-19-14z", _COPPER),
        _stroke("M11 35q3 4 7 5", "#ffd9b0"),
        _path("M38 3l2 5 5 2-5 2-2 5-2-5-5-2 5-2z", _GOLD),
        _stroke("M23 17v.1M20 24v.1M28 24v.1", "#f4dcff", 2.4),
    ),
}  # fmt: skip

COUPON = _icon(
    "coupon",
    _path("M3 12h42v8a4 4 0 0 0 0 8v8h-42v-8a4 4 0 0 0 0-8z", "#ffe08a"),
    _stroke("M13 14v3M13 22v4M13 31v3", "#a97b10", 1.5),
    _stroke("M19 24h9M23.5 19.5v9M31 20l3-2v12", "#8a2a14", 2.6),
)
LEFTOVER = _icon(
    "leftover",
    _path("M9 19h30l-4 24h-22z", "#fff"),
    _path("M7 13h34v6h-34z", "#bfe3c6"),
    _path("M16 13q8-15 16 0"),
    _stroke("M28 36a5 5 0 0 0-1-10h-8M22 22l-4 4 4 4", "#23764a", 2.4),
)
TULIP = _icon(
    "tulip",
    _stroke("M24 28v17M24 42q-9-1-12-10M24 42q9-1 12-10", "#fff", 2.4),
    '<path d="M24 30q-13-3-11-23q6 3 7 8q1-8 4-12q3 4 4 12q1-5 7-8q2 20-11 23z" '
    'fill="#f3d9a4" stroke="#fff"/>',
)
EYE = _icon(
    "eye", _path("M3 24q21-24 42 0q-21 24-42 0z", "#fff"), _disc(24, 24, 8, "#3a2a20"),
    _stroke("M21 21v.1", "#fff", 4),
)  # fmt: skip
TICK = Icon("street-tick", _disc(24, 24, 22, "#23764a") + _stroke("M12 25l8 8 16-17", "#fff", 7))
MOON = _icon("moon", _path("M30 5a19 19 0 1 0 13 27a16 16 0 0 1-13-27z", "#ffe9a8"))
STAR = _icon("star", _path("M24 3l6 14 15 1-11 11 3 15-13-8-13 8 3-15-11-11 15-1z", _GOLD))
CART = _icon(
    "cart",
    _path("M10 14v12M38 14v12"),
    _path("M5 15l5-10h28l5 10z", "#c23d22"),
    _stroke("M17 6l-2 8M24 6v8M31 6l2 8", "#fff", 3),
    _path("M7 26h34v11h-34z", _GOLD),
    _disc(15, 39, 6, "#fff"), _disc(33, 39, 6, "#fff"),
)  # fmt: skip
FERRY = _icon(
    "ferry",
    _path("M21 9h7v10h-7z", _GOLD), _path("M11 18h27v10h-27z", "#fff"),
    _path("M2 28h44l-7 10h-31z", "#fff"), _stroke("M16 23h.1M22 23h.1M28 23h.1M34 23h.1", _TILE, 3),
    _stroke("M7 33h34", "#c23d22"),
)  # fmt: skip

_PLATE = _disc(24, 24, 20, "#fff") + _disc(24, 24, 14, "#e9f4f5")
_TOOL_PARTS = {
    "clay_oven": (
        _path("M5 42q0-32 19-32t19 32z", "#cf7a4a"), _path("M20 4h8v7h-8z", "#a85c33"),
        _path("M14 42q0-16 10-16t10 16z", "#3a2a20"), _path("M19 42q-1-6 5-11q6 5 5 11z", _GOLD),
    ),
    "butchers_block": (
        _path("M5 32h38v11h-38z", _WOOD), _path("M7 10h24v19h-24z", _STEEL),
        _path("M31 10h14v6h-14z", "#7a4a26"), _disc(12, 15, 1.5, "#fff"),
    ),
    "market_garden": (
        _path("M24 28q-18 0-18-16q17-1 18 16q0-22 18-22q0 20-18 22z", "#6cb04a"),
        _path("M10 28h28l-4 16h-20z", "#cf7a4a"),
    ),
    "sauce_maker": (
        _path("M24 24L37 4l5 3-11 18z", _WOOD), _path("M6 22h36q0 17-12 19v3h-12v-3q-12-2-12-19z", "#3f8fd0"),
        _stroke("M12 28q1 5 5 7"),
    ),
    "sherbet_seller": (
        _path("M33 18q14 2 1 15M15 26L5 14l12 5"), _path("M19 9h10q-1 8 5 17q4 12-4 18h-12q-8-6-4-18q6-9 5-17z", "#f08fb6"),
        _path("M18 9q6-9 12 0z", _GOLD),
    ),
    "small_plates": (_disc(15, 17, 12, "#fff"), _disc(15, 17, 6, "#bfe3e6"), _disc(32, 32, 12, "#fff"), _disc(32, 32, 6, "#bfe3e6")),
    "copper_tray": (_disc(24, 24, 21, _COPPER), _disc(24, 16, 6, "#fff"), _disc(16, 29, 6, "#fff"), _disc(32, 29, 6, "#fff")),
    "big_cauldron": (
        _path("M17 12q-3-4 0-8M24 12q-3-4 0-8M31 12q-3-4 0-8"),
        _path("M8 20h32q7 24-16 24t-16-24z", "#5b6670"), _path("M4 16h40v5h-40z", _STEEL),
    ),
    "wicker_basket": (
        _path("M10 23q14-34 28 0"), _path("M5 22h38l-6 21h-26z", "#e8b765"),
        _stroke("M8 29h32M10 36h28M17 23l2 19M31 23l-2 19", "#a9742a", 1.3),
    ),
    "morning_tea": (
        _path("M7 40h34q-4 5-17 5t-17-5z", "#fff"), _path("M15 11h18q-1 9-3 13q8 12-1 16h-10q-9-4-1-16q-2-4-3-13z", "#c9502b"),
        _path("M21 8q-2-3 0-6M27 8q-2-3 0-6"), _stroke("M20 30q-1 3 1 6"),
    ),
    "evening_lantern": (
        _path("M24 2v6"), _path("M16 14l8-7 8 7zM17 38h14l-7 7z", _COPPER),
        _path("M16 14h16l6 12-7 12h-14l-7-12z", _GOLD), _path("M21 14l-3 12 3 12M27 14l3 12-3 12"),
    ),
    "quick_ladle": (_stroke("M27 31L35 6q3-4 7 1", "#3a2a20", 4), _path("M9 30h22q0 14-11 14t-11-14z", _STEEL), _path("M6 12h16M3 20h16")),
    "ferry_bell": (_disc(24, 40, 4, _COPPER), _disc(24, 7, 3, "none"), _path("M6 38q6-4 6-15a12 13 0 0 1 24 0q0 11 6 15z", _GOLD), _stroke("M17 24q0-7 4-9")),
    "mixed_plate": (_PLATE, _path("M23 13a11 11 0 0 0 0 22z", "#b8492f"), _path("M26 13a11 11 0 0 1 0 22z", "#6cb04a")),
    "masters_hand": (_path("M14 33v-8a9 9 0 0 1 0-17q10-9 20 0a9 9 0 0 1 0 17v8z", "#fff"), _path("M14 33h20v10h-20z", "#c23d22"), _path("M20 24v8M28 24v8")),
    "hurry_up": (_path("M19 4h10M24 4v6"), _disc(24, 27, 17, "#fff"), _path("M24 27v-13a13 13 0 0 1 12 9z", "#e5452f")),
    "pantry_key": (_path("M20 24l18 20 6-6-4-4-3 2-13-15z", _GOLD), _disc(16, 16, 12, _GOLD), _disc(14, 14, 4, "#fff")),
    "spice_pouch": (_path("M18 15l-5-10q11 4 22 0l-5 10q20 29-6 29t-6-29z", "#9b55c4"), _stroke("M16 16h16", _GOLD, 3), _path("M24 24l2 5 5 2-5 2-2 5-2-5-5-2 5-2z", _GOLD)),
    "double_serve": (_path("M16 21a14 14 0 0 1 28 0zM14 21h32", _STEEL), _disc(30, 6, 2, _GOLD), _path("M4 42a14 14 0 0 1 28 0zM2 42h32", _STEEL), _disc(18, 27, 2, _GOLD)),
}  # fmt: skip
PERKS = {name: _icon(name, *parts) for name, parts in _TOOL_PARTS.items()}
PERKS |= {
    "extra_coupon": COUPON,
    "full_pockets": PERKS["wicker_basket"],
    "thrifty": LEFTOVER,
    "head_start": PERKS["morning_tea"],
    "night_owl": MOON,
    "sweet_tooth": INGREDIENTS["dessert"],
    "big_cook": PERKS["big_cauldron"],
}

_SKINS = ("#f6d3b0", "#e5b183", "#c68a5b", "#96613d")
_CLOTHES = ("#1d8a94", "#c9502b", "#5d7fc0", "#6c9a3e", "#a15bb0")
_HAIRS = ("#3a2a20", "#7a4a26", "#d5d0c8")
_LOOKS = 5


def face(customer: Customer) -> Icon:
    """The same name always gets the same face."""
    names = [each.name for each in own_customers()]
    if customer.name in names:
        # Stepping by 61 changes skin, clothes and look from each card to the next.
        return _face(61 * (names.index(customer.name) + 1) % 300)
    return _face(crc32(customer.name.encode(errors="replace")) % 300)


@cache
def _face(number: int) -> Icon:
    skin, cloth, hair = _SKINS[number % 4], _CLOTHES[number // 4 % 5], _HAIRS[number % 3]
    fringe = _path("M12 21q-1-15 12-15t12 15q-4-3-6-8q-8 6-18 8z", hair)
    behind, on_top = [
        ("", fringe),
        (_path("M11 18q-4 12-2 20h30q2-8-2-20z", hair), fringe),
        (_disc(24, 6, 5, hair), fringe + _disc(19.5, 23, 3.6, "none") + _disc(28.5, 23, 3.6, "none")),
        ("", _path("M12 17q0-12 12-12t12 12l6 1z", cloth) + _path("M18 29q6-5 12 0q-6 1-12 0z", hair)),
        (_path("M24 5q17 0 15 24l-7 11h-16l-7-11q-2-24 15-24z", cloth), _path("M12 19q12-10 24 0q-1-11-12-11t-12 11z", cloth)),
    ][number // 60 % _LOOKS]  # fmt: skip
    return _icon(
        f"face-{number}",
        behind,
        _path("M7 47q1-12 17-12t17 12z", cloth),
        _disc(24, 23, 12, skin),
        _stroke("M19.5 23v.1M28.5 23v.1", "#3a2a20", 2.8),
        _path("M21 30q3 2.5 6 0"),
        on_top,
    )

"""The drawings of Kitchen Rush."""

from functools import cache

from kitchen_ui.drawing.scene import Icon


def _icon(name: str, svg: str) -> Icon:
    style = 'stroke-width="1.8" stroke-linejoin="round" stroke-linecap="round"'
    return Icon(f"rush {name}", f"<g {style}>{svg}</g>")


def _jar(name: str, colour: str, letter: str, ink: str) -> Icon:
    return _icon(
        name,
        '<rect x="14" y="3" width="20" height="9" rx="2.5" fill="#a9a39b" stroke="#5d574f"/>'
        f'<rect x="9" y="12" width="30" height="33" rx="7" fill="{colour}" stroke="#4a443d"/>'
        '<path d="M19 7h.1M24 7h.1M29 7h.1" stroke="#4a443d"/>'
        f'<text x="24" y="36" font-family="Helvetica,Arial,sans-serif" font-size="19" '
        f'font-weight="700" text-anchor="middle" fill="{ink}">{letter}</text>',
    )


FOOD = {
    "cheese": _icon(
        "cheese",
        '<path d="M4 22L32 8q9 4 12 14z" fill="#fde27f" stroke="#a97b10"/>'
        '<path d="M4 22h40v17H4z" fill="#f6c744" stroke="#a97b10"/>'
        '<g fill="#d99e1b"><circle cx="13" cy="31" r="3.2"/><circle cx="25" cy="34" r="2.2"/>'
        '<circle cx="35" cy="29" r="3.4"/><ellipse cx="29" cy="16" rx="3.2" ry="1.7"/></g>',
    ),
    "bread": _icon(
        "bread",
        '<path d="M3 30C3 6 45 6 45 30q0 7-6 7H9q-6 0-6-7z" fill="#dc9a50" stroke="#7d4a17"/>'
        '<path d="M5 31h38q0 5-5 5H10q-5 0-5-5" fill="#bf7b35"/>'
        '<path d="M13 19l4 7M22 16l4 8M31 17l4 7" stroke="#fbe6bf" stroke-width="3.2"/>',
    ),
    "pasta": _icon(
        "pasta",
        '<path d="M20 20L5 10l-2 6 2 4-2 4 2 4-2 4 2 6 15-10h8l15 10 2-6-2-4 2-4-2-4'
        ' 2-4-2-6-15 10z"'
        ' fill="#f8e7ad" stroke="#a3842f"/>'
        '<rect x="20" y="18" width="8" height="12" rx="3" fill="#ecd07e" stroke="#a3842f"/>'
        '<path d="M10 20l7 3M10 28l7-3M38 20l-7 3M38 28l-7-3" stroke="#c9aa55"/>',
    ),
    "salad": _icon(
        "salad",
        '<path d="M9 39C2 33 4 26 8 23c-1-7 5-11 10-10 2-6 9-7 13-5 7-4 13 2 10 9 3 5 0 11-4 13'
        ' 0 6-6 10-11 9-5 5-12 4-17 0z" fill="#7cc152" stroke="#35701f"/>'
        '<path d="M6 43L34 15M16 33l-1-11M16 33l11 1M25 24l-1-8M25 24l8 1" fill="none"'
        ' stroke="#35701f"/>',
    ),
    "meat": _icon(
        "meat",
        '<path d="M4 19C6 6 27 5 38 12c11 8 7 25-5 28-8 2-10-5-17-7-7-2-13-5-12-14z"'
        ' fill="#f6dcd2" stroke="#7c2018"/>'
        '<path d="M8 19c2-9 19-10 28-4 8 6 5 19-3 21-6 2-9-4-16-6-5-2-10-4-9-11z" fill="#c6443b"/>'
        '<circle cx="30" cy="22" r="4" fill="#fff6ee"/>'
        '<path d="M14 19q4-3 8-2M17 25q3 0 5 2" fill="none" stroke="#ee9a90"/>',
    ),
    "vegetable": _icon(
        "vegetable",
        '<path d="M31 17L32 4M31 17l11-10M31 17l13 0" stroke="#35791f" stroke-width="4.4"/>'
        '<path d="M4 44c4-11 11-24 18-29 7-4 15 4 11 11C28 33 15 40 4 44z" fill="#f2862e"'
        ' stroke="#9c4a0c"/><path d="M19 21l4 4M13 30l3 3M25 30l-2-2" stroke="#9c4a0c"/>',
    ),
    "salt": _jar("salt", "#ffffff", "S", "#2b2622"),
    "pepper": _jar("pepper", "#3f3b38", "P", "#ffffff"),
    "herbs": _jar("herbs", "#35854a", "H", "#ffffff"),
    "curry": _jar("curry", "#eab72c", "C", "#2b2622"),
    "saffron": _jar("saffron", "#c5362c", "Sf", "#ffffff"),
}

_FLAME = "M25 3c1 10 14 15 14 27a15 15 0 0 1-30 0c0-6 3-9 6-13 1 3 2 4 4 5 0-7 1-13 6-19z"
FLAME = _icon(
    "flame",
    f'<path d="{_FLAME}" fill="#e2572b" stroke="#9c2c10"/>'
    '<path d="M24 25c2 4 7 6 7 11a7 7 0 0 1-14 0c0-4 5-6 7-11z" fill="#ffd257"/>',
)
NO_FLAME = _icon("no flame", f'<path d="{_FLAME}" fill="#fff" stroke="#c23d22" stroke-width="3"/>')
BURNT_FLAME = _icon(
    "burnt",
    f'<path d="{_FLAME}" fill="#2b2622" stroke="#2b2622"/>'
    '<path d="M18 25l12 13M30 25L18 38" stroke="#fff" stroke-width="3.6"/>',
)
SMOKE = _icon(
    "smoke",
    '<path d="M12 44c-8-9 8-13 0-22s2-12 2-14M24 44c-8-10 8-15 0-25s2-13 2-16'
    'M36 44c-8-9 8-13 0-22s2-12 2-14" fill="none" stroke="#a39c94" stroke-width="4.5"/>',
)
STAR = _icon(
    "star",
    '<path d="M24 4l6 13 14 2-10 10 2 14-12-7-12 7 2-14L4 19l14-2z" fill="#8d55ad"'
    ' stroke="#55286e"/>',
)
TILL = _icon(
    "till",
    "".join(
        f'<path d="M8 {y}v5c0 8 32 8 32 0v-5" fill="#e3b22f" stroke="#8f670b"/>'
        f'<ellipse cx="24" cy="{y}" rx="16" ry="6" fill="#f8d968" stroke="#8f670b"/>'
        for y in (34, 27, 20, 13)
    ),
)
VAN = _icon(
    "van",
    '<g stroke="#3f3b38" stroke-width=".9"><path d="M2 11h28v6h8l8 9v9H2z" fill="#fff"/>'
    '<path d="M32 19h5l6 7H32z" fill="#bfe0f5"/><path d="M2.5 29h43v2.500h-43z" fill="#c23d22"'
    ' stroke="none"/><circle cx="11" cy="35" r="4.4" fill="#3f3b38"/>'
    '<circle cx="37" cy="35" r="4.4" fill="#3f3b38"/></g>'
    '<g fill="#ddd"><circle cx="11" cy="35" r="1.6"/><circle cx="37" cy="35" r="1.6"/></g>'
    '<path d="M9 26c2-4 5-8 8-9 2-1 4 1 3 3-2 3-7 5-11 6z" fill="#f2862e"/>'
    '<path d="M19 17l1-3M19 17l4-1" stroke="#35791f" stroke-width="1.4"/>',
)
BELL = _icon(
    "bell",
    '<path d="M24 14V8M20 8h8" stroke="#5d574f" stroke-width="3"/>'
    '<path d="M7 34a17 19 0 0 1 34 0z" fill="#f6cf55" stroke="#8f670b"/>'
    '<path d="M14 28q1-6 6-8" fill="none" stroke="#fff" stroke-width="2.4"/>'
    '<rect x="4" y="34" width="40" height="6" rx="2" fill="#5d4a3a"/>',
)
PLANT = _icon(
    "plant",
    '<path d="M24 30V14" stroke="#35701f" stroke-width="2.4"/><g fill="#7cc152" stroke="#35701f">'
    '<path d="M24 22C14 24 8 18 8 10c9-1 16 3 16 12z"/><path d="M24 16c0-8 6-13'
    ' 15-12 0 8-5 13-15 12z"/>'
    '</g><path d="M13 30h22l-3 15H16z" fill="#cf7448" stroke="#7d3a17"/>',
)
TAP = _icon(
    "tap",
    '<path d="M12 30V14a9 9 0 0 1 18 0v2" fill="none" stroke="#7b8790" stroke-width="5"/>'
    '<path d="M30 20q3 4 0 6-3-2 0-6" fill="#4aa3df" stroke="#4aa3df"/>'
    '<g fill="#fff" stroke="#79b6dd"><circle cx="21" cy="29" r="4"/><circle cx="37"'
    ' cy="28" r="4.5"/>'
    '</g><path d="M4 31h40q-1 13-12 13H16Q5 44 4 31z" fill="#dfe7ec" stroke="#5f6b74"/>',
)
PAN = _icon(
    "pan",
    '<path d="M13 14q-3-4 0-8M21 14q-3-4 0-8M29 14q-3-4 0-8" fill="none" stroke="#a79d91"/>'
    '<path d="M34 22l12-3" stroke="#5d4a3a" stroke-width="4"/>'
    '<path d="M4 19h32q0 13-9 13H13q-9 0-9-13z" fill="#4c4845" stroke="#2b2622"/>'
    '<path d="M9 44q-2-5 3-9 4 5 2 9zM18 44q-2-5 2-9 5 5 3 9zM27 44q-2-5 2-9 4 5 2'
    ' 9z" fill="#e2572b"/>',
)
LOCK = _icon(
    "lock",
    '<path d="M15 22v-7a9 9 0 0 1 18 0v7" fill="none" stroke="#5d574f" stroke-width="4.5"/>'
    '<rect x="9" y="21" width="30" height="23" rx="4" fill="#e3b22f" stroke="#7a580a"/>'
    '<path d="M24 30v6" stroke="#4a3605" stroke-width="4"/>',
)
SPANNER = _icon(
    "spanner",
    '<path d="M33 4a11 11 0 0 0-11 15L5 36a5 5 0 0 0 7 7l17-17a11 11 0 0 0 15-11l-6 5-7-2-2-7z"'
    ' fill="#cfd5da" stroke="#4a545c"/>',
)
BIN = _icon(
    "bin",
    '<path d="M11 14h26l-3 30H14z" fill="#aeb7bd" stroke="#4a545c"/>'
    '<path d="M8 13h32M20 12V7h8v5M19 21l1 17M29 21l-1 17" fill="none" stroke="#4a545c"'
    ' stroke-width="2.4"/>',
)
DRINK = _icon(
    "drink",
    '<path d="M13 13h22l-3 31H16z" fill="#eaf6fd" stroke="#4f7f9e"/>'
    '<path d="M15 22h18l-2 20H17z" fill="#f8b84a"/>'
    '<path d="M24 38l4-31 8-3" fill="none" stroke="#c23d22" stroke-width="2.6"/>',
)
MEDAL = _icon(
    "medal",
    '<path d="M13 3h9l5 17-8 2zM35 3h-9l-5 17 8 2z" fill="#1c66a8" stroke="#123f68"/>'
    '<circle cx="24" cy="31" r="13" fill="#f6cf55" stroke="#8f670b"/>'
    '<path d="M24 23l2.5 5 5.5 1-4 4 1 5.5-5-3-5 3 1-5.5-4-4 5.5-1z" fill="#c18f14"/>',
)
STORM = _icon(
    "storm",
    '<path d="M12 29a8 8 0 0 1 1-16 11 11 0 0 1 21-1 8.5 8.5 0 0 1 2 17z" fill="#9aa5b1"'
    ' stroke="#4a545c"/><path d="M26 21l-9 13h6l-2 11 11-15h-7z" fill="#ffd257" stroke="#8f670b"/>',
)
PLACARD = _icon(
    "placard",
    '<path d="M24 28v17" stroke="#7d4a17" stroke-width="4"/>'
    '<rect x="6" y="4" width="36" height="25" rx="3" fill="#fff" stroke="#a93119"'
    ' stroke-width="2.6"/>'
    '<path d="M24 9v9M24 24v.1" stroke="#a93119" stroke-width="4"/>',
)
DOOR = _icon(
    "door",
    '<rect x="6" y="4" width="24" height="40" rx="2" fill="#b9814d" stroke="#5d3a17"/>'
    '<circle cx="25" cy="25" r="1.8" fill="#fde27f"/>'
    '<path d="M33 24h12M40 18l6 6-6 6" fill="none" stroke="#c23d22" stroke-width="3"/>',
)
CLOCHE = _icon(
    "cloche",
    '<circle cx="24" cy="12" r="3" fill="#cfd5da" stroke="#4a545c"/>'
    '<path d="M6 34a18 20 0 0 1 36 0z" fill="#e4e9ed" stroke="#4a545c"/>'
    '<path d="M13 29q1-7 7-9" fill="none" stroke="#fff" stroke-width="2.6"/>'
    '<path d="M3 36h42" stroke="#4a545c" stroke-width="3.4"/>',
)

_SKINS = ("#f3c9a5", "#c68a5c", "#8d5a3a", "#f7dcc2", "#dba877")
_HAIRS = ("#3a2a20", "#a5541f", "#d9d4cc", "#1f1b19")
_SHIRTS = ("#4f8fc4", "#d8705a", "#6aa56f", "#9a70b5", "#dba63a", "#4aa3a3", "#c96a94")
_HAIRCUTS = (
    "M13 18c-2-16 24-16 22 0-4-1-7-4-8-7-3 4-9 6-14 7z",
    "M11 30C6 1 42 1 37 30l-3-13c-5-1-9-3-11-6-2 3-5 5-9 6z",
    "M13 18c-8-7 1-15 5-13 3-4 10-4 13 0 6-1 11 8 4 13-4-7-18-7-22 0z",
)


@cache
def face(number: int) -> Icon:
    """A patron. Each number always gets the same one."""
    return _icon(
        f"face {number}",
        f'<path d="M7 47c0-19 34-19 34 0z" fill="{_SHIRTS[number % len(_SHIRTS)]}"/>'
        f'<circle cx="24" cy="20" r="11" fill="{_SKINS[number % len(_SKINS)]}"/>'
        f'<path d="{_HAIRCUTS[number % len(_HAIRCUTS)]}" fill="{_HAIRS[number % len(_HAIRS)]}"/>'
        '<path d="M20 20v1M28 20v1M20.5 25.500q3.5 3 7 0" fill="none" stroke="#2b2622"/>',
    )


@cache
def hourglass(colour: str, running: bool) -> Icon:
    sand = (
        "M17 14h14l-7 9zM16 41l8-6 8 6zM23.3 23h1.400v14h-1.400z"
        if running
        else "M13 41l11-13 11 13z"
    )
    return _icon(
        f"hourglass {colour} {running}",
        '<path d="M12 6h24c0 11-9 13-9 18s9 7 9 18H12c0-11 9-13 9-18s-9-7-9-18z" fill="#fff"/>'
        f'<path d="{sand}" fill="{colour}"/><g fill="none" stroke="#2b2622">'
        '<path d="M12 6h24c0 11-9 13-9 18s9 7 9 18H12c0-11 9-13 9-18s-9-7-9-18z"'
        ' stroke-width="2.2"/>'
        '<path d="M9 5h30M9 43h30" stroke-width="3.6"/></g>',
    )

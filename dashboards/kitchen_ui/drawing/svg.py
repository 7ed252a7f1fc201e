"""A scene as a still SVG picture, for notebooks, illustrations and print."""

import math
from collections.abc import Mapping
from html import escape
from typing import Any, Protocol

from kitchen_ui.drawing.palette import FONT, INK

_ANCHORS = {"left": "start", "center": "middle", "right": "end"}
_HATCHES = {
    ".": "M6 6h.1", "o": "M3 6a3 3 0 1 0 6 0a3 3 0 1 0-6 0", "-": "M0 6H12", "|": "M6 0V12",
    "+": "M0 6H12M6 0V12", "/": "M0 12L12 0", "\\": "M0 0L12 12", "x": "M0 0L12 12M0 12L12 0",
}  # fmt: skip


class Drawn(Protocol):
    """What a `Scene` holds once it has been drawn on."""

    width: float
    height: float
    label: str
    marks: list[dict[str, Any]]
    pieces: dict[str, dict[str, Any]]
    icons: dict[str, str]


def to_svg(scene: Drawn, clock: int = 0) -> str:
    fleeting = {key for key, piece in scene.pieces.items() if piece["fleeting"]}
    marks = [mark for mark in scene.marks if mark.get("piece") not in fleeting]
    hatches = "".join(map(_pattern, sorted({mark["hatch"] for mark in marks if mark.get("hatch")})))
    body = "".join(_element(mark, scene, clock) for mark in marks)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {scene.width} {scene.height}" '
        f'role="img" aria-label="{escape(scene.label)}" font-family="{FONT}" '
        f'style="width:100%;max-width:{scene.width}px">{hatches}{body}</svg>'
    )


def to_image(scene: Drawn, clock: int = 0) -> str:
    """With a size of its own, as a file or an `img` needs."""
    size = f'<svg width="{scene.width}" height="{scene.height}" '
    return to_svg(scene, clock).replace("<svg ", size, 1)


def _element(mark: Mapping[str, Any], scene: Drawn, clock: int) -> str:
    kind, x, y = mark["kind"], mark.get("x", 0), mark.get("y", 0)
    if kind == "icon":
        place = f"translate({x:g} {y:g}) rotate({mark['turn']:g}) scale({mark['size'] / 48:.3f})"
        drawing = scene.icons[mark["name"]]
        return f'<g transform="{place} translate(-24 -24)" opacity="{mark["alpha"]}">{drawing}</g>'
    if kind == "text":
        left = max(0, math.ceil((mark.get("until", 0) - clock) / 1000))
        return (
            f'<text x="{x:g}" y="{y:g}" dy=".35em" font-size="{mark["size"]:g}" '
            f'fill="{escape(mark["fill"])}" font-weight="{700 if mark["bold"] else 400}" '
            f'text-anchor="{_ANCHORS[mark["align"]]}">'
            f"{f'{left} s' if 'until' in mark else escape(mark['text'])}</text>"
        )
    if kind == "sand":
        full = min(1, max(0, (mark["until"] - clock) / mark["lasts"]))
        return (
            f'<circle cx="{x:g}" cy="{y:g}" r="{mark["r"]:g}" fill="none" pathLength="1" '
            f'stroke="{escape(mark["fill"])}" stroke-width="{mark["width"]:g}" '
            f'stroke-dasharray="{full:.3f} 1" transform="rotate(-90 {x:g} {y:g})"/>'
        )
    if kind == "box":
        size = f'width="{mark["w"]:g}" height="{mark["h"]:g}" rx="{mark["r"]:g}"'
        tag = f'rect x="{x:g}" y="{y:g}" {size}'
    else:
        points = " ".join(f"{px:g},{py:g}" for px, py in mark["points"])
        tag = f'{"polyline" if kind == "line" else "polygon"} points="{points}"'
    texture = f'<{tag} fill="url(#hatch{ord(mark["hatch"])})"/>' if mark.get("hatch") else ""
    return f"<{tag} {_paint(mark)}/>{texture}"


def _paint(mark: Mapping[str, Any]) -> str:
    paint = f'fill="{escape(mark.get("fill") or "none")}" opacity="{mark.get("alpha", 1)}"'
    if mark.get("stroke"):
        paint += f' stroke="{escape(mark["stroke"])}" stroke-width="{mark.get("width", 1):g}"'
        paint += ' stroke-linejoin="round"'
        paint += ' stroke-dasharray="5 4"' if mark.get("dashed") else ' stroke-linecap="round"'
    return paint


def _pattern(hatch: str) -> str:
    return (
        f'<pattern id="hatch{ord(hatch)}" width="12" height="12" patternUnits="userSpaceOnUse">'
        f'<path d="{_HATCHES[hatch]}" fill="none" stroke="{INK}" stroke-opacity=".3" '
        f'stroke-linecap="round" stroke-width="{4 if hatch == "." else 1}"/></pattern>'
    )

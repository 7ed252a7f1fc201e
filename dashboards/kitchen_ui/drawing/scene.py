"""A scene: a list of marks in painting order, with x to the right and y downwards."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, TypedDict, Unpack

from kitchen_core.words import language
from kitchen_ui.drawing import lettering
from kitchen_ui.drawing.palette import GLOW, INK
from kitchen_ui.drawing.svg import to_svg

Point = tuple[float, float]
Align = Literal["left", "center", "right"]
#: What a tap means to its board: a few strings and numbers, such as ("stove", 2).
Tap = tuple[str | int, ...]


@dataclass(frozen=True)
class Icon:
    """A drawing of our own: SVG elements on a 48 by 48 square. Its name is unique in the kit."""

    name: str
    svg: str


class Paint(TypedDict, total=False):
    fill: str
    stroke: str
    #: Of the stroke.
    width: float
    dashed: bool
    alpha: float
    #: A texture, so that colour need not carry meaning alone: one of . o - | + / \ x
    hatch: str


@dataclass(frozen=True)
class Spot:
    """A place that can be tapped. It becomes a real button, so keyboards and readers reach it."""

    area: tuple[float, float, float, float]
    label: str
    tap: Tap
    key: str


@dataclass(frozen=True)
class Overlay:
    area: tuple[float, float, float, float]
    script: Path
    props: Any


class Scene:
    """What a board looks like now. Draw a new one for each change; the browser animates between."""

    def __init__(self, width: float, height: float, label: str, *, zoomable: bool = False) -> None:
        self.width = width
        self.height = height
        #: What the picture shows, for someone who cannot see it.
        self.label = label
        #: Adds zoom buttons, and lets the zoomed board be panned.
        self.zoomable = zoomable
        #: True if its pieces appear in their places, without travelling from the scene before.
        self.sudden = False
        self.marks: list[dict[str, Any]] = []
        self.pieces: dict[str, dict[str, Any]] = {}
        self.icons: dict[str, str] = {}
        self.spots: list[Spot] = []
        self.overlays: list[Overlay] = []
        #: The areas that are pointed at, but for those on a piece that moves or flashes.
        self.glows: list[tuple[float, float, float, float]] = []
        #: By seat, where a house rule's payments fly from and to. None is the table's own.
        self.purses: dict[int | None, Point] = {}
        #: The cards that lie face up, by name and area, to be marked if they carry a house rule.
        self.cards: list[tuple[str, tuple[float, float, float, float]]] = []
        self._piece: str | None = None

    def box(
        self, x: float, y: float, w: float, h: float, radius: float = 0, **paint: Unpack[Paint]
    ) -> None:
        """A rectangle, from its top left corner."""
        self._mark("box", x=x, y=y, w=w, h=h, r=min(radius, w / 2, h / 2), **paint)

    def disc(self, x: float, y: float, radius: float, **paint: Unpack[Paint]) -> None:
        self.box(x - radius, y - radius, 2 * radius, 2 * radius, radius, **paint)

    def shape(self, points: Sequence[Point], **paint: Unpack[Paint]) -> None:
        self._mark("shape", points=list(points), **paint)

    def line(self, points: Sequence[Point], **paint: Unpack[Paint]) -> None:
        self._mark("line", points=list(points), **{"stroke": INK, **paint})

    def icon(
        self, icon: Icon, x: float, y: float, size: float, alpha: float = 1, turn: float = 0
    ) -> None:
        """An icon by its centre, turned clockwise by `turn` degrees."""
        self.icons[icon.name] = icon.svg
        self._mark("icon", name=icon.name, x=x, y=y, size=size, alpha=alpha, turn=turn)

    def text(
        self,
        x: float,
        y: float,
        text: object,
        size: float = 14,
        color: str = INK,
        *,
        bold: bool = False,
        align: Align = "left",
        width: float | None = None,
        lines: int = 1,
    ) -> float:
        """Text whose first line is centred on `y`. It wraps, and is cut, to fit a `width`.

        Boards are laid out for English, so another language may also shrink.

        Returns the `y` of the line that would come next.
        """
        if language.current() != language.ENGLISH:
            size = lettering.fitted(str(text), width or self._room(x, y, align), size, bold, lines)
        rows = lettering.wrapped(str(text), width, size, bold, lines) if width else [str(text)]
        for row in rows:
            span = lettering.width_of(row, size, bold)
            self._mark(
                "text", x=x, y=y, text=row, size=size, fill=color, bold=bold, align=align, w=span
            )
            y += size * 1.2
        return y

    def sand(
        self, x: float, y: float, radius: float, width: float, color: str, until: int, lasts: int
    ) -> None:
        """A ring that the browser empties as the game's clock nears `until`."""
        self._mark("sand", x=x, y=y, r=radius, width=width, fill=color, until=until, lasts=lasts)

    def countdown(
        self,
        x: float,
        y: float,
        until: int,
        size: float = 14,
        color: str = INK,
        align: Align = "left",
    ) -> None:
        """The seconds left until `until`, as "19 s", which the browser keeps current."""
        self.text(x, y, "00 s", size, color, bold=True, align=align)
        self.marks[-1]["until"] = until

    def glow(self, x: float, y: float, w: float, h: float, radius: float = 10) -> None:
        """The kit's way of pointing at something: a thick amber outline."""
        if self._piece is None:
            self.glows.append((x, y, w, h))
        self.box(x - 3, y - 3, w + 6, h + 6, radius + 3, stroke=INK, width=6, alpha=0.55)
        self.box(x - 3, y - 3, w + 6, h + 6, radius + 3, stroke=GLOW, width=4)

    @contextmanager
    def piece(
        self,
        key: str,
        x: float,
        y: float,
        *,
        start: Point | None = None,
        via: Sequence[Point] = (),
        delay: float = 0,
        seconds: float = 0.35,
        spin: float = 0,
        fleeting: bool = False,
    ) -> Iterator[None]:
        """Group the marks drawn inside as one piece that stands at (x, y).

        A piece glides when the next scene puts the same `key` somewhere else. A piece with a new
        key appears after `delay` seconds and travels from `start` through `via`, its icons turning
        by `spin` degrees. A `fleeting` piece then vanishes: a flying coin, a flash. Each key's
        entrance plays once, so put the event's number in the key.
        """
        self.pieces[key] = {
            "at": (x, y), "start": start, "via": list(via), "delay": delay,
            "seconds": seconds, "spin": spin, "fleeting": fleeting,
        }  # fmt: skip
        outer, self._piece = self._piece, key
        try:
            yield
        finally:
            self._piece = outer

    def spot(
        self, x: float, y: float, w: float, h: float, label: str, tap: Tap, key: str = ""
    ) -> None:
        """Make an area tappable. Later spots lie over earlier ones. `key` is its shortcut."""
        self.spots.append(Spot((x, y, w, h), label, tap, key))

    def overlay(self, x: float, y: float, w: float, h: float, script: Path, props: Any) -> None:
        """Lay a `markup.gadget` over an area, for input that cannot wait for Python."""
        self.overlays.append(Overlay((x, y, w, h), script, props))

    def _room(self, x: float, y: float, align: Align) -> float:
        """For text that was given no width: what the box under it has."""
        left, right = x, self.width - x
        for box in reversed(self.marks):
            is_a_box = box["kind"] == "box" and box.get("piece") == self._piece
            if is_a_box and 0 < x - box["x"] < box["w"] and 0 < y - box["y"] < box["h"]:
                left, right = x - box["x"], box["x"] + box["w"] - x
                break
        return {"left": right, "right": left, "center": 2 * min(left, right)}[align] - 2

    def _mark(self, kind: str, **values: Any) -> None:
        values["kind"] = kind
        if self._piece is not None:
            values["piece"] = self._piece
        self.marks.append(values)

    def _repr_svg_(self) -> str:
        return to_svg(self)

"""What a chart shows, and how it looks. Markers and hatching say all that colours do."""

from collections.abc import Iterable
from math import isnan, nan
from typing import NamedTuple

from kitchen_ui.drawing.palette import INK, LINK, WHITE
from kitchen_ui.drawing.scene import Scene, Tap

#: The corners of each marker.
MARKERS = {
    "disc": (),
    "diamond": ((0, -1.3), (1.3, 0), (0, 1.3), (-1.3, 0)),
    "square": ((-1, -1), (1, -1), (1, 1), (-1, 1)),
    "up": ((0, -1.3), (1.2, 1), (-1.2, 1)),
    "down": ((0, 1.3), (1.2, -1), (-1.2, -1)),
    "dash": ((-1.6, -0.6), (1.6, -0.6), (1.6, 0.6), (-1.6, 0.6)),
}


class Look(NamedTuple):
    colour: str = LINK
    #: One of `MARKERS`, or none.
    marker: str = "disc"
    hatch: str = ""
    hollow: bool = False

    def mark(self, scene: Scene, x: float, y: float, size: float, edge: str = "") -> None:
        fill, stroke = WHITE if self.hollow else self.colour, edge or self.colour
        width = 2 if self.hollow else 1
        if corners := MARKERS[self.marker]:
            points = [(x + across * size, y + down * size) for across, down in corners]
            scene.shape(points, fill=fill, stroke=stroke, width=width)
        else:
            scene.disc(x, y, size + 0.5, fill=fill, stroke=stroke, width=width)

    def block(self, scene: Scene, x: float, y: float, w: float, h: float, edge: str = "") -> None:
        """A hollow block is pale, so that ink can be read on it."""
        if self.hollow:
            scene.box(x, y, w, h, 3, fill=blend(WHITE, self.colour, 0.3), stroke=self.colour)
        else:
            scene.box(x, y, w, h, fill=self.colour, hatch=self.hatch, stroke=edge or self.colour)


class Reading(NamedTuple):
    """A value, perhaps with its interval. What is not known is NaN."""

    value: float
    low: float = nan
    high: float = nan
    text: str = ""
    look: Look = Look()
    #: The label and the tap of its button, in a kind of chart that can be tapped.
    spot: tuple[str, Tap] | None = None
    #: What a figure's hover calls it, where its place on the axes does not say.
    about: str = ""

    @property
    def known(self) -> bool:
        return not isnan(self.value)

    @property
    def has_interval(self) -> bool:
        return not isnan(self.low)


class Flag(NamedTuple):
    """A value to point out with a dashed line."""

    value: float
    name: str
    colour: str = INK


def extent(readings: Iterable[Reading], flag: Flag | None = None) -> list[float]:
    """The values that a scale must take in."""
    ends = [end for each in readings for end in (each.low, each.value, each.high)]
    return [*ends, flag.value] if flag else ends


def blend(first: str, second: str, along: float) -> str:
    pairs = zip(bytes.fromhex(first[1:]), bytes.fromhex(second[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * along) for a, b in pairs).hex()

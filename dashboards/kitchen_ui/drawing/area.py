"""A rectangle of a scene, and the ways in which boards divide one."""

from typing import NamedTuple

from kitchen_ui.drawing.scene import Point


class Area(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    def inset(self, left: float, top: float, right: float, bottom: float) -> "Area":
        return Area(self.x + left, self.y + top, self.w - left - right, self.h - top - bottom)

    def cells(self, count: int, across: int, gap: float = 0) -> list["Area"]:
        """`count` equal cells that fill it row by row, at most `across` in a row."""
        across = max(1, min(across, count))
        down = max(1, -(-count // across))
        w, h = (self.w + gap) / across, (self.h + gap) / down
        corners = ((self.x + n % across * w, self.y + n // across * h) for n in range(count))
        return [Area(x, y, w - gap, h - gap) for x, y in corners]

    def row(self, count: int, width: float, gap: float, centred: bool = True) -> list["Area"]:
        """`count` places side by side, narrowed if they would not fit."""
        width = min(width, (self.w - gap * (count - 1)) / max(1, count))
        left = self.x + centred * (self.w - count * width - gap * (count - 1)) / 2
        return [Area(left + n * (width + gap), self.y, width, self.h) for n in range(count)]

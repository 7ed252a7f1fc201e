"""What stands round a chart's marks: headings, the legend, the axes and the names of rows."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from kitchen_ui.charts.marks import Flag, Look
from kitchen_ui.charts.scale import Axis, Scale
from kitchen_ui.drawing.lettering import width_of, wrapped
from kitchen_ui.drawing.palette import EDGE, INK, SOFT_INK, WHITE
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.words import WORDS

#: The room for the labels of an upright axis.
GUTTER = 42
_NAME_LINE = 15


class Note(NamedTuple):
    """One chart as it was asked for, before any of it became pixels."""

    #: The name of the function that drew it. `data` holds that function's arguments.
    kind: str
    title: str
    data: Mapping[str, Any]
    #: The captions under it.
    captions: list[str]


class Frame:
    """A scene that grows downwards. Everything is drawn from `y`, and moves `y` below itself."""

    def __init__(self, width: int, label: str, margin: int = 4, title: str = "") -> None:
        """`title` names a chart whose heading is outside the picture."""
        self.scene = Scene(width, 0, label)
        self.left, self.right, self.y = margin, width - margin, 0.0
        self.notes: list[Note] = []
        self._heading = self._title = title
        self._captions: list[str] = []

    def note(self, kind: str, **data: Any) -> None:
        self._captions = []
        self.notes.append(Note(kind, self._title, data, self._captions))

    def finish(self, backdrop: str = "") -> Scene:
        scene = self.scene
        scene.height = round(self.y) + 2
        if backdrop:
            scene.box(0, 0, scene.width, scene.height, fill=backdrop)
            scene.marks.insert(0, scene.marks.pop())
        return scene

    def write(
        self, text: str, size: int, colour: str = INK, bold: bool = False, lines: int = 2
    ) -> None:
        y, width = self.y + size / 2 + 4 * bold, self.right - self.left
        y = self.scene.text(self.left, y, text, size, colour, bold=bold, width=width, lines=lines)
        self.y = y - 2

    def heading(self, text: str) -> None:
        self._heading = self._title = text
        self._captions = []
        self.write(text, 14, bold=True)

    def subheading(self, text: str) -> None:
        self._title = WORDS.say("charts.within", heading=self._heading, part=text)
        self.write(text, 13, bold=True)

    def caption(self, text: str) -> None:
        self._captions.append(text)
        self.write(text, 12, SOFT_INK, lines=4)

    def legend(self, looks: Mapping[str, Look]) -> None:
        """A look with a marker stands for a line, and one without for a block."""
        x = first = self.left + 10.0
        y = self.y + 10
        for name, look in looks.items():
            span = width_of(name, 13) + 13
            if x + span > self.right and x > first:
                x, y = first, y + 20
            if look.marker:
                self.scene.line([(x - 9, y), (x + 9, y)], stroke=look.colour, width=2)
                look.mark(self.scene, x, y, 4)
            else:
                look.block(self.scene, x - 9, y - 8, 18, 16)
            self.scene.text(x + 13, y, name, 13, width=self.right - x - 13)
            x += span + 23
        self.y = y + 16

    def rows(self, names: Sequence[str], pitch: float) -> tuple[float, list[float]]:
        """Name each row. Returns the `x` at which the rows begin, and the middle of each."""
        room, size = self._room_for(names)
        x, most = self.left + room, max(2, int(pitch // _NAME_LINE))
        middles = [self.y + pitch * (row + 0.5) for row in range(len(names))]
        for name, y in zip(names, middles, strict=True):
            lifted = 7 * (len(wrapped(name, room, size, most=most)) - 1)
            self.scene.text(x, y - lifted, name, size, align="right", width=room, lines=most)
        return x + 10, middles

    def pitch_for(self, names: Sequence[str], least: int) -> int:
        """The height of a row in which every name can be read, unless one is very long."""
        room, size = self._room_for(names)
        lines = max((len(wrapped(name, room, size, most=5)) for name in names), default=0)
        return least if lines <= 2 else _NAME_LINE * lines + 6

    def _room_for(self, names: Sequence[str]) -> tuple[float, int]:
        """The width of the rows' names, and the size of their letters."""
        widest = max((width_of(name, 13) for name in names), default=0) + 1
        room = min(widest, 0.4 * (self.right - self.left))
        return room, 13 if room == widest else 12

    def axis_up(self, axis: Axis, values: Iterable[float], height: float) -> tuple[float, Scale]:
        """Returns the `x` at which the marks begin, and the scale."""
        scale = axis.scale(values, self.y + 8 + height, self.y + 8)
        left = max(self.left + GUTTER, *(width_of(text, 12) + 6 for text in scale.ticks.values()))
        for tick, text in scale.ticks.items():
            self.scene.box(left, scale(tick) - 0.5, self.right - left, 1, fill=EDGE)
            self.scene.text(left - 6, scale(tick), text, 12, SOFT_INK, align="right")
        self.y = scale.start
        return left, scale

    def axis_across(self, scale: Scale, height: float = 0, size: int = 12) -> None:
        """Grid lines of this height, and under them each label that has room."""
        bottom, free = self.y + height, -1.0
        for tick, text in scale.ticks.items():
            if height:
                self.scene.box(scale(tick) - 0.5, self.y, 1, height, fill=EDGE)
            half = width_of(text, size) / 2
            if (x := self.inside(scale(tick), half)) - half > free:
                self.scene.text(x, bottom + size, text, size, SOFT_INK, align="center")
                free = x + half + 4
        self.y = bottom + 2 * size
        if scale.name:
            middle = (scale.start + scale.end) / 2
            self.scene.text(middle, self.y + 6, scale.name, 13, bold=True, align="center")
            self.y += 18

    def flag(self, flag: Flag, scale: Scale, top: float, bottom: float) -> None:
        x = scale(flag.value)
        self.scene.line([(x, top), (x, bottom)], stroke=flag.colour, width=1.5, dashed=True)
        self.tag(x, top - 8, flag.name, flag.colour)

    def tag(self, x: float, y: float, text: str, colour: str = INK, left: float = 0) -> None:
        """A label on white, moved along if it would run off the chart."""
        half = width_of(text, 12, True) / 2
        x = self.inside(x, half, left)
        self.scene.box(x - half, y - 7, 2 * half, 13, 3, fill=WHITE)
        self.scene.text(x, y, text, 12, colour, bold=True, align="center")

    def inside(self, x: float, half: float, left: float = 0) -> float:
        return max(left + half, min(x, self.scene.width - half * 1.1 - 1))

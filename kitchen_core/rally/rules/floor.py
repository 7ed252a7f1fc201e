"""A map: a kitchen floor of squares, each with a texture and at most one thing on it.

Squares are numbered from 0, row by row. As text, a square is its texture's letter and then its
thing's sign, and rows end in `/` or a new line. Spaces and dots are padding.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

from kitchen_core.copying import Fixed
from kitchen_core.errors import BadInput, quoted
from kitchen_core.rally.words import WORDS, place_name

TILE, FLOUR, GREASE, MOULD, WALL = TEXTURES = tuple("tfgmw")
OBSTACLE, GLASS, NAPKIN, JAM, ICE = "!*=~^"
HOLES = tuple("1234")
LETTERS = tuple("ABCDEFGHIJKLMNOP")
THINGS = frozenset((OBSTACLE, GLASS, NAPKIN, JAM, ICE, *HOLES, *LETTERS))

MIN_SIDE, MAX_SIDE = 3, 16
MAX_OBSTACLES = 24
_HEADINGS = {"L": (-1, 0), "R": (1, 0), "U": (0, -1), "D": (0, 1)}
_SPECIALS = {"napkins": (NAPKIN,), "holes": HOLES, "jam": (JAM,), "ice": (ICE,), "glass": (GLASS,)}

say = WORDS.under("floor").say


@dataclass(frozen=True)
class Map(Fixed):
    width: int
    #: One letter of `TEXTURES` for each square.
    textures: str
    #: One sign of `THINGS` for each square, or "".
    things: tuple[str, ...]

    @staticmethod
    def parse(layout: str) -> "Map":
        """Read a map's text, or raise `BadInput` with the row and the cause."""
        return _parsed(layout)

    @property
    def height(self) -> int:
        return len(self.textures) // self.width

    @property
    def layout(self) -> str:
        """The shortest text for this map, as the `layout` knob takes it."""
        return "/".join(re.sub(r"[ .]", "", row) for row in self.rows())

    def rows(self) -> list[str]:
        """The rows as text, padded so that the columns line up."""
        cells = [a + (b or ".") for a, b in zip(self.textures, self.things, strict=True)]
        return [" ".join(cells[at : at + self.width]) for at in range(0, len(cells), self.width)]

    @cached_property
    def locations(self) -> dict[str, int]:
        """Each location's square, by letter."""
        return {letter: self.things.index(letter) for letter in LETTERS if letter in self.things}

    @cached_property
    def obstacles(self) -> tuple[int, ...]:
        return self.squares_with(OBSTACLE, GLASS)

    @cached_property
    def tunnels(self) -> dict[int, int]:
        """Where each mouse hole comes out."""
        pairs = [ends for hole in HOLES if len(ends := self.squares_with(hole)) == 2]
        return {a: b for ends in pairs for a, b in (ends, ends[::-1])}

    @cached_property
    def exits(self) -> tuple[tuple[int, ...], ...]:
        """For each square, those that are one step away, cupboards included."""
        return tuple(self._exits(square) for square in range(len(self.textures)))

    def _exits(self, square: int) -> tuple[int, ...]:
        x, y = self.xy(square)
        beside = [(x + dx, y + dy) for dx, dy in _HEADINGS.values()]
        found = [b * self.width + a for a, b in beside if self.holds(a, b)]
        far = self.tunnels.get(square)
        return tuple(found if far is None or far in found else [*found, far])

    def squares_with(self, *things: str) -> tuple[int, ...]:
        return tuple(square for square, thing in enumerate(self.things) if thing in things)

    def holds(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def xy(self, square: int) -> tuple[int, int]:
        """A square's column and row, from 0."""
        return square % self.width, square // self.width

    def place(self, square: int) -> str:
        return place_name(self.xy(square))

    def trace(self, path: str) -> tuple[int, ...]:
        """The squares of a line such as "A RRD (RD) T".

        It starts on a location. L, R, U and D are steps, those in brackets are made in one jump,
        and T goes through a mouse hole.
        """
        first, _, steps = path.strip().partition(" ")
        if first not in self.locations:
            raise BadInput(say("no_start", given=quoted(first)))
        line = [self.locations[first]]
        for step in re.findall(r"\([LRUD]+\)|\S", steps):
            x, y = self.xy(line[-1])
            if step == "T" and line[-1] in self.tunnels:
                x, y = self.xy(self.tunnels[line[-1]])
            elif step[0] in _HEADINGS or len(step) > 1:
                for heading in step.strip("()"):
                    x, y = x + _HEADINGS[heading][0], y + _HEADINGS[heading][1]
            else:
                raise BadInput(say("bad_step", number=len(line), given=quoted(step)))
            if not self.holds(x, y):
                raise BadInput(say("off_map", number=len(line)))
            line.append(y * self.width + x)
        return tuple(line)

    def headings(self, line: Sequence[int]) -> list[str]:
        """Each step of a line as `trace` spells it; "?" for a jump."""
        names = {step: name for name, step in _HEADINGS.items()}
        return [
            names.get((self.xy(b)[0] - self.xy(a)[0], self.xy(b)[1] - self.xy(a)[1]))
            or ("T" if self.tunnels.get(a) == b else "?")
            for a, b in pairwise(line)
        ]

    def painted(self, square: int, brush: str) -> "Map":
        """This map with a texture or a thing put on one square. The brush "" clears its thing."""
        textures, things = list(self.textures), list(self.things)
        if brush in TEXTURES:
            textures[square] = brush
            things[square] = "" if brush == WALL else things[square]
        elif brush == "" or brush in THINGS:
            if brush in self.locations:
                things[self.locations[brush]] = ""
            things[square] = brush
            textures[square] = TILE if brush and textures[square] == WALL else textures[square]
        else:
            raise BadInput(say("no_brush", given=quoted(brush)))
        return Map(self.width, "".join(textures), tuple(things))

    def check(self) -> None:
        """Raise `BadInput` if the things on this map do not go together."""
        for square, thing in enumerate(self.things):
            at = self.xy(square)
            if thing and self.textures[square] == WALL:
                raise BadInput(say("on_cupboard", at=at))
            if thing in LETTERS and self.locations[thing] != square:
                first = self.xy(self.locations[thing])
                raise BadInput(say("twice", at=at, letter=thing, first=first))
            if thing in HOLES and square not in self.tunnels:
                raise BadInput(say("hole_ends", at=at, hole=thing, count=self.things.count(thing)))
        if len(self.obstacles) > MAX_OBSTACLES:
            at = self.xy(self.obstacles[MAX_OBSTACLES])
            raise BadInput(say("obstacles", at=at, most=MAX_OBSTACLES))


def special_rules(floor: Map) -> list[str]:
    """The ids of the rules that the things on this map bring."""
    return [rule for rule, things in _SPECIALS.items() if floor.squares_with(*things)]


@lru_cache(maxsize=128)
def _parsed(layout: str) -> Map:
    floor = read_layout(layout)
    floor.check()
    return floor


def read_layout(layout: str) -> Map:
    """The squares of a map's text, whether or not its things go together."""
    lines = [row for row in re.split(r"[/\r\n]", layout) if row.strip()]
    if not MIN_SIDE <= len(lines) <= MAX_SIDE:
        raise BadInput(say("rows", low=MIN_SIDE, high=MAX_SIDE, count=len(lines)))
    rows = [_read_row(row, number) for number, row in enumerate(lines, 1)]
    widths = [len(row) for row in rows]
    width = max(widths, key=widths.count)
    for number, found in enumerate(widths, 1):
        if found != width:
            raise BadInput(say("ragged", row=number, count=found, width=width))
    if not MIN_SIDE <= width <= MAX_SIDE:
        raise BadInput(say("width", low=MIN_SIDE, high=MAX_SIDE, count=width))
    cells = [cell for row in rows for cell in row]
    return Map(width, "".join(cell[0] for cell in cells), tuple(cell[1:] for cell in cells))


def _read_row(row: str, number: int) -> list[str]:
    cells: list[str] = []
    for chunk in row.replace(".", " ").split():
        for at, sign in enumerate(chunk):
            if sign in TEXTURES:
                cells.append(sign)
            elif at and sign in THINGS and len(cells[-1]) == 1:
                cells[-1] += sign
            else:
                textures = [say("texture", sign=each) for each in TEXTURES]
                column, given = len(cells) + (not at), quoted(sign)
                raise BadInput(
                    say("bad_sign", row=number, column=column, given=given, textures=textures)
                )
    return cells

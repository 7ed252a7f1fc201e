"""Where each room lies, on a laptop and on a phone."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from kitchen_core.rush import Kitchen
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.scene import Point


class Room(NamedTuple):
    area: Area
    #: Where its pieces lie, and how many go side by side.
    shelf: Area
    across: int
    #: The centres of its action spaces.
    spaces: tuple[Point, ...]
    radius: float


@dataclass(frozen=True)
class Plan:
    narrow: bool
    width: int
    kitchen: Area
    rooms: dict[str, Room]
    #: The player's own board, and the places for its dishes.
    own: Area
    dishes: list[Area]

    @property
    def height(self) -> float:
        return self.own.y + self.own.h + 2


def plan_for(kitchen: Kitchen, dishes: int, narrow: bool) -> Plan:
    spaces = {station: len(row) for station, row in kitchen.spaces.items()} | {"cupboard": 0}
    for name, rule in ("van", "shopping"), ("office", "earnings"):
        if kitchen.rules.has(rule):
            spaces.setdefault(name, 0)
    shelves = tuple(map(len, kitchen.storerooms))
    return _plan(tuple(spaces.items()), shelves, dishes, narrow)


@lru_cache(maxsize=64)
def _plan(
    spaces: tuple[tuple[str, int], ...], shelves: tuple[int, ...], dishes: int, narrow: bool
) -> Plan:
    """`spaces` has each room in play and its action spaces; `shelves`, each storeroom's foods."""
    return (_phone if narrow else _laptop)(dict(spaces), shelves, dishes)


def _laptop(spaces: dict[str, int], shelves: tuple[int, ...], dishes: int) -> Plan:
    def count(station: str) -> int:
        return spaces.get(station, 0)

    def room(area: Area, shelf: Area, across: int, strip: Area, n: int, row: bool = True) -> Room:
        cells = strip.cells(n, n if row else 1)
        radius = min([22, *(min(cell.w, cell.h) / 2 - 2 for cell in cells)])
        return Room(area, shelf, across, tuple(cell.centre for cell in cells), radius)

    def spaces_below(station: str, area: Area, across: int, margin: float = 40) -> Room:
        strip = area.inset(margin, area.h - 52, margin, 4)
        return room(area, area.inset(6, 42, 6, 52), across, strip, count(station))

    def storeroom(number: int, area: Area) -> Room:
        strip, across = area.inset(area.w - 58, 26, 6, 4), shelves[number] // 2
        return room(
            area, area.inset(6, 44, 60, 6), across, strip, count(f"store{number + 1}"), False
        )

    third = len(shelves) > 2
    van, office = Area(8, 8, 134, 136), Area(8, 150, 134, 136)
    stove = Area(8, 292, 308 if third else 400, 140)
    cupboard = Area(322, 292, 142, 140) if third else Area(414, 292, 200, 140)
    reception, dining = Area(620, 8, 396, 76), Area(620, 90, 396, 342)
    hob = stove.inset(8, 48, 8, 12)
    rooms = {
        "van": room(van, van.inset(6, 40, 6, 0), 1, van, 0),
        "office": spaces_below("office", office, 2),
        "greenhouse": spaces_below("greenhouse", Area(148, 8, 226, 136), 5),
        "sink": spaces_below("sink", Area(148, 150, 226, 136), 4),
        "store1": storeroom(0, Area(380, 8, 234, 136)),
        "store2": storeroom(1, Area(380, 150, 234, 136)),
        **({"store3": storeroom(2, Area(470, 292, 144, 140))} if third else {}),
        "stove": room(stove, hob, 1, hob.inset(3, 0, 3, 0), count("stove")),
        "cupboard": room(cupboard, cupboard.inset(6, 44, 6, 6), 2, cupboard, 0),
        "reception": room(
            reception,
            reception.inset(326, 6, 8, 6),
            1,
            reception.inset(262, 4, 76, 4),
            count("reception"),
            False,
        ),
        "dining": room(
            dining, dining.inset(8, 44, 8, 58), 3, dining.inset(40, 288, 40, 4), count("dining")
        ),
    }
    slots, across = (4, 4) if dishes <= 4 else (-(-dishes // 6) * 6, 6)
    own = Area(2, 448, 1020, max(200, 36 + 82 * (slots // across)))
    return Plan(
        False,
        1024,
        Area(0, 0, 1024, 440),
        rooms,
        own,
        own.inset(168, 30, 8, 8).cells(slots, across, 7),
    )


def _phone(in_play: dict[str, int], shelves: tuple[int, ...], dishes: int) -> Plan:
    height, across = (66, 4) if len(shelves) > 2 else (96, 3)
    # Each row is its height, then each room's name, share of the width, and pieces side by side.
    rows: list[tuple[int, list[tuple[str, int, int]]]] = [
        (62, [("reception", 5, 1), ("office", 4, 2), ("van", 2, 1)]),
        (196, [("dining", 1, 3)]),
        (height, [("store1", 1, across), ("store2", 1, across)]),
        (66, [("greenhouse", 3, 5), ("store3", 2, 2)]),
        (66, [("sink", 1, 4), ("cupboard", 1, 4)]),
        (44, [("stove", 1, 1)]),
    ]
    rooms, y = {}, 4.0
    for height, row in rows:
        present = [entry for entry in row if entry[0] in in_play]
        x, unit = 4.0, 386 / max(1, sum(share for _, share, _ in present))
        for name, share, across in present:
            area = Area(x, y, unit * share - 4, height)
            count, pitch = in_play[name], 40 if name == "stove" else 31
            level = y + (22 if name == "stove" else 17)
            spaces = [(x + area.w - 3 - pitch * (count - n - 0.5), level) for n in range(count)]
            shelf = (
                area.inset(3, 34, 3, 3)
                if name != "stove"
                else area.inset(area.w - pitch * count - 4, 2, 2, 2)
            )
            rooms[name] = Room(area, shelf, across, tuple(spaces), pitch / 2 - 2)
            x += unit * share
        y += height + 4 if present else 0
    slots = max(3, -(-dishes // 3) * 3)
    own = Area(1, y + 5, 388, 46 + 84 * slots // 3)
    return Plan(
        True, 390, Area(0, 0, 390, y), rooms, own, own.inset(5, 44, 5, 5).cells(slots, 3, 4)
    )

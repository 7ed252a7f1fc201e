"""Kitchen Rally's rule set."""

import re
from dataclasses import dataclass
from functools import cached_property

from kitchen_core import knobs
from kitchen_core.errors import BadInput, quoted
from kitchen_core.knobs import knob
from kitchen_core.rally.rules.files import kit_map
from kitchen_core.rally.rules.floor import Map

#: Start, Checkpoint and Finish.
STOPS = 3


@dataclass(frozen=True, kw_only=True)
class Rules(knobs.Rules):
    map: int = knob(1, "The map, from 1 (easy) to 6 (hard).", 1, 6, picks=True)
    events: bool = knob(False, "Turn up an Event before each race.", picks=True)
    races: int = knob(4, "Races in a championship.", 1, 5)
    change_seconds: int = knob(1, "Seconds for each terrain change.", 0, 5)
    speed_bonus: int = knob(2, "Seconds off for the fewest terrain changes.", 0, 20)
    lost_seconds: int = knob(20, "Seconds behind the slowest kart for a faulty route.", 0, 60)
    red_box_seconds: int = knob(5, "Seconds for each ticked red damage box.", 0, 20)
    plain_boxes: int = knob(6, "Damage boxes that cost nothing.", 0, 12)
    red_boxes: int = knob(5, "Red damage boxes, before the one that retires the kart.", 0, 12)
    damage_die: str = knob("0,0,1,1,1,2", "The Damage die's faces, with commas between.", high=60)
    penalty_die: str = knob(
        "0,1,1,1,2,2", "The Penalty die's faces. A single 0 takes away the hurry.", high=60
    )
    roll_seconds: float = knob(2.0, "Seconds between rolls of the Penalty die.", 0.5, 20)
    close_seconds: int = knob(60, "Seconds that a race stays open after the first finish.", 5, 3600)
    race_seconds: int = knob(180, "Seconds after which any race closes.", 10, 3600)
    jam_seconds: int = knob(2, "Seconds for driving onto jam.", 0, 10)
    glass_rolls: int = knob(2, "Damage rolls for broken glass.", 1, 3)
    layout: str = knob("", "A map of your own, as the map editor writes it.", high=1200)
    course: str = knob(
        "", "Locations to use in place of the first draws, such as ABC or ABC,ABC.", high=40
    )

    @cached_property
    def floor(self) -> Map:
        """The map in use."""
        return Map.parse(self.layout) if self.layout.strip() else kit_map(self.map)

    @cached_property
    def damage_faces(self) -> tuple[int, ...]:
        return _faces("damage_die", self.damage_die)

    @cached_property
    def penalty_faces(self) -> tuple[int, ...]:
        return _faces("penalty_die", self.penalty_die)

    @cached_property
    def fixed_courses(self) -> tuple[str, ...]:
        letters = re.sub(r"[\s,]", "", self.course.upper())
        return tuple(letters[at : at + STOPS] for at in range(0, len(letters), STOPS))

    @property
    def retire_box(self) -> int:
        """The number of the last box on the damage track."""
        return self.plain_boxes + self.red_boxes + 1

    @property
    def roll_interval(self) -> str:
        """`roll_seconds` for a sentence."""
        return f"{self.roll_seconds:g}"

    def _check(self) -> None:
        _ = self.damage_faces, self.penalty_faces
        known = set(self.floor.locations)
        for letters in self.fixed_courses:
            if len(set(letters) & known) != STOPS:
                raise BadInput(
                    f"course needs {STOPS} different locations of this map for each race, "
                    f"not {quoted(letters)}."
                )
        to_draw = STOPS * (self.races - len(self.fixed_courses))
        in_bag = len(known - set("".join(self.fixed_courses)))
        if in_bag < to_draw:
            raise BadInput(
                f"These races draw {to_draw} locations, and this map has {in_bag} for the bag. "
                "Add locations, or play fewer races."
            )


def _faces(name: str, text: str) -> tuple[int, ...]:
    faces = text.replace(",", " ").split()
    if not 1 <= len(faces) <= 20 or not all(re.fullmatch("[0-9]", face) for face in faces):
        raise BadInput(
            f"{name} must list 1 to 20 faces from 0 to 9, such as 0,0,1,1,1,2, not {quoted(text)}."
        )
    return tuple(map(int, faces))

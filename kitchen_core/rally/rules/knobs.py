"""Kitchen Rally's rule set."""

import re
from dataclasses import dataclass
from functools import cached_property, partial

from kitchen_core import knobs
from kitchen_core.errors import quoted
from kitchen_core.knobs import Knob, clash, knob
from kitchen_core.rally.rules.files import KIT_MAPS, kit_map
from kitchen_core.rally.rules.floor import Map
from kitchen_core.rally.words import WORDS

#: Start, Checkpoint and Finish.
STOPS = 3
_MOST_FACES = 20

say = WORDS.under("bad_knobs").say


@dataclass(frozen=True, kw_only=True)
class Rules(knobs.Rules):
    """A way to play Kitchen Rally. Each knob is explained in `words/knobs.toml`."""

    _words = WORDS

    map: int = knob(1, low=KIT_MAPS[0], high=KIT_MAPS[-1], picks=True)
    events: bool = knob(False, picks=True)
    races: int = knob(4, low=1, high=5)
    change_seconds: int = knob(1, low=0, high=5)
    speed_bonus: int = knob(2, low=0, high=20)
    lost_seconds: int = knob(20, low=0, high=60)
    red_box_seconds: int = knob(5, low=0, high=20)
    plain_boxes: int = knob(6, low=0, high=12)
    red_boxes: int = knob(5, low=0, high=12)
    damage_die: str = knob("0,0,1,1,1,2", high=60)
    penalty_die: str = knob("0,1,1,1,2,2", high=60)
    roll_seconds: float = knob(2.0, low=0.5, high=20)
    close_seconds: int = knob(60, low=5, high=3600)
    race_seconds: int = knob(180, low=10, high=3600)
    jam_seconds: int = knob(2, low=0, high=10)
    glass_rolls: int = knob(2, low=1, high=3)
    layout: str = knob("", high=1200)
    course: str = knob("", high=40)

    @cached_property
    def floor(self) -> Map:
        """The map in use."""
        return Map.parse(self.layout) if self.layout.strip() else kit_map(self.map)

    @cached_property
    def damage_faces(self) -> tuple[int, ...]:
        return _faces(self.knobs()["damage_die"], self.damage_die)

    @cached_property
    def penalty_faces(self) -> tuple[int, ...]:
        return _faces(self.knobs()["penalty_die"], self.penalty_die)

    @cached_property
    def fixed_courses(self) -> tuple[str, ...]:
        letters = re.sub(r"[\s,]", "", self.course.upper())
        return tuple(letters[at : at + STOPS] for at in range(0, len(letters), STOPS))

    @property
    def retire_box(self) -> int:
        """The number of the last box on the damage track."""
        return self.plain_boxes + self.red_boxes + 1

    def _check(self) -> None:
        _ = self.damage_faces, self.penalty_faces
        known = set(self.floor.locations)
        for letters in self.fixed_courses:
            if len(set(letters) & known) != STOPS:
                raise self.knobs()["course"].refusal(partial(_not_a_course, letters))
        to_draw = STOPS * (self.races - len(self.fixed_courses))
        in_bag = len(known - set("".join(self.fixed_courses)))
        if in_bag < to_draw:
            raise clash(say("bag", to_draw=to_draw, in_bag=in_bag), "layout", "races")


def _not_a_course(letters: str, name: str) -> str:
    return say("course", name=name, stops=STOPS, given=quoted(letters))


def _faces(die: Knob, text: str) -> tuple[int, ...]:
    faces = text.replace(",", " ").split()
    if not 1 <= len(faces) <= _MOST_FACES or not all(re.fullmatch("[0-9]", face) for face in faces):
        raise die.refusal(lambda name: say("die", name=name, most=_MOST_FACES, given=quoted(text)))
    return tuple(map(int, faces))

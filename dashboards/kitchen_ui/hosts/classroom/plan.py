"""The next task while the teacher prepares it. All their pages share it, and the class keeps it."""

import secrets
from dataclasses import dataclass, field, replace
from typing import Any, Self

from kitchen_core import registry
from kitchen_core.errors import unknown
from kitchen_core.formats import stored
from kitchen_ui.curriculum import catalogue
from kitchen_ui.hosts.classroom.changes import moved
from kitchen_ui.hosts.classroom.task import CHOSEN, DRILLS, LESSON, Task
from kitchen_ui.page.place import Place
from kitchen_ui.page.things.thing import as_text
from kitchen_ui.words import WORDS

say = WORDS.under("classroom").say

LONGEST_SEED = 40
_CHOICES = ("kind", "lesson", "game", "seed", "players", "chapter")


@dataclass(frozen=True)
class StoredPlace:
    chapter: str
    players: int
    rules: dict[str, Any]
    title: str = ""

    @classmethod
    def of(cls, place: Place) -> Self:
        return cls(place.chapter.id, place.players, stored.rules_to_data(place.rules), place.title)

    def place(self, game: str) -> Place:
        spec = registry.find(game)
        rules = stored.rules_from_data(spec, self.rules)
        return Place(spec, spec.chapter(self.chapter), rules, self.players, title=self.title)


@dataclass(frozen=True)
class _Stored:
    choices: dict[str, str]
    tables: dict[str, StoredPlace]


@dataclass(frozen=True)
class Plan:
    kind: str = LESSON
    lesson: str = "1"
    game: str = field(default_factory=lambda: registry.games()[0].id)
    #: As it was typed.
    seed: str = ""
    #: By game, so that a look at another game loses nothing.
    places: dict[str, Place] = field(default_factory=dict)

    @classmethod
    def from_data(cls, data: Any) -> Self:
        kept, plan = stored.parsed(_Stored, data, say("chooser.the_plan")), cls()
        for game, table in kept.tables.items():
            plan = plan.at(table.place(game))
        for name, value in kept.choices.items():
            plan = plan.choosing(name, value)
        return plan

    def to_data(self) -> dict[str, Any]:
        choices = {"kind": self.kind, "lesson": self.lesson, "game": self.game, "seed": self.seed}
        tables = {game: vars(StoredPlace.of(each)) for game, each in self.places.items()}
        return {"choices": choices, "tables": tables}

    @property
    def place(self) -> Place:
        spec = registry.find(self.game)
        return self.places.get(spec.id) or Place.opening(spec, spec.chapters[0])

    def at(self, place: Place) -> Self:
        return replace(self, game=place.spec.id, places=self.places | {place.spec.id: place})

    def choosing(self, name: str, value: str) -> Self:
        place = self.place
        counts = {str(count): count for count in place.spec.game.player_counts}
        match name:
            case "kind" if value in CHOSEN:
                return replace(self, kind=value)
            case "kind":
                raise unknown(say("unknown_kind"), value, CHOSEN)
            case "lesson":
                return replace(self, lesson=str(catalogue.entry(value).number))
            case "game":
                return replace(self, game=registry.find(value).id)
            case "seed":
                return replace(self, seed=value.strip()[:LONGEST_SEED])
            case "players" if value in counts:
                return self.at(replace(place, players=counts[value]))
            case "players":
                raise unknown(say("chooser.unknown_seats"), value, counts)
            case "chapter":
                return self.at(moved(place, value))
        raise unknown(say("chooser.unknown_choice"), name, _CHOICES)

    def task(self) -> Task:
        if self.kind == LESSON:
            return Task(kind=LESSON, address={"tab": "course", "lesson": self.lesson})
        place = self.place
        if self.kind == DRILLS:
            printed = Place.opening(place.spec, place.chapter)
            return Task(kind=DRILLS, address=as_text(printed.address("learn")))
        # A deal that nobody can guess, unless the teacher wants a known one.
        seed = self.seed or secrets.randbelow(10**15)
        address = as_text(place.address("play", seed=seed, deck=None))
        return Task(0, self.kind, address, stored.rules_to_data(place.rules).get("cards"))

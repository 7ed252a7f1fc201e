"""One learner's stars, and the rules that they have got wrong."""

from dataclasses import dataclass, field
from typing import Annotated, Self

from pydantic import Field

from kitchen_core.formats import stored
from kitchen_core.spec import GameSpec
from kitchen_core.teaching import Chapter
from kitchen_core.tutor.attempt import MOST_STARS
from kitchen_core.tutor.syllabus import Exercise, exercises
from kitchen_core.tutor.words import WORDS

say = WORDS.under("progress").say

VERSION = 1
_KIND = "progress record"
#: The stars of a check that count as passing it.
PASS_MARK = 2

Mark = Annotated[int, Field(ge=1, le=MOST_STARS)]


@dataclass(frozen=True)
class ChapterStars:
    """One star for its drills, one for its check, and those that its game has given."""

    drills_passed: int
    drills: int
    checked: bool
    won: tuple[str, ...]

    @property
    def drilled(self) -> bool:
        return 0 < self.drills == self.drills_passed

    @property
    def count(self) -> int:
        return self.drilled + self.checked + len(self.won)

    @property
    def out_of(self) -> int:
        """A game's stars beyond its first are extras, which show once they are earned."""
        return 2 * bool(self.drills) + max(1, len(self.won))

    @property
    def begun(self) -> bool:
        return bool(self.count or self.drills_passed)


@dataclass
class Progress:
    """For each game, marks named `drill/<id>`, `check/<chapter>`, `won/<chapter>/<star>` and
    `shaky/<rule>`. Marks that this release does not know are kept."""

    games: dict[str, dict[str, Mark]] = field(default_factory=dict)

    def stars(self, spec: GameSpec, exercise: Exercise) -> int:
        return self.games.get(spec.id, {}).get(f"drill/{exercise.id}", 0)

    def check_stars(self, spec: GameSpec, chapter: Chapter) -> int:
        return self.games.get(spec.id, {}).get(f"check/{chapter.id}", 0)

    def shaky(self, spec: GameSpec) -> list[str]:
        """The rules that were got wrong, and have not been got right in a check since."""
        return [rule for rule in self._under(spec, "shaky/") if spec.words.get(f"rules.{rule}")]

    def chapter(self, spec: GameSpec, chapter: Chapter) -> ChapterStars:
        listed = exercises(spec, chapter)
        return ChapterStars(
            drills_passed=sum(self.stars(spec, each) > 0 for each in listed),
            drills=len(listed),
            checked=self.check_stars(spec, chapter) >= PASS_MARK,
            won=tuple(sorted(self._under(spec, f"won/{chapter.id}/"))),
        )

    def reached(self, spec: GameSpec) -> Chapter | None:
        """Where to go on learning: the furthest chapter begun, or the next once it is checked."""
        begun = [n for n, each in enumerate(spec.chapters) if self.chapter(spec, each).begun]
        if not begun:
            return None
        furthest = begun[-1] + self.chapter(spec, spec.chapters[begun[-1]]).checked
        return spec.chapters[min(furthest, len(spec.chapters) - 1)]

    def note_drill(self, spec: GameSpec, exercise: Exercise, stars: int) -> None:
        self._lift(spec.id, f"drill/{exercise.id}", stars)

    def note_check(self, spec: GameSpec, chapter: Chapter, stars: int) -> None:
        self._lift(spec.id, f"check/{chapter.id}", stars)

    def note_win(self, spec: GameSpec, chapter: Chapter, star: str) -> None:
        self._lift(spec.id, f"won/{chapter.id}/{star}", 1)

    def note_slip(self, spec: GameSpec, rule: str) -> None:
        """Objections that belong to no rule of the game, such as moving out of turn, are let go."""
        if spec.words.get(f"rules.{rule}.title"):
            self._lift(spec.id, f"shaky/{rule}", 1)

    def note_mended(self, spec: GameSpec, rule: str) -> None:
        self.games.get(spec.id, {}).pop(f"shaky/{rule}", None)

    def merge(self, other: "Progress") -> None:
        """Keep the better of each mark, so that a code never takes a star away."""
        for game_id, marks in other.games.items():
            for name, mark in marks.items():
                self._lift(game_id, name, mark)

    def to_json(self) -> str:
        return stored.wrap(_KIND, VERSION, {"games": self.games})

    @classmethod
    def from_json(cls, source: str | bytes) -> Self:
        data = stored.unwrap(source, _KIND, VERSION)
        return cls(stored.parsed(dict[str, dict[str, Mark]], data.get("games"), say("subject")))

    def _lift(self, game_id: str, name: str, mark: int) -> None:
        if mark > self.games.get(game_id, {}).get(name, 0):
            self.games.setdefault(game_id, {})[name] = mark

    def _under(self, spec: GameSpec, prefix: str) -> list[str]:
        names = self.games.get(spec.id, {})
        return [name.removeprefix(prefix) for name in names if name.startswith(prefix)]


def stars_for_check(right: int, asked: int) -> int:
    """All of them for no mistake, and the pass mark for two right in every three."""
    return MOST_STARS if right == asked else PASS_MARK if 3 * right >= 2 * asked else min(1, right)

"""One learner's stars, and the rules that they have got wrong."""

from dataclasses import dataclass, field
from typing import Annotated, Self

from kitchen_core.formats import stored
from kitchen_core.formats.stored import Within
from kitchen_core.spec import GameSpec
from kitchen_core.teaching import Chapter, Drill
from kitchen_core.tutor.attempt import MOST_STARS
from kitchen_core.tutor.syllabus import (
    Exercise,
    exercises,
    next_to_play,
)
from kitchen_core.tutor.words import WORDS

say = WORDS.under("progress").say

VERSION = 1
_KIND = "progress record"
#: The stars of a check that count as passing it.
PASS_MARK = 2
#: A rule's levels: it has been told, got right with help, and got right without.
TOLD, PRACTISED, MASTERED = 1, 2, 3

Mark = Annotated[int, Within(ge=1, le=MOST_STARS)]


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
    """For each game, marks named `drill/<id>`, `check/<chapter>`, `won/<chapter>/<star>`,
    `played/<chapter>`, `met/<rule>` and `shaky/<rule>`.

    Marks that this release does not know are kept.
    """

    games: dict[str, dict[str, Mark]] = field(default_factory=dict)

    def stars(self, spec: GameSpec, exercise: Exercise) -> int:
        return self.games.get(spec.id, {}).get(f"drill/{exercise.id}", 0)

    def check_stars(self, spec: GameSpec, chapter: Chapter) -> int:
        return self.games.get(spec.id, {}).get(f"check/{chapter.id}", 0)

    def shaky(self, spec: GameSpec) -> list[str]:
        """The rules that were got wrong, and have not been got right without help since."""
        return [rule for rule in self._under(spec, "shaky/") if spec.words.get(f"rules.{rule}")]

    def chapter(self, spec: GameSpec, chapter: Chapter) -> ChapterStars:
        listed = exercises(spec, chapter)
        return ChapterStars(
            drills_passed=sum(self.stars(spec, each) > 0 for each in listed),
            drills=len(listed),
            checked=self.check_stars(spec, chapter) >= PASS_MARK,
            won=tuple(sorted(self._under(spec, f"won/{chapter.id}/"))),
        )

    def level(self, spec: GameSpec, rule: str) -> int:
        """How far a rule has come, in games and in drills: 0, `TOLD`, `PRACTISED` or `MASTERED`."""
        marks = self.games.get(spec.id, {})
        if f"shaky/{rule}" in marks:
            return TOLD
        every: list[Exercise] = [*spec.drills, *spec.quizzes]
        passed = [each for each in every if each.rule == rule and self.stars(spec, each)]
        by_drills = (
            MASTERED
            if self.stars(spec, each) == MOST_STARS
            and not (isinstance(each, Drill) and each.guided)
            else PRACTISED
            for each in passed
        )
        won = any(name.startswith(f"won/{spec.words.rule_chapters[rule]}/") for name in marks)
        return max([marks.get(f"met/{rule}", 0), TOLD * won, *by_drills])

    def reached(self, spec: GameSpec) -> Chapter | None:
        """Where to go on learning. A look at one of a later chapter's rules does not move it."""
        marks, chapters = self.games.get(spec.id, {}), list(spec.chapters)
        for index, chapter in reversed(list(enumerate(chapters if marks else ()))):
            stars = self.chapter(spec, chapter)
            if stars.won or f"played/{chapter.id}" in marks:
                return next_to_play(spec, chapter) or chapter
            if stars.checked:
                return chapters[min(index + 1, len(chapters) - 1)]
            rules = [rule for rule, its in spec.words.rule_chapters.items() if its == chapter.id]
            is_first_topic = spec.topics_with(chapter)[0] == chapter and bool(chapter.knobs)
            told = is_first_topic and rules and all(f"met/{rule}" in marks for rule in rules)
            if told or (len(rules) > 1 and 2 * stars.drills_passed > stars.drills):
                return chapter
        return chapters[0] if marks else None

    def note_drill(self, spec: GameSpec, exercise: Exercise, stars: int) -> None:
        self._lift(spec.id, f"drill/{exercise.id}", stars)

    def note_check(self, spec: GameSpec, chapter: Chapter, stars: int) -> None:
        self._lift(spec.id, f"check/{chapter.id}", stars)

    def note_win(self, spec: GameSpec, chapter: Chapter, star: str) -> None:
        self._lift(spec.id, f"won/{chapter.id}/{star}", 1)

    def note_played(self, spec: GameSpec, chapter: Chapter) -> None:
        """Its game was won, with help or at a real table if need be."""
        self._lift(spec.id, f"played/{chapter.id}", 1)

    def note_level(self, spec: GameSpec, rule: str, level: int) -> None:
        if rule in spec.words.rule_chapters:
            self._lift(spec.id, f"met/{rule}", level)
            if level == MASTERED:
                self.note_mended(spec, rule)

    def note_slip(self, spec: GameSpec, rule: str) -> None:
        """Objections that belong to no rule of the game, such as moving out of turn, are let go."""
        if rule in spec.words.rule_chapters:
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

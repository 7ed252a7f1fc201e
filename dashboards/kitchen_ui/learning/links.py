"""Links into the Learn tab."""

from kitchen_core.spec import GameSpec
from kitchen_core.teaching import Chapter
from kitchen_core.tutor.syllabus import Exercise, chapter_setting, first_drill
from kitchen_ui.page.place import Place


def opening(spec: GameSpec, chapter: Chapter) -> Place:
    """A chapter, for someone who has chosen nothing else."""
    players = chapter.players or spec.game.player_counts[0]
    return Place(spec, chapter, spec.rules_of(chapter), players)


def drill_address(place: Place, exercise: Exercise) -> dict[str, object]:
    chapter = chapter_setting(place.spec, exercise)
    there = place if chapter == place.chapter else place.in_chapter(chapter)
    return there.address("learn", drill=exercise.id)


def practice_address(place: Place, rule: str) -> dict[str, object] | None:
    """The link to a rule's first drill, if it has one."""
    drill = first_drill(place.spec, rule)
    return None if drill is None else drill_address(place, drill)

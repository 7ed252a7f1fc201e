"""Links into the Learn tab."""

from kitchen_core.tutor.syllabus import Exercise, chapter_setting, first_drill
from kitchen_ui.page.place import Place


def drill_address(place: Place, exercise: Exercise) -> dict[str, object]:
    chapter = chapter_setting(place.spec, exercise)
    there = place if chapter == place.chapter else place.in_chapter(chapter)
    return there.address("learn", drill=exercise.id)


def practice_address(place: Place, rule: str) -> dict[str, object] | None:
    """The link to a rule's first drill, if it has one."""
    drill = first_drill(place.spec, rule)
    # The mark has the tabs lead back to the game in use, whichever chapter the drill is in.
    return None if drill is None else drill_address(place, drill) | {"_detour": 1}

"""Links into the Learn tab."""

import htpy as h

from kitchen_core.tutor.syllabus import Exercise, chapter_setting, first_drill
from kitchen_ui.page.markup import link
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


def practice_links(place: Place, rules: list[str], lead: str) -> h.Node:
    links = [
        link(place.spec.words.rule(rule, place.rules).title, address)
        for rule in rules
        if (address := practice_address(place, rule))
    ]
    return bool(links) and h.p(".row")[h.strong[lead], links]

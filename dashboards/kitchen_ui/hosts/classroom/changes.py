"""How a class's game differs from its chapter: options as well as changed rules."""

from dataclasses import replace

from kitchen_core.as_printed import Difference, differences
from kitchen_ui.page.place import Place


def changes(place: Place) -> list[Difference]:
    found = differences(place.spec, place.chapter, place.rules, place.players)
    named, own = [each.knob for each in found], place.spec.rules_of(place.chapter)
    options = [
        Difference(knob, getattr(place.rules, name))
        for name, knob in type(own).knobs().items()
        if knob not in named and getattr(place.rules, name) != getattr(own, name)
    ]
    return [*options, *found]


def moved(place: Place, chapter_id: str) -> Place:
    """In another chapter, with every change but those that said which chapter it was."""
    chapter = place.spec.chapter(chapter_id)
    settled = {*place.chapter.knobs, *chapter.knobs}
    turned = {
        knob.name: value
        for knob, value, *_ in changes(place)
        if knob and not (knob.picks and knob.name in settled)
    }
    rules = place.spec.rules_of(chapter).but(**turned, **place.rules._own_parts())
    return replace(place, chapter=chapter, rules=rules)

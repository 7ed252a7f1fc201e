"""Links that start to teach a game, in one way or the other."""

from dataclasses import replace

from kitchen_core.choosing import title_within
from kitchen_core.tutor.syllabus import next_to_play
from kitchen_ui.page.place import Place
from kitchen_ui.page.usual_table import usual
from kitchen_ui.page.visit import Visit

#: The values of `_guide`: tell the chapter's rules afresh, or only those not yet known.
AFRESH, AGAIN = "new", "again"


def whole_game(place: Place) -> Place:
    """A topic is taught with the others of its game, under the first one's name."""
    spec = place.spec
    is_its_own = place.chapter.knobs and not place.is_a_topic
    return place if is_its_own else replace(place, chapter=spec.chapter_of(place.rules))


def on_screen(visit: Visit, place: Place) -> dict[str, object]:
    """Bots take the other seats, so the number of people at the real table does not count."""
    rules = usual(visit, place).rules
    return whole_game(replace(place, rules=rules)).address("play", _guide=AFRESH)


def with_the_box(visit: Visit, place: Place) -> dict[str, object]:
    return whole_game(usual(visit, place)).address("teach", _way="box")


def next_game(place: Place) -> Place | None:
    """The next of the games that this chapter covers, such as a Mission; or the next chapter's."""
    for name, covered in place.chapter.covers.items():
        values = list(covered) if place.rules.knobs()[name].picks else []
        now = getattr(place.rules, name)
        if now in values[:-1]:
            rules = place.rules.but(**{name: values[values.index(now) + 1]})
            return replace(place, rules=rules, seed=None)
    later = next_to_play(place.spec, place.chapter)
    return None if later is None else place.in_chapter(later)


def name_of(place: Place) -> str:
    """Its chapter's title, or which of the chapter's games it is."""
    return place.title or title_within(place.chapter, place.rules) or place.chapter_title

"""The changed rules on the Tinker tab, as one of the person's things."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from textwrap import shorten

from kitchen_core import BadInput, Rules
from kitchen_core.formats.rule_sets import rules_from_json, rules_to_json
from kitchen_core.lab.variants import variant
from kitchen_core.words import capital
from kitchen_ui.page.place import Place
from kitchen_ui.page.things.thing import RULES, Thing, as_text, new_id
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.tinker.address import base_of, printed
from kitchen_ui.words import WORDS

say = WORDS.under("tinker.things").say

_LONGEST_NOTE = 120


class KeptRules:
    """The address holds the rules on the screen. This finds the thing that has the same ones.

    A thing is edited only while it has exactly those, so no tab writes over another's newer turn.
    """

    def __init__(self, visit: Visit, base: Rules) -> None:
        self._visit = visit
        place, in_use = visit.place, visit.in_use
        # One with a name was put by on purpose, so it changes only when it has been opened.
        others = [] if place.rules == base else visit.things.listed(RULES)
        found = (in_use, *(thing for thing in others if not thing.name))
        self._id = next((thing.id for thing in found if thing and holds(thing, place)), "")

    @property
    def thing(self) -> Thing | None:
        thing = self._visit.things.get(self._id)
        return thing if thing and holds(thing, self._visit.place) else None

    def save(self, place: Place, address: Mapping[str, object]) -> Thing:
        """Store these rules in place of those on the screen. Call it before the address moves."""
        old = self.thing
        # Other links may rest on a thing's cards, so those never change.
        if old is None or place.rules.cards != self._visit.place.rules.cards:
            thing = new_rules(place, address)
        else:
            thing, body = replace(old, address=as_text(address)), rules_to_json(place.rules)
            thing = _described(
                thing if body == old.body else old.edited(body, thing.address), place
            )
        self._id = thing.id
        return old if old and thing == old else self._visit.things.save(thing)

    def undo(self) -> tuple[Place, Rules] | None:
        """Take back the last turn. Returns where that leaves the knobs, and their base."""
        if (thing := self.thing) is None or not thing.can_undo:
            return None
        thing = thing.undone()
        place = Place.read(thing.address, self._visit.things)
        self._visit.things.save(_described(thing, place))
        return place, base_of(place, thing.address)

    def let_go(self) -> None:
        """The next turn begins another."""
        self._id = ""


def holds(thing: Thing, place: Place) -> bool:
    """Whether it is a rule set with just the place's rules."""
    with suppress(BadInput):
        ours = thing.kind == RULES and thing.address.get("game") == place.spec.id
        return ours and rules_from_json(thing.body) == place.rules
    return False


def new_rules(place: Place, address: Mapping[str, object]) -> Thing:
    """A thing for the place's rules, which is not stored yet."""
    return _described(Thing(new_id(), RULES, as_text(address), rules_to_json(place.rules)), place)


def _described(thing: Thing, place: Place) -> Thing:
    changes = variant(place.rules).differences(variant(printed(place)))
    note = capital(shorten(changes, _LONGEST_NOTE, placeholder="…")) or say("as_printed")
    # With every knob turned back there is nothing of the person's in it, unless they named it.
    chapter = place.spec.rules_of(place.chapter)
    return replace(thing, note=note, spare=place.rules == chapter and not thing.name)

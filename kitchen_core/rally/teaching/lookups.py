"""The Events and the maps, for the rule finder."""

from collections.abc import Iterator

from kitchen_core.rally.rules.cards import EVENTS
from kitchen_core.rally.rules.files import KIT_MAPS, kit_map
from kitchen_core.rally.rules.floor import special_rules
from kitchen_core.rally.rules.knobs import Rules
from kitchen_core.rally.rules.labels import event_text
from kitchen_core.rally.teaching.chapters import CHAPTERS
from kitchen_core.rally.words import WORDS, event_name
from kitchen_core.teaching.lookups import Card, Lookups, Way

say = WORDS.under("lookups").say


def cards(rules: Rules) -> Iterator[Card]:
    for event in EVENTS.values():
        text, own = say("event", text=event_text(event)), not event.opens_cupboards
        yield Card(event_name(event.id), "event", text, ("events",), own=own)
    for number in KIT_MAPS:
        specials = special_rules(kit_map(number))
        texts = [WORDS.rule(rule, rules).text for rule in specials] or [say("plain")]
        text = say("map", number=number, maps=len(KIT_MAPS), text=" ".join(texts))
        chapter = next(each.id for each in CHAPTERS if each.knobs["map"] == number)
        yield Card(WORDS.say(f"maps.{number}"), "map", text, (*specials, "route"), chapter, True)


LOOKUPS = Lookups(
    cards, lambda: [Way(say("way", number=number), {"map": number}) for number in KIT_MAPS]
)

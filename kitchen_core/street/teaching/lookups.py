"""The streets, customers, tools and traits, for the rule finder."""

from collections.abc import Iterator

from kitchen_core.street.rules.cards import KINDS, own_customers
from kitchen_core.street.rules.knobs import Rules
from kitchen_core.street.rules.labels import perk_text, street_name
from kitchen_core.street.rules.perks import TOOLS, TRAITS
from kitchen_core.street.rules.streets import STREETS
from kitchen_core.street.words import WORDS, kind_name, perk_name
from kitchen_core.teaching.lookups import Card, Lookups, Way

say = WORDS.under("lookups").say

_ORDINARY = KINDS[0]
#: The one trait whose effect the rulebook gives.
_PRINTED_TRAIT = "extra_coupon"


def cards(rules: Rules) -> Iterator[Card]:
    yield from (_street(there) for there in rules.on.values())
    for kind in KINDS[1:]:
        streets = [WORDS.say(f"streets.{each.id}") for each in STREETS if kind in each.specials]
        text = say("special", text=WORDS.rule(kind, rules).text, streets=streets)
        yield Card(kind_name(kind), "customer", text, (kind,))
    for each in own_customers() if rules.cards is None else rules.cards:
        rule = "serve" if each.kind == _ORDINARY else each.kind
        text = say("dish", customer=each, points=rules.points_of(each))
        yield Card(each.name, "dish", text, (rule, "points"), own=each in own_customers())
    for tool in TOOLS.values():
        related = ("verbs", "tools") if tool.family == "verb" else ("tools",)
        text = say("tool", text=perk_text(tool.id))
        yield Card(perk_name(tool.id), "tool", text, related, own=True)
    for trait in TRAITS:
        text = say("trait", text=perk_text(trait))
        yield Card(perk_name(trait), "trait", text, ("traits",), own=trait != _PRINTED_TRAIT)


def _street(rules: Rules) -> Card:
    street = rules.place
    first = street == STREETS[0]
    brought = [rule.id for rule in WORDS.rulebook(rules) if rule.chapter == street.id]
    changes = () if first else street.specials or tuple(brought)
    texts = [WORDS.rule(rule, rules).text for rule in changes] or [say("plain")]
    text = say("street", rules=rules, streets=len(STREETS), text=" ".join(texts))
    return Card(street_name(rules), "street", text, (*changes, "stars"), street.id)


LOOKUPS = Lookups(
    cards,
    lambda: [
        Way(
            WORDS.say(f"streets.{street.id}"),
            {"street": number},
            WORDS.lines(f"lookups.said.{street.id}"),
        )
        for number, street in enumerate(STREETS, 1)
    ],
)

"""The mark on a screen whose rules are not the printed ones."""

from collections.abc import Mapping
from pathlib import Path

import htpy as h

from kitchen_core.as_printed import differences
from kitchen_core.knobs import Knob, Rules
from kitchen_ui.page.markup import link, styles
from kitchen_ui.page.place import Place
from kitchen_ui.words import WORDS

say = WORDS.under("page.changed").say

_STYLES = Path(__file__).with_name("changed_rules.css")


def changed_rules(
    place: Place, printed: Mapping[str, object] | h.Node = None, at_a_table: bool = False
) -> h.Node:
    """Nothing under the printed rules. `printed` leads to them: an address, or a control."""
    found = [
        (str(each), each.house_rule.text if each.house_rule else _help(each.knob))
        for each in differences(place.spec, place.chapter, place.rules, place.players)
    ]
    if place.ticket:
        name = WORDS.say("house.python.mark", name=place.spec.game.__name__)
        found.insert(0, (name, WORDS.say("house.python.about")))
    if not found:
        return None
    # A lone house rule has room to be read without being opened.
    is_alone = len(found) == 1 == len(place.rules.in_force)
    names = " – ".join(found[0]) if is_alone else " · ".join(dict(found))
    return [
        h.div(".changed-rules", role="note")[
            styles(_STYLES),
            h.details[
                h.summary[h.strong[say("title", count=len(found))], " ", names],
                h.ul[(h.li[h.strong[name], " ", text] for name, text in found)],
            ],
            link(say("back"), printed) if isinstance(printed, Mapping) else printed,
        ],
        at_a_table and bool(place.rules.in_force) and h.p(".note.small")[say("by_hand")],
    ]


def house_rule_lines(rules: Rules) -> h.Node:
    """For a printed rule card. Nothing without house rules."""
    book = rules.house_book().values()
    points = dict.fromkeys(point for rule in book for point in rule.points)
    return bool(book) and [
        h.h2[say("house_rules")],
        (h.p[h.strong[rule.title], " ", rule.text] for rule in book),
        h.p(".small.soft")[" ".join([*points, say("not_published")])],
    ]


def _help(knob: Knob | None) -> str:
    return knob.help if knob else say("cards")

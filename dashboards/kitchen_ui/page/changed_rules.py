"""The mark on a screen whose rules are not the printed ones."""

from collections.abc import Mapping
from pathlib import Path

import htpy as h

from kitchen_core.as_printed import differences
from kitchen_ui.page.markup import link, styles
from kitchen_ui.page.place import Place
from kitchen_ui.words import WORDS

say = WORDS.under("page.changed").say

_STYLES = Path(__file__).with_name("changed_rules.css")


def changed_rules(place: Place, printed: Mapping[str, object] | h.Element | None = None) -> h.Node:
    """Nothing under the printed rules. `printed` leads to them: an address, or a control."""
    found = differences(place.spec, place.chapter, place.rules, place.players)
    if not found:
        return None
    return h.div(".changed-rules", role="note")[
        styles(_STYLES),
        h.details[
            h.summary[h.strong[say("title", count=len(found))], " ", " · ".join(map(str, found))],
            h.ul[
                (
                    h.li[h.strong[str(each)], " ", each.knob.help if each.knob else say("cards")]
                    for each in found
                )
            ],
        ],
        link(say("back"), printed) if isinstance(printed, Mapping) else printed,
    ]

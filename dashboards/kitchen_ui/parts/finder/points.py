"""A rule's fine points: what is printed, where the rulebook is silent, and where we differ."""

from collections.abc import Collection
from pathlib import Path

import htpy as h

from kitchen_core.words import Rule
from kitchen_ui.page.markup import styles
from kitchen_ui.words import WORDS

say = WORDS.under("finder").say

_STYLES = Path(__file__).with_name("points.css")


def point_notes(rule: Rule, first: str = "", only: Collection[str] | None = None) -> h.Node:
    notes = [
        h.div(class_=["points small", part != "details" and "note"])[
            part != "details" and h.strong[say(f"heading.{part}")],
            h.ul[(h.li[line] for line in lines)],
        ]
        for part, lines in rule.points_by_part(first, only).items()
    ]
    return bool(notes) and [styles(_STYLES), notes]

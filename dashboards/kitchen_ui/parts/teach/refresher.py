"""A minute of the rules that are likeliest to have been forgotten."""

from itertools import accumulate

import htpy as h

from kitchen_core.tutor.progress import Progress
from kitchen_core.tutor.syllabus import chapters_in_play
from kitchen_core.words import Rule
from kitchen_ui.page.markup import link
from kitchen_ui.page.place import Place
from kitchen_ui.page.stars import note_visit, progress_of
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.drill_links import practice_links
from kitchen_ui.parts.teach.show import Show, reading_time
from kitchen_ui.words import WORDS

say = WORDS.under("teach.refresher").say

LONGEST = 60
_MOST_RULES = 6


def to_refresh(place: Place, progress: Progress) -> list[Rule]:
    """Of the rules met and in play here: the shaky first, then the least practised and latest."""
    spec, shaky = place.spec, progress.shaky(place.spec)
    chapters = chapters_in_play(spec, place.rules)
    in_play = [rule for rule in spec.words.rulebook(place.rules) if rule.chapter in chapters]
    met = [rule for rule in in_play if progress.level(spec, rule.id)] or in_play
    ranked = sorted(
        met, key=lambda r: (r.id not in shaky, progress.level(spec, r.id), -met.index(r))
    )
    # A long caption overruns its share of the minute, and a short one may still fill its own.
    share = LONGEST / _MOST_RULES
    times = accumulate(max(share, reading_time(spec.brief(r.id, place.rules))) for r in ranked)
    chosen = [rule for rule, total in zip(ranked, times, strict=True) if total <= LONGEST]
    return chosen or ranked[:1]


class Refresher(Show):
    def __init__(self, visit: Visit) -> None:
        rules = to_refresh(visit.place, progress_of(visit))
        super().__init__(visit, rules, LONGEST / _MOST_RULES * len(rules))

    def told(self, rule: Rule) -> None:
        note_visit(self.visit, [self.place.spec.id])

    def ending(self) -> h.Node:
        shaky = progress_of(self.visit).shaky(self.place.spec)
        return [
            h.div(".said")[h.h1[say("done")]],
            link(say("go_on"), self.place.address("teach"), "button main big"),
            practice_links(self.place, shaky, say("practise")),
        ]

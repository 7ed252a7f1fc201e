"""The home page's word on which rules are mastered and which are shaky, and on a long break."""

import time

import htpy as h

from kitchen_core import registry
from kitchen_core.spec import GameSpec
from kitchen_core.tutor.progress import MASTERED, Progress
from kitchen_ui.page.markup import link
from kitchen_ui.page.place import Place
from kitchen_ui.page.stars import last_visits
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.drill_links import practice_links
from kitchen_ui.words import WORDS

say = WORDS.under("teach.home").say

#: In seconds.
A_BREAK = 3 * 24 * 3600


def mastery(spec: GameSpec, progress: Progress) -> h.Node:
    if (reached := progress.reached(spec)) is None:
        return None
    place, shaky = Place.opening(spec, reached), progress.shaky(spec)
    levels = {
        rule.title: progress.level(spec, rule.id) for rule in spec.words.rulebook(place.rules)
    }
    mastered = [title for title, level in levels.items() if level == MASTERED]
    met = [title for title, level in levels.items() if level]
    return (
        bool(met)
        and h.div(".mastery.small")[
            h.details(data_key=spec.id)[
                h.summary[say("summary", mastered=len(mastered), count=len(met))],
                h.p(".row")[(h.span(".tag.mastered")[say("mastered", title=t)] for t in mastered)],
                h.p(".soft")[say("how")],
                link(say("refresh"), _refresher(place)),
            ],
            practice_links(place, shaky, say("shaky")),
        ]
    )


def welcome_back(visit: Visit, progress: Progress) -> h.Node:
    """For the game that was played last, if that was a while ago."""
    begun = {spec.id: (spec, at) for spec in registry.games() if (at := progress.reached(spec))}
    seen = last_visits(visit)
    for thing in visit.things.listed():
        game = thing.address.get("game", "")
        seen[game] = max(seen.get(game, 0), thing.changed)
    latest = max(begun, key=lambda game: seen.get(game, 0), default=None)
    if latest is None or time.time() - seen.get(latest, 0) < A_BREAK:
        return None
    spec, reached = begun[latest]
    return h.section(".card.welcome-back")[
        h.p[say("welcome_back", title=spec.title)],
        link(say("refresh"), _refresher(Place.opening(spec, reached)), "button main"),
    ]


def _refresher(place: Place) -> dict[str, object]:
    return place.address("teach", _way="refresh")

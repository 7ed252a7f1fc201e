"""An evening with the real box, led by one person: set up, watch the rules, play."""

from dataclasses import replace

import htpy as h

from kitchen_core.tutor.progress import TOLD
from kitchen_core.tutor.syllabus import lesson
from kitchen_core.words import Rule
from kitchen_ui.page import teach_links
from kitchen_ui.page.markup import action, button, href, link, styles
from kitchen_ui.page.place import Place
from kitchen_ui.page.stars import changing
from kitchen_ui.page.usual_table import remember, switches
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.chapter.setup import SetupScreen
from kitchen_ui.parts.teach.show import STYLES, Show
from kitchen_ui.words import WORDS

say = WORDS.under("teach.box").say

#: The seconds that a table will sit and watch.
LONGEST_SHOW = 170


def to_watch(place: Place) -> list[Rule]:
    again = [place.spec.words.rule(rule, place.rules) for rule in place.chapter.revisits]
    return [*lesson(place.spec, place.rules), *again]


def _trail(visit: Visit, here: str) -> h.Node:
    place = visit.place
    stops = {way: place.address("teach", _way=way) for way in ("box", "show")}
    if "table" in visit.extra_tabs:
        stops["table"] = place.address("table")
    return h.nav(".evening", aria_label=say("evening"))[
        (
            h.a(href=href(address), data_go=True, aria_current=way == here and "step")[
                say(f"stops.{way}")
            ]
            for way, address in stops.items()
        )
    ]


class BoxSetup(SetupScreen):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        remember(visit, visit.place)

    def render(self) -> h.Node:
        return h.div(".led")[styles(STYLES), _trail(self.visit, "box"), super().render()]

    def under_text(self) -> h.Node:
        """The table's own options are asked once, with the first step."""
        ticks = (
            h.label(".field")[
                h.input(
                    type="checkbox",
                    checked=getattr(self.place.rules, knob.name),
                    data_change=action("switch", knob.name),
                ),
                h.span[h.strong[knob.label], " ", knob.help],
            ]
            for knob in switches(self.place)
        )
        return [super().under_text(), not self.at and ticks]

    def way_on(self) -> h.Node:
        return link(say("watch"), self.visit.place.address("teach", _way="show"), "button main")

    def on_switch(self, name: str, on: bool) -> None:
        place = self.visit.place
        if any(knob.name == name for knob in switches(place)):
            place = replace(place, rules=place.rules.but(**{name: bool(on)}))
            self.visit.reopen(place.address("teach", _way="box"))


class BoxShow(Show):
    def __init__(self, visit: Visit) -> None:
        super().__init__(visit, to_watch(visit.place), LONGEST_SHOW)

    def heading(self) -> h.Node:
        return _trail(self.visit, "show")

    def told(self, rule: Rule) -> None:
        with changing(self.visit) as progress:
            progress.note_level(self.place.spec, rule.id, TOLD)

    def ending(self) -> h.Node:
        visit, later = self.visit, teach_links.next_game(self.place)
        companion = visit.extra_tabs.get("table")
        return [
            h.div(".said")[h.h1[say("ready")], h.p[say("ready_more")]],
            companion
            and link(
                say("to_the_table", title=companion), self.place.address("table"), "button main big"
            ),
            button(say("ask"), "drawer", "Rules"),
            later is not None and self._afterwards(later),
        ]

    def _afterwards(self, later: Place) -> h.Node:
        label = say("next", title=teach_links.name_of(later))
        return link(label, teach_links.with_the_box(self.visit, later))

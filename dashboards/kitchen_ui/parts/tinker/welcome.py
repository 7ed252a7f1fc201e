"""What the Tinker tab shows before the first run."""

from collections.abc import Sequence

import htpy as h

from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page.markup import button, card, stage
from kitchen_ui.parts.tinker.ideas import Idea
from kitchen_ui.words import WORDS

say = WORDS.under("tinker.welcome").say


def welcome(starters: Sequence[Idea], is_inventing: bool) -> h.Node:
    return card(
        say("title"),
        h.p[say("lead_to_invent" if is_inventing else "lead")],
        h.p(".soft")[say("luck")],
        bool(starters)
        and [
            h.h3[say("ideas")],
            h.div(".grid.ideas")[map(_offer, starters)],
        ],
        # An empty stage fetches BokehJS now, so that the first chart need not wait for it.
        h.div(".unseen", inert=True)[stage(Scene(9, 9, say("empty")), name="lab chart")],
        look="welcome",
    )


def _offer(idea: Idea) -> h.Node:
    knob, was, value = idea
    change = say("idea", knob=knob.label, was=was, value=value)
    label = h.span[change], h.span(".small.soft")[knob.help]
    return button(label, "idea", knob.name, value)

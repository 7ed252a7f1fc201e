"""What the Tinker tab shows before the first run."""

from collections.abc import Sequence

import htpy as h

from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page.markup import button, card, label_of, stage
from kitchen_ui.parts.tinker.ideas import Idea


def welcome(starters: Sequence[Idea]) -> h.Node:
    return card(
        "3. See what happens",
        h.p[
            "Every number in the rules was somebody’s choice. Change one, guess what it will "
            "do, and let bots play hundreds of games to find out."
        ],
        h.p(".soft")[
            "Luck sways any set of games, so each answer comes with an interval: the range "
            "in which the truth most likely lies. More games make it narrower."
        ],
        bool(starters)
        and [
            h.h3["Not sure where to start? What if…"],
            h.div(".grid.ideas")[map(_offer, starters)],
        ],
        # An empty stage fetches BokehJS now, so that the first chart need not wait for it.
        h.div(".unseen", inert=True)[stage(Scene(9, 9, "Empty"), name="lab chart")],
        look="welcome",
    )


def _offer(idea: Idea) -> h.Node:
    knob, was, value = idea
    label = h.span[f"{label_of(knob.name)}: {was} → {value}"], h.span(".small.soft")[knob.help]
    return button(label, "idea", knob.name, value)

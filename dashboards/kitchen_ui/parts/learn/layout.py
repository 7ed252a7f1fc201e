"""How an exercise is laid out, on the Learn tab or by itself."""

from pathlib import Path

import htpy as h

from kitchen_ui.page.markup import styles, ticking
from kitchen_ui.parts.learn.task import Task
from kitchen_ui.parts.play.match_screen import STYLES as PLAY_STYLES

STYLES = Path(__file__).with_name("learning.css")


def columns(main: h.Node, side: h.Node, *unseen: h.Node) -> h.Node:
    return h.div(".split.match.learn")[
        styles(PLAY_STYLES), styles(STYLES), unseen, h.div(".table")[main], h.div(".side")[side]
    ]


def halves(task: Task, position: h.Node = None, remark: h.Node = None) -> tuple[h.Node, h.Node]:
    """The goal over the board, and the cards beside it."""
    left = task.time_left()
    goal = h.div(".goal")[
        position,
        h.h1(aria_live="polite")[task.goal()],
        left is not None and h.strong(".time", aria_hidden="true")[ticking(left, 0)],
    ]
    return [goal, task.render()], [h.section(".card.coach")[remark, task.coach()], task.aside()]

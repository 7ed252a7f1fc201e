"""The furniture around a live board: the strip, the players, the log and the report."""

from collections.abc import Sequence
from typing import Any

import htpy as h

from kitchen_core import Game
from kitchen_ui.board import Report, Status
from kitchen_ui.drawing.palette import SEAT_MARKS, SEATS
from kitchen_ui.page.markup import action, button, card, ticking

_LOG_LINES = 30


def seat_badge(seat: int) -> h.Node:
    return h.span(".badge", style=f"background:{SEATS[seat]}", aria_hidden="true")[SEAT_MARKS[seat]]


def strip(status: Status, clock: int, rate: float, controls: h.Node = None) -> h.Node:
    timing: h.Node = status.stage and h.strong(".stage-name")[status.stage]
    if status.countdown:
        start, end = status.countdown
        left, lasts = max(0, end - clock), max(1, end - start)
        sand = h.span(
            data_left=left,
            data_rate=str(rate),
            data_lasts=lasts,
            style=f"width:{100 * left / lasts:.1f}%",
        )
        timing = [
            h.strong(".clock", role="timer", aria_label="Time left")[ticking(left, rate)],
            h.div(".progress")[h.span(".small.soft")[status.stage], h.div(".meter")[sand]],
        ]
    return h.div(".strip")[timing, h.div(".row.controls")[controls], h.span(".score")[status.score]]


def log(game: Game[Any], names: Sequence[str]) -> h.Node:
    lines: list[h.Node] = []
    for event in reversed(game.events):
        if len(lines) == _LOG_LINES:
            break
        if sentence := game.narrate(event, names):
            lines.append(h.li[sentence])
    body = (
        h.ul(tabindex="0", aria_label="Newest first")[lines]
        if lines
        else h.p(".soft")["Nothing yet."]
    )
    return card("What happened", body, look="log")


def veil(name: str, *body: h.Node) -> h.Node:
    """A card that lies over the board until it is dealt with."""
    return h.div(".veil", data_key=name)[h.section(".card", aria_label=name)[body]]


def lead_button(label: str, name: str, *arguments: object) -> h.Node:
    """The button that takes the keyboard's focus when its veil appears."""
    does = action(name, *arguments)
    return h.button(".button.main.big", type="button", data_do=does, data_focus=True)[label]


def report(report: Report, shown: int) -> h.Node:
    last = shown >= len(report.steps)
    return veil(
        "Report",
        h.h2[report.title],
        h.ol(".reckoning", aria_live="polite")[
            (
                h.li(class_={"newest": number == shown})[h.strong[heading], (h.p[x] for x in lines)]
                for number, (heading, lines) in enumerate(report.steps[:shown], 1)
            )
        ],
        h.div(".row")[
            lead_button("Done" if last else f"Next: {report.steps[shown][0]}", "report_step"),
            not last and button("Skip", "report_skip"),
        ],
    )

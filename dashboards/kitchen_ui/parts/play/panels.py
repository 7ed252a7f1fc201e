"""The furniture around a live board: the strip, its controls, players, log and reports."""

from collections.abc import Callable, Sequence
from typing import Any

import htpy as h

from kitchen_core import Game
from kitchen_ui.boards.base import Report, Status
from kitchen_ui.page.markup import action, button, card, seat_badge, ticking
from kitchen_ui.parts.play.match import Match

_LOG_LINES = 30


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
            h.div(".countdown")[h.span(".small.soft")[status.stage], h.div(".meter")[sand]],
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


def players(
    match: Match,
    names: Sequence[str],
    status: Status,
    beside: Callable[[int], h.Node],
    options: h.Node,
) -> h.Node:
    game = match.game
    rows = (
        h.li[
            h.div(".row")[
                seat_badge(seat),
                h.strong[name],
                not game.realtime and seat in game.to_act() and h.span(".tag")["to move"],
                beside(seat),
            ],
            seat < len(status.seats) and h.p(".small")[status.seats[seat]],
            seat in match.doing and h.p(".small.soft.doing")[match.doing[seat]],
        ]
        for seat, name in enumerate(names[: game.players])
    )
    heading = h.div(".row.spread")[h.h2["Team" if game.cooperative else "Players"], options]
    return card(None, heading, h.ul[rows], look="players")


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


def controls(match: Match, playing: bool, can_wait: bool) -> list[h.Node]:
    game = match.game
    timed = (game.realtime or not playing) and not game.over
    go = "Resume" if match.started else "Start"
    return [
        timed
        and button(
            go if match.paused else "Pause", "pause", not match.paused,
            look="main" if match.paused else "plain", key="p",
        ),
        button(f"Speed {match.speed:g}×", "speed"),
        timed and button("Step", "skip", key="n", title="Step to the next moment (key N)"),
        playing and can_wait
        and button("Wait for me", "waits", look="on" if match.waits else "plain", key="w"),
    ]  # fmt: skip


def curtain(match: Match, seat: int) -> h.Node:
    name = match.names[seat]
    return h.div(".page.curtain")[
        seat_badge(seat),
        h.h1[f"Pass the screen to {name}"],
        h.p(".lead")["The cards stay hidden until then."],
        lead_button(f"I am {name}: show my cards", "sit", seat),
        log(match.game, match.names),
    ]


def verdict(game: Game[Any], names: Sequence[str]) -> str:
    winners = [names[seat] for seat in game.winners()]
    if game.cooperative:
        return "The team wins!" if winners else "Not this time"
    if len(winners) == 1:
        return "You win!" if winners == ["You"] else f"{winners[0]} wins"
    return f"{' and '.join(winners)} share the win" if winners else "Nobody wins"

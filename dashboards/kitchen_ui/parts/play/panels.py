"""The furniture around a live board: the strip, its controls, players, log and reports."""

from collections.abc import Callable, Sequence
from typing import Any

import htpy as h
from markupsafe import Markup

from kitchen_core import Game
from kitchen_core.game import you
from kitchen_ui.boards.base import Report, Status
from kitchen_ui.page.markup import action, button, card, remembered, seat_badge, ticking, uncover
from kitchen_ui.parts.play.match import Match
from kitchen_ui.words import WORDS

say = WORDS.under("play").say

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
            h.strong(".clock", role="timer", aria_label=say("clock.left"))[ticking(left, rate)],
            h.div(".countdown")[h.span(".small.soft")[status.stage], h.div(".meter")[sand]],
        ]
    return h.div(".strip")[timing, h.div(".row.controls")[controls], h.span(".score")[status.score]]


def log(game: Game[Any], names: Sequence[str]) -> h.Node:
    lines: list[str] = []
    for event in reversed(game.events):
        if len(lines) == _LOG_LINES:
            break
        if sentence := game.narrate(event, names):
            lines.append(sentence)
    return _log(*lines)


@remembered
def _log(*lines: str) -> h.Node:
    body = (
        h.ul(tabindex="0", aria_label=say("log.order"))[Markup().join(map(_line, lines))]
        if lines
        else h.p(".soft")[say("log.empty")]
    )
    return card(say("log.title"), body, look="log")


@remembered
def _line(sentence: str) -> h.Node:
    return h.li[sentence]


def players(
    match: Match,
    names: Sequence[str],
    status: Status,
    beside: Callable[[int], h.Node],
    options: h.Node,
) -> h.Node:
    game = match.game
    rows = (
        _player(
            seat,
            name,
            not game.realtime and seat in game.to_act(),
            Markup(h.fragment[beside(seat)]),
            status.seats[seat] if seat < len(status.seats) else None,
            match.doing.get(seat),
        )
        for seat, name in enumerate(names[: game.players])
    )
    heading = h.div(".row.spread")[
        h.h2[say("players.team") if game.cooperative else say("players.title")], options
    ]
    return card(None, heading, h.ul[rows], look="players")


@remembered
def _player(
    seat: int, name: str, is_to_move: bool, beside: Markup, standing: str | None, doing: str | None
) -> h.Node:
    to_move = is_to_move and h.span(".tag")[say("players.to_move")]
    return h.li[
        h.div(".row")[seat_badge(seat), h.strong[name], to_move, beside],
        standing is not None and h.p(".small")[standing],
        doing is not None and h.p(".small.soft.doing")[doing],
    ]


def veil(name: str, *body: h.Node) -> h.Node:
    """A card that lies over the board until it is dealt with."""
    return h.div(".veil", data_key=name)[h.section(".card", aria_label=name)[body], uncover()]


def lead_button(label: str, name: str, *arguments: object) -> h.Node:
    """The button that takes the keyboard's focus when its veil appears."""
    does = action(name, *arguments)
    return h.button(".button.main.big", type="button", data_do=does, data_focus=True)[label]


def report(report: Report, shown: int) -> h.Node:
    last = shown >= len(report.steps)
    return veil(
        say("report.title"),
        h.h2[report.title],
        h.ol(".reckoning", aria_live="polite")[
            (
                h.li(class_={"newest": number == shown})[h.strong[heading], (h.p[x] for x in lines)]
                for number, (heading, lines) in enumerate(report.steps[:shown], 1)
            )
        ],
        h.div(".row")[
            lead_button(
                say("report.done") if last else say("report.next", heading=report.steps[shown][0]),
                "report_step",
            ),
            not last and button(say("report.skip"), "report_skip"),
        ],
    )


def controls(match: Match, playing: bool, can_wait: bool) -> list[h.Node]:
    game = match.game
    timed = (game.realtime or not playing) and not game.over
    go = say("clock.resume") if match.started else say("clock.start")
    return [
        timed
        and button(
            go if match.paused else say("clock.pause"),
            "pause",
            not match.paused,
            look="main" if match.paused else "plain",
            key="p",
        ),
        button(say("clock.speed", speed=match.speed), "speed"),
        timed and button(say("clock.step"), "skip", key="n", title=say("clock.step_help")),
        playing
        and can_wait
        and button(say("clock.wait"), "waits", look="on" if match.waits else "plain", key="w"),
    ]


def curtain(match: Match, seat: int) -> h.Node:
    name = match.names[seat]
    return h.div(".page.curtain")[
        seat_badge(seat),
        h.h1[say("curtain.title", name=name)],
        h.p(".lead")[say("curtain.lead")],
        lead_button(say("curtain.sit", name=name), "sit", seat),
        log(match.game, match.names),
    ]


def take_back_question(match: Match, seat: int) -> h.Node:
    others = [match.names[other] for other in match.undone_by(seat)]
    return card(
        say("take_back.title"),
        h.p(role="alert")[say("take_back.why", who=match.names[seat], others=others)],
        h.div(".row")[
            button(
                say("take_back.yes", count=len(others), others=others), "agree", True, once=True
            ),
            button(say("take_back.no"), "agree", False, look="main"),
        ],
        look="coach",
    )


def verdict(game: Game[Any], names: Sequence[str]) -> str:
    winners = [names[seat] for seat in game.winners()]
    if game.cooperative:
        return say("result.team_won") if winners else say("result.team_lost")
    if winners == [you()]:
        return say("result.you_won")
    return say("result.winners", count=len(winners), names=winners)


def star_question(deed: str) -> h.Node:
    return card(
        say("giving_up.title"),
        h.p(role="alert")[say(f"giving_up.why.{deed}")],
        h.div(".row.prompt")[
            button(say(f"giving_up.yes.{deed}"), "give_up_star", True, once=True),
            button(say("giving_up.no"), "give_up_star", False, look="main"),
        ],
        look="coach",
    )


def hand_over(name: str, prompt: str) -> h.Node:
    title = say("curtain.title", name=name)
    ready = lead_button(say("curtain.ready", name=name), "pause", False)
    return veil(title, h.h2[title], h.p[prompt], ready)

"""An arena's standings: a page for the projector, and the same under a notebook's cell."""

from collections.abc import Sequence
from pathlib import Path

import htpy as h

from kitchen_core import lab
from kitchen_core.lab.arena.ratings import AVERAGE, CLASS
from kitchen_core.lab.arena.standings import Standing
from kitchen_ui.page.markup import printable, styles
from kitchen_ui.words import WORDS

say = WORDS.under("arena").say

_STYLES = Path(__file__).with_name("standings.css")
#: A longer list is cut into tables of this many rows, which stand side by side.
_ROWS = 12


def standings_page(run: lab.Arena) -> str:
    return printable(run.title, _board(run, "projected", h.h1))


def standings_picture(run: lab.Arena) -> str:
    return str(_board(run, "under-cell", h.h3))


def _board(run: lab.Arena, look: str, heading: h.Element) -> h.Element:
    standings = run.standings
    ends = [end for e in standings if e.rating.known for end in (e.rating.low, e.rating.high)]
    span = min(ends, default=0), max(ends, default=1)
    tables = [standings[first : first + _ROWS] for first in range(0, len(standings), _ROWS)]
    meaning = say("meaning" if run.rivals else "meaning_for_teams", average=AVERAGE, ahead=CLASS)
    cards = [_card(each) for each in standings if each.fault or each.note]
    return h.div(class_=["kitchen-arena", "scores", look, {"crowded": len(tables) > 1}])[
        styles(_STYLES),
        heading(".title")[run.title],
        h.p(".finding")[run.sentence, " ", run.shortfall],
        h.div(".tables")[(_table(rows, span, len(tables) == 1) for rows in tables)],
        h.p(".meaning")[meaning],
        bool(cards) and [h.h2[say("for_authors")], h.div(".faults")[cards]],
    ]


def _table(rows: Sequence[Standing], span: tuple[float, float], with_wins: bool) -> h.Node:
    return h.table(aria_label=say("places", first=rows[0].place, last=rows[-1].place))[
        h.tr[
            h.th(".place", scope="col")[h.span(".unseen")[say("place")]],
            h.th(".name", scope="col")[h.span[say("bot")]],
            h.th(".rating", scope="col")[h.span[say("rating")]],
            h.th(".interval", scope="col")[h.span[say("interval")]],
            with_wins and h.th(".wins", scope="col")[h.span[say("wins")]],
        ],
        (_row(each, span, with_wins) for each in rows),
    ]


def _row(each: Standing, span: tuple[float, float], with_wins: bool) -> h.Node:
    rating, wins = each.rating, each.wins
    forfeits = bool(each.forfeits) and h.span(".forfeits")[say("forfeits", count=each.forfeits)]
    return h.tr(class_={"leader": each.place == 1 and rating.known})[
        h.td(".place")[each.place],
        h.th(".name", scope="row")[h.div[h.span(".who", title=each.name)[each.name], forfeits]],
        h.td(".rating")[rating.show(rating.value)],
        h.td(".interval")[rating.known and h.div[_bar(rating, *span), _range(rating)]],
        with_wins and h.td(".wins")[wins.known and [wins.show(wins.value), " ", _range(wins)]],
    ]


def _range(found: lab.Estimate) -> h.Node:
    return h.small[say("range", low=found.show(found.low, unit=""), high=found.show(found.high))]


def _bar(rating: lab.Estimate, least: float, most: float) -> h.Node:
    places = {"low": rating.low, "value": rating.value, "high": rating.high}
    style = (f"--{name}:{(at - least) / (most - least or 1):.1%}" for name, at in places.items())
    return h.span(".bar", style=";".join(style))


def _card(each: Standing) -> h.Node:
    fault, body = each.fault, list[h.Node]()
    if fault and each.fault_game:
        one, other, number = each.fault_game
        game = say("seen_alone" if one == other else "seen_in", one=one, other=other, number=number)
        body = [
            h.p(".forfeits")[say("forfeited", forfeits=each.forfeits, games=each.games)],
            h.p[fault.problem],
            fault.place and h.p(".where")[fault.place],
            fault.source and h.pre[fault.source],
            h.p(".where")[game],
        ]
    return h.section[h.h3[each.name], body, each.note and h.p[each.note]]

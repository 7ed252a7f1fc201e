"""How a game ended, or how it stands, for the page of its replay."""

from typing import Any

import htpy as h

from kitchen_core import Game
from kitchen_core.words import capital, numeral
from kitchen_ui.parts.play.panels import verdict
from kitchen_ui.words import WORDS

say = WORDS.under("replay_page").say


def result(game: Game[Any]) -> h.Node:
    names, scores = game.seat_names[: game.players], game.scores()
    rows = list(zip(names, scores, strict=True))
    if game.cooperative and len(set(scores)) == 1:
        rows = [(say("team"), scores[0])]
    heading = say("final_score" if game.over else "score_so_far")
    unit = game.words.get("game.score")
    return h.section("#result.card")[
        h.h2[verdict(game, names) if game.over else say("unfinished")],
        game.over and h.p[say("ending", ending=capital(game._worded_ending))],
        not game.over and game.has_secrets and h.p[say("hidden")],
        h.table[
            h.caption[say("in_unit", heading=heading, unit=unit) if unit else heading],
            (h.tr[h.th(scope="row")[name], h.td[_number(score)]] for name, score in rows),
        ],
    ]


def _number(score: float) -> str:
    return numeral(round(score, 2), ",.10g").replace("-", "−")

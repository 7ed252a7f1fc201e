"""How a try at a drill went: its stars, or its price and its rule."""

import htpy as h

from kitchen_core.tutor import Attempt
from kitchen_ui.page.stars import star_row
from kitchen_ui.parts.learn.task import names_for
from kitchen_ui.words import WORDS

say = WORDS.under("learn").say

_MOST_EVENTS = 4


def sentence(attempt: Attempt, part: str) -> str:
    game = attempt.game
    return game.words.say(f"drills.{attempt.drill.id}.{part}", rules=game.rules)


def passed(attempt: Attempt, helped: bool) -> h.Node:
    lost = [
        bool(attempt.slips) and say("lost_slip"),
        attempt.over_par and say("lost_par", moves=attempt.moves, par=attempt.drill.par),
        helped and say("lost_help"),
    ]
    return h.div(".note.good", role="status")[
        h.strong[say("passed"), " ", star_row(attempt.stars(helped))],
        h.p[sentence(attempt, "done")],
        any(lost) and h.p(".small.soft")[" ".join(text for text in lost if text)],
    ]


def shown(attempt: Attempt) -> h.Node:
    return h.div(".note", role="status")[h.strong[say("shown")], h.p[sentence(attempt, "done")]]


def failed(attempt: Attempt, rule: h.Node) -> h.Node:
    consequences = _consequences(attempt)
    return h.div(".note.bad", role="alert")[
        h.strong[say("failed")],
        h.p[sentence(attempt, "failed")],
        bool(consequences)
        and h.ul(".small", aria_label=say("happened"))[(h.li[x] for x in consequences)],
        (price := attempt.price()) is not None
        and h.p(".price")[say("price", yours=price[0], best=price[1])],
        rule,
    ]


def _consequences(attempt: Attempt) -> list[str]:
    """What the wrong move led to: what the drill's rule did, then the latest of the rest."""
    game, drill = attempt.game, attempt.drill
    names = names_for(game, drill.seat)
    told = [(e.rule, text) for e in attempt.events if (text := game.narrate(e, names))]
    in_question = {drill.rule, *(warning.rule for warning in attempt.warnings)}
    ranked = sorted(range(len(told)), key=lambda index: (told[index][0] in in_question, index))
    return [told[index][1] for index in sorted(ranked[-_MOST_EVENTS:])]

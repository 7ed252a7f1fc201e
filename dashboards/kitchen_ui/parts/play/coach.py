"""The coach: it passes on the rules' refusals and warnings, and the expert bot's suggestion."""

from dataclasses import dataclass
from typing import Any

import htpy as h

from kitchen_core import Game, Move, Turn
from kitchen_core.chance import Stream
from kitchen_core.game import Refusal
from kitchen_core.spec import GameSpec
from kitchen_ui.page.markup import button
from kitchen_ui.words import WORDS

say = WORDS.under("play").say


@dataclass(frozen=True)
class Advice:
    move: Move
    reason: str


def advise(spec: GameSpec, game: Game[Any], seat: int) -> Advice | None:
    """What the strongest bot would do in this seat."""
    if seat not in game.to_act():
        return None
    strongest = spec.bots.get("expert") or list(spec.bots.values())[-1]
    bot, turn = strongest(Stream(game.seed, f"coach {len(game.history)}")), Turn(game, seat)
    move = bot.choose(turn)
    return None if move is None else Advice(move, bot.explain(turn, move))


def objection(game: Game[Any], refusal: Refusal, heading: str, *more: h.Node) -> h.Node:
    """A refusal or a warning, with a way to read its rule."""
    title = refusal.rule != "table" and game.words.rule(refusal.rule, game.rules).title
    return h.div(".note.bad", role="alert")[
        h.strong[heading],
        h.p[game.phrase(refusal)],
        title and button(say("coach.rule", title=title), "show_rule", refusal.rule, look="quiet"),
        more,
    ]

"""The coach: it passes on the rules' refusals and warnings, and the expert bot's suggestion."""

from dataclasses import dataclass
from typing import Any

import htpy as h

from kitchen_core import Game, Move, Turn
from kitchen_core.bots import fit_for
from kitchen_core.chance import Stream
from kitchen_core.game import Refusal, rule_named
from kitchen_core.spec import GameSpec
from kitchen_ui.page.markup import button
from kitchen_ui.words import WORDS

say = WORDS.under("play").say


@dataclass(frozen=True)
class Advice:
    move: Move
    reason: str


def advise(spec: GameSpec, game: Game[Any], seat: int) -> Advice | None:
    """What the expert would do in this seat."""
    if seat not in game.to_act():
        return None
    bot = fit_for(game, spec.expert(Stream(game.seed, f"coach {len(game.history)}")))
    turn = Turn(game, seat)
    move = bot.choose(turn)
    return None if move is None else Advice(move, bot.explain(turn, move))


def objection(game: Game[Any], refusal: Refusal, heading: str, *more: h.Node) -> h.Node:
    """A refusal or a warning, with a way to read its rule."""
    rule = rule_named(game.words, game.rules, refusal.rule)
    return h.div(".note.bad", role="alert")[
        h.strong[heading],
        h.p[game.phrase(refusal)],
        rule is not None
        and button(say("coach.rule", title=rule.title), "show_rule", rule.id, look="quiet"),
        more,
    ]


def bans_in_the_way(game: Game[Any], seat: int) -> h.Node:
    """A board's prompt knows only the printed rules, so this says what is forbidden just now."""
    biting = game._referee.biting(game, seat) if game._referee else ()
    rules = [game.rules.house_book()[each] for each in biting]
    return [h.p(".note.small")[say("coach.banned", title=r.title, text=r.text)] for r in rules]

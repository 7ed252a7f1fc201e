"""Changes to start from, for someone who has not yet turned a knob."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from kitchen_core import BadInput, Rules, registry
from kitchen_core.knobs import Knob
from kitchen_core.table import Table
from kitchen_core.words import cached_by_language

_MOST = 6
#: Enough of one game to tell whether a knob is in use, and quick in every game.
_TRIAL_MOVES = 120


class Idea(NamedTuple):
    knob: Knob
    was: int
    value: int


# A whole class asks for the same ones.
@cached_by_language(32)
def ideas(rules: Rules, players: int) -> tuple[Idea, ...]:
    """Numbers from all over the rules, each doubled or halved, that are in use in this chapter."""
    return tuple(islice(_telling(rules, players), _MOST))


def _telling(rules: Rules, players: int) -> Iterator[Idea]:
    knobs = [k for k in rules.knobs().values() if k.kind == "whole" and not k.picks]
    stride = max(1, len(knobs) // _MOST)
    usual = _trial(rules, players)
    for knob in (knob for start in range(stride) for knob in knobs[start::stride]):
        was = getattr(rules, knob.name)
        for value in (2 * was, was // 2) if was else ():
            try:
                differs = _trial(rules.but(**{knob.name: value}), players) != usual
            except BadInput:
                continue
            if differs:
                yield Idea(knob, was, value)
            break


def _trial(rules: Rules, players: int) -> object:
    spec = registry.spec_of(rules)
    game = spec.game(rules, players)
    table = Table(game, [spec.bot(spec.lab_bot)] * players)
    table.move_limit = _TRIAL_MOVES
    table.play_out()
    return game.history, list(game.scores())

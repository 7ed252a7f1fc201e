"""The moments in a played game at which one seat chose, each as that seat knew it."""

from collections.abc import Generator
from dataclasses import dataclass, replace
from typing import Any

from kitchen_core.bots import Turn, fit_for
from kitchen_core.chance import Stream
from kitchen_core.formats.replays import Record
from kitchen_core.game import SECOND, Game, Move
from kitchen_core.lab.stats import Estimate, Mean, paired_difference
from kitchen_core.lab.words import WORDS
from kitchen_core.lookahead import Idle, Option, Trial, distinct
from kitchen_core.spec import GameSpec

say = WORDS.under("review").say

#: Against the clock, a wait is a choice once it is this much longer than the bot's own.
_LONG_WAIT = 5 * SECOND
#: Seeds for one moment's imagined games begin this far from the next moment's.
_SEEDS_APART = 2**30


@dataclass(eq=False)
class Decision:
    #: How many moves had been made before it.
    step: int
    trial: Trial
    played: Move | Idle
    #: What the bot that rates the game would have done.
    usual: Move
    #: The moves that it could have made instead, and those of them that a bot suggests.
    others: list[Move]
    suggested: list[Move]

    @property
    def turn(self) -> Turn[Any]:
        return self.trial.turn

    @property
    def differs(self) -> bool:
        return self.usual in self.others

    @property
    def span(self) -> tuple[float, float]:
        """In moves made, or against the clock in seconds."""
        start = self.turn.clock / SECOND if self.turn._game.realtime else self.step
        return start, self.played.until / SECOND if isinstance(self.played, Idle) else start

    def is_in(self, start: float, end: float) -> bool:
        first, last = self.span
        return start <= first < end or first < start < last

    @property
    def warning(self) -> str:
        """The rule that the coach would have warned of, if any."""
        found = None if isinstance(self.played, Idle) else self.turn.warning(self.played)
        return found.rule if found else ""

    def label(self, option: Move | Idle) -> str:
        if isinstance(option, Idle):
            return say("idle", count=round((option.until - self.turn.clock) / SECOND))
        return self.turn.describe(option)


def chance(trial: Trial, option: Option) -> Estimate:
    wins = Mean(share=True)
    for each in trial.endings[option]:
        wins.add(each.win)
    return wins.estimate()


def worth(trial: Trial, option: Option, over: Option) -> Estimate:
    """What `option` adds to the chance of winning."""
    changes = Mean()
    for one, other in zip(trial.endings[option], trial.endings[over], strict=False):
        changes.add(one.win - other.win)
    return paired_difference(changes, share=True)


def opening_of(record: Record) -> Game[Any]:
    """Before any time has passed. `replay(0)` runs the clock up to the first move."""
    return replace(record, steps=(), clock=0).replay()


def as_known(spec: GameSpec, game: Game[Any], seat: int) -> Trial:
    """The position is imagined at once, since the game moves on."""
    known = Turn(game, seat).imagine()
    return Trial(Turn(known, seat), spec.outlook, _SEEDS_APART * (1 + len(game.history)))


def decisions_of(
    spec: GameSpec, record: Record, seat: int
) -> Generator[None, None, list[Decision]]:
    """In game order. It pauses after every move."""
    found: list[Decision | None] = []
    game, judged_until = opening_of(record), 0
    own_clocks = (each.clock for each in record.steps if each.seat == seat)
    resumes = next(own_clocks, record.clock)
    for step in *record.steps, None:
        reached = step.clock if step else record.clock
        while game.running and game.clock < reached:
            is_long = game.clock >= judged_until and resumes - game.clock > _LONG_WAIT
            if is_long and (wait := _wait(spec, game, seat, resumes)):
                found.append(wait)
                judged_until = resumes
            game.advance(min(reached, game.next_moment()))
            yield
        if step:
            if step.seat == seat:
                found.append(_decision(spec, game, seat, step.move))
                resumes = next(own_clocks, record.clock)
            game.play(step.seat, step.move)
            yield
    return [each for each in found if each]


def _wait(spec: GameSpec, game: Game[Any], seat: int, resumes: int) -> Decision | None:
    pause = spec.expert(Stream(0, "review")).pause(Turn(game, seat))
    if seat not in game.to_act() or resumes - game.clock < pause + _LONG_WAIT:
        return None
    return _decision(spec, game, seat, Idle(resumes))


def _decision(spec: GameSpec, game: Game[Any], seat: int, played: Move | Idle) -> Decision | None:
    trial = as_known(spec, game, seat)
    turn = trial.turn
    bots = dict.fromkeys([spec.outlook.bot or spec.expert, spec.expert])
    advice = [fit_for(turn._game, bot(Stream(0, "review"))).choose(turn) for bot in bots]
    if advice[0] is None:
        return None
    own = [played] if isinstance(played, Move) else []
    suggested = distinct(turn, [*own, *advice])[len(own) :]
    # After a wait, the question is only whether to have got on with it.
    others = distinct(turn, [*own, *suggested, *turn.moves])[1:] if own else suggested
    if not others:
        return None
    return Decision(len(game.history), trial, played, advice[0], others, suggested)

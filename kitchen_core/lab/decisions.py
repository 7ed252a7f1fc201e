"""The moments in a played game at which one seat chose, each as that seat knew it."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from kitchen_core.bots import Turn, fit_for
from kitchen_core.chance import Stream
from kitchen_core.formats.replays import Record
from kitchen_core.game import SECOND, Game, Move
from kitchen_core.lab.stats import Estimate, Mean, paired_difference
from kitchen_core.lab.words import WORDS
from kitchen_core.lookahead import Idle, Option, Rut, Trial, distinct
from kitchen_core.spec import GameSpec

say = WORDS.under("review").say

#: Against the clock, a wait is a choice once it is this much longer than the bot's own.
_LONG_WAIT = 5 * SECOND
#: A choice that went against the bot this often, with no break, is also judged as one.
_TIMES_FOR_A_RUT = 3
#: Seeds for one moment's imagined games begin this far from the next moment's.
_SEEDS_APART = 2**30


@dataclass(eq=False)
class Decision:
    #: How many moves had been made before it.
    step: int
    trial: Trial
    played: Move | Idle | Rut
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
    def times(self) -> int:
        return self.played.times if isinstance(self.played, Rut) else 1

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
        found = self.turn.warning(self.played) if isinstance(self.played, Move) else None
        return found.rule if found else ""

    def label(self, option: Move | Idle | Rut) -> str:
        if isinstance(option, Rut):
            return say("shunned" if option.shuns else "repeated", rut=option)
        if isinstance(option, Idle):
            return say("idle", count=round((option.until - self.turn.clock) / SECOND))
        return self.turn.describe(option)


def chance(trial: Trial, option: Option) -> Estimate:
    wins = Mean(share=True)
    for each in trial.endings[option]:
        wins.add(each.win)
    return wins.estimate()


def rating(trial: Trial) -> Estimate:
    """A position's chance, with half a win and half a loss added: a few games prove no 0%."""
    found = chance(trial, None)
    return replace(found, value=(found.value * found.games + 0.5) / (found.games + 1))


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


def ruts_in(decisions: Sequence[Decision], is_over: bool) -> list[Decision]:
    """The longest runs of one choice, each as a decision at its start.

    No single turn of buying nothing costs much, since the bots that play on then buy.
    """
    kinds: dict[object, Rut] = {}
    for each in decisions:
        if each.differs and isinstance(each.played, Move) and not each.turn._game.realtime:
            repeated = Rut(each.played, each.label(each.played), 0)
            kinds[repeated] = repeated
            vocabulary = each.turn.rules._vocabulary
            if not vocabulary or each.usual != vocabulary.passing:
                kinds[type(each.usual)] = Rut(each.usual, "", 0, shuns=True)
    runs = [run for rut in kinds.values() for run in _runs_of(rut, decisions, is_over)]
    # The longest first. A move that was repeated says more than the kind that was passed up.
    runs.sort(key=lambda run: (-len(run[1]), run[0].shuns))
    found: list[Decision] = []
    told: set[Decision] = set()
    for rut, run in runs:
        if len([each for each in run if each.differs and each not in told]) >= _TIMES_FOR_A_RUT:
            told.update(run)
            start = next(at for at, each in enumerate(run) if each.differs)
            first, usual = run[start], run[start].usual
            label = first.label(usual) if rut.shuns else rut.label
            whole = rut._replace(label=label, times=len(run) - start)
            trial = first.trial.afresh(4)
            found.append(Decision(first.step, trial, whole, usual, [usual], [usual]))
    return found


def _runs_of(
    rut: Rut, decisions: Sequence[Decision], is_over: bool
) -> Iterator[tuple[Rut, list[Decision]]]:
    tempted = [each for each in decisions if rut.tempts(each.turn, each.usual)]
    groups = groupby(tempted, lambda d: isinstance(d.played, Move) and rut.allows(d.played))
    for run in (list(run) for is_kept, run in groups if is_kept):
        yield rut._replace(lasts=is_over and run[-1] is tempted[-1]), run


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

"""A heat is a few bots and the deals that they play together: one piece of work for a worker.

Its processes start and end with it. Heats are drawn up without regard to the workers, so that even
a bot that remembers earlier games plays alike on any number of them.
"""

import json
import zlib
from collections import Counter
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby, islice
from math import ceil
from typing import Any, NamedTuple

from kitchen_core.chance import Stream
from kitchen_core.errors import BadInput
from kitchen_core.formats.replays import Record
from kitchen_core.game import MAX_SEED, IllegalMove, Step
from kitchen_core.lab.arena.entrants import Entry
from kitchen_core.lab.arena.forfeits import Fault, Forfeit
from kitchen_core.lab.arena.processes import Contender, StandIn
from kitchen_core.lab.match import Match, NoMove, Outcome
from kitchen_core.lab.measures import Played
from kitchen_core.lab.words import WORDS

say = WORDS.under("arena").say

#: A bot, and the one in all the other seats. A team has its name twice.
Pair = tuple[str, str]

#: A heat has at most one more process than this at a time. Fewer would mean more starts.
GROUP = 15
#: So many games for each of a heat's bots make its start worth while.
_GAMES_A_START = 30
#: After so many games in a row that it has held up, a bot forfeits the rest of the heat.
STRIKES = 3
#: A rival that makes this many moves in a row is stalling.
_LONGEST_RUN = 500


class Result(NamedTuple):
    """One game."""

    outcome: Outcome
    faults: tuple[Fault, ...]
    #: More is better, for teams that played the same deal.
    merit: tuple[float, ...]
    #: Its moves, packed. A bot may be slow or unseeded, so no game is played twice.
    moves: bytes


class Deal(NamedTuple):
    pair: Pair
    results: list[Result]
    #: By name, the class that played where a file has several.
    picked: Mapping[str, str]


@dataclass(frozen=True)
class Meeting(Match):
    """A match between entries. It has names, and gets its bots only inside a heat."""

    @property
    def shifts(self) -> range:
        return range(self.players if len(set(self.names)) > 1 else 1)

    def between(self, pair: Pair) -> "Meeting":
        return replace(self, names=(pair[0], *[pair[1]] * (self.players - 1)))

    def record_of(self, result: Result) -> Record:
        import cloudpickle

        steps, clock = cloudpickle.loads(zlib.decompress(result.moves))
        deal = self.variant.game, self.variant.rules, self.players, result.outcome.seed
        return Record(*deal, tuple(map(Step._make, steps)), clock)

    def play(
        self, seed: int, shift: int, contenders: Sequence[Contender]
    ) -> Generator[None, None, Result]:
        """`contenders` follow the line-up."""
        import cloudpickle

        played, asked = Played(self._new_game(seed), shift), list[Any]()
        faults = tuple(dict.fromkeys(each.benched for each in contenders if each.benched))
        bots: Any = [partial(StandIn, each) for each in contenders]
        try:
            if not faults:
                for _ in self._play(played, asked, bots):
                    self._refuse_stalling(played, contenders)
                    yield
        except Forfeit as forfeit:
            faults = (forfeit.fault,)
        except (IllegalMove, NoMove) as error:
            last = asked[0].contender
            cause = "illegal" if isinstance(error, IllegalMove) else "no_move"
            faults = (last.fault(cause, last.frames, detail=error),)
        except BadInput:
            raise
        except Exception as error:
            raise self._fault(error, played, []) from error
        game, outcome = played.game, self._outcome(played)
        merit = (0.0,) if faults else (1.0, outcome.wins[0], game.standings()[0])
        moves = zlib.compress(cloudpickle.dumps((list(map(tuple, game.history)), game.clock)))
        return Result(self._forfeited(outcome, faults) if faults else outcome, faults, merit, moves)

    def _refuse_stalling(self, played: Played, contenders: Sequence[Contender]) -> None:
        """Where rivals take turns and the game still never ends, neither can be blamed."""
        game, history = played.game, played.game.history
        cut_off = len(history) >= game.move_limit
        run = min(_LONGEST_RUN, game.move_limit // 4) if cut_off else _LONGEST_RUN
        if game.over or len(history) < max(1, run):
            return
        seat = history[-1].seat
        alone = all(step.seat == seat for step in islice(reversed(history), run))
        if alone if len(set(self.names)) > 1 else cut_off:
            hog = self.seated(contenders, played.seat)[seat]
            raise Forfeit(hog.fault("stalled", hog.frames, moves=len(history)))

    def _forfeited(self, outcome: Outcome, faults: Sequence[Fault]) -> Outcome:
        innocent = [all(fault.bot != name for fault in faults) for name in self.names]
        wins = tuple(each / max(1, sum(innocent)) for each in innocent)
        return outcome._replace(ending=say("forfeit"), wins=wins, values={"win": wins[0]})


@dataclass(frozen=True)
class Heat:
    meeting: Meeting
    entries: Mapping[str, Entry]
    pairs: Sequence[Pair]
    deals: range
    seed: int
    seconds: float

    def play(self) -> Generator[Deal | None, None, None]:
        """Each finished deal; and None after each move, so that the caller can stop in time."""
        variant, strikes = self.meeting.variant, Counter[str]()
        field = {name: Contender(e, variant, self.seconds) for name, e in self.entries.items()}
        last_pairs = {name: pair for pair in self.pairs for name in pair}
        with ExitStack() as leaving:
            for each in field.values():
                leaving.callback(each.close)
            for pair in self.pairs:
                meeting = self.meeting.between(pair)
                contenders = [field[name] for name in meeting.names]
                for number in self.deals:
                    seed, results = self._deal(pair, number), list[Result]()
                    for shift in meeting.shifts:
                        for each in contenders:
                            each.get_ready()
                        results.append((yield from meeting.play(seed, shift, contenders)))
                        _count_strikes(results[-1], contenders, strikes)
                    yield Deal(pair, results, {name: field[name].picked for name in pair})
                for name in pair:
                    if last_pairs[name] == pair:
                        field[name].close()

    def played(self) -> list[Deal]:
        return list(filter(None, self.play()))

    def _deal(self, pair: Pair, number: int) -> int:
        """Each meeting has deals of its own, so that luck evens out. All teams get the same."""
        rivals = pair if pair[0] != pair[1] else ()
        return Stream(self.seed, json.dumps([number, *rivals])).below(MAX_SEED // 32)


def _count_strikes(result: Result, contenders: Sequence[Contender], strikes: Counter[str]) -> None:
    faults = {fault.bot: fault for fault in result.faults}
    for name, each in {each.entry.name: each for each in contenders}.items():
        if name in faults and faults[name].cause in ("slow", "stalled", "died"):
            strikes[name] += 1
            if strikes[name] >= STRIKES:
                each.benched = faults[name]
        elif name in faults or not faults:
            strikes[name] = 0


def draw_up(
    names: Sequence[str], pairs: Sequence[Pair], deals: int, games_a_deal: int
) -> Iterator[tuple[list[Pair], range]]:
    """The meetings and deals of each heat: a group among itself, or against one other group."""
    groups = ceil(len(names) / GROUP)
    places = {name: place for place, name in enumerate(names)}

    def order(pair: Pair) -> tuple[int, ...]:
        # The earlier group stays, and the later one's bots come by one at a time.
        stays, comes = sorted(places[name] for name in pair)
        if stays == comes:
            return stays, stays
        return stays * groups // len(names), comes * groups // len(names), comes, stays

    for _, grouped in groupby(sorted(pairs, key=order), key=lambda pair: order(pair)[:2]):
        heat = list(grouped)
        starts = len({name for pair in heat for name in pair})
        stride = ceil(_GAMES_A_START * starts / (len(heat) * games_a_deal))
        for first in range(0, deals, stride):
            yield heat, range(first, min(deals, first + stride))

"""The arena as an experiment, and `tournament`, which picks it for a folder or a mapping."""

import os
from collections.abc import Generator, Iterator, Mapping, Sequence
from itertools import chain, islice
from typing import Any, Unpack

from kitchen_core.bots import Bot
from kitchen_core.errors import BadInput, quoted, unknown
from kitchen_core.formats.replays import Record
from kitchen_core.lab import workers as pools
from kitchen_core.lab.arena.entrants import Entries, entries_of
from kitchen_core.lab.arena.heats import Deal, Heat, Meeting, Pair, Result, draw_up
from kitchen_core.lab.arena.processes import INSIDE
from kitchen_core.lab.arena.standings import Scoreboard, Standing
from kitchen_core.lab.contests import Entrant, Tournament
from kitchen_core.lab.export import noted, to_csv
from kitchen_core.lab.options import Options, number
from kitchen_core.lab.source import literal
from kitchen_core.lab.totals import Totals
from kitchen_core.lab.variants import Playable
from kitchen_core.lab.words import WORDS

say = WORDS.under("arena").say

USUAL_SECONDS = 2.0
_MOST_SECONDS = 3600
#: Unless `games` is given, meetings are as long as it takes to give each bot this many.
_GAMES_A_BOT = 200


class _Kept(Totals):
    """A meeting whose games are kept with their moves."""

    match: Meeting

    def __init__(self, match: Meeting, label: str) -> None:
        super().__init__(match, label)
        self.results: list[Result] = []

    def replay(self, number: int = 0) -> Record:
        return self.match.record_of(self.results[self._checked(number)])


class Arena(Tournament):
    """A tournament in which a bot that goes wrong forfeits. `seconds` is the limit for a move."""

    def __init__(
        self,
        rules: Playable,
        entrants: Entries,
        *,
        seconds: float = USUAL_SECONDS,
        **options: Unpack[Options],
    ) -> None:
        if INSIDE in os.environ:
            raise BadInput(say("errors.inside"))
        if not isinstance(entrants, str | os.PathLike | Mapping):
            raise BadInput(say("errors.not_entrants", given=quoted(entrants)))
        self.move_seconds = number("seconds", seconds)
        if not 0 < self.move_seconds <= _MOST_SECONDS:
            raise BadInput(say("errors.seconds", most=_MOST_SECONDS, given=quoted(seconds)))
        self._given, self._games_given = entrants, options.get("games") is not None
        super().__init__(rules, (), **options)

    def _enter(self, _: Sequence[Entrant]) -> None:
        self.entrants = entries = entries_of(self._given, self.variant)
        self.names = [entry.name for entry in entries]
        self._check_how_many()
        measures = self._measures_for(self.match.names[0])
        stand_ins = (Bot,) * self.players
        self._meeting_of = Meeting(self.variant, self.match.names, stand_ins, measures, rotate=True)
        self._kept: dict[Pair, _Kept] = {}
        for pair in self._pairs(self.names):
            self._kept[pair] = _Kept(self._meeting_of.between(pair), self._label(*pair))
        self.meetings, self.parts = dict(self._kept), list(self._kept.values())
        if self.rivals and not self._games_given:
            each = 2 * len(self.parts) // len(self.names)
            self.options["games"] = self.asked = min(self.asked, -(-_GAMES_A_BOT // each))
        self._scoreboard = Scoreboard(entries)

    # Running.

    def _heats(self) -> Iterator[Heat]:
        match = self.parts[0].match
        deals, entries = self._deals_for(self.asked, match), {e.name: e for e in self.entrants}
        for pairs, numbers in draw_up(self.names, list(self._kept), deals, len(match.shifts)):
            playing = {name: entries[name] for pair in pairs for name in pair}
            yield Heat(self._meeting_of, playing, pairs, numbers, self.seed, self.move_seconds)

    def _play(self) -> Generator[bool, None, None]:
        heats = self._heats()
        first = list(islice(heats, 2))
        # A heat is too long to try here first, as other experiments try their first games.
        if self._pool is None and self._workers is None and len(first) > 1 and pools.cores() > 1:
            self._pool = pools.Pool(pools.cores())
        if self._pool:
            for deals in self._pool.run(heat.played for heat in chain(first, heats)):
                for deal in deals or ():
                    self._take(deal)
                yield deals is None
            return
        for heat in chain(first, heats):
            for done in heat.play():
                if done:
                    self._take(done)
                yield False

    def _take(self, deal: Deal) -> None:
        part = self._kept[deal.pair]
        self._scoreboard.add(deal, part.games)
        self._note((part, [result.outcome for result in deal.results]))
        part.results += deal.results[: len(part.outcomes) - len(part.results)]

    def cancel(self) -> None:
        # Workers would otherwise play on to the end of their heats.
        if self._pool:
            self._pool.abandon()
        super().cancel()

    # Reading.

    @property
    def title(self) -> str:
        return say("title", game=self.spec.title)

    @property
    def standings(self) -> list[Standing]:
        """A line for each bot, the best first."""
        return self._scoreboard.standings

    def replay(self, one: str, other: str | None = None, number: int = 0) -> Record:
        """A game of two bots, counted from 0. A team needs no `other`. Nothing is played again."""
        other = one if other is None and not self.rivals else other
        for name in one, other:
            if name not in self.names:
                raise unknown(say("errors.unknown_bot"), name, self.names)
        part = self._kept.get((one, str(other))) or self._kept.get((str(other), one))
        if part is None:
            raise BadInput(say("errors.never_met", one=one, other=other))
        return part.replay(number)

    def summary_rows(self) -> list[dict[str, Any]]:
        return [each.to_data() | {"fault": str(each.fault or "")} for each in self.standings]

    def game_rows(self, each: int | None = None) -> list[dict[str, Any]]:
        return [
            {"bot": one, "against": other if self.rivals else None}
            | row
            | {"forfeited_by": ", ".join(fault.bot for fault in result.faults)}
            for (one, other), part in self._kept.items()
            for row, result in zip(part.rows(each), part.results, strict=False)
        ]

    def export(self, kind: str, most: int | None = None) -> bytes:
        """As for any experiment, but that a CSV file holds the standings."""
        if kind != "csv":
            return super().export(kind, most)
        return to_csv(noted(self.summary_rows(), [self.shortfall] if self.shortfall else []))

    def _finding(self) -> str:
        best, second, *rest = self.standings
        if not second.rating.known:
            return say("too_early")
        clear = all(best.rating.low > each.rating.high for each in (second, *rest) if each.games)
        lead = say("clear" if clear else "close", best=best, second=second)
        forfeits = sum(bool(each.forfeits) for each in self.standings)
        return " ".join(
            [lead, say("played", bots=len(self.names), games=self.played, count=forfeits)]
        )

    def _arguments(self) -> list[str]:
        limit = [f"seconds={self.move_seconds:g}"] if self.move_seconds != USUAL_SECONDS else []
        if not isinstance(self._given, Mapping):
            return [repr(os.fspath(self._given)), *limit]
        bots = {
            n: os.fspath(b) if isinstance(b, os.PathLike) else b for n, b in self._given.items()
        }
        listed = ", ".join(f"{literal(name)}: {literal(bot)}" for name, bot in bots.items())
        return [f"{{{listed}}}", *limit]


def tournament(
    rules: Playable,
    entrants: Sequence[Entrant] | Entries = (),
    *,
    seconds: float | None = None,
    **options: Unpack[Options],
) -> Tournament:
    """Set each bot against each other one. By default, the game's strategy bots.

    A folder of files, or a mapping of names to bots, makes it an `Arena`.
    """
    if isinstance(entrants, str | os.PathLike | Mapping):
        limit = USUAL_SECONDS if seconds is None else seconds
        return Arena(rules, entrants, seconds=limit, **options).run()
    if seconds is not None:
        raise BadInput(say("errors.seconds_for_a_list"))
    return Tournament(rules, entrants, **options).run()

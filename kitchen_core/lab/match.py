"""A rule set, a line-up of bots and what to note; and the playing of one deal with them."""

from bisect import bisect_right
from collections.abc import Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import isfinite
from numbers import Real
from typing import Any, NamedTuple, TypeVar

from kitchen_core import registry
from kitchen_core.bots import Bot, Heeding, Turn
from kitchen_core.errors import BadInput, quoted
from kitchen_core.formats.replays import Record
from kitchen_core.game import SECOND, Game, IllegalMove, Move
from kitchen_core.lab import faults
from kitchen_core.lab.measures import Measure, OfGame, Played
from kitchen_core.lab.variants import Variant
from kitchen_core.lab.words import WORDS
from kitchen_core.lookahead import win_shares
from kitchen_core.spec import GameSpec, Tally, for_each_seat
from kitchen_core.table import Table, finish
from kitchen_core.words import language

say = WORDS.under("faults").say

T = TypeVar("T")
Bots = str | type[Bot] | Sequence[str | type[Bot]] | None

#: Stocks are noted at the start and after each of this many equal parts of a game.
PARTS = 20
_CLOCK_STRIDE = 5 * SECOND


class Outcome(NamedTuple):
    """What is kept of one game. Lists follow the line-up, whose first bot sat in seat `shift`."""

    seed: int
    shift: int
    #: Empty for a game that was cut off.
    ending: str
    moves: int
    wins: tuple[float, ...]
    scores: tuple[float, ...]
    values: Mapping[str, float]
    tallies: Mapping[str, Mapping[str, float]]
    resources: Mapping[str, Sequence[float]]


class NoMove(Exception):
    """Every bot that could move returned None, with no clock to wait for."""


@dataclass(frozen=True)
class Match:
    variant: Variant
    names: tuple[str, ...]
    bots: tuple[type[Bot], ...]
    measures: tuple[Measure, ...] = ()
    tallies: Mapping[str, Tally] = field(default_factory=dict)
    #: Play each deal once for each way of turning the line-up round the table.
    rotate: bool = False
    follow_resources: bool = False

    def __post_init__(self) -> None:
        # Laying the table once refuses a set that cannot be played before any work starts.
        self.variant.game(self.variant.rules, self.players, 0)

    @property
    def players(self) -> int:
        return len(self.bots)

    @property
    def shifts(self) -> range:
        """With one bot in every seat, turning the line-up would only repeat the same game."""
        return range(self.players if self.rotate and len(set(self.bots)) > 1 else 1)

    @property
    def line_up(self) -> str:
        names = [registry.find(self.variant.game.id).bot_in_a_sentence(n) for n in self.names]
        if len(set(names)) > 1:
            return WORDS.say("line_up.rotated" if self.rotate else "line_up.mixed", names=names)
        return WORDS.say("line_up.alike" if self.players > 1 else "line_up.alone", name=names[0])

    def seated(self, items: Sequence[T], shift: int) -> list[T]:
        return [items[(seat - shift) % self.players] for seat in range(self.players)]

    def play_deal(self, seed: int) -> Generator[None, None, list[Outcome]]:
        """Play one deal, with a pause after every move at which the caller may stop for now."""
        outcomes = []
        for shift in self.shifts:
            played, asked = Played(self._new_game(seed), shift), list[Bot]()
            try:
                yield from self._play(played, asked)
                outcomes.append(self._outcome(played))
            except faults.PlayError:
                raise
            except Exception as error:
                raise self._fault(error, played, asked) from error
        return outcomes

    def record(self, seed: int, shift: int = 0) -> Record:
        played = Played(self._new_game(seed), shift)
        finish(self._play(played, []))
        return Record.of(played.game)

    def _new_game(self, seed: int) -> Game[Any]:
        try:
            return self.variant.game(self.variant.rules, self.players, seed)
        except Exception as error:
            record = Record(self.variant.game, self.variant.rules, self.players, seed)
            place = say("in_set_up", seed=seed)
            problem = f"{type(error).__name__}: {error}"
            raise faults.PlayError(problem, place, faults.their_line(error), record) from error

    def _play(
        self, played: Played, asked: list[Bot], bots: Sequence[type[Bot]] = ()
    ) -> Iterator[None]:
        game = played.game
        count_choices = any(measure.watched for measure in self.measures)

        def watch(bot: Bot, turn: Turn, move: Move) -> None:
            asked[:] = [_unwrapped(bot)]
            if count_choices:
                played.choices.append(len(turn.moves))

        table = Table(game, self.seated(bots or self.bots, played.seat), watch)
        last_round = game.round
        # A clock that never stops makes no moves, so its strides are limited too.
        for _ in range(4 * game.move_limit):
            if self.follow_resources:
                moment = game.clock if game.realtime else len(game.history)
                with language.speaking(language.ENGLISH):
                    played.resources.append((moment, dict(game.resources())))
            if game.ending or len(game.history) >= game.move_limit:
                break
            if game.realtime and game.running:
                table.run_until(max(table.next_change(), game.clock + _CLOCK_STRIDE))
            elif not table.move_one():
                if not game.to_act():
                    break
                asked[:] = [_unwrapped(table.bots[game.to_act()[0]])]
                raise NoMove
            if game.round != last_round or game.ending:
                last_round = game.round
                played.standings.append(tuple(game.standings()))
            yield

    # Its names are keys of results that are shared and stored.
    @language.speaking(language.ENGLISH)
    def _outcome(self, played: Played) -> Outcome:
        game, shift = played.game, played.seat
        taken = {
            measure.name: self._take(measure, played)
            for measure in self.measures
            if game.over or measure.name == "unfinished"
        }
        return Outcome(
            game.seed,
            shift,
            game.ending,
            len(game.history),
            tuple(self.seated(win_shares(game), -shift)),
            tuple(self.seated(game.scores(), -shift)),
            {name: value for name, value in taken.items() if value is not None},
            {name: dict(tally.count(game)) for name, tally in self.tallies.items() if game.over},
            _resampled(played.resources) if game.over else {},
        )

    def _take(self, measure: Measure, played: Played) -> float | None:
        value: Any = measure.take(played)
        if hasattr(value, "item") and getattr(value, "ndim", None) == 0:
            value = value.item()
        if value is None or isinstance(value, Real):
            if value is None or not isfinite(value):
                return None
            return value if isinstance(value, int) else float(value)
        function = measure.take.function if isinstance(measure.take, OfGame) else None
        code = getattr(function, "__code__", None)
        line = faults.last_return(code, lambda: measure.take(played)) if code else None
        problem = say("not_a_number", name=measure.name, given=quoted(value))
        raise self._error(problem, line, played)

    def _fault(self, error: Exception, played: Played, asked: list[Bot]) -> faults.PlayError:
        line, problem = faults.their_line(error), f"{type(error).__name__}: {error}"
        if isinstance(error, IllegalMove | NoMove) and asked and line is None:
            bot = type(asked[0])
            illegal = isinstance(error, IllegalMove)
            problem = say("illegal_move" if illegal else "no_move", bot=bot.__name__, refusal=error)
            seed, shift = played.game.seed, played.seat
            line = faults.last_return(bot.choose.__code__, lambda: self.record(seed, shift))
        return self._error(problem, line, played)

    def _error(self, problem: str, line: faults.Line | None, played: Played) -> faults.PlayError:
        game, seats = played.game, self.seated(self.names, played.seat)
        place = say("in_play", game=game, count=len(game.history), seats=seats)
        return faults.PlayError(problem, place, line, Record.of(game))


def line_up(
    variant: Variant, bots: Bots, players: int | None
) -> tuple[tuple[str, ...], tuple[type[Bot], ...]]:
    """The name and the class of the bot for each seat."""
    spec = registry.find(variant.game.id)
    listed = [*bots] if isinstance(bots, list | tuple) else [bots or spec.lab_bot]
    if players is None:
        players = len(listed) if len(listed) > 1 else usual_players(spec, variant)
    variant.game(variant.rules, players, 0)
    listed = for_each_seat(listed, players)
    names = tuple(bot if isinstance(bot, str) else getattr(bot, "__name__", "") for bot in listed)
    return names, tuple(bot_class(spec, bot) for bot in listed)


def usual_players(spec: GameSpec, variant: Variant) -> int:
    """The fewest players, from two up, that can play these rules."""
    counts = sorted(spec.game.player_counts, key=lambda count: count == 1)
    for count in counts:
        try:
            variant.game(variant.rules, count, 0)
        except BadInput:
            continue
        return count
    return counts[0]


def _unwrapped(bot: Bot) -> Bot:
    return bot.bot if isinstance(bot, Heeding) else bot


def bot_class(spec: GameSpec, bot: object) -> type[Bot]:
    if isinstance(bot, str):
        return spec.bot(bot)
    if not (isinstance(bot, type) and issubclass(bot, Bot)):
        raise BadInput(WORDS.say("errors.not_a_bot", given=quoted(bot)))
    return bot


def _resampled(notes: Sequence[tuple[int, Mapping[str, float]]]) -> dict[str, list[float]]:
    if not notes:
        return {}
    moments = [moment for moment, _ in notes]
    later = [bisect_right(moments, moments[-1] * part / PARTS) - 1 for part in range(1, PARTS + 1)]
    stocks = [notes[index][1] for index in (0, *later)]
    names = dict.fromkeys(name for stock in stocks for name in stock)
    return {name: [stock.get(name, 0) for stock in stocks] for name in names}

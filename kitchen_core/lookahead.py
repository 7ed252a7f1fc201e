"""Trying moves out: each is made in the same imagined games, which bots then play to the end."""

from collections.abc import Generator, Iterable, Sequence
from dataclasses import dataclass
from math import tanh
from statistics import fmean
from typing import Any, NamedTuple

from kitchen_core.bots import Bot, Turn
from kitchen_core.game import Game, Move
from kitchen_core.table import Table

#: An imagined game that goes on longer than this is judged as it stands.
_LONGEST = 1500
_MOVES_AT_ONCE = 25
_MOST_GAMES = 2**24
#: Among more legal moves than this, looking for a win would cost too much.
_MOST_TO_LOOK_AT = 12
#: The part of a result that is the lead. Who won says less of a move, for all that it is the aim.
_BY_LEAD = 0.6
#: Past this chance the lead no longer counts, or a bot would put off winning to add to it.
_SAFE = 0.9
#: Before any trial, how far two games with the same luck are taken to differ.
_GAMES_DIFFER = 0.35


@dataclass(frozen=True, kw_only=True)
class Lookahead:
    """How a game's imagined games are played."""

    #: The bot in every seat. It is the expert unless given; a quicker one allows more games.
    bot: type[Bot] | None = None
    #: True if that bot is the stronger, so that its move is the one for a search to beat.
    bot_leads: bool = False
    #: The imagined games for one move. There are fewer if they would take more `moves` in all.
    games: int = 2000
    moves: int = 14_000
    #: The share of moves made at random. Without luck or these, every game would go the same way.
    slips: float = 0.02
    #: For a simple bot: in imagined games it takes a sure win that is one move away, and a move
    #: that can be repeated is also tried over and over, as when pushing one's luck.
    props_up: bool = True

    def seated(self, game: Game[Any]) -> Table:
        assert self.bot
        table = Table(game, [self.bot] * game.players)
        if self.props_up and not game.realtime:
            table.bots = {seat: _Pouncing(bot) for seat, bot in table.bots.items()}
        if self.slips:
            table.bots = {seat: _Slipping(bot, self.slips) for seat, bot in table.bots.items()}
        return table


class _Slipping(Bot[Any]):
    def __init__(self, bot: Bot[Any], slips: float) -> None:
        super().__init__(bot.chance)
        self._bot, self._slips = bot, slips

    def choose(self, turn: Turn[Any]) -> Move | None:
        if self.chance.fraction() < self._slips and turn.moves:
            return self.chance.choice(turn.moves)
        return self._bot.choose(turn)

    def pause(self, turn: Turn[Any]) -> int:
        return self._bot.pause(turn)


class _Pouncing(Bot[Any]):
    def __init__(self, bot: Bot[Any]) -> None:
        super().__init__(bot.chance)
        self._bot = bot

    def choose(self, turn: Turn[Any]) -> Move | None:
        return _or_a_win(turn, self._bot.choose(turn))


def _or_a_win(turn: Turn[Any], move: Move | None) -> Move | None:
    game = turn._game
    for other in turn.moves if len(turn.moves) <= _MOST_TO_LOOK_AT else ():
        if other != move:
            after = game._with_other_luck(game.seed + _MOST_GAMES // 2)
            after.play(turn.seat, other)
            # A win that drew on luck is not a sure one.
            if after.ending and not after._streams and turn.seat in after.winners():
                return other
    return move


class Again(NamedTuple):
    """Making a move for as long as the turn lasts, unless another would win."""

    move: Move


class Idle(NamedTuple):
    """Against the clock: making no move before this time."""

    until: int


class Rut(NamedTuple):
    """Making one move whenever it can be made, or none of its kind, so many times."""

    move: Move
    #: How the move reads. The same move can mean another thing in another phase.
    label: str
    times: int
    shuns: bool = False
    #: True if it was never broken, so that it goes on however often the chance comes.
    lasts: bool = False

    def tempts(self, turn: Turn[Any], advice: Move | None) -> bool:
        """Whether this is one of its times."""
        if self.shuns:
            return type(advice) is type(self.move)
        can = len(turn.moves) > 1 and self.move in turn.moves
        return can and turn.describe(self.move) == self.label

    def allows(self, move: Move) -> bool:
        return type(move) is not type(self.move) if self.shuns else move == self.move


class _InARut(Bot[Any]):
    def __init__(self, bot: Bot[Any], rut: Rut) -> None:
        super().__init__(bot.chance)
        self._bot, self._rut, self._left = bot, rut, rut.times

    def choose(self, turn: Turn[Any]) -> Move | None:
        rut, advice = self._rut, self._bot.choose(turn)
        if not ((rut.lasts or self._left) and rut.tempts(turn, advice)):
            return advice
        self._left -= 1
        turn._moves = allowed = [move for move in turn.moves if rut.allows(move)] or turn.moves
        move = self._bot.choose(turn) if len(allowed) > 1 else allowed[0]
        return move if move in allowed else self.chance.choice(allowed)


#: None leaves it to the bot.
Option = Move | Again | Idle | Rut | None


class Ending(NamedTuple):
    """How one imagined game went for the seat."""

    win: float
    lead: float


def win_shares(game: Game[Any]) -> list[float]:
    """By seat. A shared victory is split; a team's is everybody's."""
    winners = game.winners()
    each = 1 if game.cooperative else 1 / max(1, len(winners))
    return [each if seat in winners else 0 for seat in range(game.players)]


def distinct(turn: Turn[Any], moves: Iterable[Move | None]) -> list[Move]:
    """The first of each that reads alike, such as taking either of two Breads."""
    found: dict[str, Move] = {}
    for move in moves:
        if move is not None:
            found.setdefault(turn.describe(move), move)
    return list(found.values())


class Trial:
    """One seat's options at one moment. The nth game of every option has the same luck."""

    def __init__(self, turn: Turn[Any], lookahead: Lookahead, seed: int) -> None:
        self.turn, self._lookahead, self._seed = turn, lookahead, seed
        self.endings: dict[Option, list[Ending]] = {}
        self.games = self.moves = 0

    def play(self, option: Option, games: int) -> Generator[None, None, None]:
        """Bring an option up to this many games. It pauses every few moves."""
        endings, seat = self.endings.setdefault(option, []), self.turn.seat
        while len(endings) < games:
            game = self.turn.imagine(self._seed + len(endings))
            game._on_trial, first = True, len(game.history)
            if isinstance(option, Move):
                game.play(seat, option)
            elif isinstance(option, Again):
                _repeat(game, seat, option.move)
            elif isinstance(option, Idle):
                others = self._lookahead.seated(game)
                others.leave(seat)
                others.run_until(option.until)
                while game.clock < option.until and not game.running and others.move_one():
                    others.run_until(option.until)
            table = self._lookahead.seated(game)
            if isinstance(option, Rut):
                table.bots[seat] = _InARut(table.bots[seat], option)
            yield from table.play_in_slices(_MOVES_AT_ONCE, first + _LONGEST)
            standings = list(game.standings())
            own = standings.pop(seat)
            lead = own if game.cooperative else own - max(standings, default=0)
            endings.append(Ending(win_shares(game)[seat], lead))
            self.games += 1
            self.moves += max(1, len(game.history) - first)

    def repeats(self, moves: Iterable[Move]) -> list[Again]:
        """Those that could be made again at once, with some luck."""

        def can_repeat(move: Move, nth: int) -> bool:
            game = self.turn.imagine(self._seed + nth)
            game.play(self.turn.seat, move)
            return move in game.legal_moves(self.turn.seat)

        if not self._lookahead.props_up or self.turn._game.realtime:
            return []
        return [Again(move) for move in moves if any(can_repeat(move, n) for n in range(4))]

    def afresh(self, nth: int) -> "Trial":
        """The same moment with other luck, to check what this trial has picked out."""
        return Trial(self.turn, self._lookahead, self._seed + nth * _MOST_GAMES)

    def gains(self, option: Option, over: Option) -> list[float]:
        """Game by game, how much better `option` ended: partly by the win, partly by the lead."""
        ours, theirs = self.endings[option], self.endings[over]
        leads = [each.lead for each in theirs]
        is_a_team = self.turn._game.cooperative
        is_as_good_as_won = not is_a_team and fmean([each.win for each in theirs]) > _SAFE
        weight = 0 if is_as_good_as_won else _BY_LEAD
        # A team has no rival to lead, so its score is set against what it usually gets.
        level = fmean(leads) if is_a_team else 0
        scale = _spread(leads) or 1

        def worth(ending: Ending) -> float:
            by_lead = (1 + tanh((ending.lead - level) / scale)) / 2
            return ending.win + weight * (by_lead - ending.win)

        return [worth(one) - worth(other) for one, other in zip(ours, theirs, strict=False)]

    def likely_gain(
        self, option: Option, over: Option, hunch: float, doubt: float
    ) -> tuple[float, float]:
        """The gain to expect, and its standard error. The games correct a doubtful `hunch`."""
        gains = self.gains(option, over)
        count = len(gains)
        variance = (count * _spread(gains) ** 2 + _GAMES_DIFFER**2) / (count + 1) / count
        trust = doubt**2 / (doubt**2 + variance)
        return hunch + trust * (fmean(gains) - hunch), (trust * variance) ** 0.5


def _repeat(game: Game[Any], seat: int, move: Move) -> None:
    chosen = move
    for _ in range(_MOVES_AT_ONCE):
        game.play(seat, chosen)
        if move not in game.legal_moves(seat):
            return
        chosen = _or_a_win(Turn(game, seat), move) or move


def _spread(values: Sequence[float]) -> float:
    mean = fmean(values)
    return float(fmean([(each - mean) ** 2 for each in values]) ** 0.5)

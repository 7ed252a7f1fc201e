"""What a bot is, and what it is allowed to know."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from typing import Any, Generic

from kitchen_core.chance import Stream
from kitchen_core.game import FORBIDDEN, SECOND, Game, Move, Refusal, V
from kitchen_core.guessing import Path, deal_afresh, hidden_cards
from kitchen_core.words import WORDS

#: As a power of two.
_SEEDS_A_TURN = 24


class Turn(Generic[V]):
    """One seat's window on a game. The view and the moves are worked out only when asked for."""

    __slots__ = ("_game", "_imagined", "_moves", "_view", "clock", "players", "rules", "seat")
    #: Set by the first `imagine`: where the hidden cards lie, and a count of the games so far.
    _imagined: tuple[list[list[Path]], Iterator[int]]

    def __init__(self, game: Game[Any, V], seat: int) -> None:
        self._game = game
        self._view: V | None = None
        self._moves: Sequence[Move] | None = None
        self.seat = seat
        self.rules = game.rules
        self.players = game.players
        self.clock = game.clock

    @property
    def view(self) -> V:
        if self._view is None:
            self._view = self._game.view(self.seat)
        return self._view

    @property
    def moves(self) -> Sequence[Move]:
        """The legal moves."""
        if self._moves is None:
            self._moves = self._game.legal_moves(self.seat)
        return self._moves

    def imagine(self, seed: int | None = None) -> Game[Any, V]:
        """A game that fits what this seat knows, with hidden cards and chance drawn afresh.

        Each call gives another. Pass the same `seed` to try several moves with the same luck.
        """
        if not hasattr(self, "_imagined"):
            # Nothing secret may go into the seeds: not the real one, nor a count of hidden moves.
            first = (len(self._game.events) * self.players + self.seat + 1) << _SEEDS_A_TURN
            self._imagined = hidden_cards(self._game, self.seat), count(first)
        decks, seeds = self._imagined
        game = self._game._with_other_luck(next(seeds) if seed is None else seed)
        chance = Stream(game.seed, "guess")
        game._guess(self.seat, chance)
        for places in decks:
            deal_afresh(game, places, chance)
        # So that a game which is imagined from this one has its cards found too.
        if decks:
            for name, stream in self._game._streams.items():
                game.chance(name).cards = sorted(stream.cards, key=repr)
        return game

    def why_not(self, move: Move) -> Refusal | None:
        return self._game.why_not(self.seat, move)

    def forbids(self, move: Move) -> bool:
        """Whether a house rule is all that stands against this move."""
        referee = self._game._referee
        if referee is None or not referee.bans[type(move)]:
            return False
        refusal = self.why_not(move)
        return refusal is not None and refusal.reason == FORBIDDEN

    def phrase(self, refusal: Refusal) -> str:
        return self._game.phrase(refusal)

    def warning(self, move: Move) -> Refusal | None:
        return self._game.warning(self.seat, move)

    def describe(self, move: Move) -> str:
        return self._game.describe(self.seat, move)


class Bot(Generic[V]):
    """A player with one method to write: `choose`.

    A bot is made afresh when a game is resumed or a move is taken back, so it must be able to
    start from any position.
    """

    def __init__(self, chance: Stream) -> None:
        self.chance = chance
        #: The seats that people hold, so that a team-mate can leave them work and room.
        self.people: frozenset[int] = frozenset()

    def choose(self, turn: Turn[V]) -> Move | None:
        """The move to make. Against the clock, None waits until something changes."""
        raise NotImplementedError(f"{type(self).__name__} needs a choose(self, turn) method.")

    def explain(self, turn: Turn[V], move: Move) -> str:
        """Why it has just chosen `move`. The coach shows this; bulk runs never ask."""
        return turn.describe(move)

    def pause(self, turn: Turn[V]) -> int:
        """Against the clock: the milliseconds that its hands need before the next move."""
        return 3 * SECOND


class RandomBot(Bot[V]):
    """Makes any legal move."""

    def choose(self, turn: Turn[V]) -> Move | None:
        moves = turn.moves
        return self.chance.choice(moves) if moves else None


class Weighing(Bot[V]):
    """A bot whose weights are learnt. The learner overrides `best`, to try other moves too."""

    def best(self, moves: Sequence[Move], worths: list[float]) -> Move:
        return moves[worths.index(max(worths))]


class Heeding(Bot[V]):
    """Keeps a bot that was written for the printed rules from a move that a house rule forbids."""

    def __init__(self, bot: Bot[V], bans: Mapping[type, object]) -> None:
        super().__init__(bot.chance)
        self.bot, self._bans = bot, bans
        #: True if its latest choice was forbidden.
        self.held_back = False

    def choose(self, turn: Turn[V]) -> Move | None:
        move = self.bot.choose(turn)
        if not (self._bans[type(move)] and move and turn.forbids(move)):
            self.held_back = False
            return move
        self.held_back = True
        if turn._game.running:
            return None
        alike = [each for each in turn.moves if type(each) is type(move)]
        vocabulary = turn.rules._vocabulary
        passing = [each for each in turn.moves if vocabulary and each == vocabulary.passing]
        moves = alike or passing or turn.moves
        return self.chance.choice([each for each in moves if not turn.warning(each)] or moves)

    def explain(self, turn: Turn[V], move: Move) -> str:
        if self.held_back:
            return WORDS.say("house.instead", move=turn.describe(move))
        return self.bot.explain(turn, move)

    def pause(self, turn: Turn[V]) -> int:
        return self.bot.pause(turn)


def fit_for(game: Game[Any], bot: Bot[Any]) -> Bot[Any]:
    """The bot itself, unless a house rule at this table forbids moves."""
    referee = game._referee
    needs_it = referee is not None and referee.has_bans and not isinstance(bot, Heeding)
    return Heeding(bot, referee.bans) if referee and needs_it else bot

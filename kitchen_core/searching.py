"""The bot that looks ahead. It knows no game: each one lends it an expert, and a bot to play on."""

from functools import lru_cache
from math import ceil, log2
from typing import Any, ClassVar

from kitchen_core.bots import Bot, Turn, fit_for
from kitchen_core.chance import Stream
from kitchen_core.game import MAX_SEED, Move
from kitchen_core.guessing import CannotImagine
from kitchen_core.lookahead import Again, Lookahead, Trial, distinct
from kitchen_core.table import finish
from kitchen_core.words import WORDS

NAME = "search"
#: Before any trial, what a move is taken to be worth beside the expert's, give or take. With less
#: trust than this in a good expert, most of the gains that a search sees are only luck.
_TRUSTING = -0.04, 0.03
#: The same, where the expert is a simple one or was not made for these rules.
_DOUBTING = -0.02, 0.05
#: The share of the budget for a choice among few, on which both of the game's bots agree.
_IF_AGREED = 0.2
#: A gain below this is not worth leaving the expert's plan for.
_LEAST_GAIN = 0.002
#: A move that is this many standard errors short of the best gets no more games, and one that is
#: this many ahead of the expert's needs none.
_HOPELESS, _CERTAIN = 1.6, 2
_FEWEST_GAMES, _MOST_REPEATS = 4, 4
#: A round is planned by the games so far. If its own are longer, it ends this far past the budget.
_OVERRUN = 1.5
#: While a clock runs, others are waiting to move, so it uses this share of its budget.
_IN_A_HURRY = 0.25


class Search(Bot[Any]):
    """Tries its moves in imagined games, and plays the expert's unless another does better."""

    expert: ClassVar[type[Bot]]
    lookahead: ClassVar[Lookahead]
    #: The most imagined games for one move, and the most moves in all of them.
    games: ClassVar[int]
    moves: ClassVar[int]

    def __init__(self, chance: Stream) -> None:
        super().__init__(chance)
        self._luck = Stream(chance.below(MAX_SEED), NAME)
        self._expert: Bot[Any] | None = None
        self._usual: Move | None = None
        self._trial: Trial | None = None
        #: The count of events when it last left the expert's plan. Until something happens it
        #: does not again, or it could make and unmake a move for ever.
        self._differed_at = -1

    def choose(self, turn: Turn[Any]) -> Move | None:
        self._usual = usual = self._adviser(turn).choose(turn)
        happened = len(turn._game.events) or len(turn._game.history)
        if usual is None or len(turn.moves) < 2 or self._differed_at == happened:
            return usual
        try:
            best = self._best(turn, usual)
        except CannotImagine:
            return usual
        self._differed_at = -1 if best == usual else happened
        return best

    def explain(self, turn: Turn[Any], move: Move) -> str:
        if self._trial is None or self._usual is None or move == self._usual:
            return self._adviser(turn).explain(turn, move)
        labels = {"move": turn.describe(move), "usual": turn.describe(self._usual)}
        return WORDS.say("game.searched", count=self._trial.games, **labels)

    def pause(self, turn: Turn[Any]) -> int:
        return self._adviser(turn).pause(turn)

    def _adviser(self, turn: Turn[Any]) -> Bot[Any]:
        if self._expert is None:
            expert = self._bots()[0](self.chance)
            expert.people = self.people
            self._expert = fit_for(turn._game, expert)
        return self._expert

    def _bots(self) -> list[type[Bot]]:
        """The stronger first."""
        both = [self.expert, self.lookahead.bot or self.expert]
        return list(dict.fromkeys(both[::-1] if self.lookahead.bot_leads else both))

    def _is_agreed(self, turn: Turn[Any], usual: Move) -> bool:
        others = (fit_for(turn._game, bot(self._luck)) for bot in self._bots()[1:])
        return any(bot.choose(turn) == usual for bot in others)

    def _best(self, turn: Turn[Any], usual: Move) -> Move:
        """Successive halving: each round has an equal part of the budget, for half the moves."""
        self._trial = trial = Trial(turn, self.lookahead, self._luck.below(MAX_SEED // 2))
        moves = distinct(turn, [usual, *self._luck.shuffled(turn.moves)])
        if len(moves) < 2:
            return usual
        rivals: list[Move | Again] = [*moves[1:], *trial.repeats(moves[:_MOST_REPEATS])]
        finish(trial.play(usual, 1))
        share = _IN_A_HURRY if turn._game.running else 1
        if len(rivals) < 3 and self._is_agreed(turn, usual):
            share *= _IF_AGREED

        def budget() -> int:
            return int(share * min(self.games, self.moves * trial.games / trial.moves))

        del rivals[max(1, budget() // (3 * _FEWEST_GAMES)) :]
        best: Move | Again = usual
        is_changed = turn.rules.in_force or turn._game.is_a_variant()
        games, prior = 0, _DOUBTING if is_changed or self.lookahead.props_up else _TRUSTING
        for rounds_left in range(ceil(log2(len(rivals) + 1)) + 1, 0, -1):
            left, tried = budget() - trial.games, len(rivals) + 1
            if not rivals or left < tried:
                break
            for _ in range(max(1, left // rounds_left // tried)):
                games += 1
                for move in usual, *rivals:
                    finish(trial.play(move, games))
                if trial.moves > _OVERRUN * share * self.moves:
                    break
            found = {move: trial.likely_gain(move, usual, *prior) for move in rivals}
            rivals.sort(key=found.__getitem__, reverse=True)
            to_beat = max(found[rivals[0]][0], _LEAST_GAIN)
            best = rivals[0] if to_beat > _LEAST_GAIN else usual
            rivals = [
                move
                for move in rivals[: ceil(len(rivals) / 2)]
                if found[move][0] + _HOPELESS * found[move][1] >= to_beat
            ]
            if rivals == [best] and found[best][0] > _CERTAIN * found[best][1]:
                break
        return best.move if isinstance(best, Again) else best


@lru_cache(maxsize=64)
def search_bot(expert: type[Bot], lookahead: Lookahead) -> type[Search]:
    budget = {"games": lookahead.games, "moves": lookahead.moves}
    members = {"expert": expert, "lookahead": lookahead, "__doc__": Search.__doc__, **budget}
    return type(Search.__name__, (Search,), {**members, "is_the_kits": True})

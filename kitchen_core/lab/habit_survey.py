"""The habits worth trying: those that would change something in a few games of the usual play."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from kitchen_core.bots import Bot, Turn
from kitchen_core.game import Move
from kitchen_core.habits import ALWAYS, NEVER, Habit, vocabulary_of
from kitchen_core.house.rule import Condition
from kitchen_core.lab.variants import Variant
from kitchen_core.table import Table

_GAMES, _ENOUGH_MOVES, _MOVES_AT_ONCE = 8, 900, 5
_MOST_CARDS = 48
#: A condition is tried at these points among the values that were seen.
_THIRDS = 1 / 3, 2 / 3


class Survey:
    def __init__(self, variant: Variant) -> None:
        self._variant, self._vocabulary = variant, vocabulary_of(variant.game)
        #: How often each habit would have changed a move.
        self._changes: Counter[Habit] = Counter()
        #: What each quantity was at those times.
        self._values: dict[Habit, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))

    def watch(self, bot: type[Bot], players: int) -> Iterator[None]:
        """It pauses every few moves."""
        moves = 0
        for seed in range(_GAMES):
            game = self._variant.game(self._variant.rules, players, seed)
            table = Table(game, [bot] * players, self._note)
            yield from table.play_in_slices(_MOVES_AT_ONCE, _ENOUGH_MOVES)
            moves += len(game.history)
            if moves > _ENOUGH_MOVES:
                return

    def plain(self) -> list[Habit]:
        return [habit for habit, _ in self._changes.most_common() if not habit.card]

    def by_card(self) -> list[Habit]:
        return [habit for habit, _ in self._changes.most_common() if habit.card][:_MOST_CARDS]

    def narrowed(self, habit: Habit) -> list[Habit]:
        """The habit under each condition that holds at some of those times, but not at all."""
        found = []
        for quantity, values in self._values[habit].items():
            seen, allowed = sorted(values), self._vocabulary.numbers_for(quantity)
            for number in dict.fromkeys(seen[int(len(seen) * point)] for point in _THIRDS):
                for test, splits in (">=", number > seen[0]), ("<=", number < seen[-1]):
                    if splits and number in allowed:
                        found.append(habit._replace(condition=Condition(quantity, test, number)))
        return found

    def _note(self, bot: Bot[Any], turn: Turn[Any], chosen: Move) -> None:
        game, deeds = turn._game, self._vocabulary.deeds
        about: dict[tuple[str, str], Move] = {}
        made = set()
        for move in dict.fromkeys([chosen, *turn.moves]):
            for name, deed in deeds.items():
                if isinstance(move, deed.moves) and (not deed.only or deed.only(game, move)):
                    for card in dict.fromkeys(
                        ["", str(deed.card(game, move)) if deed.card else ""]
                    ):
                        about.setdefault((name, card), move)
                        made |= {(name, card)} if move is chosen else set()
        for (name, card), move in about.items() if len(turn.moves) > 1 else ():
            habit = Habit(NEVER if (name, card) in made else ALWAYS, name, card)
            self._changes[habit] += 1
            for quantity, each in self._vocabulary.quantities.items() if not card else ():
                self._values[habit][quantity].append(each.read(game, turn.seat))
            for quantity, detail in deeds[name].details.items() if not card else ():
                self._values[habit][quantity].append(detail(game, move))

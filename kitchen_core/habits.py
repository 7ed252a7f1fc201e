"""Habits simple enough to tell a child, and the bot that plays as another does but for them.

A habit has a name that serves as its bot's, such as `never:buy`, `always:buy:Milk` or
`never:buy@round>=5`. Two are joined by `&`. Its words are those of the game's house rules.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple
from urllib.parse import quote, unquote

from kitchen_core.bots import Bot, Heeding, Turn
from kitchen_core.chance import Stream
from kitchen_core.errors import BadInput, quoted
from kitchen_core.game import FORBIDDEN, Game, Move, Refusal, refuse
from kitchen_core.house.compiled import Test, book_of
from kitchen_core.house.rule import Condition, HouseRule, InForce
from kitchen_core.house.terms import Deed
from kitchen_core.house.vocabulary import ROUND, Vocabulary
from kitchen_core.house.wording import TESTS, Wording
from kitchen_core.words import WORDS, capital

say = WORDS.under("habits").say

ALWAYS, NEVER = "always", "never"
_MOST_AT_ONCE = 2
_NAME = re.compile(r"(always|never):([\w-]+)(?::([\w%.~-]{1,300}))?(?:@(\w+)([<>]=)([0-9]{1,3}))?")
_EVERY_KIND: dict[type, bool] = defaultdict(lambda: True)


class Habit(NamedTuple):
    way: str
    deed: str
    #: Narrows the deed to one card.
    card: str = ""
    condition: Condition | None = None

    @property
    def name(self) -> str:
        card = self.card and ":" + quote(self.card, safe="")
        return f"{self.way}:{self.deed}{card}" + (
            "@{}{}{}".format(*self.condition) if self.condition else ""
        )

    @property
    def ban(self) -> HouseRule:
        """The house rule that would forbid the moves that it is about."""
        return HouseRule(self.deed, True, conditions=(self.condition,) if self.condition else ())


@lru_cache(maxsize=64)
def vocabulary_of(game: type[Game[Any]]) -> Vocabulary:
    """The game's own, with a deed for each kind of move from outside the kit that has none."""
    own = game.rules_type._vocabulary or Vocabulary(
        words=game.words, cooperative=game.cooperative, moments={}, quantities={"round": ROUND}
    )
    whole = [deed.moves for deed in own.deeds.values() if deed.only is None]
    unnamed = {
        re.sub(r"(?<=.)([A-Z])", r"_\1", kind.__name__).lower(): Deed(kind)
        for kind in game.move_types
        if not kind.__module__.startswith("kitchen_core.")
        and not any(issubclass(kind, each) for each in whole)
    }
    return replace(own, deeds={**unnamed, **own.deeds})


def is_a_habit(name: object) -> bool:
    return isinstance(name, str) and name.startswith((f"{ALWAYS}:", f"{NEVER}:"))


def named(habits: Sequence[Habit]) -> str:
    return "&".join(each.name for each in habits)


def read(game: type[Game[Any]], name: str) -> tuple[Habit, ...]:
    matches = [_NAME.fullmatch(part) for part in name.split("&", _MOST_AT_ONCE)]
    if len(matches) > _MOST_AT_ONCE or not all(matches):
        raise BadInput(say("not_a_habit", given=quoted(name)))
    habits, vocabulary = [], vocabulary_of(game)
    for way, deed, card, quantity, test, number in (each.groups("") for each in matches if each):
        condition = Condition(quantity, test, int(number)) if quantity else None
        habits.append(Habit(way, deed, unquote(card), condition))
        vocabulary.checked(habits[-1].ban)
        if card and not vocabulary.deeds[deed].card:
            raise BadInput(say("not_a_habit", given=quoted(name)))
    return tuple(habits)


def test_of(game: type[Game[Any]], habit: Habit) -> Test:
    """Whether a legal move is one that the habit is about."""
    bans = book_of(vocabulary_of(game), (InForce("", habit.ban, habit.card),)).bans
    return lambda game, seat, move: any(ban.holds(game, seat, move) for ban in bans[type(move)])


def advice(game: type[Game[Any]], habits: Sequence[Habit]) -> str:
    """Such as "Never buy a Product", with no full stop."""
    wording, clauses = Wording(vocabulary_of(game)), []
    for way, deed, card, condition in habits:
        shown = game.words.get("cards") or {}
        entry = shown[card] if isinstance(shown.get(card), dict) else {}
        title = entry.get("name") or game.words.named(card)
        key = f"{way}_card" if card else way
        text = say(key, deed=wording.occasion(deed, is_a_ban=True), card=title)
        if condition and condition.quantity == "round":
            noun, test = game.words.get("game.round") or say("round"), TESTS[condition.test]
            text = say(f"rounds.{test}", habit=text, noun=noun, number=condition.number)
        elif condition:
            text = say("if", habit=text, test=wording.condition(condition, to_you=True))
        clauses.append(text)
    return capital(say("both", one=clauses[0], other=clauses[1]) if clauses[1:] else clauses[0])


class _Sworn(Turn[Any]):
    """A turn at which the moves that a bot has sworn off look forbidden."""

    __slots__ = ("_shunned",)

    def __init__(self, turn: Turn[Any], shunned: Sequence[Test]) -> None:
        super().__init__(turn._game, turn.seat)
        self._shunned = shunned

    @property
    def moves(self) -> Sequence[Move]:
        if self._moves is None:
            legal = self._game.legal_moves(self.seat)
            left = [move for move in legal if not self._shuns(move)]
            self._moves = left if left or self._game.running else legal
        return self._moves

    def why_not(self, move: Move) -> Refusal | None:
        return super().why_not(move) or (refuse("table", "habit") if self.forbids(move) else None)

    def forbids(self, move: Move) -> bool:
        if refusal := self._game.why_not(self.seat, move):
            return refusal.reason == FORBIDDEN
        return self._shuns(move) and move not in self.moves

    def _shuns(self, move: Move) -> bool:
        return any(test(self._game, self.seat, move) for test in self._shunned)


class Habitual(Heeding[Any]):
    usual: ClassVar[type[Bot]]
    game: ClassVar[type[Game[Any]]]
    habits: ClassVar[tuple[Habit, ...]]

    def __init__(self, chance: Stream) -> None:
        super().__init__(self.usual(chance), _EVERY_KIND)
        self._tests = {
            way: [test_of(self.game, each) for each in self.habits if each.way == way]
            for way in (ALWAYS, NEVER)
        }
        #: How much had happened when it last insisted. A move that changes nothing is made once.
        self._insisted_at = -1

    def choose(self, turn: Turn[Any]) -> Move | None:
        self.bot.people = self.people
        game, sworn = turn._game, _Sworn(turn, self._tests[NEVER])
        move = super().choose(sworn)

        def is_sought(each: Move) -> bool:
            return any(test(game, turn.seat, each) for test in self._tests[ALWAYS])

        is_settled = move is not None and not turn.why_not(move) and is_sought(move)
        if is_settled or not self._tests[ALWAYS] or self._insisted_at == len(game.events):
            return move
        if not (sought := [each for each in sworn.moves if is_sought(each)]):
            return move
        self._insisted_at, self.held_back = len(game.events), True
        return self.chance.choice([each for each in sought if not turn.warning(each)] or sought)

    def explain(self, turn: Turn[Any], move: Move) -> str:
        return say("because", move=turn.describe(move), advice=advice(self.game, self.habits))


@lru_cache(maxsize=1024)
def habit_bot(game: type[Game[Any]], usual: type[Bot], name: str) -> type[Habitual]:
    habits = read(game, name)
    members = {"usual": usual, "game": game, "habits": habits, "__doc__": advice(game, habits)}
    return type(name, (Habitual,), members)

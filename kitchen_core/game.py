"""What a game is: moves, refusals, events, and the few methods that each game supplies."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass, fields
from typing import Any, ClassVar, Generic, NamedTuple, Self

from typing_extensions import TypeVar

from kitchen_core import display
from kitchen_core.chance import Stream
from kitchen_core.copying import Memo, clone
from kitchen_core.errors import BadInput, quoted
from kitchen_core.house import events as house_events
from kitchen_core.house.referee import Referee
from kitchen_core.knobs import Rules, tidied
from kitchen_core.words import WORDS, OnDemand, Rule, Words

T = TypeVar("T")
R = TypeVar("R", bound=Rules, default=Any)
#: What one seat of a game may see.
V = TypeVar("V", default=Any)

#: The clock counts milliseconds.
SECOND = 1000
MAX_SEED = 2**53
#: The reason in a house rule's refusal.
FORBIDDEN = "house_rule"
_THE_KITS = ("kitchen_core.", "kitchen_ui.")


def seat_names() -> tuple[str, ...]:
    return WORDS.lines("game.seat_names")


def you() -> str:
    """The name of the one person at a screen."""
    return WORDS.say("game.you")


@dataclass(frozen=True, slots=True)
class Move:
    """The base of all moves. A subclass is a frozen dataclass of numbers, strings and tuples."""

    #: True for a move made on behalf of the whole table. Bots leave these to people.
    for_table: ClassVar[bool] = False


class ByKind(dict[type[Move], T]):
    """Something for each kind of move. A subclass of a move gets that of its parent."""

    def __missing__(self, kind: type[Move]) -> T:
        return next(self[parent] for parent in kind.__mro__ if parent in self)


def wording_name(move: Move) -> str:
    """A kit move's name in the words files. A subclass made elsewhere has its parent's."""
    kind = next(each for each in type(move).__mro__ if each.__module__.startswith("kitchen_core."))
    return (type(move) if kind is Move else kind).__name__


def label_of_kind(kind: type[Move]) -> str:
    """For a game that does not describe its moves."""
    return re.sub(r"(?<=.)([A-Z])", r" \1", kind.__name__).capitalize()


class Refusal(NamedTuple):
    """A rule's objection to a move. `Game.phrase` puts it into words."""

    rule: str
    reason: str
    facts: Mapping[str, Any]


def refuse(rule: str, reason: str, /, **facts: Any) -> Refusal:
    """An objection whose sentence is at `rules.<rule>.says.<reason>` in the game's words."""
    return Refusal(rule, reason, facts)


class IllegalMove(Exception):
    """The rules forbid this move. Nothing has changed."""

    def __init__(self, message: str, rule: str = "") -> None:
        super().__init__(message)
        self.rule = rule


class Event(NamedTuple):
    """Something that happened in sight of the whole table, and the rule that caused it."""

    kind: str
    rule: str
    seat: int | None
    facts: Mapping[str, Any]
    clock: int
    #: How many moves had been made, counting the one that led to this.
    step: int


class Step(NamedTuple):
    """A move as it was played."""

    clock: int
    seat: int
    move: Move


def span(counts: range) -> str:
    """Such as "2 to 5", or "2" alone."""
    return WORDS.say("game.span", count=len(counts), low=counts[0], high=counts[-1])


def rule_named(words: Words, rules: Rules, rule_id: str) -> Rule | None:
    """The printed rule or house rule that a refusal or an event names. A variant's has no words."""
    if rule_id in words.rule_chapters:
        return words.rule(rule_id, rules)
    return rules.house_book().get(rule_id)


class Game(ABC, Generic[R, V]):
    """A game in progress.

    A game supplies `_set_up`, `to_act`, `_candidates`, `_objection`, `_apply`, `view` and `scores`.
    One played against the clock also supplies `running`, `next_moment` and `_on_time`.

    A variant overrides any of them and calls `super()`. To forbid a move it needs only
    `_objection`; to allow a new one it also adds it to `_candidates`.
    """

    id: ClassVar[str]
    rules_type: ClassVar[type[Rules]]
    move_types: ClassVar[tuple[type[Move], ...]]
    words: ClassVar[Words]
    player_counts: ClassVar[range]
    seat_names: ClassVar[OnDemand[tuple[str, ...]]] = OnDemand(seat_names)
    cooperative: ClassVar[bool] = False
    realtime: ClassVar[bool] = False
    #: True when a seat's view holds something that the other seats must not see.
    has_secrets: ClassVar[bool] = False
    #: Bot games are cut off, and counted as unfinished, after this many moves.
    move_limit: ClassVar[int] = 5000
    #: Goes up by one when a rule is corrected. A replay sets it back to the edition that it was
    #: played under, after the set-up, and the corrected rule asks it which way to go.
    edition: int = 1
    #: True where moves are compared on the same luck. A game may then draw its luck in another
    #: way that is just as fair, if that keeps it more alike after different moves.
    _on_trial = False
    #: None without house rules. A game tells it of the moments that have no event.
    _referee: Referee | None = None

    def __init__(self, rules: R | None = None, players: int | None = None, seed: int = 0) -> None:
        counts = self.player_counts
        players = counts[0] if players is None else players
        if type(players) is not int or players not in counts:
            raise BadInput(WORDS.say("game.players", allowed=span(counts), given=quoted(players)))
        if type(seed) is not int or abs(seed) > MAX_SEED:
            raise BadInput(WORDS.say("game.seed", given=quoted(seed)))
        if rules is not None and not isinstance(rules, self.rules_type):
            raise BadInput(WORDS.say("game.foreign_rules", game=self.id))
        self.rules: R = rules or self.rules_type.printed()  # type: ignore[assignment]
        self.players = players
        self.seed = seed
        self.clock = 0
        #: The round, shift or race in progress, from 1.
        self.round = 1
        #: Empty during play. Then a few words on how it ended, by which the lab groups games.
        self.ending = ""
        self.history: list[Step] = []
        self.events: list[Event] = []
        self._streams: dict[str, Stream] = {}
        self._referee = None
        self._set_up()
        if self.rules.in_force:
            self._referee = Referee(self.rules)
            self._referee.open(self)

    # What each game supplies.

    @abstractmethod
    def _set_up(self) -> None:
        """Lay the table, or raise `BadInput` if these rules cannot be played by this many."""

    @abstractmethod
    def to_act(self) -> Sequence[int]:
        """The seats that may move now; none once the game is over."""

    @abstractmethod
    def _candidates(self, seat: int) -> Iterable[Move]:
        """The moves worth offering to `seat`. `_objection` weeds out the illegal ones."""

    @abstractmethod
    def _objection(self, seat: int, move: Move) -> Refusal | None:
        """The one statement of what is legal. It changes nothing, and copes with any values."""

    @abstractmethod
    def _apply(self, seat: int, move: Move) -> None:
        """Carry out a legal move, with a `_tell` for each thing that happens."""

    @abstractmethod
    def view(self, seat: int | None) -> V:
        """What `seat` may see; None is an onlooker. Read it before the next move, never write."""

    @abstractmethod
    def scores(self) -> Sequence[float]:
        """Each seat's score as things stand."""

    # What a game may change.

    def winners(self) -> Sequence[int]:
        """The seats that won; none while the game goes on."""
        scores = self.scores()
        return [seat for seat in range(self.players) if self.over and scores[seat] == max(scores)]

    def standings(self) -> Sequence[float]:
        """Who is ahead: by seat, more is better. The lab counts lead changes with it."""
        return self.scores()

    def resources(self) -> Mapping[str, float]:
        """The stocks worth following through a game, by name."""
        return {}

    def warning(self, seat: int, move: Move) -> Refusal | None:
        """Why a legal move would be a mistake, for the coach."""
        return None

    def _guess(self, seat: int, chance: Stream) -> None:
        """In an imagined game, deal afresh all that `seat` cannot see, whatever it was before.

        Without this, `kitchen_core.guessing` looks for the cards that the game has shuffled.
        """
        return

    def describe(self, seat: int, move: Move) -> str:
        """A button's label for a move that `seat` could make now."""
        name = self.words.named(label_of_kind(type(move)))
        return " ".join([name, *(str(getattr(move, each.name)) for each in fields(move))])

    @property
    def running(self) -> bool:
        """True while the clock can run."""
        return False

    def next_moment(self) -> int:
        """While `running`, the next time after `clock` at which something changes by itself."""
        return self.clock

    def _on_time(self) -> None:
        """Deal with whatever falls due at `clock`. It is called at other times too."""
        return

    # What every game gets.

    @property
    def _worded_ending(self) -> str:
        """`ending` is English, since one game may have readers of several languages."""
        if house_events.has_ended_it(self):
            return WORDS.say(
                "house.ending", title=self.rules.house_book()[self.events[-1].rule].title
            )
        return self.words.from_english(self.ending)

    @property
    def over(self) -> bool:
        return bool(self.ending)

    def legal_moves(self, seat: int) -> Sequence[Move]:
        if self.ending or seat not in self.to_act():
            return []
        # A plain loop is quicker than a comprehension here, and bots come by on every move.
        legal = []
        for move in self._candidates(seat):
            if self._objection(seat, move) is None:
                legal.append(move)
        referee = self._referee
        return (
            legal if referee is None or not referee.has_bans else referee.allowed(self, seat, legal)
        )

    def why_not(self, seat: int, move: Move) -> Refusal | None:
        """The rule against this move, or None if it is legal."""
        if self.ending:
            return refuse("table", "over")
        if not isinstance(move, self.move_types):
            return refuse("table", "foreign", move=quoted(move))
        if seat not in self.to_act():
            seated = seat in range(self.players)
            return refuse("table", "not_now" if seated else "no_seat", seat=seat)
        refusal, referee = self._objection(seat, move), self._referee
        if referee is not None and refusal is None and referee.bans[type(move)]:
            rule = referee.forbidding(self, seat, move)
            return refuse(rule, FORBIDDEN) if rule else None
        return refusal

    def play(self, seat: int, move: Move) -> list[Event]:
        """Make a move and return what happened, or raise `IllegalMove`."""
        refusal = self.why_not(seat, move)
        if refusal is not None:
            raise IllegalMove(self.phrase(refusal), refusal.rule)
        first = len(self.events)
        self.history.append(Step(self.clock, seat, move))
        referee = self._referee
        if referee is not None and referee.bans[type(move)]:
            referee.note_if_lifted(self, seat, move)
        self._apply(seat, move)
        if referee is not None and (referee.unheard or referee.is_unsettled):
            referee.settle(self)
        return self.events[first:]

    def advance(self, to: int) -> None:
        """Run the clock up to `to`, or until it stops by itself."""
        while self.clock < to and self.running:
            moment = self.next_moment()
            self.clock = min(to, moment)
            self._on_time()
            # A replay stops only at moments, so house rules must not act on the stops between.
            if self._referee is not None and self.clock == moment:
                self._referee.settle(self)

    def chance(self, name: str) -> Stream:
        """The stream called `name`. Separate streams keep the deals alike when a rule changes."""
        if name not in self._streams:
            self._streams[name] = Stream(self.seed, name)
        return self._streams[name]

    def phrase(self, refusal: Refusal) -> str:
        if refusal.reason == FORBIDDEN:
            rule = self.rules.house_book()[refusal.rule]
            return WORDS.say("house.refusal", title=rule.title, text=rule.text)
        words = WORDS if refusal.rule == "table" else self.words
        if self.is_a_variant() and not words.has_refusal(refusal.rule, refusal.reason):
            return WORDS.say(
                "game.own_refusal", rule=tidied(refusal.rule), why=refusal.reason.replace("_", " ")
            )
        return words.refusal(refusal.rule, refusal.reason, rules=self.rules, **refusal.facts)

    def narrate(self, event: Event, names: Sequence[str] = ()) -> str:
        """The event as a sentence; empty for one that is only there to be counted.

        In the wording, `{who}` is the seat's name, and `{other}` that of the seat in the fact
        `other`. Sentences are in the past tense, so that they suit "You" and "Blue" alike.
        """
        names = names or self.seat_names
        facts: dict[str, Any] = {"who": "" if event.seat is None else names[event.seat]}
        facts.update(event.facts)
        if facts.get("other") is not None:
            other = names[facts["other"]]
            facts["other"] = WORDS.say("game.you_as_object") if other == you() else other
        if event.kind in house_events.KINDS and (vocabulary := self.rules._vocabulary):
            people = facts["who"], facts.get("other") or ""
            return house_events.narration(vocabulary, self.rules.in_force, event, *people)
        if self.is_a_variant() and self.words.get(f"events.{event.kind}") is None:
            who = facts["who"]
            return WORDS.say("game.own_event", count=len(who), what=tidied(event.kind), who=who)
        if not self.words.is_translated(f"events.{event.kind}"):
            for fact, word in ("who", "game.you"), ("other", "game.you_as_object"):
                if facts.get(fact) == WORDS.say(word):
                    facts[fact] = WORDS.in_english(word)
        return self.words.say(f"events.{event.kind}", rules=self.rules, **facts)

    @classmethod
    def is_a_variant(cls) -> bool:
        """True for a subclass of a game that somebody has written in Python."""
        return "id" not in vars(cls) and not cls.__module__.startswith(_THE_KITS)

    def copy(self) -> Self:
        """An independent game in the same position, with the same chance to come."""
        shared = {id(self.history): list(self.history), id(self.events): list(self.events)}
        return deepcopy(self, shared)

    def _with_other_luck(self, seed: int) -> Self:
        """A copy in which all chance to come is drawn from `seed`. It still holds the secrets."""
        memo: Memo = {id(each): each.copy() for each in (self.history, self.events)}
        memo[id(self._streams)] = {}
        game = clone(self, memo)
        game.seed = seed
        for name, stream in self._streams.items():
            # A game may have kept a stream of its own to hand.
            if kept := memo.get(id(stream)):
                kept.__init__(seed, name)
                game._streams[name] = kept
        return game

    def _tell(self, kind: str, rule: str, seat: int | None = None, /, **facts: Any) -> None:
        self.events.append(Event(kind, rule, seat, facts, self.clock, len(self.history)))
        if self._referee is not None and kind in self._referee.on_event:
            self._referee.unheard.append(self.events[-1])

    def __repr__(self) -> str:
        stage = self.ending or f"round {self.round}"
        return f"<{self.id} for {self.players}, {stage}, scores {list(self.scores())}>"

    def _repr_html_(self) -> str:
        return display.board_picture(self)

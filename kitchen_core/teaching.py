"""What a game hands to the tutor: chapters, set-up steps, drills, quizzes and a debrief."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from kitchen_core.bots import Bot
from kitchen_core.chance import Stream
from kitchen_core.game import Game, Move


@dataclass(frozen=True)
class Chapter:
    """One stop on a game's path: a scenario, a street, a module or a topic.

    Its words are `chapters.<id>.title` and `.blurb`. What is new in it are the rules that name it.
    """

    id: str
    #: The knobs that it is played with.
    knobs: Mapping[str, Any] = field(default_factory=dict)
    #: The chapter that it builds on. Its set-up is marked against that one's.
    after: str | None = None
    #: The player count to open it with, where the game's smallest will not do.
    players: int | None = None
    #: Earlier rules that it stops to go over again.
    revisits: tuple[str, ...] = ()


@dataclass(frozen=True)
class SetupStep:
    """One step of laying the table. It keeps its id from chapter to chapter."""

    id: str
    title: str
    text: str
    note: str = ""


@dataclass(frozen=True)
class Setup:
    steps: Sequence[SetupStep]
    #: The same set-up as data, for `kitchen setup --json`.
    facts: Mapping[str, Any]


@dataclass(frozen=True)
class Wait:
    """In a drill's script: let the clock run to the game's next moment."""


Script = tuple[Move | Wait, ...]


@dataclass(frozen=True)
class Drill:
    """A small position with a goal. Any legal way to the goal passes.

    Its words are `drills.<id>.goal`, `.hints` (a list), `.done` and `.failed`. `success` and
    `failure` are asked after every move and wait, in that order. A refused move is a slip that
    costs a star; the drill goes on.
    """

    id: str
    rule: str
    position: Callable[[], Game[Any]]
    solution: Script
    success: Callable[[Any], bool]
    #: A tempting wrong attempt, which must be refused or meet `failure`.
    mistake: Script
    failure: Callable[[Any], bool] | None = None
    #: Plays a failed attempt on to where its price is paid, such as the end of the shift.
    aftermath: Callable[[Any], object] | None = None
    #: True for a rule's first drill, which points at the move.
    guided: bool = False
    seat: int = 0
    #: Plays the other seats. Without one they stand still.
    rivals: type[Bot] | None = None
    #: The chapter that sets it, where that is not the rule's own.
    chapter: str | None = None
    #: False where one gesture makes many moves, so that going over par means nothing.
    counts_moves: bool = True

    @property
    def par(self) -> int:
        return sum(isinstance(step, Move) for step in self.solution)


@dataclass(frozen=True)
class Question:
    """Something that a real table has to work out by hand."""

    prompt: str
    choices: Sequence[str]
    #: The index of the right choice.
    answer: int
    #: The working, shown once it is answered.
    why: str
    #: The position that it asks about, drawn as seat 0 sees it.
    position: Game[Any] | None = None
    #: Lines to show under the prompt, such as a set-up list to check.
    exhibit: Sequence[str] = ()


@dataclass(frozen=True)
class Quiz:
    """An endless source of questions, answered by the engine. Its words: `quizzes.<id>.title`."""

    id: str
    rule: str
    ask: Callable[[Stream], Question]
    chapter: str | None = None


@dataclass(frozen=True)
class Moment:
    """A point in a finished game that is worth going back to."""

    #: How many moves had been made just before it.
    step: int
    text: str
    rule: str
    #: How much it mattered, in the game's own unit. The debrief leads with the largest.
    cost: float
    #: True when the seat got the rule wrong, so that the next check asks about it.
    slip: bool = False


@dataclass(frozen=True)
class Span:
    """A stretch of one row of a timeline, in seconds."""

    row: str
    start: float
    end: float
    state: str


@dataclass(frozen=True)
class Debrief:
    """What a game says about how it went for one seat. Parts left empty are not shown."""

    headline: str
    moments: Sequence[Moment] = ()
    #: Titled line charts: each line's value at the start and after each round.
    curves: Mapping[str, Mapping[str, Sequence[float]]] = field(default_factory=dict)
    #: Titled bar charts, such as coins by cause.
    bars: Mapping[str, Mapping[str, float]] = field(default_factory=dict)
    timeline: Sequence[Span] = ()
    #: Titled lists of sentences, such as the lost dishes.
    lists: Mapping[str, Sequence[str]] = field(default_factory=dict)

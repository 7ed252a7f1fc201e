"""What a game says about itself once it is over."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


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

"""What a review finds, and how it is put into words."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot
from typing import Any

from kitchen_core.game import SECOND, Game, Move
from kitchen_core.lab.stats import Estimate
from kitchen_core.lab.words import WORDS
from kitchen_core.words import capital

say = WORDS.under("review").say


@dataclass(frozen=True)
class Mistake:
    #: How many moves had been made before it, the time on the clock, and the round.
    step: int
    clock: int
    round: int
    #: Where it begins and ends on the chart. Only a wait has any length.
    span: tuple[float, float]
    played: str
    better: str
    #: The better move itself.
    move: Move
    #: What it would have added to the chance of winning.
    cost: Estimate
    #: The chance after the move that was played.
    left_with: float
    #: The rule that the coach would have warned of, if any.
    rule: str = ""
    #: More than 1 where one choice was made again and again, and is judged as a whole.
    times: int = 1

    @property
    def clear(self) -> bool:
        """False when it is too close to tell."""
        return self.cost.value > 0 and is_clear(self.cost)


@dataclass(frozen=True)
class Swing:
    """A change between two points of the chart that the seat's own choices do not explain."""

    #: As for a mistake, at its start.
    step: int
    clock: int
    round: int
    span: tuple[int, int]
    change: Estimate


def is_clear(change: Estimate) -> bool:
    """Whether its interval, rounded as it is shown, leaves out 0."""
    return round(100 * change.low) > 0 or round(100 * change.high) < 0


def in_words(found: Mistake | Swing, game: Game[Any]) -> str:
    noun = game.words.get("game.round") or say("round")
    when = capital(say("when", noun=noun, number=found.round))
    if game.realtime:
        minutes, seconds = divmod(found.clock // SECOND, 60)
        when = say("on_the_clock", when=when, minutes=minutes, seconds=seconds)
    if isinstance(found, Swing):
        change = found.change
        sign, way = (1, "up") if change.value > 0 else (-1, "down")
        low, high = sorted([sign * change.low, sign * change.high])
        size = round(100 * sign * change.value)
        return say(f"swing.{way}", when=when, size=size, span=_in_a_hundred(low, high))
    return say(
        "mistake" if found.clear else "too_close",
        when=when,
        found=found,
        played=found.played if found.times > 1 else say("quoted", label=found.played),
        gain=round(100 * found.cost.value),
        instead=found.left_with + found.cost.value,
        span=_in_a_hundred(found.cost.low, found.cost.high),
    )


def verdict(mistakes: Sequence[Mistake], swings: Sequence[Swing]) -> str:
    """Whether a choice or luck did more harm."""
    choice = next((each.cost for each in mistakes if each.clear), None)
    luck = next((each.change for each in swings if each.change.value < 0), None)
    if not (choice and luck):
        return say("only_choice" if choice else "only_luck" if luck else "neither")
    gap = choice.value + luck.value
    if abs(gap) < hypot(choice.margin, luck.margin):
        return say("both")
    return say("mostly_choice" if gap > 0 else "mostly_luck")


def _in_a_hundred(*ends: float) -> str:
    low, high = (f"{round(100 * end)}".replace("-", "−") for end in ends)
    return WORDS.say("estimate.interval", low=low, high=high)

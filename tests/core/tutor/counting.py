"""A game small enough to work out by eye: add to a total, which the clock adds to as well."""

from dataclasses import dataclass

import kitchen_core
from kitchen_core import Bot, Move
from kitchen_core.game import SECOND, refuse
from kitchen_core.spec import GameSpec
from kitchen_core.teaching import Chapter, Drill
from kitchen_core.words import Words


@dataclass(frozen=True, slots=True)
class Add(Move):
    amount: int


@dataclass(frozen=True, kw_only=True)
class Rules(kitchen_core.Rules):
    level: int = kitchen_core.knob(1, "Which level.", 1, 3, picks=True)
    timed: bool = kitchen_core.knob(False, "Each second adds one.")


class Counting(kitchen_core.Game):
    id = "counting"
    rules_type = Rules
    move_types = (Add,)
    player_counts = range(1, 3)
    words = Words("""
        [rules.adding]
        title = "Adding"
        text = "Add 1, 2 or 3."
        chapter = "a"
        says.range = "Only 1, 2 or 3."
        says.greedy = "That is a lot."
        [rules.turns]
        title = "Turns"
        text = "Take turns."
        chapter = "a"
        [rules.middle]
        title = "The middle"
        text = "This is level {rules.level}."
        chapter = "b"
        [rules.top]
        title = "The top"
        text = "This is level {rules.level}."
        chapter = "c"
    """)

    def _set_up(self):
        self.totals = [0] * self.players

    def to_act(self):
        return [] if self.over else [len(self.history) % self.players]

    def _candidates(self, seat):
        return map(Add, (1, 2, 3))

    def _objection(self, seat, move):
        return None if move.amount in (1, 2, 3) else refuse("adding", "range")

    def warning(self, seat, move):
        return refuse("adding", "greedy") if move.amount == 3 else None

    def _apply(self, seat, move):
        self.totals[seat] += move.amount
        if self.totals[seat] >= 9:
            self.ending = "full"

    def view(self, seat):
        return self.totals

    def scores(self):
        return self.totals

    @property
    def running(self):
        return self.rules.timed and not self.over

    def next_moment(self):
        return self.clock + SECOND

    def _on_time(self):
        self.totals[0] += 1


class AddsOne(Bot):
    def choose(self, turn):
        return Add(1)


def reach_four(name="four", rule="adding", **changes):
    parts = {
        "position": Counting,
        "solution": (Add(2), Add(2)),
        "success": lambda game: game.totals[0] == 4,
        "mistake": (Add(3), Add(3)),
        "failure": lambda game: game.totals[0] > 4,
    }
    return Drill(name, rule, **parts | changes)


SPEC = GameSpec(
    game=Counting,
    bots={"novice": AddsOne},
    chapters=[
        Chapter("a", {"level": 1}),
        Chapter("b", {"level": 2}, after="a"),
        Chapter("c", {"level": 3}, after="a"),
    ],
    drills=[
        reach_four(f"{rule}_{number}", rule, guided=number == 1)
        for rule in ("adding", "turns", "middle", "top")
        for number in (1, 2)
    ],
)

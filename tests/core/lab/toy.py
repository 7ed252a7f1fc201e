"""A dice game whose odds can be worked out exactly.

Each round, each player in turn rolls a die or takes a safe 3. The highest total wins.
"""

from dataclasses import dataclass

import kitchen_core as core
from kitchen_core import BadInput, Bot, Move, knob
from kitchen_core.bots import RandomBot
from kitchen_core.game import refuse
from kitchen_core.spec import GameSpec, Metric, Tally
from kitchen_core.teaching import Chapter
from kitchen_core.words import Words


@dataclass(frozen=True, kw_only=True)
class Rules(core.Rules):
    sides: int = knob(6, "Faces of the die.", 1, 40)
    rounds: int = knob(1, "Rounds to play.", 1, 9)
    bonus: int = knob(0, "The first seat's head start.", -6, 6)
    safe: int = knob(3, "Points for not rolling.", 0, 9)
    endless: bool = knob(False, "A game that opens with a 6 never ends.")
    motto: str = knob("", "Changes nothing.", high=80)

    def _check(self):
        if self.safe > self.sides:
            raise BadInput("The safe points may not beat every roll.")


@dataclass(frozen=True, slots=True)
class Roll(Move):
    pass


@dataclass(frozen=True, slots=True)
class Stay(Move):
    times: int = 1


class Game(core.Game[Rules]):
    id = "toy"
    rules_type = Rules
    move_types = (Roll, Stay)
    player_counts = range(2, 5)
    move_limit = 60
    words = Words("""
        game = {title = "Toy", score = "points", round = "round"}
        chapters.all = {title = "All of it", blurb = "Roll or stay."}
        rules.stay.says.once = "You may stay only once."
        events.scored = "{who} scored {points}."
    """)

    def _set_up(self):
        self.points = [self.rules.bonus] + [0] * (self.players - 1)

    def to_act(self):
        return [] if self.ending else [len(self.history) % self.players]

    def _candidates(self, seat):
        return [Roll(), Stay()]

    def _objection(self, seat, move):
        return refuse("stay", "once") if isinstance(move, Stay) and move.times != 1 else None

    def _apply(self, seat, move):
        rolled = self.chance("die").roll(range(1, self.rules.sides + 1))
        points = rolled if move == Roll() else self.rules.safe
        self.points[seat] += points
        self._tell("scored", "stay", seat, points=points)
        if seat == self.players - 1:
            stuck = self.rules.endless and self.events[0].facts["points"] == 6
            if self.round >= self.rules.rounds and not stuck:
                self.ending = "tie" if self.points.count(max(self.points)) > 1 else "clear win"
            else:
                self.round += 1

    def view(self, seat):
        return tuple(self.points)

    def scores(self):
        return self.points

    def resources(self):
        return {"points": sum(self.points)}


class Team(Game):
    """Together: the team wins with 8 or more."""

    id = "toy-team"
    cooperative = True

    def winners(self):
        return list(range(self.players)) if self.over and sum(self.points) >= 8 else []


class Roller(Bot):
    def choose(self, turn):
        return Roll()


class Stayer(Bot):
    def choose(self, turn):
        return Stay()


def _moves_by_kind(game):
    made = [type(step.move).__name__ for step in game.history]
    return {kind: made.count(kind) for kind in ("Roll", "Stay")}


def _spec(game):
    return GameSpec(
        game=game,
        bots={"random": RandomBot, "novice": Stayer, "expert": Roller},
        lab_bot="expert",
        strategies=("novice", "expert"),
        chapters=[Chapter("all")],
        metrics={"total": Metric("total points", "All points.", lambda game: sum(game.points))},
        tallies={"kinds": Tally("moves by kind", "How often each is made.", _moves_by_kind)},
    )


SPEC, TEAM_SPEC = _spec(Game), _spec(Team)

from dataclasses import dataclass

from kitchen_core import Bot, Game, Move, Rules, knob
from kitchen_core.authoring import Chapter, Drill, GameSpec, RandomBot, Words, refuse, register

WORDS = """
game = { title = "Pig", blurb = "Roll as often as you dare." }
chapters.basics = { title = "The whole game", blurb = "First to {rules.goal} wins." }
rules.roll = { chapter = "basics", title = "Roll", text = "Add the die to the pot. A 1 loses it." }
events = { rolled = "{who} rolled {face}.", banked = "{who} banked {pot}." }

[rules.bank]
chapter = "basics"
title = "Bank"
text = "Add the pot to your score, and pass the die."
says.empty = "The pot is empty. Roll first."

[drills.keep_it]
goal = "You have a big pot. Make it safe."
hints = ["Another roll could lose it all."]
done = "Banked points can never be lost."
failed = "A 1! The pot is gone."
"""


@dataclass(frozen=True, kw_only=True)
class PigRules(Rules):
    goal: int = knob(50, "The score that wins", 10, 200)


@dataclass(frozen=True)
class Roll(Move): ...


@dataclass(frozen=True)
class Bank(Move): ...


class Pig(Game):
    id, rules_type, move_types = "pig", PigRules, (Roll, Bank)
    words, player_counts = Words(WORDS), range(2, 5)

    def _set_up(self):
        self.banked, self.pot, self.turn = [0] * self.players, 0, 0

    def to_act(self):
        return [] if self.over else [self.turn]

    def _candidates(self, seat):
        return [Roll(), Bank()]

    def _objection(self, seat, move):
        return refuse("bank", "empty") if move == Bank() and not self.pot else None

    def _apply(self, seat, move):
        if move == Roll():
            face = self.chance("die").roll()
            self._tell("rolled", "roll", seat, face=face)
            if face > 1:
                self.pot += face
                return
        else:
            self.banked[seat] += self.pot
            self._tell("banked", "bank", seat, pot=self.pot)
        self.pot, self.turn = 0, (seat + 1) % self.players
        self.round += self.turn == 0
        if self.banked[seat] >= self.rules.goal:
            self.ending = "goal reached"

    def view(self, seat):
        return {"pot": self.pot, "scores": self.banked, "goal": self.rules.goal}

    def scores(self):
        return self.banked


class Careful(Bot):
    def choose(self, turn):
        return Bank() if turn.view["pot"] >= 20 else Roll()


def big_pot():
    game = Pig()
    game.pot = 24
    game.chance("die").script(1)
    return game


KEEP_IT = Drill(
    "keep_it",
    rule="bank",
    position=big_pot,
    solution=(Bank(),),
    success=lambda game: game.banked[0] >= 24,
    mistake=(Roll(),),
    failure=lambda game: game.pot == 0,
    guided=True,
)
BOTS = {"random": RandomBot, "novice": Careful, "expert": Careful}
SPEC = register(GameSpec(game=Pig, bots=BOTS, chapters=[Chapter("basics")], drills=[KEEP_IT]))

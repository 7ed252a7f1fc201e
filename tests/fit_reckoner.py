"""`python -m tests.fit_reckoner` prints better weights for The Best Booth's Reckoner.

It is policy gradient, from the present weights, in two-player games against itself and the expert.
Its deals are apart from the benchmark's. It takes about four minutes.
"""

import numpy as np

from kitchen_core.booth import Game, Upgrade
from kitchen_core.booth.bots.expert import Expert
from kitchen_core.booth.bots.reckoner import Reckoner, Weights
from kitchen_core.table import Table

ROUNDS, GAMES, FIRST_SEED = 60, 200, 100_000
#: A worth is linear in the weights, so with these it comes out as what each one multiplies.
UNITS = Weights(*np.eye(len(Weights._fields)))


def learner(weights, choices):
    """A Reckoner that tries other moves too, and notes each one with the lead that it then had."""

    class Learner(Reckoner):
        def _shop(self, turn, view, booth):
            moves = turn.moves
            if len(moves) == 1 or (len(booth.upgrades) == 5 and isinstance(moves[-1], Upgrade)):
                return moves[-1]
            facts = np.array(self.worths(view, booth, moves, UNITS))
            chances = np.exp(facts @ weights - (facts @ weights).max())
            chances /= chances.sum()
            chosen = min(len(moves) - 1, np.searchsorted(chances.cumsum(), self.chance.fraction()))
            rival = view.booths[1 - turn.seat].wealth
            lead = (booth.wealth - rival) / (booth.wealth + rival + 10)
            choices[turn.seat].append((facts[chosen] - chances @ facts, lead))
            return moves[chosen]

    return Learner


def pulls(weights, seed):
    """For each choice in one game: what set it apart, and how much better than hoped it went."""
    choices = [], []
    game, bot = Game(seed=seed), learner(weights, choices)
    Table(game, [(bot, bot), (bot, Expert), (Expert, bot)][seed % 3]).play_out()
    for seat, own in enumerate(choices):
        later = float(seat in game.winners())
        for facts, lead in reversed(own):
            hoped = 1 / (1 + np.exp(-7 * lead))
            yield facts, later - hoped
            later += 0.1 * (hoped - later)


def fit():
    weights, momentum = np.array(Weights()), 0
    for number in range(ROUNDS):
        seeds = range(FIRST_SEED + number * GAMES, FIRST_SEED + (number + 1) * GAMES)
        found = [each for seed in seeds for each in pulls(weights, seed)]
        facts, surprise = (np.array(column) for column in zip(*found, strict=True))
        curvature = facts.T @ facts / len(facts) + 1e-3 * np.eye(len(weights))
        momentum = 0.6 * momentum + np.linalg.solve(curvature, surprise @ facts / len(facts))
        weights += 2 * (1 - number / ROUNDS) * momentum
    return Weights(*weights.round(2).tolist())


if __name__ == "__main__":
    print(fit())

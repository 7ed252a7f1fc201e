"""`python -m tests.fit_reckoner GAME` prints better weights for the Reckoner of booth or street.

It is policy gradient, from the present weights, in two-player games against itself and the expert.
Its deals are apart from the benchmark's. It takes about ten minutes.
"""

import sys
from typing import NamedTuple

import numpy as np
from joblib import Parallel, delayed

from kitchen_core import registry
from kitchen_core.street.bots.outlook import forecast_for
from kitchen_core.table import Table

ROUNDS, GAMES, BATCH, FIRST_SEED = 30, 1200, 100, 3_000_000


class Traced(float):
    """A number that remembers the sums which made it, to tell how much each weight counted."""

    __slots__ = ("parts",)

    def __add__(self, other):
        return traced(float.__add__(self, other), self, 1, other, 1)

    def __sub__(self, other):
        return traced(float.__sub__(self, other), self, 1, other, -1)

    def __rsub__(self, other):
        return traced(float.__rsub__(self, other), self, -1, other, 1)

    def __mul__(self, other):
        return traced(float.__mul__(self, other), self, float(other), other, float(self))

    __radd__, __rmul__ = __add__, __mul__


def traced(value, *parts):
    """The parts are two numbers, each with its factor; or for a weight itself, its index."""
    number = Traced(value)
    number.parts = parts
    return number


def add_slopes(number, factor, slopes):
    if factor and type(number) is Traced:
        if len(number.parts) == 1:
            slopes[number.parts[0]] += factor
        else:
            one, by_one, other, by_other = number.parts
            add_slopes(one, factor * by_one, slopes)
            add_slopes(other, factor * by_other, slopes)


def shaped(like, numbers):
    rest = iter(numbers)
    fields = (tuple(next(rest) for _ in f) if isinstance(f, tuple) else next(rest) for f in like)
    return type(like)(*fields)


def booth_signs(game, seat, worth):
    own, rival = game.booths[seat].wealth, game.booths[1 - seat].wealth
    return [1 / (1 + np.exp(-7 * (own - rival) / (own + rival + 10))), 1]


def street_signs(game, seat, worth):
    if game.turn.took or game.turn.reserved:
        return None
    own, rival, forecast = game.stalls[seat], game.stalls[1 - seat], forecast_for(game.rules)
    time = min(3, game.rules.last_round - game.round) / 3
    kept = [time * n for each in (own, rival) for n in (each.coupons, each.leftovers)]
    hands = [forecast.of(hand, game.round + 1) for hand in (game.hands[1 - seat], ())]
    return [own.score - rival.score, worth, *hands, *kept, seat, time, time == 0, 1]


class Course(NamedTuple):
    #: The knobs of the games, in turn, and every how manieth has the expert in it.
    knobs: list
    expert_every: int
    #: What foretells a seat's result, at a choice; None if the last choice's signs still stand.
    signs: object
    result: object
    #: The gap in worth at which a worse move is tried 1/e as often, the size of a step, and how
    #: far a later choice's signs stand in for the result.
    daring: float
    step: float
    trust: float


COURSES = {
    "booth": Course([{}], 2, booth_signs, lambda game, seat: seat in game.winners(), 1, 2, 0.1),
    "street": Course(
        [{"street": street} for street in (1, 2, 3, 4, 1, 5, 6, 1, 7, 8, 1)],
        10,
        street_signs,
        lambda game, seat: game.scores()[seat] - game.scores()[1 - seat],
        0.2,
        0.3,
        0.35,
    ),
}


def play(game_id, numbers, seeds):
    """For each seat of each game: its result, and its moments' signs and choices' slopes."""
    spec, course, found = registry.find(game_id), COURSES[game_id], []
    tables = [spec.game.rules_type(**knobs) for knobs in course.knobs]
    reckoner = spec.outlook.bot

    class Learner(reckoner):
        weights = shaped(reckoner.weights, (traced(x, n) for n, x in enumerate(numbers)))

        def best(self, moves, worths):
            plain = np.array([float(each) for each in worths])
            chances = np.exp((plain - plain.max()) / course.daring)
            chances /= chances.sum()
            chosen = min(len(moves) - 1, np.searchsorted(chances.cumsum(), self.chance.fraction()))
            (seat,), slopes = game.to_act(), [0.0] * len(numbers)
            if signs := course.signs(game, seat, plain.max()):
                moments[seat].append((signs, []))
            for index, (worth, chance) in enumerate(zip(worths, chances.tolist(), strict=True)):
                if abs(surprise := (index == chosen) - chance) > 0.01:
                    add_slopes(worth, float(surprise) / course.daring, slopes)
            if any(slopes):
                moments[seat][-1][1].append(np.array(slopes, np.float32))
            return moves[chosen]

    for seed in seeds:
        game, moments = spec.game(tables[seed % len(tables)], 2, seed), ([], [])
        bots = [Learner, Learner if seed % course.expert_every else spec.expert]
        Table(game, bots if seed // course.expert_every % 2 else bots[::-1]).play_out()
        found += [(course.result(game, seat), own) for seat, own in enumerate(moments)]
    return found


def surprises(course, seats):
    """For each choice: its slopes, and how much better than hoped the game then went."""
    signs, results = zip(*((s, result) for result, own in seats for s, _ in own), strict=True)
    foretell = np.linalg.lstsq(np.array(signs, float), np.array(results, float), rcond=None)[0]
    for later, own in seats:
        for each, choices in reversed(own):
            hoped = foretell @ each
            yield from ((slopes, later - hoped) for slopes in choices)
            later += course.trust * (hoped - later)


def fit(game_id, rounds=ROUNDS):
    course, like = COURSES[game_id], registry.find(game_id).outlook.bot.weights
    numbers, momentum, curvature, path = np.hstack(like), 0, None, []
    for number in range(rounds):
        starts = range(FIRST_SEED + number * GAMES, FIRST_SEED + (number + 1) * GAMES, BATCH)
        jobs = (delayed(play)(game_id, numbers.tolist(), range(n, n + BATCH)) for n in starts)
        found = surprises(course, [each for batch in Parallel(-1)(jobs) for each in batch])
        slopes, surprise = (np.array(column, float) for column in zip(*found, strict=True))
        seen = slopes.T @ slopes / len(slopes)
        curvature = seen if curvature is None else 0.7 * curvature + 0.3 * seen
        steadied = curvature + np.diag(0.02 * np.diag(curvature) + 2e-3)
        momentum = 0.6 * momentum + np.linalg.solve(steadied, surprise @ slopes / len(slopes))
        numbers = numbers + course.step * momentum
        path.append(numbers)
    # Each round's weights are noisy, and the first rounds' have not settled.
    return shaped(like, np.mean(path[rounds // 3 :], axis=0).round(2).tolist())


if __name__ == "__main__":
    # By its name, so that the workers can find what they are sent.
    from tests import fit_reckoner

    print(fit_reckoner.fit(sys.argv[1]))

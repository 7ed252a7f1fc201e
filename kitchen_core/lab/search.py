"""Ways to search knob values for the smallest miss.

A search yields a batch of points to try, and finds their misses in `misses` when it is resumed.
A point is a place along each axis.
"""

from collections.abc import Iterator, Mapping, Sequence
from importlib.util import find_spec
from itertools import product
from math import inf, prod
from typing import Any

from kitchen_core.errors import BadInput
from kitchen_core.lab.axes import spread
from kitchen_core.lab.words import WORDS

say = WORDS.under("errors").say

Point = tuple[int, ...]

_FIRST_LOOK = 7
_OPTUNA_BATCH = 4


def search(
    axes: Sequence[Sequence[Any]], misses: Mapping[Point, float], tries: int, seed: int
) -> Iterator[list[Point]]:
    sizes = [len(values) for values in axes]
    ordered = [all(type(value) in (int, float) for value in values) for values in axes]
    if ordered == [True]:
        return _narrowing(sizes[0], misses)
    if len(axes) == 1 or prod(sizes) <= tries:
        return iter([list(product(*map(range, sizes)))])
    if find_spec("optuna") is None:
        how = say("how_to_install", extra="tune")
        raise BadInput(say("tuning.needs_optuna", tries=tries, how=how))
    return _optuna(sizes, ordered, misses, tries, seed)


def _narrowing(size: int, misses: Mapping[Point, float]) -> Iterator[list[Point]]:
    """Look across the whole range, then halve the gaps on both sides of the best so far."""
    places = spread(range(size), _FIRST_LOOK)
    while places:
        yield [(place,) for place in places]
        tried = sorted(place for (place,) in misses)
        least = min(misses.values())
        # Equally good places on a plateau: the target may lie past either end of it.
        best = [index for index, place in enumerate(tried) if misses[place,] == least]
        gaps = (tried[max(0, best[0] - 1) : best[0] + 1], tried[best[-1] : best[-1] + 2])
        places = sorted({sum(gap) // len(gap) for gap in gaps} - set(tried))


def _optuna(
    sizes: list[int], ordered: list[bool], misses: Mapping[Point, float], tries: int, seed: int
) -> Iterator[list[Point]]:
    import optuna

    verbosity = optuna.logging.get_verbosity()
    optuna.logging.set_verbosity(optuna.logging.WARNING)
    sampler = optuna.samplers.TPESampler(seed=seed % 2**32, n_startup_trials=max(4, tries // 3))
    study = optuna.create_study(sampler=sampler)
    optuna.logging.set_verbosity(verbosity)

    def suggest(trial: Any) -> Point:
        return tuple(
            trial.suggest_int(str(axis), 0, size - 1)
            if in_order
            else trial.suggest_categorical(str(axis), range(size))
            for axis, (size, in_order) in enumerate(zip(sizes, ordered, strict=True))
        )

    # It may suggest a point twice; that costs no games, so it gets a few more turns than `tries`.
    for _ in range(tries):
        room = min(_OPTUNA_BATCH, tries - len(misses))
        if room <= 0:
            return
        trials = [study.ask() for _ in range(room)]
        points = [suggest(trial) for trial in trials]
        yield points
        for trial, point in zip(trials, points, strict=True):
            study.tell(trial, misses.get(point, inf))

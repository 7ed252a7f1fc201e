"""Ratings: the skills at which OpenSkill's model predicts the points that each bot really took.

OpenSkill's game-by-game updates depend on the order of the games, and can put a bot above one that
won more. A tournament has all its games at once, so the model is fitted to them all.
"""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from math import inf, nan, sqrt
from statistics import NormalDist, fmean
from typing import Any

from kitchen_core.lab.stats import Estimate

AVERAGE = 1500
#: Elo's scale, on which a bot that is this far ahead wins 76% of its games.
CLASS = 200
_MOST_ROUNDS = 300
#: A lead at which the model is certain.
_WIDEST = 2000


def ratings(points: Mapping[str, Estimate], met: Mapping[str, Counter[str]]) -> dict[str, Estimate]:
    """`points` is each bot's share of its games, and `met` how many it had with each rival."""
    shares = {name: found for name, found in points.items() if found.known}
    unknown = dict.fromkeys(points, Estimate(nan, -inf, inf, 0))
    if len(shares) < 2:
        return unknown
    # One made-up draw keeps a bot that won or lost everything at a finite distance.
    trust = 1 - 1 / (1 + max(found.games for found in shares.values()))
    aims = {name: 0.5 + trust * (found.value - 0.5) for name, found in shares.items()}
    skills = _fitted(aims, met)
    reach = {name: _reach(skills[name], shares[name], skills, met[name]) for name in shares}
    # Ratings are measured from the average: a bot's is also too high if its rivals' are too low.
    count, found = len(shares), {}
    falls, rises = (sum(each**2 for each in side) for side in zip(*reach.values(), strict=True))
    for name, (fall, rise) in reach.items():
        down, up = (
            sqrt((1 - 1 / count) * ((own * (count - 1)) ** 2 + max(0, others))) / count
            for own, others in ((fall, rises - rise**2), (rise, falls - fall**2))
        )
        value = AVERAGE + skills[name]
        found[name] = Estimate(
            round(value), round(value - down), round(value + up), shares[name].games
        )
    return unknown | found


def _reach(
    skill: float, share: Estimate, skills: Mapping[str, float], rivals: Counter[str]
) -> tuple[float, float]:
    """How far below and above `skill` the ends of the share's interval lie."""
    aim = _expected(skill, skills, rivals)
    # The fixtures are not luck: a game against a far better or worse rival varies less.
    chances = [_chance(round(10 * (skill - skills[name]))) for name in rivals]
    luck = sqrt(fmean([p * (1 - p) for p in chances], list(rivals.values())) / (aim * (1 - aim)))
    # A bot that won everything could be any better, so its interval is cut short.
    least = min(aim, 1 - aim) / 4
    low = max(least, aim - luck * (aim - share.low)) if 0 < share.low < aim else least
    high = min(1 - least, aim + luck * (share.high - aim)) if aim < share.high < 1 else 1 - least
    return skill - _skill_for(low, skills, rivals), _skill_for(high, skills, rivals) - skill


def _fitted(aims: Mapping[str, float], met: Mapping[str, Counter[str]]) -> dict[str, float]:
    skills, probit = dict.fromkeys(aims, 0.0), NormalDist(0, CLASS).inv_cdf
    for _ in range(_MOST_ROUNDS):
        steps = {
            name: probit(aim) - probit(_expected(skills[name], skills, met[name]))
            for name, aim in aims.items()
        }
        middle = fmean(steps.values())
        skills = {name: skill + steps[name] - middle for name, skill in skills.items()}
        if max(abs(step - middle) for step in steps.values()) < 0.02:
            break
    return skills


def _skill_for(share: float, skills: Mapping[str, float], rivals: Counter[str]) -> float:
    low, high = min(skills.values()) - _WIDEST, max(skills.values()) + _WIDEST
    while high - low > 0.5:
        middle = (low + high) / 2
        low, high = (middle, high) if _expected(middle, skills, rivals) < share else (low, middle)
    return low


def _expected(skill: float, skills: Mapping[str, float], rivals: Counter[str]) -> float:
    wins = sum(
        games * _chance(round(10 * (skill - skills[name]))) for name, games in rivals.items()
    )
    return min(max(wins / rivals.total(), 1e-12), 1 - 1e-12)


@cache
def _chance(tenths_ahead: int) -> float:
    model = _model()
    one, other = (model.rating(mu=mu, sigma=1e-6) for mu in (tenths_ahead / 10, 0))
    return float(model.predict_win([[one], [other]])[0])


@cache
def _model() -> Any:
    from openskill.models import ThurstoneMostellerFull

    return ThurstoneMostellerFull(beta=CLASS)

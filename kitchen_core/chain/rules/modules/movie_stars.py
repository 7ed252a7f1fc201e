"""Movie Stars: first choice of turn order, and the winner of ties."""

from collections.abc import Iterable

from kitchen_core.chain.rules.cards import Employee, office
from kitchen_core.chain.rules.module import Module
from kitchen_core.chain.rules.state import Chain, State

#: Each star, the biggest first, with the fewest players that bring it.
STARS = {"b_movie_star": 2, "c_movie_star": 4, "d_movie_star": 5}


class MovieStars(Module):
    name = "movie_stars"

    def employees(self, players: int) -> Iterable[Employee]:
        stars = [star for star, fewest in STARS.items() if players >= fewest]
        return [office(star, 1, ("waitress",), group="movie_star") for star in stars]

    def precedence(self, state: State, chain: Chain) -> int:
        return next((len(STARS) - i for i, star in enumerate(STARS) if star in chain.at_work), 0)

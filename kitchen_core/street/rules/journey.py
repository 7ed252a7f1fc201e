"""The District Journey: six short games in a row, with a new tool after each win.

Each district is an ordinary `Game` whose tools, traits and rounds are knobs. A journey is only its
seed and what has happened, so the route, the deals and the offers of tools all follow from those.
"""

from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple, Self

from kitchen_core.chance import Stream
from kitchen_core.errors import BadInput, quoted, unknown
from kitchen_core.game import MAX_SEED
from kitchen_core.street.rules.game import Game
from kitchen_core.street.rules.knobs import Rules
from kitchen_core.street.rules.perks import TOOLS, TRAITS
from kitchen_core.street.rules.streets import STREETS
from kitchen_core.street.words import WORDS

DISTRICTS = ("unkapani", "fener", "balat", "eyup", "sutluce", "haskoy")
WARM_UP_ROUNDS, ROUNDS = 6, 7
SAFE_DISTRICTS, SECOND_CHANCES, OFFERED = 2, 1, 3
DAILY_TIER = 2
#: No real journey comes near these.
MOST_GAMES, MOST_POINTS = 10_000, 10_000

say = WORDS.under("journey.refused").say


class Tier(NamedTuple):
    """By district, the rival and how many traits it has; then the modifiers for all."""

    rivals: tuple[str, ...]
    traits: tuple[int, ...]
    modifiers: tuple[str, ...] = ()


_A, _J, _M, _P = "apprentice", "journeyman", "master", "master+"
TIERS = {
    1: Tier((_A, _A, _J, _J, _J, _J), (0, 1, 0, 1, 1, 1)),
    2: Tier((_J, _J, _J, _M, _M, _M), (1, 1, 1, 2, 2, 2)),
    3: Tier((_M, _M, _M, _M, _M, _M), (1, 2, 2, 3, 3, 4)),
    4: Tier((_M, _M, _M, _P, _P, _P), (1, 2, 3, 4, 4, 5), ("impatient",)),
    5: Tier((_P, _P, _P, _P, _P, _P), (2, 3, 4, 5, 6, 7), ("impatient", "narrow_counter")),
}


class Outcome(NamedTuple):
    won: bool
    points: int


@dataclass(frozen=True)
class Journey:
    """One journey. The traveller plays seat 0."""

    seed: int
    tier: int = 1
    games: tuple[Outcome, ...] = ()
    tools: tuple[str, ...] = ()
    #: The date of a Daily Journey, and whether this is the try that counts.
    day: str = ""
    counts: bool = False

    def __post_init__(self) -> None:
        if self.tier not in TIERS:
            raise BadInput(say("tier", most=len(TIERS)))
        if len(self.games) > MOST_GAMES or self.won > len(DISTRICTS):
            raise BadInput(say("too_long"))
        fewest_chances = 0 if self.finished else -1
        if self.chances < fewest_chances or (self.over and self.games[-1].won != self.finished):
            raise BadInput(say("past_its_end"))
        if abs(self.seed) > MAX_SEED or any(not 0 <= g.points <= MOST_POINTS for g in self.games):
            raise BadInput(say("range"))
        if self.day or self.counts:
            check_day(self.day)
        due = min(self.won, len(DISTRICTS) - 1)
        if not due - 1 <= len(self.tools) <= due or len({*self.tools} & {*TOOLS}) < len(self.tools):
            raise BadInput(say("tools"))

    @property
    def won(self) -> int:
        """The districts won so far, which is also the index of the next."""
        return sum(game.won for game in self.games)

    @property
    def points(self) -> int:
        """The traveller's points in the games that they won."""
        return sum(game.points for game in self.games if game.won)

    @property
    def safe(self) -> bool:
        return self.won < SAFE_DISTRICTS

    @property
    def chances(self) -> int:
        """The second chances left; below 0 once a loss has ended the journey."""
        wins, chances = 0, SECOND_CHANCES
        for game in self.games:
            wins += game.won
            chances -= not game.won and wins >= SAFE_DISTRICTS
        return chances

    @property
    def finished(self) -> bool:
        return self.won == len(DISTRICTS)

    @property
    def over(self) -> bool:
        return self.finished or self.chances < 0

    @property
    def offer(self) -> tuple[str, ...]:
        """The tools to pick from now; none unless a district has just been won."""
        if self.over or len(self.tools) == self.won:
            return ()
        shuffled = Stream(self.seed, f"tools {self.won}").shuffled(TOOLS)
        return tuple(tool for tool in shuffled if tool not in self.tools)[:OFFERED]

    def rival(self, district: int) -> str:
        return TIERS[self.tier].rivals[district]

    def rules(self, district: int) -> Rules:
        """The game in a district, with the tools held now."""
        tier = TIERS[self.tier]
        streets = [1, *Stream(self.seed, "route").shuffled(range(2, len(STREETS) + 1))]
        # An extra coupon would mean nothing to a rival who never uses one.
        useful = [t for t in TRAITS if not (TRAITS[t].coupons and self.rival(district) == _A)]
        traits = Stream(self.seed, f"traits {district}").shuffled(useful)[: tier.traits[district]]
        rounds = ROUNDS if district else WARM_UP_ROUNDS
        rules = Rules(
            street=streets[district], rounds=rounds, tools=self.tools, traits=tuple(traits)
        )
        return rules.but(**dict.fromkeys(tier.modifiers, True))

    def next_game(self) -> Game:
        """A fresh deal for each try, and the same for everyone who has had as many there."""
        if self.over or self.offer:
            raise BadInput(say("over" if self.over else "pick_first"))
        tries = next(
            (n for n, game in enumerate(reversed(self.games)) if game.won), len(self.games)
        )
        deal = Stream(self.seed, f"deal {self.won} try {tries}").below(10**6)
        return Game(self.rules(self.won), seed=deal)

    def is_next(self, game: Game) -> bool:
        """True if `game` began as `next_game` does."""
        fresh = self.next_game()
        return (game.rules, game.seed) == (fresh.rules, fresh.seed)

    def after(self, game: Game) -> Self:
        """The journey once its next game has been played to the end."""
        if not (self.is_next(game) and game.over):
            raise BadInput(say("other_game"))
        outcome = Outcome(list(game.winners()) == [0], game.scores()[0])
        return replace(self, games=(*self.games, outcome))

    def with_tool(self, tool: str) -> Self:
        if not self.offer:
            raise BadInput(say("no_offer"))
        if tool not in self.offer:
            raise unknown(say("tool"), tool, self.offer)
        return replace(self, tools=(*self.tools, tool))


def check_day(day: str) -> None:
    try:
        date.fromisoformat(day)
    except ValueError:
        raise BadInput(say("day", given=quoted(day))) from None

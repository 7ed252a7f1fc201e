"""Totals as plain data: every average exactly, and as many whole games as there is room for."""

import base64
import json
import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from kitchen_core.errors import BadInput
from kitchen_core.formats import stored
from kitchen_core.game import MAX_SEED
from kitchen_core.lab.match import PARTS, Outcome
from kitchen_core.lab.stats import Mean
from kitchen_core.lab.totals import Totals, fair_share
from kitchen_core.lab.words import WORDS

say = WORDS.under("errors.stored").say

MOST_GAMES = 2000
#: For the games, once packed. Each setting's first is stored even so, for there to be one to watch.
_GAME_BYTES = 30_000
_MOST_NAMES = 2000

Count = Annotated[int, Field(ge=0, le=10**13)]
Name = Annotated[str, Field(max_length=400)]
_Whole = Annotated[int, Field(ge=-(10**15), le=10**15)]
_Number = Annotated[float, Field(ge=-1e15, le=1e15)]
_Share = Annotated[float, Field(ge=0, le=1)]


def _possible(state: tuple[int, int, float, float]) -> tuple[int, int, float, float]:
    count, games, mean, squares = state
    if count > games:
        raise ValueError(say("impossible_average"))
    # Welch's interval raises this to the second power and divides by it.
    return count, games, mean, squares if squares > 1e-100 else 0.0


MeanState = Annotated[
    tuple[Count, Count, _Number, Annotated[float, Field(ge=-1, le=1e40)]], AfterValidator(_possible)
]
#: An `Outcome` up to its values, which follow the order of the part's `means`.
_Game = tuple[
    Annotated[int, Field(ge=0, le=MAX_SEED)],
    Count,
    Name,
    Count,
    tuple[_Share, ...],
    tuple[_Whole | _Number, ...],
    list[bool | _Whole | _Number | None],
]


@dataclass(frozen=True)
class StoredTotals:
    bots: list[Name]
    games: Count
    moves: Count
    endings: Annotated[dict[Name, Count], Field(max_length=_MOST_NAMES)]
    means: Annotated[dict[Name, MeanState], Field(max_length=_MOST_NAMES)]
    #: The measures that turned out to be shares of games.
    shares: list[Name]
    #: The games in a deal, each bot's share of them, and how often that happened.
    deals_won: Annotated[
        list[tuple[Count, tuple[_Share, ...], Count]], Field(max_length=_MOST_NAMES)
    ]
    scores: list[MeanState]
    tallies: dict[Name, Annotated[dict[Name, MeanState], Field(max_length=_MOST_NAMES)]]
    resources: Annotated[dict[Name, list[MeanState]], Field(max_length=50)]

    @classmethod
    def of(cls, part: Totals) -> "StoredTotals":
        return cls(
            part.bots,
            part.games,
            part.moves,
            dict(part.endings),
            _states(part.means),
            [name for name, mean in part.means.items() if mean.share],
            [(games, shares, times) for (games, shares), times in part.deals_won.items()],
            [mean.state() for mean in part.score_means],
            {name: _states(things) for name, things in part.tally_means.items()},
            {name: [m.state() for m in means] for name, means in part.resource_means.items()},
        )

    def fill(self, part: Totals, games: Sequence[_Game]) -> None:
        """Put it into totals that have played nothing. A measure that is no more is left out."""
        if not self._adds_up(part.match.players, games):
            raise BadInput(say("does_not_add_up"))
        part.games, part.moves, part.endings = self.games, self.moves, Counter(self.endings)
        part.unfinished = self.games - part.endings.total()
        for name in part.means.keys() & self.means.keys():
            part.means[name] = Mean.resumed(self.means[name], name in self.shares)
        part.deals_won = Counter({(count, shares): n for count, shares, n in self.deals_won})
        part.score_means = list(map(Mean.resumed, self.scores))
        for name in part.tally_means.keys() & self.tallies.keys():
            part.tally_means[name] = {k: Mean.resumed(v) for k, v in self.tallies[name].items()}
        part.resource_means = {k: list(map(Mean.resumed, v)) for k, v in self.resources.items()}
        for seed, shift, ending, moves, wins, scores, listed in games:
            values = {k: v for k, v in zip(self.means, listed, strict=True) if v is not None}
            part.outcomes.append(Outcome(seed, shift, ending, moves, wins, scores, values, {}, {}))

    def _adds_up(self, players: int, games: Sequence[_Game]) -> bool:
        finished = sum(self.endings.values())
        counted = [*self.scores, *(m for each in self.tallies.values() for m in each.values())]
        counted += [mean for means in self.resources.values() for mean in means]
        return (
            finished <= self.games
            and min(1, self.games) <= len(games) <= self.games
            and finished == sum(count * times for count, _, times in self.deals_won)
            and all(count and len(shares) == players for count, shares, _ in self.deals_won)
            and len(self.scores) == players
            and all(mean[1] <= finished for mean in counted)
            and all(mean[1] <= self.games for mean in self.means.values())
            and all(0 <= round(m[2], 9) <= 1 for k, m in self.means.items() if k in self.shares)
            and all(len(means) == PARTS + 1 for means in self.resources.values())
            and all(
                shift < players == len(wins) == len(scores) and len(values) == len(self.means)
                for _, shift, _, _, wins, scores, values in games
            )
        )


def pack_games(parts: Sequence[Totals]) -> str:
    """The first games of each part, as JSON that is deflated and in base64."""
    each = max(1, fair_share(parts, MOST_GAMES))
    while True:
        games = [
            [[*game[:6], list(map(game.values.get, part.means))] for game in part.outcomes[:each]]
            for part in parts
        ]
        packed = base64.b64encode(zlib.compress(json.dumps(games, separators=(",", ":")).encode()))
        if len(packed) <= _GAME_BYTES or each == 1:
            return packed.decode()
        each = max(1, min(each - 1, each * _GAME_BYTES // len(packed)))


def unpack_games(packed: str) -> list[list[_Game]]:
    try:
        # Cut off at the limit, so that a small file cannot unfold into a huge one.
        text = zlib.decompressobj().decompress(base64.b64decode(packed), stored.MAX_BYTES)
        return stored.parsed(list[list[_Game]], json.loads(text), say("this"))
    except (ValueError, RecursionError, zlib.error):
        raise BadInput(say("unreadable_games")) from None


def _states(means: dict[str, Mean]) -> dict[str, Any]:
    return {name: mean.state() for name, mean in means.items()}

"""What can be measured in any game, beside the metrics that a game offers itself."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from inspect import getdoc
from itertools import pairwise
from typing import Any

from kitchen_core.errors import BadInput, quoted, unknown
from kitchen_core.game import Game
from kitchen_core.lab.words import WORDS
from kitchen_core.lookahead import win_shares
from kitchen_core.spec import GameSpec

say = WORDS.under("measures").say


@dataclass
class Played:
    """A game that bots have played, and what was noted along the way."""

    game: Game[Any]
    #: The seat of the line-up's first bot.
    seat: int
    #: The standings at the end of each round.
    standings: list[Sequence[float]] = field(default_factory=list)
    #: How many legal moves there were to choose from, at each move.
    choices: list[int] = field(default_factory=list)
    #: The stocks at each moment: the clock, or the count of moves where there is no clock.
    resources: list[tuple[int, Mapping[str, float]]] = field(default_factory=list)


@dataclass(frozen=True)
class Measure:
    """One number about a game. None stands for a game that it does not apply to."""

    name: str
    label: str
    help: str
    take: Callable[[Played], float | None] = field(repr=False)
    share: bool = False
    #: True when the game must be watched move by move, which is slower.
    watched: bool = False

    @property
    def subject(self) -> str:
        """The label as it stands in a sentence."""
        has_article = self.label.lower().startswith(WORDS.lines("measures.articles"))
        return self.label if has_article else say("subject", label=self.label)


Wanted = str | Callable[[Any], float | None]


def _leader(standings: Sequence[float]) -> int | None:
    best = max(standings)
    return list(standings).index(best) if list(standings).count(best) == 1 else None


def _margin(played: Played) -> float:
    # The standings rank the seats, since in a race the lower score is the better one.
    game = played.game
    first, second, *_ = sorted(range(game.players), key=game.standings().__getitem__, reverse=True)
    return abs(game.scores()[first] - game.scores()[second])


def _lead_changes(played: Played) -> float:
    leaders = [seat for seat in map(_leader, played.standings) if seat is not None]
    return sum(old != new for old, new in pairwise(leaders))


def _halfway_leader_wins(played: Played) -> float | None:
    rounds = len(played.standings)
    leader = _leader(played.standings[rounds // 2 - 1]) if rounds > 1 else None
    return None if leader is None else win_shares(played.game)[leader]


def _comeback(played: Played) -> float | None:
    held = _halfway_leader_wins(played)
    return None if held is None else 1 - held


def _choices(played: Played) -> float | None:
    return sum(played.choices) / len(played.choices) if played.choices else None


def _forced(played: Played) -> float | None:
    return played.choices.count(1) / len(played.choices) if played.choices else None


def _built_in(name: str, take: Callable[[Played], float | None], **how: bool) -> Measure:
    return Measure(name, say(f"{name}.label"), say(f"{name}.help"), take, **how)


def _in_any_game() -> list[Measure]:
    return [
        _built_in("rounds", lambda p: p.game.round),
        _built_in("moves", lambda p: len(p.game.history)),
        _built_in("choices", _choices, watched=True),
        _built_in("forced", _forced, share=True, watched=True),
        _built_in("unfinished", lambda p: not p.game.over, share=True),
    ]


def _between_rivals() -> list[Measure]:
    return [
        _built_in("margin", _margin),
        _built_in("shared_wins", lambda p: len(p.game.winners()) > 1, share=True),
        _built_in("lead_changes", _lead_changes),
        _built_in("halfway_leader_wins", _halfway_leader_wins, share=True),
        _built_in("comebacks", _comeback, share=True),
    ]


def measures_of(spec: GameSpec, players: int = 2, *, bot: str | None = None) -> dict[str, Measure]:
    """Everything with a name that can be measured in this game.

    Wins and scores are the first seat's, or those of `bot` when it moves from seat to seat.
    """
    team, unit = spec.game.cooperative, spec.words.get("game.score")
    name = bot and spec.bot_in_a_sentence(bot)
    whose = say("whose.team" if team else "whose.bot" if bot else "whose.first_seat", name=name)
    win = Measure(
        "win",
        say("win.label", whose=whose),
        say("win.team_help" if team else "win.help"),
        lambda p: win_shares(p.game)[p.seat],
        share=True,
    )
    score = Measure(
        "score",
        say("score.label_with_unit" if unit else "score.label", whose=whose, unit=unit),
        say("score.help"),
        lambda p: p.game.scores()[p.seat],
    )
    own = [_of_game(name, m.label, m.help, m.measure) for name, m in spec.metrics.items()]
    rivals = _between_rivals() if players > 1 and not team else []
    found = {each.name: each for each in (win, score, *own)}
    return found | {each.name: each for each in rivals + _in_any_game() if each.name not in found}


def find_measure(wanted: Wanted, known: Mapping[str, Measure]) -> Measure:
    """The measure with this name, or one made from a function of the finished game."""
    if isinstance(wanted, str):
        if wanted not in known:
            raise unknown(WORDS.say("errors.unknown.measure"), wanted, known)
        return known[wanted]
    if not callable(wanted):
        raise BadInput(WORDS.say("errors.not_a_measure", given=quoted(wanted)))
    name = getattr(wanted, "__name__", "").replace("<lambda>", "") or "own_measure"
    return _of_game(name, name.replace("_", " "), getdoc(wanted) or say("own_help"), wanted)


@dataclass(frozen=True)
class OfGame:
    """A function of the finished game alone, as a measure's `take`."""

    function: Callable[[Any], float | None]

    def __call__(self, played: Played) -> float | None:
        return self.function(played.game)


def _of_game(name: str, label: str, help: str, function: Callable[[Any], float | None]) -> Measure:
    return Measure(name, label, help, OfGame(function))

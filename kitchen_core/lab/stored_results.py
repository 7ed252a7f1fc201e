"""A result as JSON: the question that was asked, and the totals of its games.

It holds no sentence or chart. Those are made again from the numbers, without playing a game.
"""

from dataclasses import asdict, dataclass, field
from typing import Annotated, Any, Literal, Unpack

from pydantic import Field

from kitchen_core import registry
from kitchen_core.errors import BadInput, unknown
from kitchen_core.formats import stored
from kitchen_core.knobs import Rules
from kitchen_core.lab.checkup import Health
from kitchen_core.lab.comparison import Comparison
from kitchen_core.lab.contests import Tournament
from kitchen_core.lab.experiment import Experiment
from kitchen_core.lab.loopholes import Loophole
from kitchen_core.lab.options import Options
from kitchen_core.lab.simulation import Simulation
from kitchen_core.lab.stats import Mean
from kitchen_core.lab.stored_totals import (
    Count,
    MeanState,
    Name,
    StoredTotals,
    pack_games,
    unpack_games,
)
from kitchen_core.lab.sweeping import Sweep
from kitchen_core.lab.totals import Totals
from kitchen_core.lab.tuning import Tuning
from kitchen_core.lab.variants import Variant
from kitchen_core.lab.words import WORDS

say = WORDS.under("errors.stored").say

KIND = "lab result"
#: Only a search for a loophole needs version 3, and a result with house rules version 2.
VERSION, HOUSE_VERSION, PLAIN_VERSION = 3, 2, 1
#: A search of the most tries, and its check.
_MOST_PARTS = 1001


@dataclass(frozen=True)
class _Options:
    players: int
    games: int
    seed: int
    bots: Name | list[Name] | None = None
    measure: Name | None = None
    also: Annotated[tuple[Name, ...], Field(max_length=100)] = ()
    rotate: bool | None = None


@dataclass(frozen=True)
class _Question:
    """Its own `rules` and `cards` lie beside these. A comparison's are the changed ones."""

    game: str
    kind: Literal["simulate", "compare", "sweep", "tune", "tournament", "health", "loophole"]
    options: _Options
    guess: float | None = None
    #: What a comparison starts from: its `rules`, and its `cards` or else `same_cards`.
    base: dict[str, Any] = field(default_factory=dict)
    paired: bool = True
    #: Each knob's values. None stands for all that it can take.
    axes: dict[str, list[Any] | None] = field(default_factory=dict)
    target: float = 0
    within: float | None = None
    tries: int = 24
    entrants: list[Name] = field(default_factory=list)
    seconds: float = 60


@dataclass(frozen=True)
class _Search:
    """What a search for a loophole tried. Only its best few habits have their games stored."""

    tried: Count
    played: Count
    #: Each one's name, its result, and whether that is from fresh deals.
    habits: Annotated[list[tuple[Name, MeanState, bool]], Field(max_length=20)]
    usual: MeanState


@dataclass(frozen=True)
class _Answer:
    planned: Count
    stopped: bool
    parts: Annotated[list[StoredTotals], Field(max_length=_MOST_PARTS)]
    games: str
    pairs: dict[Name, tuple[MeanState, MeanState, MeanState]] = field(default_factory=dict)
    #: A search's settings in the order tried, and which of them was checked on fresh deals.
    tried: Annotated[list[list[Any]], Field(max_length=_MOST_PARTS)] = field(default_factory=list)
    best: Count | None = None
    search: _Search | None = None


def result_to_json(run: Experiment) -> str:
    """One that is still running is stored as if it had been stopped now."""
    if not _is_data(run):
        raise BadInput(say("own_code"))
    body = {
        "game": run.spec.id,
        **stored.rules_to_data(rules_of(run)),
        "kind": run.verb,
        "options": run.options,
        **_own_part(run),
        "planned": run.planned,
        "stopped": run.cancelled or not run.done,
        "parts": [asdict(StoredTotals.of(part)) for part in run.parts],
        "games": pack_games(run.parts),
    }
    has_house_rules = run.variant.rules.in_force or rules_of(run).in_force
    version = HOUSE_VERSION if has_house_rules else PLAIN_VERSION
    return stored.wrap(KIND, VERSION if isinstance(run, Loophole) else version, body)


def result_from_json(source: str | bytes, **where: Unpack[Options]) -> Experiment:
    """The result, to read. `where` is `keep`, `workers` or `scheduler`, for runs that follow it."""
    data = stored.unwrap(source, KIND, VERSION)
    run, answer = _asked(data, where), stored.parsed(_Answer, data, say("this"))
    games = unpack_games(answer.games)
    if isinstance(run, Tuning):
        _retrace(run, answer)
    if isinstance(run, Loophole):
        _resume(run, answer.search)
    if isinstance(run, Comparison):
        for name in run.pairs.keys() & answer.pairs.keys():
            before, after, change = map(Mean.resumed, answer.pairs[name])
            run.pairs[name] = before, after, change
    if len(games) != len(answer.parts):
        raise BadInput(say("does_not_add_up"))
    # Matched by their bots, so that a bot added to the game later only leaves a meeting unplayed.
    empty: list[Totals] = list(run.parts)
    for totals, listed in zip(answer.parts, games, strict=True):
        part = next((part for part in empty if part.bots == totals.bots), None)
        if part is None:
            raise BadInput(say("does_not_add_up"))
        empty.remove(part)
        totals.fill(part, listed)
    run.played = max(run.played, sum(part.games for part in run.parts))
    run.planned = answer.planned
    if run.played > run.planned:
        raise BadInput(say("does_not_add_up"))
    run.done, run.cancelled = True, answer.stopped
    return run


def question_from_json(source: str | bytes, **where: Unpack[Options]) -> Experiment:
    """The experiment behind a stored result, not yet run. It plays the very same games."""
    return _asked(stored.unwrap(source, KIND, VERSION), where)


def rules_of(run: Experiment) -> Rules:
    """The rules that it is about: for a comparison, the changed ones."""
    return (run.changed if isinstance(run, Comparison) else run.variant).rules


def _is_data(run: Experiment) -> bool:
    variants = [run.variant, *(part.match.variant for part in run.parts)]
    bots = run.entrants if isinstance(run, Tournament) else run.options["bots"]
    named: list[object] = [run.options["measure"] or "", *run.options["also"]]
    named += bots if isinstance(bots, list | tuple) else [bots or ""]
    return all(isinstance(each, str) for each in named) and all(
        not each.own_rule and type(each.rules) is run.spec.game.rules_type for each in variants
    )


def _own_part(run: Experiment) -> dict[str, Any]:
    match run:
        case Comparison():
            base = stored.rules_to_data(run.variant.rules)
            if run.variant.rules.cards == run.changed.rules.cards:
                base.pop("cards", None)
                base["same_cards"] = True
            pairs = {name: [mean.state() for mean in means] for name, means in run.pairs.items()}
            return {"base": base, "guess": run.guess, "paired": run.paired, "pairs": pairs}
        case Simulation():
            return {"guess": run.guess}
        case Sweep():
            return {"axes": run.axes}
        case Tuning():
            rule_sets = [part.rules for part in run.tried.values()]
            return {
                "axes": {name: None if name in run.bare else v for name, v in run.axes.items()},
                "target": run.target,
                "within": run.given_within,
                "tries": run.tries,
                "tried": list(run.tried),
                "best": None if run.best is None else rule_sets.index(run.best),
            }
        case Tournament():
            return {"entrants": run.entrants}
        case Loophole():
            habits = [(each.name, each.result.state(), each.is_a_check) for each in run.shown]
            search = _Search(run.tried, run.played, habits, run.usual.state())
            return {"seconds": run.limit, "search": asdict(search)}
    return {}


def _asked(data: dict[str, Any], where: Options) -> Experiment:
    asked = stored.parsed(_Question, data, say("this"))
    spec = registry.find(asked.game)
    rules = Variant(stored.rules_from_data(spec, data), spec.game)
    knobs = rules.rules.knobs()
    given = {name: value for name, value in vars(asked.options).items() if value is not None}
    options: dict[str, Any] = {**given, **where}
    # Knobs are passed as keywords, so a file must not be able to name an option among them.
    for name in asked.axes.keys() - knobs.keys():
        raise unknown(WORDS.say("errors.unknown.knob"), name, knobs)
    bare = [name for name, values in asked.axes.items() if values is None]
    axes: dict[str, Any] = {
        name: values for name, values in asked.axes.items() if values is not None
    }
    match asked.kind:
        case "compare":
            cards = {"cards": data.get("cards")} if asked.base.get("same_cards") else {}
            base = Variant(stored.rules_from_data(spec, asked.base | cards), spec.game)
            return Comparison(base, rules, guess=asked.guess, paired=asked.paired, **options)
        case "simulate":
            return Simulation(rules, guess=asked.guess, **options)
        case "sweep":
            return Sweep(rules, *bare, **(axes | options))
        case "tune":
            aim: dict[str, Any] = {
                "target": asked.target,
                "within": asked.within,
                "tries": asked.tries,
            }
            return Tuning(rules, *bare, **(axes | aim | options))
        case "tournament":
            return Tournament(rules, asked.entrants, **options)
        case "health":
            return Health(rules, **options)
        case "loophole":
            return Loophole(rules, seconds=asked.seconds, **options)


def _resume(run: Loophole, search: _Search | None) -> None:
    if search is None:
        raise BadInput(say("does_not_add_up"))
    run.tried, run.played, run.usual = search.tried, search.played, Mean.resumed(search.usual)
    run.show([run.attempt(name, is_a_check) for name, _, is_a_check in search.habits])
    for attempt, (_, result, _) in zip(run.shown, search.habits, strict=True):
        if run.rivals and not 0 <= result[2] <= 1:
            raise BadInput(say("does_not_add_up"))
        attempt.result = Mean.resumed(result, run.rivals)


def _retrace(run: Tuning, answer: _Answer) -> None:
    knobs = [run.variant.rules.knobs()[name] for name in run.axes]
    for listed in answer.tried:
        values = tuple(knob.checked(value) for knob, value in zip(knobs, listed, strict=False))
        if len(listed) != len(knobs) or values in run.tried:
            raise BadInput(say("does_not_add_up"))
        run.add_try(values)
    if answer.best is not None:
        if answer.best >= len(run.parts):
            raise BadInput(say("does_not_add_up"))
        run.add_check(run.parts[answer.best])

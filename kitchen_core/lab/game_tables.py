"""One game as pandas tables. A step is a number of moves made, as in `Record.replay`."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Any

from kitchen_core import registry
from kitchen_core.errors import BadInput, quoted
from kitchen_core.formats.replays import Record
from kitchen_core.game import SECOND, Event, Game, you
from kitchen_core.house import events as house_events
from kitchen_core.lab.words import WORDS
from kitchen_core.teaching import Debrief

if TYPE_CHECKING:
    from pandas import DataFrame

say = WORDS.under("errors").say

# The leading columns, with the types that they have even in an empty table.
_EVENTS = {"step": int, "seconds": float, "seat": "Int64", "kind": str, "rule": str, "text": str}
_RESOURCES = {"step": int, "seconds": float, "round": int}
_TIMELINE = {
    "row": str,
    "state": str,
    **dict.fromkeys(["start", "end", "start_seconds", "end_seconds"], float),
}

#: The values of the leading columns, and any others by name.
_Row = tuple[Sequence[object], Mapping[str, object]]


def events(game: Game[Any] | Record) -> "DataFrame":
    """A row for each event, with its facts. A fact named `seconds` is in `fact_seconds`."""
    played = game_of(game)
    rows = [
        ((e.step, e.clock / SECOND, e.seat, e.kind, e.rule, _text(played, e)), e.facts)
        for e in played.events
    ]
    return _table(_EVENTS, rows, "fact_")


def resources(game: Game[Any] | Record) -> "DataFrame":
    """The game's stocks at each step; or each seat's score, if it declares none."""
    moments, stocks, scores = [], [], []
    walk = game.positions() if isinstance(game, Record) else _positions(game_of(game))
    for step, then in enumerate(walk):
        moments.append((step, then.clock / SECOND, then.round))
        stocks.append(dict(then.resources()))
        scores.append(dict(zip(then.seat_names, then.scores(), strict=False)))
    rows = list(zip(moments, stocks if any(stocks) else scores, strict=True))
    return _table(_RESOURCES, rows, "resource_").set_index("step")


def timeline(game: Game[Any] | Record) -> "DataFrame":
    """A row for each stretch of the debrief's timeline, or else for each run of like moves."""
    played = game_of(game)
    # The time at each step, as `resources` has it: that of the move to come.
    times = [clock / SECOND for clock in (*(step.clock for step in played.history), played.clock)]
    stretches = list(_spans(played, times)) or list(_runs(played, times))
    return _table(_TIMELINE, [(stretch, {}) for stretch in stretches])


def game_of(given: object) -> Game[Any]:
    """The game itself, or the one that a record leads to."""
    if isinstance(given, Record):
        return given.replay()
    if isinstance(given, Game):
        return given
    raise BadInput(say("not_a_game", given=quoted(given)))


def debrief_of(game: Game[Any], seat: int) -> Debrief:
    """An empty one for a game that has none, or was never registered."""
    try:
        write = registry.find(game.id).debrief
    except BadInput:
        write = None
    try:
        return write(game, seat) if write else Debrief("")
    except Exception:
        # A debrief may look for events that a hand-built position never had. If so, say that.
        record_of(game)
        raise


def record_of(game: Game[Any]) -> Record:
    """Its record, unless it is a position laid by hand, which no record would lead to."""
    for _ in _positions(game):
        pass
    return Record.of(game)


def _positions(game: Game[Any]) -> Iterator[Game[Any]]:
    """The game at each step, and then a refusal if those steps did not lead to it."""
    try:
        for then in Record.of(game).positions():
            yield then
    except BadInput as fault:
        raise BadInput(say("hand_built")) from fault
    if _outline(then) != _outline(game):
        raise BadInput(say("hand_built"))


def _text(game: Game[Any], event: Event) -> str:
    # A variant may tell events of its own, which have no wording.
    is_worded = event.kind in house_events.KINDS or game.words.get(f"events.{event.kind}")
    return game.narrate(event) if is_worded else ""


def _outline(game: Game[Any]) -> object:
    """What a replay must agree on. A game's own state and facts need not support `==`."""
    told = [event._replace(facts={}) for event in game.events]
    return told, game.clock, game.round, game.ending, list(game.scores()), dict(game.resources())


def _spans(game: Game[Any], times: Sequence[float]) -> Iterator[Sequence[object]]:
    for span in debrief_of(game, 0).timeline:
        # A debrief speaks to one seat, and a table to none.
        row = game.seat_names[0] if span.row == you() else span.row
        start, end = _step_at(span.start, times), _step_at(span.end, times)
        yield row, span.state, start, end, span.start, span.end


def _step_at(seconds: float, times: Sequence[float]) -> float:
    """The first step at this time. Between two steps it is a fraction."""
    # Rounded to the clock's own unit, since a span's ends may be sums of floats.
    seconds = min(round(seconds * SECOND) / SECOND, times[-1])
    after = bisect_left(times, seconds)
    return after and after - (times[after] - seconds) / (times[after] - times[after - 1])


def _runs(game: Game[Any], times: Sequence[float]) -> Iterator[Sequence[object]]:
    end = 0
    for (seat, kind), run in groupby((step.seat, type(step.move)) for step in game.history):
        start, end = end, end + len(list(run))
        yield game.seat_names[seat], kind.__name__, start, end, times[start], times[end]


def _table(leading: Mapping[str, object], rows: Sequence[_Row], prefix: str = "") -> "DataFrame":
    """`prefix` goes before any other name that a leading column already has."""
    from pandas import DataFrame

    names = dict.fromkeys(name for _, others in rows for name in others)
    columns: dict[str, list[object]] = {
        name: [first[index] for first, _ in rows] for index, name in enumerate(leading)
    }
    for name in names:
        column = name
        while column in columns or (column != name and column in names):
            column = prefix + column
        columns[column] = [others.get(name) for _, others in rows]
    return DataFrame(columns).astype(leading)

"""Replays: a game as its rules, seed and moves. Save it, load it, scrub it, take a move back."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict, dataclass, fields, replace
from itertools import islice
from pathlib import Path
from typing import Any, Self

from kitchen_core import display, registry
from kitchen_core.errors import BadInput, quoted
from kitchen_core.formats import stored
from kitchen_core.game import Game, IllegalMove, Move, Step
from kitchen_core.knobs import Rules
from kitchen_core.words import WORDS

say = WORDS.under("formats.replays").say

#: Version 1 had no `edition`. Only a game with house rules needs version 3.
VERSION, PLAIN_VERSION = 3, 2
MAX_MOVES = 50_000


@dataclass(frozen=True)
class _Header:
    game: str
    players: int
    seed: int
    clock: int
    moves: list[tuple[int, int, str, dict[str, Any]]]
    edition: int = 1
    #: The ticket of a rule written in Python. Only a saved game has one.
    python: str = ""


@dataclass(frozen=True)
class Record:
    """All that it takes to play a game again."""

    game_type: type[Game[Any]]
    rules: Rules
    players: int
    seed: int
    steps: tuple[Step, ...] = ()
    #: Where the clock stood, which may be later than the last move.
    clock: int = 0
    #: The edition of the rules that it was played under. Left out, it is the latest.
    edition: int = 0

    def __post_init__(self) -> None:
        object.__setattr__(self, "edition", self.edition or self.game_type.edition)

    @classmethod
    def of(cls, game: Game[Any]) -> Self:
        deal = type(game), game.rules, game.players, game.seed
        return cls(*deal, tuple(game.history), game.clock, game.edition)

    def replay(self, moves: int | None = None, start: Game[Any] | None = None) -> Game[Any]:
        """The game as it was left; or, given `moves`, just before the next move was made.

        If `start` is a position on the way there, a copy of it is played on.
        """
        steps = self.steps[:moves]
        if start and tuple(start.history) != steps[: len(start.history)]:
            start = None
        walk = self.positions(start)
        return next(islice(walk, len(steps) - len(start.history if start else ()), None))

    def positions(self, start: Game[Any] | None = None) -> Iterator[Game[Any]]:
        """`replay(0)`, `replay(1)` and so on. It is one game played on, so `copy` any to keep."""
        game = start.copy() if start else self.game_type(self.rules, self.players, self.seed)
        game.edition = self.edition
        made = len(game.history)
        for number, step in enumerate(self.steps[made:], made + 1):
            game.advance(step.clock)
            yield game
            if game.clock != step.clock and not game.over:
                raise BadInput(say("off_the_clock", number=number, step=step))
            try:
                game.play(step.seat, step.move)
            except IllegalMove as refusal:
                raise BadInput(say("illegal", number=number, step=step, refusal=refusal)) from None
        game.advance(self.clock)
        yield game

    def take_back(self, seat: int | None = None, start: Game[Any] | None = None) -> Game[Any]:
        """The game just before the last move, or the last that `seat` made."""
        made = [index for index, step in enumerate(self.steps) if seat in (None, step.seat)]
        if not made:
            raise BadInput(say("nothing_to_take_back"))
        return self.replay(made[-1], start)

    def to_json(self) -> str:
        """It is refused if a rule written in Python has made a difference to the game."""
        record = self._as_the_plain_game() if registry.ticket_of(self.game_type) else self
        version = VERSION if self.rules.in_force else PLAIN_VERSION
        return stored.wrap("replay", version, record_to_data(record))

    def _as_the_plain_game(self) -> Self:
        kind = registry.find(self.game_type.id).game
        plain = replace(self, game_type=kind)
        with suppress(BadInput):
            if type(self.rules).knobs().keys() == kind.rules_type.knobs().keys():
                own, usual = self.replay(), plain.replay()
                if (own.events, own.standings()) == (usual.events, usual.standings()):
                    return plain
        raise BadInput(say("python_rule", name=quoted(self.game_type.__name__)))

    @classmethod
    def from_json(cls, source: str | bytes) -> Self:
        """Read a replay. Its moves are checked against the rules by `replay`."""
        return cls(**vars(record_from_data(stored.unwrap(source, "replay", VERSION))))

    def save(self, path: str | Path) -> None:
        stored.write_bytes(path, self.to_json().encode())

    @classmethod
    def load(cls, path: str | Path) -> Self:
        return cls.from_json(stored.read_bytes(path))

    def __repr__(self) -> str:
        deal = f"{self.game_type.id} for {self.players}, seed {self.seed}"
        return f"<Record of {deal}, {say('moves', count=len(self.steps))}>"

    def _repr_html_(self) -> str:
        title = self.game_type.words.get("game.title") or self.game_type.id
        moves = say("moves", count=len(self.steps))
        about = say("about", title=title, players=self.players, seed=self.seed, moves=moves)
        try:
            game = self.replay()
        except BadInput as fault:
            return display.record_picture(None, say("broken", about=about, why=fault))
        return display.record_picture(game, say("over" if game.over else "going", about=about))


def record_to_data(record: Record) -> dict[str, Any]:
    moves = [[s.clock, s.seat, type(s.move).__name__, asdict(s.move)] for s in record.steps]
    deal = {"players": record.players, "seed": record.seed, "clock": record.clock, "moves": moves}
    rules = {"edition": record.edition, **stored.rules_to_data(record.rules)}
    if ticket := registry.ticket_of(record.game_type):
        rules["python"] = ticket
    return {"game": record.game_type.id, **rules, **deal}


def record_from_data(data: dict[str, Any]) -> Record:
    header = stored.parsed(_Header, data, say("this"))
    if len(header.moves) > MAX_MOVES:
        raise BadInput(say("too_long", most=MAX_MOVES))
    spec = registry.find_variant(header.game, header.python)
    if not 1 <= header.edition <= spec.game.edition:
        raise BadInput(say("edition", given=quoted(header.edition), newest=spec.game.edition))
    steps = tuple(
        Step(clock, seat, read_move(spec.game, name, values, say("move", number=number)))
        for number, (clock, seat, name, values) in enumerate(header.moves, 1)
    )
    rules = stored.rules_from_data(spec, data)
    return Record(
        spec.game, rules, header.players, header.seed, steps, header.clock, header.edition
    )


def read_move(game_type: type[Game[Any]], name: str, values: dict[str, Any], what: str) -> Move:
    """The move that a file or a browser names. `what` says which one, should it be damaged."""
    kind = next((kind for kind in game_type.move_types if kind.__name__ == name), None)
    if kind is None:
        raise BadInput(say("foreign_move", what=what, given=quoted(name)))
    if strays := values.keys() - {each.name for each in fields(kind)}:
        raise BadInput(say("stray_field", what=what, move=name, given=quoted(min(strays))))
    return stored.parsed(kind, values, what)

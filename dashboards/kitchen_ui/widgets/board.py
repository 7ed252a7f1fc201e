"""`Board`: a live game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Any, TypeVar

import htpy as h
from traitlets import Bool, Int

from kitchen_core import BadInput, Bot, Game, Move, Rules
from kitchen_core.errors import quoted
from kitchen_core.formats.replays import MAX_MOVES
from kitchen_core.game import Event
from kitchen_core.lab.variants import Variant
from kitchen_core.spec import GameSpec
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.hosts.live_board import dealt
from kitchen_ui.page.changed_rules import changed_rules
from kitchen_ui.page.loan import Loan
from kitchen_ui.page.place import Place
from kitchen_ui.page.saved_game import PERSON, usual_seats
from kitchen_ui.parts.play.match import Match
from kitchen_ui.parts.play.match_screen import MatchScreen
from kitchen_ui.widgets.part import Part, new_visit
from kitchen_ui.widgets.turns import one_at_a_time
from kitchen_ui.words import WORDS

say = WORDS.under("widgets").say

Listener = TypeVar("Listener", bound=Callable[[list[Event]], object])


class _Table(MatchScreen):
    def render(self) -> h.Node:
        return [changed_rules(Place.of(self.match.game)), super().render()]

    def opening(self) -> h.Node:
        return self.briefing(Place.of(self.match.game))


class Board(Part):
    """A live board for `game`, with running timers and a coach. A rule set or variant is dealt.

    Each of `seats` is "you", a bot's name or a `Bot` subclass. Without them you have the first.
    """

    #: The moves made.
    step = Int().tag(sync=True)
    #: Whether the game has ended.
    over = Bool().tag(sync=True)

    def __init__(
        self,
        game: Game[Any] | Rules | Variant,
        seats: Sequence[str | type[Bot]] | None = None,
        *,
        players: int | None = None,
        seed: int | None = None,
        **options: Any,
    ) -> None:
        game = dealt(game, "Board", seats, players, seed)
        spec = Place.of(game).spec
        seats = usual_seats(game.players, game.cooperative) if seats is None else seats
        spec, names = _seated(spec, seats)
        self._match = Match(spec, game, names)
        self._match.loan = Loan(game)
        self._screen = _Table(new_visit(), self._match)
        self._listeners: list[Callable[[list[Event]], object]] = []
        self._told = len(game.history)
        super().__init__(self._screen, (game.words, game.rules), **options)

    @property
    def game(self) -> Game[Any]:
        """The game on the screen. It is the one that was given, even after a take-back."""
        return self._match.game

    @one_at_a_time
    def play(self, move: Move, seat: int | None = None) -> list[Event]:
        """Make a move for the person to move, and return its events. It may raise `IllegalMove`.

        In a game of turns, the bots then answer at once, so that code can make the next move.
        """
        match = self._match
        if not match.people or seat not in (None, *match.people):
            raise BadInput(say("no_person"))
        self._let_bots_move()
        if seat is None:
            people = sorted(match.people, key=lambda each: each != self._screen.seat)
            seat = next((each for each in people if each in self.game.to_act()), people[0])
        events = match.play(seat, move)
        self._moved()
        self._let_bots_move()
        return events

    @one_at_a_time
    def wait(self) -> None:
        """Jump to the next moment at which a timer ends, or to a bot's next move."""
        self._match.skip()
        self._moved()

    @one_at_a_time
    def take_back(self) -> None:
        """Undo the last move that a person made, and whatever the bots did after it."""
        people = self._match.people
        made = [step.seat for step in self.game.history if step.seat in people]
        if people and not made:
            raise BadInput(say("nothing_to_take_back"))
        self._screen.take_back(made[-1] if made else None)
        self._changed()

    def on_move(self, callback: Listener, remove: bool = False) -> Listener:
        """Call `callback(events)` after each move, a bot's too. It can be used as a decorator."""
        if not callable(callback):
            raise BadInput(say("not_callable", given=quoted(callback)))
        self._listeners = [each for each in self._listeners if each != callback]
        self._listeners += [] if remove else [callback]
        return callback

    def _let_bots_move(self) -> None:
        game, match = self.game, self._match
        while not (game.over or game.running or set(game.to_act()) & set(match.people)):
            made = len(game.history)
            if made < MAX_MOVES:
                self.wait()
            if len(game.history) == made:
                return

    def _moved(self) -> None:
        if self.game.realtime and not self._session.shown:
            # With nobody to see the sand, the clock moves only by `wait`.
            self._match.paused = True
        self._screen.forget_picks()
        self._changed()

    def _facts(self) -> dict[str, Any]:
        made = len(self.game.history)
        return {"step": made, "over": self.game.over, "value": made}

    def _after_change(self) -> None:
        game = self.game
        self._told = min(self._told, len(game.history))
        # A listener may itself make a move, or take one back.
        while self._told < len(game.history):
            self._told += 1
            events = _events_of(game, self._told)
            for listener in self._listeners:
                with self._authors_code():
                    listener(events)

    def _still(self) -> tuple[Scene, int]:
        return self._screen.view.board.draw(self._screen.sight()), self.game.clock


def _events_of(game: Game[Any], number: int) -> list[Event]:
    """What the move with this number did, without what the clock has done since."""
    since = takewhile(lambda event: event.step >= number, reversed(game.events))
    made = number, game.history[number - 1].clock
    return [event for event in since if (event.step, event.clock) == made][::-1]


def _seated(spec: GameSpec, seats: Sequence[str | type[Bot]]) -> tuple[GameSpec, list[str]]:
    """Each seat's name, and the spec with one's own bots added under those names."""
    if not isinstance(seats, list | tuple):
        raise BadInput(say("not_seats", given=quoted(seats)))
    bots, names = dict(spec.bots), []
    for seat in seats:
        if isinstance(seat, type) and issubclass(seat, Bot):
            name = seat.__name__
            while name == PERSON or bots.get(name, seat) is not seat:
                name += "′"
            # The coach takes the last bot for the strongest.
            bots = {name: seat} | bots
        elif isinstance(seat, str):
            name = seat
        else:
            raise BadInput(say("not_seats", given=quoted(seat)))
        names.append(name)
    return replace(spec, bots=bots), names

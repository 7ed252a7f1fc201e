"""What a game's board supplies. The shared screens do the rest."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic

import htpy as h

from kitchen_core.bots import Turn
from kitchen_core.game import Event, Game, Move, V
from kitchen_core.knobs import Rules
from kitchen_core.words import worded
from kitchen_ui.drawing.scene import Scene, Tap
from kitchen_ui.page.place import Place
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit


class Sight(Turn[V]):
    """All that a board may draw from: one seat's `Turn`, and how it is being shown."""

    def __init__(
        self,
        game: Game[Any, V],
        seat: int = 0,
        *,
        narrow: bool = False,
        names: Sequence[str] = (),
        watching: bool = False,
        paused: bool = False,
        coached: bool = False,
        hint: Move | None = None,
    ) -> None:
        super().__init__(game, seat)
        #: Lay the board out for a phone: 390 wide, in place of 1024 by 650.
        self.narrow = narrow
        #: By seat. The person's own is "You" when they play alone.
        self.names = names or game.seat_names
        #: True when the seat is only looked at, as in a replay or a bots' demo.
        self.watching = watching
        #: True while a clock that could run is held, before Start too.
        self.paused = paused
        self.coached = coached
        #: A move to point at, with `Scene.glow`.
        self.hint = hint
        #: Everything that has happened. An event's index makes a good key for its animation.
        self.events: Sequence[Event] = game.events
        #: How many moves have been made.
        self.step = len(game.history)
        self.over = game.over
        self.may_act = not watching and seat in game.to_act()

    def narrate(self, event: Event) -> str:
        return self._game.narrate(event, self.names)


@dataclass(frozen=True)
class Choice:
    """A button under the prompt. It makes a move, or taps the board."""

    label: str
    does: Move | Tap
    main: bool = False
    key: str = ""


@dataclass(frozen=True)
class Prompt:
    """The one obvious next step, in a sentence, with any buttons that it needs."""

    text: str = ""
    choices: Sequence[Choice] = ()
    #: True while the board looks back at something, so that advice on the next move must wait.
    looks_back: bool = False


@dataclass(frozen=True)
class Report:
    """A reckoning shown over the board one step at a time, such as the end of a shift."""

    #: Each key is shown once.
    key: str
    title: str
    #: Each step's heading, and its lines.
    steps: Sequence[tuple[str, Sequence[str]]]


@worded("title")
@dataclass(frozen=True)
class Extra:
    """A page that only this game has. Its key in `Board.extras` is its `tab` in links."""

    title: str
    screen: Callable[[Visit], Screen]
    #: Draws a thing that was made on this page, from its stored text, for My things.
    picture: Callable[[Place, str], Scene | None] | None = None


@dataclass(frozen=True)
class Status:
    """The strip above the board."""

    #: Where the game stands, such as "Shift 1 of 2".
    stage: str = ""
    #: What matters most, such as "5 coins · goal 35".
    score: str = ""
    #: The clock times at which the present stretch began and will end.
    countdown: tuple[int, int] | None = None
    #: A short line for each seat, beside its name.
    seats: Sequence[str] = field(default_factory=tuple)


class Board(Generic[V]):
    """One game's look and touch. An instance holds only what its person has picked so far."""

    extras: ClassVar[Mapping[str, Extra]] = {}
    #: True if `needs_player` is written, so that the clock can wait while a person thinks.
    can_wait: ClassVar[bool] = False

    def draw(self, sight: Sight[V]) -> Scene:
        raise NotImplementedError

    def tap(self, sight: Sight[V], *tap: Any) -> Move | Sequence[Move] | None:
        """What a tap on a spot means: moves to try in order, or None if it only picks something.

        Return the move even if it is illegal, and the rules will say why. The tap may come from an
        older drawing or a tampered page, so it may name what is no longer there.
        """
        return None

    def prompt(self, sight: Sight[V]) -> Prompt:
        return Prompt()

    def reset(self) -> None:
        """Forget what was picked. Called after each of the person's moves, and on a take-back."""

    def status(self, sight: Sight[V]) -> Status:
        return Status()

    def report(self, sight: Sight[V]) -> Report | None:
        return None

    def needs_player(self, sight: Sight[V]) -> bool:
        """Against the clock: whether the person has something to decide."""
        return False

    def rest(self, sight: Sight[V]) -> float:
        """The seconds to leave after the last move, for its animation, before a bot moves."""
        return 0.9

    def draw_setup(self, sight: Sight[V], laid: Sequence[str]) -> Scene:
        """A new game with only these set-up steps done, pointing at the last of them."""
        return self.draw(sight)

    def illustrate(self, rule: str, rules: Rules) -> Scene | None:
        """A picture of one rule, 320 by 150, for What's new and the rule finder."""
        return None

    def cover(self) -> Scene | None:
        """The game's picture on the home page, 320 by 150."""
        return None

    def debrief(self, game: Game[Any, V], seat: int, narrow: bool) -> h.Node:
        """Anything that this game adds to the shared debrief."""
        return None

    def draw_card(self, card: Any) -> Scene | None:
        """One card of the game's deck, 180 by 250, to preview and to print."""
        return None

"""`Replay`, `Setup` and `Mechanics`: the parts whose `step` can be set."""

from operator import index
from typing import Any

from traitlets import Int, TraitError

from kitchen_core import BadInput, Game, Record
from kitchen_core.errors import quoted
from kitchen_core.lab.game_tables import record_of
from kitchen_core.tutor.syllabus import rules_brought, what_is_new
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.hosts.stills import captioned, placard
from kitchen_ui.page.place import Place
from kitchen_ui.parts.chapter.mechanics import MechanicsSteps
from kitchen_ui.parts.chapter.setup import SetupSteps
from kitchen_ui.parts.chapter.stepper import Stepper
from kitchen_ui.parts.replay.view import ReplayView
from kitchen_ui.widgets.part import Part, a_game, new_visit
from kitchen_ui.words import WORDS

say = WORDS.under("widgets").say


class _Stepped(Part):
    #: Where it stands, from 0. A step beyond an end stops there.
    step = Int().tag(sync=True)
    #: How many there are.
    steps = Int().tag(sync=True)
    _settable = ("step", "value")
    _screen: ReplayView | Stepper

    def _allowed(self, value: Any) -> int:
        if not hasattr(value, "__index__"):
            raise TraitError(say("not_whole", given=quoted(value)))
        return max(0, min(index(value), self._screen.last))

    def _set(self, value: int) -> None:
        self._screen.go_to(value)

    def _facts(self) -> dict[str, Any]:
        screen = self._screen
        count = len(screen.titles) if isinstance(screen, Stepper) else screen.last
        return {"step": screen.at, "steps": count, "value": screen.at}


class Replay(_Stepped):
    """A recorded game, as `seat` saw it. `step` is the number of moves shown, up to `steps`."""

    _screen: ReplayView

    def __init__(self, record: Record | Game[Any], seat: int = 0, **options: Any) -> None:
        if isinstance(record, Game):
            record = record_of(record)
        if not isinstance(record, Record):
            raise BadInput(say("not_a_record", given=quoted(record)))
        if seat not in range(record.players):
            raise BadInput(say("no_seat", last=record.players - 1, given=quoted(seat)))
        # Opening at the end first checks every move, and leaves no moment far to reach.
        self._screen = ReplayView(new_visit(), record, seat)
        self._screen.go_to(0)
        super().__init__(self._screen, **options)

    @property
    def record(self) -> Record:
        return self._screen.record

    @property
    def game(self) -> Game[Any]:
        """A copy of the game at this step, to keep or to play on."""
        return self._screen.game.copy()

    def _still(self) -> tuple[Scene, int]:
        return self._screen.scene(), self._screen.game.clock


class _Listed(_Stepped):
    _screen: Stepper

    def _still(self) -> tuple[Scene, int]:
        screen = self._screen
        if not screen.titles:
            return placard(screen.nothing(), []), 0
        return captioned(screen.scene(), *screen.caption()), screen.clock


class Setup(_Listed):
    """The table for `game`, laid one step at a time. `step` runs from 0 to `steps - 1`."""

    def __init__(self, game: Game[Any], **options: Any) -> None:
        self._screen = SetupSteps(new_visit(), Place.of(a_game(game, "Setup")))
        super().__init__(self._screen, **options)


class Mechanics(_Listed):
    """The rules that the scenario of `game` adds, each acted out on the board.

    `step` runs from 0 to `steps - 1`. `chapter` is the id of another step of the game's path.
    """

    def __init__(self, game: Game[Any], chapter: str | None = None, **options: Any) -> None:
        place = Place.of(a_game(game, "Mechanics"))
        spec = place.spec
        named = [] if chapter is None else [spec.chapter(str(chapter))]
        rules = rules_brought(spec, game.rules, named) or what_is_new(spec, game.rules)
        self._screen = MechanicsSteps(new_visit(), place, rules)
        super().__init__(self._screen, **options)

"""A game's board at any moment, with a scrubber and a play button."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import htpy as h
from markupsafe import Markup

from kitchen_core import Game, Record
from kitchen_core.errors import BadInput, quoted
from kitchen_core.game import SECOND
from kitchen_ui.boards import board_for
from kitchen_ui.boards.base import Sight
from kitchen_ui.boards.house_motion import show_house_rules
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page.markup import action, button, stage, styles
from kitchen_ui.page.metronome import Metronome
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.play import panels
from kitchen_ui.parts.play.match_screen import STYLES as PLAY_STYLES
from kitchen_ui.words import WORDS

say = WORDS.under("replay").say

_STYLES = Path(__file__).with_name("replay.css")
#: A position is kept every so many moves, so that no moment is far to play to.
_STRIDE = 100
#: The seconds for a move against the clock, however long it really took.
_TIMED_BEAT = 0.5


class ReplayView(Screen):
    """The game as `seat` saw it after `at` moves, or else at its end."""

    def __init__(
        self,
        visit: Visit,
        record: Record,
        seat: int = 0,
        names: Sequence[str] = (),
        at: object = None,
    ) -> None:
        super().__init__(visit)
        self.record, self.seat = record, seat
        self.last = len(record.steps)
        self.at, self.rolling = 0, False
        self._names = names or record.game_type.seat_names
        self._board = board_for(record.game_type.id)
        self._kept = [record.replay(0)]
        self._beat = Metronome()
        self._tallest: defaultdict[float, float] = defaultdict(float)
        self._drawn: tuple[object, Markup] | None = None
        self.go_to(self.last if at is None else self._read(at))

    def go_to(self, moves: int) -> None:
        at = max(0, min(moves, self.last))
        while len(self._kept) <= at // _STRIDE:
            self._kept.append(self.record.replay(len(self._kept) * _STRIDE, self._kept[-1]))
        self._jumped = abs(at - self.at) > 1
        self.game: Game[Any] = self.record.replay(at, self._kept[at // _STRIDE])
        self.at = at
        self.rolling &= at < self.last
        self._beat.set(self._rest())

    def scene(self) -> Scene:
        sight = self._sight()
        scene = show_house_rules(self._board.draw(sight), sight)
        scene.spots.clear()
        # Pieces that glided across many moves would tell nothing, and slow the scrubbing.
        scene.sudden = self._jumped
        # A board that grew and shrank under the scrubber would make the whole page jump.
        scene.height = self._tallest[scene.width] = max(scene.height, self._tallest[scene.width])
        return scene

    def beside_scrubber(self) -> h.Node:
        return None

    def render(self) -> h.Node:
        # Bots at work wake the page often, and the board has not changed then.
        showing = self.at, self.rolling, self.visit.narrow
        if self._drawn is None or self._drawn[0] != showing:
            self._drawn = showing, Markup(self._draw())
        return self._drawn[1]

    def wake_in(self) -> float | None:
        return self._beat.left() if self.rolling else None

    def on_wake(self) -> None:
        if self.wake_in() == 0:
            self.go_to(self.at + 1)

    def on_hidden(self) -> None:
        self.rolling = False

    def on_roll(self, rolling: bool) -> None:
        self.rolling = bool(rolling)
        self.go_to(0 if rolling and self.at == self.last else self.at)

    def on_moment(self, moment: object) -> None:
        self.go_to(self._read(moment))

    def on_nudge(self, by: int) -> None:
        self.rolling = False
        self.go_to(self.at + int(by))

    def _read(self, moment: object) -> int:
        text = str(moment)
        if not (text.isascii() and text.isdecimal() and len(text) < 9 and int(text) <= self.last):
            raise BadInput(say("no_moment", moves=self.last, given=quoted(moment)))
        return int(text)

    def _sight(self) -> Sight:
        narrow = self.visit.narrow
        return Sight(self.game, self.seat, narrow=narrow, names=self._names, watching=True)

    def _rest(self) -> float:
        return _TIMED_BEAT if self.game.running else self._board.rest(self._sight())

    def _rate(self) -> float:
        """While it plays, the sand runs so as to reach the next moment on the beat."""
        if not (self.rolling and self.game.running):
            return 0
        coming = self.record.steps[self.at + 1 : self.at + 2]
        until = coming[0].clock if coming else self.record.clock
        return (until - self.game.clock) / SECOND / _TIMED_BEAT

    def _draw(self) -> h.Element:
        game, rate = self.game, self._rate()
        place = say(
            "at_end" if game.over else "at_move" if self.at else "at_start",
            move=self.at,
            moves=self.last,
            ending=game._worded_ending,
        )
        return h.section(".replay", aria_label=say("title"))[
            styles(PLAY_STYLES),
            styles(_STYLES),
            panels.strip(self._board.status(self._sight()), game.clock, rate),
            h.div(".scrubber")[
                button(
                    say("pause" if self.rolling else "roll"), "roll", not self.rolling,
                    key="p", disabled=not self.last,
                ),
                button("‹", "nudge", -1, key="ArrowLeft", title=say("back")),
                h.input(
                    type="range", min=0, max=self.last, value=self.at,
                    aria_label=say("slider"), aria_valuetext=place,
                    data_input=action("moment"),
                ),
                button("›", "nudge", 1, key="ArrowRight", title=say("forward")),
                self.beside_scrubber(),
            ],
            h.p(".small.caption", aria_live="polite")[h.strong[place, ". "], self._caption()],
            stage(self.scene(), game.clock, rate, "replay"),
        ]  # fmt: skip

    def _caption(self) -> str:
        game = self.game
        fresh = (game.narrate(e, self._names) for e in game.events if e.step == self.at)
        said = [text for text in fresh if text][-2:]
        if self.at < self.last:
            _, seat, move = self.record.steps[self.at]
            # In a game that is still going, a rival's move could give its secrets away.
            if seat == self.seat or not game.has_secrets:
                said.append(say("coming", who=self._names[seat], move=game.describe(seat, move)))
        return " ".join(said)

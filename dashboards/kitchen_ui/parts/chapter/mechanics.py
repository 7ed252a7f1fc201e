"""What a chapter adds, one rule at a time. Each rule's first drill is acted out on the board."""

from collections.abc import Sequence
from pathlib import Path

import htpy as h

from kitchen_core import Move
from kitchen_core.game import SECOND
from kitchen_core.teaching import Wait
from kitchen_core.tutor import Attempt
from kitchen_core.tutor.syllabus import first_drill
from kitchen_core.words import Rule
from kitchen_ui.boards import board_for
from kitchen_ui.boards.base import Sight
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page.markup import button, gadget, stage
from kitchen_ui.page.metronome import Metronome
from kitchen_ui.page.place import Place
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.chapter.stepper import Stepper
from kitchen_ui.parts.learn import verdict
from kitchen_ui.parts.learn.task import names_for
from kitchen_ui.words import WORDS

say = WORDS.under("chapter").say

_IN_SIGHT = Path(__file__).with_name("in_sight.js")
#: The seconds for which a move is pointed at: long enough to read what the last one did.
BEAT = 2.0
_RECENT_EVENTS = 3


def own_tag(rule: Rule) -> h.Node:
    return rule.own and [" ", h.span(".tag")[say("new.own")]]


class MechanicsSteps(Stepper):
    def __init__(self, visit: Visit, place: Place, rules: Sequence[Rule]) -> None:
        super().__init__(visit, [[rule.title, own_tag(rule)] for rule in rules])
        self.place, self.rules = place, rules
        self._board = board_for(place.spec.id)
        self._beat = Metronome()
        self._in_sight = False
        self._begin()

    def scene(self) -> Scene:
        if (attempt := self.attempt) is None:
            sight = Sight(self.place.new_game(), narrow=self.visit.narrow, watching=True)
        else:
            game, seat, step = attempt.game, attempt.drill.seat, attempt.next_step()
            sight = Sight(
                game,
                seat,
                narrow=self.visit.narrow,
                names=names_for(game, seat),
                watching=not self._acting,
                paused=game.running,
                coached=True,
                hint=step if isinstance(step, Move) else None,
            )
        scene = self._board.draw(sight)
        if scene.overlays and not sight.watching:
            # They would take the pointer and the arrow keys.
            sight.watching, sight.may_act = True, False
            scene = self._board.draw(sight)
        scene.spots.clear()
        return scene

    def caption(self) -> tuple[str, str]:
        return self.rules[self.at].title, self.rules[self.at].text

    @property
    def clock(self) -> int:
        return self.attempt.game.clock if self.attempt else 0

    def board(self) -> h.Node:
        attempt, rate = self.attempt, 0.0
        if attempt and self.wake_in() is not None and isinstance(attempt.next_step(), Wait):
            rate = (attempt.game.next_moment() - self.clock) / SECOND / self.pace
        scene = self.scene()
        return h.div(".acted")[
            stage(scene, self.clock, rate), gadget(_IN_SIGHT, None), self.beside_board(scene)
        ]

    def beside_board(self, scene: Scene) -> h.Node:
        return None

    def under_text(self) -> h.Node:
        return self._commentary(self.attempt) if self.attempt else None

    def nothing(self) -> str:
        return say("mechanics.nothing")

    def wake_in(self) -> float | None:
        return self._beat.left() if self._in_sight and self._acting else None

    def on_wake(self) -> None:
        if self.attempt and self.wake_in() == 0:
            self.attempt.demonstrate()
            rivals = self.attempt.rivals_due
            self._beat.set(self._board.rest(Sight(self.attempt.game)) if rivals else self.pace)

    def on_in_sight(self, seen: bool) -> None:
        """In a closed tab, or further down a notebook, it waits for someone to look."""
        self._in_sight = bool(seen)
        self._beat.set(self.pace)

    def go_to(self, index: int) -> None:
        super().go_to(index)
        self._begin()

    @property
    def _acting(self) -> bool:
        attempt = self.attempt
        return attempt is not None and (attempt.rivals_due or attempt.next_step() is not None)

    def _begin(self) -> None:
        drill = first_drill(self.place.spec, self.rules[self.at].id) if self.rules else None
        self.attempt = Attempt(drill) if drill else None
        self.pace = self._pace_of(self.attempt)
        self._beat.set(self.pace)

    def _pace_of(self, attempt: Attempt | None) -> float:
        return BEAT

    def _commentary(self, attempt: Attempt) -> h.Node:
        game, seat, step = attempt.game, attempt.drill.seat, attempt.next_step()
        told = filter(None, (game.narrate(e, names_for(game, seat)) for e in attempt.events))
        said = list(told)[-_RECENT_EVENTS:]
        if not self._acting:
            now: h.Node = h.strong[verdict.sentence(attempt, "done")]
        elif isinstance(step, Move):
            now = [h.strong[say("mechanics.now")], game.describe(seat, step)]
        else:
            now = say("mechanics.rivals" if step is None else "mechanics.waiting")
        return h.div(class_=["note", "caption", {"good": not self._acting}])[
            h.p(".small.soft")[say("mechanics.example"), verdict.sentence(attempt, "goal")],
            bool(said) and h.ul(".small")[(h.li[text] for text in said)],
            h.p[now],
            not self._acting and button(say("mechanics.again"), "jump", self.at, look="quiet"),
        ]

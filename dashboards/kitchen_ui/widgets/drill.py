"""`Drill`: one small position with a goal."""

from collections.abc import Sequence
from typing import Any

import htpy as h
from traitlets import Unicode

from kitchen_core import BadInput, Game, registry, teaching
from kitchen_core.errors import quoted
from kitchen_core.tutor.syllabus import find_exercise
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.hosts.stills import captioned
from kitchen_ui.page.screen import Screen
from kitchen_ui.parts.learn import layout
from kitchen_ui.parts.learn.drill import DrillTask
from kitchen_ui.widgets.part import Part, new_visit
from kitchen_ui.words import WORDS

say = WORDS.under("widgets").say


class _Alone(Screen):
    def __init__(self, task: DrillTask) -> None:
        super().__init__(task.visit)
        self._task, task.leads_on = task, False

    def parts(self) -> Sequence[Screen]:
        return (self._task,)

    def render(self) -> h.Node:
        return layout.columns(*layout.halves(self._task))


class Drill(Part):
    """One of a game's drills, with its hints and its verdict."""

    #: "open", "passed" or "failed".
    outcome = Unicode().tag(sync=True)

    def __init__(self, game_name: str, drill_id: str, **options: Any) -> None:
        if not isinstance(game_name, str):
            raise BadInput(say("not_a_name", given=quoted(game_name)))
        spec = registry.find(game_name)
        drill = find_exercise(spec, drill_id)
        if not isinstance(drill, teaching.Drill):
            raise BadInput(say("is_a_quiz", given=quoted(drill_id)))
        self._task = DrillTask(new_visit(), spec, drill, lambda result: None)
        super().__init__(_Alone(self._task), (spec.words, self.game.rules), **options)

    @property
    def game(self) -> Game[Any]:
        """The game of the present try."""
        return self._task.attempt.game

    def _facts(self) -> dict[str, Any]:
        return dict.fromkeys(("outcome", "value"), self._task.outcome)

    def _still(self) -> tuple[Scene, int]:
        task = self._task
        rule = task.spec.words.rule(task.drill.rule, self.game.rules)
        return captioned(task.scene(), task.goal(), rule.text), self.game.clock

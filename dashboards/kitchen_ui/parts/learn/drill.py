"""A drill on the real board, with its hints, its demonstration and its verdict."""

from collections.abc import Callable, Sequence
from math import ceil

import htpy as h

from kitchen_core import Move
from kitchen_core.game import SECOND, Refusal
from kitchen_core.spec import GameSpec
from kitchen_core.teaching import Drill, Script, Wait
from kitchen_core.tutor import Attempt
from kitchen_ui.boards.base import Sight
from kitchen_ui.drawing.scene import Scene
from kitchen_ui.page.markup import button, card
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.learn import verdict
from kitchen_ui.parts.learn.task import Result, Task, names_for, onward, rule_button
from kitchen_ui.parts.play import panels
from kitchen_ui.parts.play.board_view import BoardView
from kitchen_ui.parts.play.coach import objection
from kitchen_ui.words import WORDS

say = WORDS.under("learn").say

#: The seconds for which "Show me" points at each step; fewer when there are many steps.
_STEP_SECONDS, _QUICK_SECONDS, _FEW_STEPS = 1.3, 0.6, 6
_RECENT_EVENTS = 3


class DrillTask(Task):
    #: False for a drill that stands alone, with no next one to go on to.
    leads_on = True

    def __init__(
        self,
        visit: Visit,
        spec: GameSpec,
        drill: Drill,
        tell: Callable[[Result], None],
        in_check: bool = False,
    ) -> None:
        super().__init__(visit, spec, tell, in_check)
        self.drill = drill
        self.view = BoardView(visit, spec.game, self._touched_sight, self._try)
        self._hints_shown = 0
        self._helped = False
        self._foreseen: tuple[Script, bool] = (), False
        self._begin()
        self._hints = spec.words.lines(f"drills.{drill.id}.hints", rules=self.attempt.game.rules)

    def parts(self) -> Sequence[Screen]:
        return (self.view,)

    @property
    def decided(self) -> bool:
        return self.attempt.outcome != "open"

    @property
    def outcome(self) -> str:
        """How the learner's own try stands. A demonstration passes nobody."""
        return "open" if self._showing else self.attempt.outcome

    def goal(self) -> str:
        return verdict.sentence(self.attempt, "goal")

    def time_left(self) -> int | None:
        sight = self._sight()
        countdown = self.view.board.status(sight).countdown
        return None if countdown is None else max(0, countdown[1] - sight.clock)

    def render(self) -> h.Node:
        return h.div(".felt")[self.view.stage(self._sight())]

    def scene(self) -> Scene:
        return self.view.board.draw(self._sight())

    def coach(self) -> h.Node:
        if self.attempt.outcome != "open":
            return self._verdict()
        if self._showing:
            stop = button(say("stop_showing"), "retry", key="z")
            return [h.strong[say("showing")], self._advice(), h.div(".row")[stop]]
        game, sight = self.attempt.game, self._sight()
        prompt = self.view.board.prompt(sight)
        return [
            self._objection and objection(game, *self._objection),
            self.drill.guided and self._rule(),
            self._hints_shown > 0
            and h.ol(".hints", aria_live="polite")[
                (h.li[hint] for hint in self._hints[: self._hints_shown])
            ],
            h.p[say("rivals")] if self.attempt.rivals_due else self.view.prompt(prompt),
            self._advice(),
            h.div(".row.tools")[self._tools()],
        ]

    def aside(self) -> h.Node:
        attempt, sight = self.attempt, self._sight()
        said = [text for e in attempt.events if (text := attempt.game.narrate(e, sight.names))]
        playing = attempt.outcome == "open" and not self._showing
        counted = self.drill.counts_moves and not self.drill.guided
        return card(
            None,
            panels.strip(self.view.board.status(sight), sight.clock, 0),
            attempt.game.running and playing and h.p(".small.soft")[say("clock_stopped")],
            attempt.outcome != "failed"
            and h.ul(".recent.small", aria_live="polite")[
                (h.li[text] for text in said[-_RECENT_EVENTS:])
            ],
            playing
            and h.div(".row.spread")[
                self.view.all_moves(sight),
                counted and h.span(".small.soft")[say("par", par=self.drill.par)],
            ],
            look="standing",
        )

    def wake_in(self) -> float | None:
        if self.attempt.rivals_due:
            return self.view.board.rest(self._sight())
        if self._showing and self.attempt.next_step() is not None:
            return _STEP_SECONDS if len(self.drill.solution) <= _FEW_STEPS else _QUICK_SECONDS
        return None

    def on_wake(self) -> None:
        if self._showing or self.attempt.rivals_due:
            self.attempt.demonstrate()
            self._report()

    def on_wait(self) -> None:
        self._try(Wait())
        self.view.board.reset()

    def on_hint(self) -> None:
        """The hints come one at a time. After the last, the board points at the move."""
        if not self.in_check:
            self._hints_shown = min(self._hints_shown + 1, len(self._hints) + 1)
            self._helped |= not self.drill.guided

    def on_show_me(self) -> None:
        if not self.in_check or self.attempt.outcome == "failed":
            self._begin()
            self._showing = self._helped = True

    def on_retry(self) -> None:
        if self.attempt.outcome == "passed" and not self._showing:
            self._hints_shown, self._helped = 0, False
        self._begin()

    def _begin(self) -> None:
        self.attempt = Attempt(self.drill)
        self._showing = False
        self._objection: tuple[Refusal, str] | None = None
        self.view.board.reset()

    @property
    def _pointing(self) -> bool:
        return self._showing or self.drill.guided or self._hints_shown > len(self._hints)

    @property
    def _may_wait(self) -> bool:
        """Waiting is offered in a game of waiting, and elsewhere if the drill has a use for it."""
        scripted = Wait() in self.drill.solution + self.drill.mistake
        if not (self.attempt.game.running and (self.view.board.can_wait or scripted)):
            return False
        # While there is a good move to make, a wait that would only end the drill is a trap.
        return not isinstance(self.attempt.next_step(), Move) or not self._waiting_fails()

    def _waiting_fails(self) -> bool:
        script = (*self.attempt.steps, Wait())
        if self._foreseen[0] != script:
            self._foreseen = script, Attempt(self.drill).run(script).outcome == "failed"
        return self._foreseen[1]

    def _sight(self) -> Sight:
        game, seat = self.attempt.game, self.drill.seat
        step = self.attempt.next_step() if self._pointing else None
        return Sight(
            game,
            seat,
            narrow=self.visit.narrow,
            names=names_for(game, seat),
            watching=self.attempt.outcome != "open",
            paused=game.running,
            coached=self._pointing,
            hint=step if isinstance(step, Move) else None,
        )

    def _touched_sight(self) -> Sight:
        # A tap during the demonstration must not pick anything up.
        if self._showing:
            return Sight(self.attempt.game, self.drill.seat, watching=True)
        return self._sight()

    def _try(self, step: Move | Wait) -> bool:
        attempt = self.attempt
        if self._showing or attempt.outcome != "open":
            return False
        warned = len(attempt.warnings)
        self._objection = None
        if refusal := attempt.take(step):
            self._objection = refusal, say("refused")
            self.tell(Result(refusal.rule))
            return False
        if len(attempt.warnings) > warned and step not in self.drill.solution:
            self._objection = attempt.warnings[-1], say("careful")
        self._report()
        return True

    def _report(self) -> None:
        if self.outcome != "open":
            self.tell(Result(self.drill.rule, self.attempt.stars(self._helped)))

    def _rule(self) -> h.Node:
        rule = self.spec.words.rule(self.drill.rule, self.attempt.game.rules)
        # On a phone the rule gives way to the board once play has begun.
        spent = bool(self.attempt.steps or self._objection or self._hints_shown)
        return h.div(class_=["rule", {"spent": spent}])[h.h2[rule.title], h.p[rule.text]]

    def _advice(self) -> h.Node:
        if self.attempt.rivals_due:
            return None
        if not self._pointing:
            acted = self._may_wait and bool(self.attempt.moves)
            return acted and h.p(".soft")[say("wait_reminder")]
        step = self.attempt.next_step()
        if step is None:
            return h.p(".advice")[say("off_track")]
        if isinstance(step, Wait):
            text = self._wait_label() if self._showing else say("wait_advice")
        else:
            text = self.attempt.game.describe(self.drill.seat, step)
        return h.p(".advice")[h.strong[say("doing" if self._showing else "follow")], text]

    def _wait_label(self) -> str:
        """It says how long, since with nothing running one wait can use up all the time."""
        game = self.attempt.game
        minutes, seconds = divmod(ceil((game.next_moment() - game.clock) / SECOND), 60)
        return say("wait_long" if minutes else "wait", minutes=minutes, seconds=seconds)

    def _tools(self) -> h.Node:
        attempt, shown = self.attempt, self._hints_shown
        due = self._pointing and isinstance(attempt.next_step(), Wait)
        hint = say("hint" if not shown else "next_hint" if shown < len(self._hints) else "point")
        more_hints = shown < len(self._hints) + (not self.drill.guided)
        return [
            self._may_wait
            and button(self._wait_label(), "wait", look="main" if due else "plain", key="w"),
            not self.in_check and more_hints and button(hint, "hint", key="h"),
            not self.in_check and button(say("show"), "show_me"),
            bool(attempt.steps) and button(say("restart"), "retry", key="z"),
            self.in_check and button(say("skip"), "skip_question"),
        ]

    def _verdict(self) -> h.Node:
        attempt = self.attempt
        if self._showing:
            body, buttons = verdict.shown(attempt), [onward(say("your_turn"), "retry")]
        elif attempt.outcome == "passed":
            body, buttons = (
                verdict.passed(attempt, self._helped),
                [onward(say("next"), "next") if self.leads_on else onward(say("retry"), "retry")],
            )
            if attempt.stars(self._helped) < 3 and self.leads_on and not self.in_check:
                buttons.append(button(say("improve"), "retry", key="z"))
        else:
            body = verdict.failed(attempt, rule_button(self.spec, self.drill.rule))
            buttons = [onward(say("retry"), "retry"), button(say("show"), "show_me")]
        if self.in_check and (self._showing or attempt.outcome == "failed"):
            buttons.append(button(say("next"), "next"))
        return [body, h.div(".row.tools")[buttons]]

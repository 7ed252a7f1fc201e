"""A quiz: a question made up and marked by the engine, and as many more as the learner likes."""

from collections.abc import Callable

import htpy as h

from kitchen_core.chance import Stream
from kitchen_core.spec import GameSpec
from kitchen_core.teaching import Quiz
from kitchen_core.tutor.attempt import MOST_STARS
from kitchen_ui.boards import board_for
from kitchen_ui.boards.base import Sight
from kitchen_ui.page.markup import action, button, card, picture, stage
from kitchen_ui.page.stars import star_row
from kitchen_ui.page.visit import Visit
from kitchen_ui.parts.learn.task import Result, Task, names_for, onward, rule_button
from kitchen_ui.words import WORDS

say = WORDS.under("learn").say


class QuizTask(Task):
    def __init__(
        self,
        visit: Visit,
        spec: GameSpec,
        quiz: Quiz,
        chance: Stream,
        tell: Callable[[Result], None],
        in_check: bool = False,
        chosen: int | None = None,
    ) -> None:
        super().__init__(visit, spec, tell, in_check)
        self.quiz = quiz
        self.question = quiz.ask(chance)
        self._chance = chance
        self._chosen = chosen
        self._misses = 0

    @property
    def decided(self) -> bool:
        return self._chosen is not None

    def goal(self) -> str:
        return self.spec.words.say(f"quizzes.{self.quiz.id}.title", rules=self.visit.place.rules)

    def render(self) -> h.Node:
        game, board = self.question.position, board_for(self.spec.id)
        if game is None:
            scene = board.illustrate(self.quiz.rule, self.visit.place.rules)
            answered = scene is not None and self._chosen is not None and picture(scene)
            return card(None, self._asked(), answered, look="question")
        sight = Sight(
            game, narrow=self.visit.narrow, names=names_for(game, 0), watching=True, paused=True
        )
        scene = board.draw(sight)
        scene.spots.clear()
        return h.div(".felt")[stage(scene, game.clock)]

    def coach(self) -> h.Node:
        asked = self.question.position is not None and self._asked()
        if self._chosen is None:
            return [
                asked,
                self.in_check and h.div(".row")[button(say("skip"), "skip_question")],
            ]
        return [self._verdict(), asked and h.div(".stack.answered")[asked]]

    def on_answer(self, index: int) -> None:
        if self._chosen is None and index in range(len(self.question.choices)):
            self._chosen = index
            self._misses += not self._right
            self.tell(Result(self.quiz.rule, self._stars, index))

    def on_another(self) -> None:
        if self.in_check:
            return
        if self._right:
            self._misses = 0
        self.question, self._chosen = self.quiz.ask(self._chance), None

    @property
    def _right(self) -> bool:
        return self._chosen == self.question.answer

    @property
    def _stars(self) -> int:
        return max(1, MOST_STARS - self._misses) if self._right else 0

    def _asked(self) -> h.Node:
        question = self.question
        return [
            h.h2(".asked")[question.prompt],
            bool(question.exhibit) and h.ul(".exhibit")[(h.li[x] for x in question.exhibit)],
            h.div(".choices", role="group", aria_label=question.prompt)[
                (self._choice(index, text) for index, text in enumerate(question.choices))
            ],
        ]

    def _choice(self, index: int, text: str) -> h.Node:
        if self._chosen is None:
            key = str(index + 1) if index < 9 else None
            return h.button(
                ".button", type="button", data_do=action("answer", index), aria_keyshortcuts=key
            )[text]
        if index == self.question.answer:
            return h.p(".marked.right")["✓ ", text, h.span(".unseen")[say("quiz.correct")]]
        if index == self._chosen:
            return h.p(".marked.wrong")["✗ ", text, h.span(".unseen")[say("quiz.yours")]]
        return h.p(".marked.other")[text]

    def _verdict(self) -> h.Node:
        why = h.p[self.question.why]
        if self._right:
            heading = h.strong[say("quiz.right"), " ", star_row(self._stars)]
            note = h.div(".note.good", role="status")[heading, why]
        else:
            rule = rule_button(self.spec, self.quiz.rule)
            note = h.div(".note.bad", role="alert")[h.strong[say("quiz.wrong")], why, rule]
        if self._right or self.in_check:
            again = not self.in_check and button(say("quiz.another"), "another")
            return [note, h.div(".row.tools")[onward(say("next"), "next"), again]]
        return [note, h.div(".row.tools")[onward(say("quiz.another"), "another")]]

"""Lesson 2's experiment on the class: three rules learnt in one of two orders, then one test."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

import htpy as h

from kitchen_core import BadInput, registry
from kitchen_core.chance import Stream
from kitchen_core.teaching import Question
from kitchen_core.words import cached_by_language
from kitchen_ui.boards import board_for
from kitchen_ui.curriculum import blocks
from kitchen_ui.curriculum.desk import Desk
from kitchen_ui.curriculum.steps.base import StepScreen
from kitchen_ui.curriculum.words import words_of
from kitchen_ui.page.markup import button, card, picture, styles
from kitchen_ui.page.screen import Screen
from kitchen_ui.parts.learn.drill import DrillTask
from kitchen_ui.parts.learn.layout import STYLES as LEARNING_STYLES
from kitchen_ui.parts.play.match_screen import STYLES as MATCH_STYLES

say = words_of("order").say

#: Each rule, and the quiz that tests it.
TAUGHT = {"spices": "judge_2", "mistakes": "judge_3", "drinks": "till_3"}
_PER_RULE = 2
TEST_SIZE = _PER_RULE * len(TAUGHT)
_TEST = [("test", rule) for _ in range(_PER_RULE) for rule in TAUGHT]
#: Both groups read and practise the same things. Only the order differs.
GROUPS = {
    "spaced": [(doing, rule) for rule in TAUGHT for doing in ("read", "drill")] + _TEST,
    "massed": [(doing, rule) for doing in ("read", "drill") for rule in TAUGHT] + _TEST,
}


@cached_by_language()
def questions() -> list[Question]:
    """The same test for everybody."""
    quizzes = {quiz.id: quiz for quiz in registry.find("rush").quizzes}
    by_rule = {}
    for rule, quiz in TAUGHT.items():
        chance = Stream(2, rule)
        asked = (quizzes[quiz].ask(chance) for _ in range(60))
        drawn = list({question.why: question for question in asked}.values())
        # The quiz on judging a dish also asks about plates and cooking, which are not on test.
        drawn.sort(key=lambda each: rule == "spices" and "spice" not in each.choices[each.answer])
        by_rule[rule] = islice(drawn, _PER_RULE)
    return [next(by_rule[rule]) for _, rule in _TEST]


class LearningTrial(StepScreen):
    """It saves `group`, and `trial`: a digit for each card done, in the test the answer."""

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._drill: DrillTask | None = None
        self._arrive()

    @property
    def fills_page(self) -> bool:
        return self._drill is not None

    def parts(self) -> Sequence[Screen]:
        return [self._drill] if self._drill else []

    def render(self) -> h.Node:
        doing, rule = self._card()
        if self._drill:
            return self._practice(self._drill)
        if doing == "read":
            return self._reading(rule)
        if doing == "test":
            return self._question(len(self._answers()))
        if doing == "done":
            return self._results()
        offers = [
            card(
                say(f"groups.{group}.title"),
                h.p[say(f"groups.{group}.text")],
                h.div(".row")[
                    button(say("trial.join", letter=letter), "group", group, look="main")
                ],
            )
            for letter, group in zip("AB", GROUPS, strict=True)
        ]
        return [
            self.prose("play.text"),
            h.div(".grid.plays")[offers],
        ]

    def on_group(self, group: str) -> None:
        if group not in GROUPS:
            raise BadInput(say("trial.no_such_group"))
        if self._card()[0] == "choose":
            self.desk.write({"group": group, "trial": ""})

    def on_next(self) -> None:
        if self._card()[0] in ("read", "drill"):
            self._advance(0)

    def on_pick(self, number: int, choice: int) -> None:
        # A second click on a question that has gone must not answer the next one.
        asked = self._card()[0] == "test" and number == len(self._answers())
        if asked and choice in range(len(questions()[number].choices)):
            self._advance(choice)

    def _card(self) -> tuple[str, str]:
        cards, done = GROUPS.get(self.desk.text("group")), len(self.desk.text("trial"))
        return (
            ("choose", "") if cards is None else cards[done] if done < len(cards) else ("done", "")
        )

    def _answers(self) -> list[str]:
        return list(self.desk.text("trial")[2 * len(TAUGHT) :][:TEST_SIZE])

    def _advance(self, digit: int) -> None:
        self.desk.write({"trial": f"{self.desk.text('trial')}{digit}"})
        self._arrive()
        if self._card()[0] == "done":
            self._record()

    def _arrive(self) -> None:
        (doing, rule), spec = self._card(), self.lesson.spec
        self._drill = None
        if doing == "drill":
            # Unguided, or it would show the rule again and the two groups would be alike.
            drill = replace(next(each for each in spec.drills if each.rule == rule), guided=False)
            self._drill = DrillTask(self.visit, spec, drill, lambda result: None)

    def _record(self) -> None:
        missed = dict.fromkeys(TAUGHT, 0)
        for (_, rule), question, given in zip(_TEST, questions(), self._answers(), strict=True):
            missed[rule] += given != str(question.answer)
        worst = [rule for rule, errors in missed.items() if errors == max(missed.values())]
        self.desk.record(
            {f"errors_{self.desk.text('group')}": sum(missed.values())}
            | {f"missed_{rule}": errors for rule, errors in missed.items()}
        )
        self.desk.record({"forgotten": worst[0] if len(worst) == 1 else "none"})

    def _reading(self, rule_id: str) -> h.Node:
        spec, rules = self.lesson.spec, self.lesson.rules
        rule, scene = spec.words.rule(rule_id, rules), board_for(spec.id).illustrate(rule_id, rules)
        return h.section(".card.form", data_key=rule_id)[
            h.h2[say("trial.new_rule", title=rule.title)],
            scene is not None and picture(scene),
            h.p[rule.text],
            h.div(".row")[button(say("trial.read"), "next", look="main", once=True)],
        ]

    def _practice(self, drill: DrillTask) -> h.Node:
        skip = button(say("trial.skip"), "next", look="quiet", once=True)
        return h.div(".split.match.learn")[
            styles(MATCH_STYLES),
            styles(LEARNING_STYLES),
            h.div(".table")[h.div(".goal")[h.h2[drill.goal()]], drill.render()],
            h.div(".side")[card(None, drill.coach(), look="coach"), drill.aside(), skip],
        ]

    def _question(self, number: int) -> h.Node:
        question = questions()[number]
        return h.section(".card.form", data_key=f"question {number}")[
            h.h2[say("trial.test", n=number + 1, size=TEST_SIZE)],
            h.p[question.prompt],
            blocks.bullets(question.exhibit),
            h.div(".row")[
                [button(text, "pick", number, n) for n, text in enumerate(question.choices)]
            ],
        ]

    def _results(self) -> h.Node:
        marked: list[h.Node] = [
            [
                h.strong[say("trial.right" if given == str(each.answer) else "trial.missed"), " "],
                each.why,
            ]
            for each, given in zip(questions(), self._answers(), strict=False)
        ]
        return h.div(".pair")[
            card(say("trial.answers"), h.ol[[h.li[each] for each in marked]]),
            card(
                say("trial.results"),
                blocks.hand_results(self.lesson, self.desk.work),
                h.p[say("play.after")],
            ),
        ]

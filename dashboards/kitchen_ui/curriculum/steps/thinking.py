"""The steps that need no game: Question, Predict and Discuss."""

from collections.abc import Mapping

import htpy as h

from kitchen_core.words import listed
from kitchen_ui.boards import board_for
from kitchen_ui.curriculum import blocks, handing_in
from kitchen_ui.curriculum.desk import Desk
from kitchen_ui.curriculum.model import STEPS, step_name
from kitchen_ui.curriculum.steps.base import StepScreen
from kitchen_ui.curriculum.words import SHARED
from kitchen_ui.curriculum.work import new_pair
from kitchen_ui.page.markup import action, button, card, picture

say = SHARED.under("thinking").say


def quantity_box(desk: Desk, prefix: str, key: str) -> h.Node:
    """The control in which a person gives one of the lesson's quantities."""
    lesson, name = desk.lesson, f"{prefix}.{key}"
    kind, ask = lesson.quantity(key).kind, lesson.say(f"keys.{key}.ask")
    if kind == "choice":
        return blocks.menu(name, ask, lesson.options(key), desk.text(name))
    return blocks.box(name, ask, desk.text(name), kind == "share" and "%")


class OpeningScreen(StepScreen):
    def render(self) -> h.Node:
        lesson, board = self.lesson, board_for(self.lesson.spec.id)
        rules = [(rule, board.illustrate(rule.id, lesson.rules)) for rule in lesson.needed_rules]
        idea, concept = lesson.entry.idea, lesson.say("lesson.concept")
        opening = [
            h.p(".big-question")[lesson.entry.puzzle],
            h.div(".pair")[
                h.div(".stack")[self.prose("question.text"), blocks.practice_note(lesson)],
                bool(idea or concept) and card(idea and say("idea", idea=idea), h.p[concept]),
            ],
        ]
        return [
            blocks.practice_note(lesson) if self.desk.in_cells else opening,
            bool(rules) and h.h2[say("rules_needed", game=lesson.spec.title)],
            h.div(".grid.needed", style="--least:320px")[
                [
                    h.section(".card")[
                        scene is not None and picture(scene), h.h3[rule.title], h.p[rule.text]
                    ]
                    for rule, scene in rules
                ]
            ],
        ]


class PredictScreen(StepScreen):
    def render(self) -> h.Node:
        lesson, desk = self.lesson, self.desk
        intro = self.prose("predict.text")
        if desk.work.guesses:
            locked = blocks.locked_guesses(lesson, desk.work)
            why = desk.text("reason") and h.p[say("because", reason=desk.text("reason"))]
            return [intro, card(say("locked"), locked, why, look="form")]
        return [
            intro,
            h.form(".card.form", data_submit=action("lock"))[
                [quantity_box(desk, "guess", key) for key in lesson.guesses],
                blocks.writing("reason", SHARED.say("boxes.reason"), desk.text("reason")),
                h.div(".row")[blocks.submit(say("lock")), h.span(".small.soft")[say("no_marks")]],
            ],
        ]

    def on_lock(self, form: Mapping[str, str]) -> None:
        desk = self.desk
        if not desk.work.guesses:
            desk.write(form)
            given = {key: desk.text(f"guess.{key}") for key in self.lesson.guesses}
            desk.work.guesses = {key: desk.value_of(key, text) for key, text in given.items()}
            desk.work.pair = new_pair()
            desk.save()


class DiscussScreen(StepScreen):
    def render(self) -> h.Node:
        desk = self.desk
        passing_on = say("result_code" if self.visit.storage.in_browser else "with_the_class")
        if desk.in_cells:
            passing_on = ""
        form = h.form(".stack", data_submit=action("hand_in"))[
            h.div(".card.form")[
                blocks.writing("talk", SHARED.say("boxes.talk"), desk.text("talk")),
                blocks.writing("claim", SHARED.say("boxes.claim"), desk.text("claim")),
            ],
            card(
                say("hand_it_in"),
                blocks.box("name", SHARED.say("boxes.name"), desk.text("name"), short=False),
                self._still_to_do(),
                h.div(".row")[
                    blocks.submit(say("download")),
                    button(say("print"), "print_work"),
                    desk.in_cells and button(say("code"), "drawer", "Share"),
                ],
                h.p(".small.soft")[say("hand_in"), " ", passing_on],
                look="form",
            ),
        ]
        return [
            not desk.in_cells and h.p(".big-question")[self.lesson.say("discuss.ask")],
            h.div(".pair")[form, self._evidence()],
        ]

    def on_hand_in(self, form: Mapping[str, str]) -> None:
        self.desk.write(form)
        work = self.desk.work
        self.visit.download(
            handing_in.file_name(work), handing_in.page(self.lesson, work, self.desk.games)
        )

    def on_print_work(self) -> None:
        self.visit.print(handing_in.page(self.lesson, self.desk.work))

    def _still_to_do(self) -> h.Node:
        missed = [step for step in STEPS[:-1] if not self.desk.work.has_done(step)]
        ways_back: h.Node = listed(map(step_name, missed))
        if not self.desk.in_cells:
            ways_back = [button(step_name(step), "step", step, look="quiet") for step in missed]
        return bool(missed) and h.div(".row.small")[say("unfinished"), " ", ways_back]

    def _evidence(self) -> h.Node:
        """What the pair is asked to write about, so that they need not go back for it."""
        work = self.desk.work
        seen = [(say("you_measured"), work.measured)] if work.measured else []
        seen += [
            (say("your_change", setting=each.setting), each.findings) for each in work.trials[-1:]
        ]
        return bool(work.guesses) and card(
            say("evidence"),
            h.h3[say("you_predicted")],
            blocks.locked_guesses(self.lesson, work),
            [[h.h3[title], blocks.paragraphs(found.sentences)] for title, found in seen],
            look="evidence",
        )

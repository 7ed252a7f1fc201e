"""The form in which the teacher picks the class's next task."""

from functools import partial

import htpy as h

from kitchen_ui.curriculum.catalogue import titles
from kitchen_ui.hosts.classroom.place_form import PlaceForm
from kitchen_ui.hosts.classroom.plan import LONGEST_SEED
from kitchen_ui.hosts.classroom.room import Room
from kitchen_ui.hosts.classroom.task import CHOSEN, DESIGN, DRILLS, LESSON, Task
from kitchen_ui.page.markup import action, button
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.chooser").say


def kind_name(kind: str) -> str:
    return WORDS.say(f"classroom.kinds.{kind}")


class Giving:
    """Sets a task, but asks first if that would abandon games."""

    def __init__(self, room: Room) -> None:
        self._room = room
        #: The task that waits for a yes, and the number of the one that it would follow.
        self._asked: tuple[Task, int] | None = None

    def give(self, task: Task) -> None:
        self._asked = (task, self._room.task.number) if self._room.running_games else None
        if self._asked is None:
            self._room.set_task(task)

    def answer(self, yes: bool) -> None:
        asked, self._asked = self._asked, None
        if yes and asked and asked[1] == self._room.task.number:
            self._room.set_task(asked[0])

    def render(self) -> h.Node:
        if not (self._asked and self._asked[1] == self._room.task.number):
            return None
        keep = h.button(
            ".button.main", type="button", data_do=action("abandon", False), data_focus=True
        )
        return h.div(".note.bad", role="alert")[
            h.strong[say("running", count=self._room.running_games)],
            h.div(".row")[
                button(say("abandon"), "abandon", True, once=True), keep[say("keep_playing")]
            ],
        ]


class Chooser(PlaceForm):
    def __init__(self, visit: Visit, room: Room, giving: Giving) -> None:
        super().__init__(visit, lambda: room.plan, partial(setattr, room, "plan"))
        self._room, self._giving = room, giving

    def render(self) -> h.Node:
        plan = self.plan
        lessons = {str(n): say("numbered", number=n, title=title) for n, title in titles()}
        forms: dict[str, h.Node] = {
            LESSON: self.menu(say("lesson"), "lesson", lessons, plan.lesson),
            DRILLS: self.game_menus(seats=False),
            DESIGN: [h.p(".small.soft")[say("about_design")], self.game_menus()],
        }
        return h.div(".stack.chooser")[
            self._room.lost_plan and h.p(".note.bad", role="alert")[self._room.lost_plan],
            self.menu(say("task"), "kind", {kind: kind_name(kind) for kind in CHOSEN}, plan.kind),
            forms.get(plan.kind) or self._game_form(),
            self.builder.render_firing(),
            h.div(".row")[button(say("give"), "set_task", look="main", once=True)],
        ]

    def on_set_task(self) -> None:
        self._giving.give(self.plan.task())

    def _game_form(self) -> h.Node:
        plan = self.plan
        return [
            self.game_menus(),
            h.label(".field")[
                say("deal"),
                h.input(
                    value=plan.seed,
                    placeholder=say("new_deal"),
                    inputmode="numeric",
                    maxlength=LONGEST_SEED,
                    data_input=action("choose", "seed"),
                    data_change=action("choose", "seed"),
                ),
            ],
            h.details(data_key="house")[
                h.summary[say("house_rules", count=len(plan.place.rules._house_rules))],
                h.div(".stack")[
                    self.house_rules(), h.h3[say("theirs")], self.from_elsewhere(say("take_file"))
                ],
            ],
            self.other_changes(),
        ]

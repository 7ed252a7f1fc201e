"""The teacher's page. The server builds it only for a browser that shows the secret."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import accumulate

import htpy as h

from kitchen_core import lab
from kitchen_core.formats import sheets
from kitchen_ui.curriculum.lessons import load
from kitchen_ui.curriculum.model import STEPS, Lesson
from kitchen_ui.hosts.classroom import overview
from kitchen_ui.hosts.classroom.chooser import Chooser, kind_name
from kitchen_ui.hosts.classroom.door import Door
from kitchen_ui.hosts.classroom.door_card import DoorCard
from kitchen_ui.hosts.classroom.room import MOST_GAMES, Room
from kitchen_ui.hosts.classroom.student import STYLES
from kitchen_ui.page.markup import button, card, stage, styles
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.shell.results import charts
from kitchen_ui.shell.results.codes import Report
from kitchen_ui.shell.results.pooled import PooledLesson
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.teacher").say

_BOT_GAMES = 60


class TeacherScreen(Screen):
    def __init__(self, visit: Visit, room: Room, door: Door) -> None:
        super().__init__(visit)
        self.room = room
        self._door = DoorCard(visit, room, door)
        self._chooser = Chooser(visit, room)
        self._pooled: PooledLesson | None = None
        self._bots: tuple[int, lab.Simulation] | None = None
        #: The student about to be removed, or "class" before it is deleted.
        self._asking: int | str | None = None

    def parts(self) -> Sequence[Screen]:
        pooled = [self._pooled] if self._pooled and self.room.revealed else []
        return [self._door, self._chooser, *pooled]

    def wake_in(self) -> float | None:
        return 0.05 if self._bots and not self._bots[1].done else None

    def on_wake(self) -> None:
        if self._bots:
            self._bots[1].step(0.05)

    def render(self) -> h.Node:
        room = self.room
        room.save()
        return h.main(".page.teacher", data_title=say("page_title"))[
            styles(STYLES),
            room.trouble and h.p(".trouble", role="alert")[room.trouble],
            h.div(".row.spread")[h.h1[self._heading()], h.div(".row")[self._controls()]],
            h.div(".columns")[
                h.div(".stack")[
                    self._results() if room.task.kind else self._door.render(),
                    self._students(),
                    self._hard_rules(),
                ],
                h.div(".stack")[
                    room.task.kind and self._door.render(),
                    card(
                        say("next_task" if room.task.kind else "first_task"), self._chooser.render()
                    ),
                    self._records(),
                ],
            ],
        ]

    def on_pause(self, paused: bool) -> None:
        self.room.pause(bool(paused))

    def on_reveal(self, revealed: bool) -> None:
        self.room.reveal(bool(revealed))

    def on_ask(self, about: int | str | None) -> None:
        self._asking = about

    def on_confirm(self) -> None:
        asking, self._asking = self._asking, None
        if asking == "class":
            self.room.delete()
        elif isinstance(asking, int):
            self.room.remove(asking)

    def on_export(self, kind: str) -> None:
        rows = overview.export(self.room)
        content = (
            sheets.to_csv(rows)
            if kind == "csv"
            else sheets.to_xlsx({WORDS.say("classroom.export.sheet"): rows})
        )
        self.visit.download(f"class.{'csv' if kind == 'csv' else 'xlsx'}", content)

    def _heading(self) -> str:
        task = self.room.task
        if task.lesson:
            return say("lesson", number=task.lesson.number, title=task.lesson.title)
        if task.kind:
            place = task.place
            heading = say("chapter", game=place.spec.title, chapter=place.chapter_title)
            titles = dict.fromkeys(each.title for each in place.rules.house_book().values())
            return " · ".join([heading, *titles])
        return say("no_task")

    def _controls(self) -> h.Node:
        room = self.room
        return room.task.kind and [
            h.span(".tag")[say("paused") if room.paused else kind_name(room.task.kind)],
            button(
                say("start" if room.paused else "pause"),
                "pause",
                not room.paused,
                look="main",
            ),
        ]

    def _results(self) -> h.Node:
        room = self.room
        if room.task.lesson is None:
            self._pooled = None
            return self._scores()
        lesson = room.task.lesson.number
        if self._pooled is None or self._pooled.lesson != lesson:
            self._pooled = PooledLesson(self.visit, lesson, MOST_GAMES)
        reports = overview.reports(room, lesson).values()
        locked = sum(any(key.startswith("guess.") for key in report) for report in reports)
        reveal = button(
            say("hide" if room.revealed else "reveal"),
            "reveal",
            not room.revealed,
            look="plain" if room.revealed else "main",
        )
        status = say("locked_in", count=locked, students=len(reports))
        hidden = not room.revealed and [" ", say("hidden")]
        return [
            card(
                None,
                _steps(load(lesson), reports),
                h.div(".row.spread")[h.p[status, hidden], reveal],
            ),
            room.revealed and self._pooled.show(reports),
        ]

    def _scores(self) -> h.Node:
        room = self.room
        tables = room.tables.all if room.tables else []
        scores = [score for table in tables for score in table.final_scores]
        if self._bots and self._bots[0] != room.task.number:
            self._bots = None
        if not scores:
            return None
        place, waiting = (
            room.task.place,
            not (room.paused or all(t.match.game.over for t in tables)),
        )
        if self._bots is None and not waiting:
            run = lab.Simulation(place.rules, players=place.players, games=_BOT_GAMES, workers=1)
            self._bots = room.task.number, run
        bots = self._bots[1].estimate("score") if self._bots and self._bots[1].done else None
        title = say("scores.title", unit=place.spec.words.get("game.score") or say("scores.points"))
        scene = charts.dots(
            title, {say("scores.class"): scores}, bots, False, 360 if self.visit.narrow else 760
        )
        source = say("scores.bots", games=_BOT_GAMES, bot=place.spec.lab_bot)
        return card(
            title,
            stage(scene),
            h.p(".small.soft")[source if bots else say("scores.bots_wait")],
        )

    def _students(self) -> h.Node:
        room, progress = self.room, overview.progress(self.room)
        rows = [
            h.tr(data_key=str(student.id))[
                h.th(scope="row")[student.nickname],
                h.td[overview.whereabouts(room, student.id)],
                h.td[progress.get(student.id, "")],
                h.td[
                    self._careful(
                        student.id,
                        say("students.remove"),
                        say("students.remove_named", nickname=student.nickname),
                    )
                ],
            ]
            for student in room.roll.students.values()
        ]
        names = (
            say("students.nickname"),
            say("students.where"),
            say("students.progress"),
            h.span(".unseen")[say("students.remove")],
        )
        head = h.tr[(h.th(scope="col")[name] for name in names)]
        register = h.div(".scroll")[h.table[h.thead[head], h.tbody[rows]]]
        return card(
            say("students.title", count=len(rows)),
            register if rows else h.p(".soft")[say("students.nobody")],
        )

    def _hard_rules(self) -> h.Node:
        rules, size = overview.hard_rules(self.room), len(self.room.roll.students)
        items = [
            h.li[say("hard_rules.item", rule=title, missed=missed, count=size)]
            for title, missed in rules
        ]
        return bool(rules) and card(say("hard_rules.title"), h.ol[items])

    def _records(self) -> h.Node:
        return card(
            say("records.title"),
            h.div(".row")[
                button(say("records.xlsx"), "export", "xlsx"),
                button(say("records.csv"), "export", "csv"),
            ],
            self._careful("class", say("records.delete"), say("records.delete")),
        )

    def _careful(self, about: int | str, label: str, spoken: str) -> h.Node:
        if self._asking != about:
            return button(label, "ask", about, look="quiet", title=spoken)
        return h.div(".row")[
            say("confirm.warning"),
            button(say("confirm.yes"), "confirm"),
            button(say("confirm.no"), "ask", None),
        ]


def _steps(lesson: Lesson, reports: Collection[Report]) -> h.Node:
    """How many are at each step, and the minutes of the lesson in which it is planned."""
    counts = Counter(report.get("step") for report in reports)
    return h.ol(".tally", aria_label=say("steps"))[
        (
            h.li(class_={"busy": counts[step] > 0})[
                h.strong[WORDS.say(f"classroom.steps.{step}")],
                " ",
                h.span(".count")[counts[step]],
                " ",
                h.span(".small")[say("minutes", start=end - length, end=end)],
            ]
            for step, length, end in zip(
                STEPS, lesson.minutes, accumulate(lesson.minutes), strict=True
            )
        )
    ]

"""The teacher's page. The server builds it only for a browser that shows the secret."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import accumulate

import htpy as h

from kitchen_core import lab
from kitchen_core.formats import sheets
from kitchen_ui.curriculum import catalogue
from kitchen_ui.curriculum.model import STEPS, Lesson
from kitchen_ui.hosts.classroom import overview
from kitchen_ui.hosts.classroom.chooser import KIND_NAMES, Chooser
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
        return h.main(".page.teacher", data_title="Teacher · Kitchen School")[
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
                    card("Next task" if room.task.kind else "First task", self._chooser.render()),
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
        content = sheets.to_csv(rows) if kind == "csv" else sheets.to_xlsx({"Class": rows})
        self.visit.download(f"class.{'csv' if kind == 'csv' else 'xlsx'}", content)

    def _heading(self) -> str:
        task = self.room.task
        if task.lesson:
            return f"Lesson {task.lesson.number}: {task.lesson.title}"
        if task.kind:
            return f"{task.place.spec.title}, {task.place.chapter_title}"
        return "Your classroom"

    def _controls(self) -> h.Node:
        room = self.room
        return room.task.kind and [
            h.span(".tag")["Paused" if room.paused else KIND_NAMES[room.task.kind]],
            button(
                "Start everyone" if room.paused else "Pause everyone",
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
            "Hide the results" if room.revealed else "Reveal",
            "reveal",
            not room.revealed,
            look="plain" if room.revealed else "main",
        )
        hidden = not room.revealed and " They stay hidden for now."
        return [
            card(
                None,
                _steps(catalogue.load(lesson), reports),
                h.div(".row.spread")[
                    h.p[f"{locked} of {len(reports)} have locked in a prediction.", hidden], reveal
                ],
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
        title = f"Final scores, in {place.spec.words.get('game.score') or 'points'}"
        scene = charts.dots(
            title, {"The class": scores}, bots, False, 360 if self.visit.narrow else 760
        )
        source = f"Bots: {_BOT_GAMES} games by {place.spec.lab_bot} bots, on many deals."
        return card(
            title,
            stage(scene),
            h.p(".small.soft")[source if bots else "The bots play once the tables stop."],
        )

    def _students(self) -> h.Node:
        room, progress = self.room, overview.progress(self.room)
        rows = [
            h.tr(data_key=str(student.id))[
                h.th(scope="row")[student.nickname],
                h.td[overview.whereabouts(room, student.id)],
                h.td[progress.get(student.id, "")],
                h.td[self._careful(student.id, "Remove", f"Remove {student.nickname}")],
            ]
            for student in room.roll.students.values()
        ]
        names = "Nickname", "Where", "So far", h.span(".unseen")["Remove"]
        head = h.tr[(h.th(scope="col")[name] for name in names)]
        table = h.div(".scroll")[h.table[h.thead[head], h.tbody[rows]]]
        return card(
            f"Students: {len(rows)}", table if rows else h.p(".soft")["Nobody has joined yet."]
        )

    def _hard_rules(self) -> h.Node:
        rules, size = overview.hard_rules(self.room), len(self.room.roll.students)
        items = [h.li[f"{title} ({count} of {size} students)"] for title, count in rules]
        return bool(rules) and card("Rules that the room gets wrong", h.ol[items])

    def _records(self) -> h.Node:
        return card(
            "The class’s work",
            h.div(".row")[
                button("Save for Excel", "export", "xlsx"), button("Save as CSV", "export", "csv")
            ],
            self._careful("class", "Delete this class", "Delete this class"),
        )

    def _careful(self, about: int | str, label: str, spoken: str) -> h.Node:
        if self._asking != about:
            return button(label, "ask", about, look="quiet", title=spoken)
        return h.div(".row")[
            "Their work goes too.",
            button("Yes, delete", "confirm"),
            button("Keep", "ask", None),
        ]


def _steps(lesson: Lesson, reports: Collection[Report]) -> h.Node:
    """How many are at each step, and the minutes of the lesson in which it is planned."""
    counts = Counter(report.get("step") for report in reports)
    return h.ol(".tally", aria_label="Students at each step")[
        (
            h.li(class_={"busy": counts[step] > 0})[
                h.strong[step.title()],
                " ",
                h.span(".count")[counts[step]],
                " ",
                h.span(".small")[f"{end - length}–{end} min"],
            ]
            for step, length, end in zip(
                STEPS, lesson.minutes, accumulate(lesson.minutes), strict=True
            )
        )
    ]

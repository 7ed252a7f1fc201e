"""The gradebook on the teacher's page."""

import re
from collections.abc import Sequence
from typing import Any

import htpy as h

from kitchen_core import BadInput
from kitchen_core.errors import printable
from kitchen_core.words.grammar import with_marks
from kitchen_ui.curriculum.gradebook import Gradebook, Line, answers, writings
from kitchen_ui.curriculum.lessons import load
from kitchen_ui.curriculum.model import Lesson
from kitchen_ui.curriculum.pages import Page, too_big
from kitchen_ui.hosts.classroom.marks import LONGEST_COMMENT, Marks
from kitchen_ui.hosts.classroom.room import Room
from kitchen_ui.page.markup import action, button, card, select, upload
from kitchen_ui.page.screen import Screen
from kitchen_ui.page.visit import Visit
from kitchen_ui.words import WORDS

say = WORDS.under("classroom.marks").say

_TERM, _MOST_REFUSALS = "term", 200
_REFRESH_SECONDS = 10.0


class MarksScreen(Screen):
    """The address's `lesson` says which is shown. By default it is the one given last."""

    def __init__(self, visit: Visit, room: Room) -> None:
        super().__init__(visit)
        self._room, self._marks = room, Marks(room)
        self._added, self._refused = 0, list[str]()
        #: Part of each box's key, so that a refused mark does not stay in its box.
        self._refusals = 0

    def wake_in(self) -> float | None:
        return 0.0 if self._marks.marker.busy else _REFRESH_SECONDS

    def on_wake(self) -> None:
        self._marks.marker.step(self.visit.slice_seconds)

    def render(self) -> h.Node:
        lessons = self._marks.lessons()
        shown = self._shown(lessons)
        book = self._marks.gradebook(shown)
        options = {str(n): load(n).heading for n in lessons} | {_TERM: say("term")}
        tools = h.div(".row.spread")[
            select(say("showing"), options, str(shown or _TERM), "show_marks"),
            h.div(".row")[
                button(say("xlsx"), "save_marks", "xlsx"), button(say("csv"), "save_marks", "csv")
            ],
        ]
        return [
            (h.p(".note.bad")[fault] for fault in self._marks.faults),
            bool(lessons) and tools,
            not book.is_marked and h.p(".note", role="status")[say("marking")],
            self._drop_box(),
            card(None, h.p(".soft")[say("nothing")])
            if not book.lines
            else self._lesson(book, book.lessons[shown])
            if shown
            else _term(book),
        ]

    def on_show_marks(self, lesson: str) -> None:
        self.visit.amend(lesson=str(lesson)[:10])

    def on_save_marks(self, kind: str) -> None:
        book = self._marks.gradebook(self._shown(self._marks.lessons()))
        if not book.is_marked:
            raise BadInput(say("marking"))
        lesson = [f"lesson-{number}" for number in book.lessons] if len(book.lessons) == 1 else []
        name = "-".join(["marks", *re.findall(r"\w+", self._room.name), *lesson])
        content = book.to_csv() if kind == "csv" else book.to_xlsx()
        self.visit.download(f"{name}.{'csv' if kind == 'csv' else 'xlsx'}", content)

    def on_drop_page(self, name: str, content: bytes) -> None:
        try:
            page = Page.read(name, content)
            self._marks.add_page(page)
        except BadInput as problem:
            self._refuse(name, problem)
        else:
            self._added += 1
            self.visit.amend(lesson=page.work.lesson)

    def on_too_big(self, name: str) -> None:
        self._refuse(str(name), too_big())

    def on_clear_report(self) -> None:
        self._added, self._refused = 0, []

    def on_remove_page(self, digest: str) -> None:
        self._marks.remove_page(str(digest))

    def on_own_mark(self, lesson: int, key: str, typed: str) -> None:
        self._refusals += 1
        self._marks.mark(lesson, str(key), str(typed))
        self._refusals -= 1

    def on_own_out_of(self, lesson: int, typed: str) -> None:
        self._refusals += 1
        self._marks.set_out_of(int(lesson), str(typed))
        self._refusals -= 1

    def on_own_comment(self, key: str, text: str) -> None:
        self._marks.comment(str(key), str(text))

    def _refuse(self, name: str, problem: object) -> None:
        said = say("refused", file=printable(name)[:200], problem=problem)
        self._refused = [*self._refused, said][-_MOST_REFUSALS:]

    def _shown(self, lessons: Sequence[int]) -> int | None:
        """None for the whole term."""
        asked = self.visit.address.get("lesson", "")
        wanted = [*(n for n in lessons if str(n) == asked), *self._room.lessons_given(), *lessons]
        return None if asked == _TERM else next((n for n in wanted if n in lessons), None)

    def _drop_box(self) -> h.Node:
        return [
            h.div(".drop")[upload(say("drop"), "drop_page", ".html,.htm,text/html", several=True)],
            bool(self._added or self._refused)
            and h.div(class_=["note", "bad" if self._refused else "good"], role="status")[
                h.p[say("added", count=self._added)],
                (h.p[each] for each in self._refused),
                button(say("clear_report"), "clear_report", look="quiet"),
            ],
        ]

    def _lesson(self, book: Gradebook, lesson: Lesson) -> h.Node:
        questions = [lesson.blank_label(blank) for blank in lesson.blanks]
        head = h.tr[
            (
                h.th(scope="col")[name]
                for name in (say("student"), *questions, say("hints"), say("total"))
            )
        ]
        most = self._box(f"{self._marks.out_of(lesson.number):g}", "own_out_of", lesson.number)
        return card(
            None,
            h.div(".row.spread")[
                h.p(".small.soft")[say("how")], h.label(".field")[say("out_of"), most]
            ],
            h.div(".scroll", tabindex="0", role="group", aria_label=lesson.heading)[
                h.table(".gradebook")[
                    h.thead[head], (self._line(book, lesson, line) for line in book.lines)
                ]
            ],
        )

    def _line(self, book: Gradebook, lesson: Lesson, line: Line) -> h.Node:
        work, marks = line.work, book.marks(line)
        given = answers(lesson, work) if work else {}
        cells = [
            h.td(class_={"right": is_right}, data_label=lesson.blank_label(blank))[
                say(
                    "right" if is_right else "wrong" if marks else "pending",
                    answer=given[blank.key],
                )
                if given.get(blank.key, "").strip()
                else "–"
            ]
            for blank in lesson.blanks
            for is_right in [marks is not None and marks[blank.key].state == "right"]
        ]
        helped = (
            say("with_solution" if work.saw_solution else "hint_count", count=work.hints)
            if work
            else "–"
        )
        written = [
            [h.dt[ask], h.dd[text]]
            for ask, text in (writings(lesson, work) if work else ())
            if text
        ]
        mark = "" if line.own.mark is None else f"{line.own.mark:g}"
        comment = h.textarea(
            rows=2,
            maxlength=LONGEST_COMMENT,
            data_input=action("own_comment", line.key),
            aria_label=say("comment_for", name=line.student),
            placeholder=say("comment"),
        )
        remove = line.file and button(
            say("remove_page"),
            "remove_page",
            line.key.split("/")[1],
            look="quiet",
            title=say("remove_named", file=line.file),
        )
        own = h.div(".stack.own")[
            h.label(".field")[
                say("mark"),
                self._box(
                    mark,
                    "own_mark",
                    line.lesson,
                    line.key,
                    label=say("mark_for", name=line.student),
                ),
            ],
            comment[line.own.comment],
        ]
        return h.tbody(data_key=f"{self._room.store.number} {line.key}")[
            h.tr[
                h.th(scope="row")[line.student],
                cells,
                h.td(data_label=say("hints"))[helped],
                h.td(data_label=say("total"))[
                    h.strong[say("score", score=book.score(line), most=book.out_of(line.lesson))]
                ],
            ],
            h.tr[
                h.td(colspan=len(cells) + 3)[
                    h.div(".written")[
                        h.div[
                            h.p(".small.soft")[
                                " · ".join(filter(None, [*book.remarks(line), line.file])),
                                " ",
                                remove,
                            ],
                            bool(written) and [h.h3[say("written")], h.dl[written]],
                        ],
                        own,
                    ]
                ]
            ],
        ]

    def _box(self, text: str, *does: Any, label: str | None = None) -> h.Node:
        return h.input(
            ".mark",
            value=text,
            inputmode="decimal",
            maxlength=8,
            aria_label=label,
            data_change=action(*does),
            data_key=f"{does} {self._refusals}",
        )


def _term(book: Gradebook) -> h.Node:
    head, *rows = book.overview()
    table = h.table(".term")[
        h.thead[h.tr[(h.th(scope="col")[str(name)] for name in head)]],
        h.tbody[
            (
                h.tr[h.th(scope="row")[str(name)], (h.td[with_marks(f"{n:g}")] for n in marks)]
                for name, *marks in rows
            )
        ],
    ]
    return card(None, h.div(".scroll", tabindex="0", role="group", aria_label=say("term"))[table])

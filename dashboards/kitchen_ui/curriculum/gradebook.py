"""The gradebook: a line for each student and lesson, and the spreadsheets that it makes."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from kitchen_core.formats import sheets
from kitchen_ui.curriculum.lessons import load
from kitchen_ui.curriculum.marking import Marker, Marks
from kitchen_ui.curriculum.model import Lesson
from kitchen_ui.curriculum.pooling import written_prompts
from kitchen_ui.curriculum.words import SHARED
from kitchen_ui.curriculum.work import Work

say = SHARED.under("gradebook").say

#: The columns of `nbgrader export`, which schools' importers know.
NBGRADER = (
    "assignment", "duedate", "timestamp", "student_id", "last_name", "first_name", "email",
    "raw_score", "late_submission_penalty", "score", "max_score",
)  # fmt: skip
Cells = dict[str, object]


@dataclass(frozen=True)
class OwnMark:
    """What the teacher gave for the written answers."""

    mark: int | float | None = None
    comment: str = ""


@dataclass(frozen=True)
class Line:
    student: str
    lesson: int
    #: None for a student who has done nothing.
    work: Work | None = None
    #: In seconds since 1970; 0 if it is not known.
    changed: float = 0
    partners: Sequence[str] = ()
    remarks: Sequence[str] = ()
    file: str = ""
    own: OwnMark = field(default_factory=OwnMark)
    #: For whoever keeps the teacher's marks.
    key: str = ""


class Gradebook:
    """`own_out_of` gives, by lesson, the most that the teacher's own mark can be."""

    def __init__(
        self, lines: Iterable[Line], marker: Marker, own_out_of: Mapping[int, float] | None = None
    ) -> None:
        self.lines = sorted(lines, key=lambda line: (line.lesson, line.student.casefold()))
        self.lessons = {number: load(number) for number in {e.lesson: 0 for e in self.lines}}
        self._marker = marker
        marked = {line.lesson for line in self.lines if line.own.mark is not None}
        self._own_out_of = {n: most for n, most in (own_out_of or {}).items() if n in marked}

    @property
    def is_marked(self) -> bool:
        """False while bots have still to play for a mark."""
        return None not in [self.marks(line) for line in self.lines]

    def marks(self, line: Line) -> Marks | None:
        return self._marker.marks(self.lessons[line.lesson], line.work.texts if line.work else {})

    def right(self, line: Line) -> int:
        return sum(mark.state == "right" for mark in (self.marks(line) or {}).values())

    def score(self, line: Line) -> float:
        return self.right(line) + (line.own.mark or 0)

    def remarks(self, line: Line) -> list[str]:
        found = [say("with", names=line.partners)] * bool(line.partners) + [*line.remarks]
        is_odd = line.work and strays(self.lessons[line.lesson], line.work)
        return found + [say("strays")] * bool(is_odd)

    def out_of(self, lesson: int) -> float:
        return len(self.lessons[lesson].blanks) + self._own_out_of.get(lesson, 0)

    def to_csv(self) -> bytes:
        """nbgrader's columns, and then each lesson's own."""
        rows = []
        for line in self.lines:
            own = self._cells(line)
            if len(self.lessons) > 1:
                own = {say("in_lesson", number=line.lesson, column=k): v for k, v in own.items()}
            rows.append(self._as_nbgrader(line) | own)
        return sheets.to_csv(_table(rows, NBGRADER))

    def to_xlsx(self) -> bytes:
        book: dict[str, Iterable[Sequence[object]]] = {
            say("sheet", number=number): _table(
                {say("student"): line.student}
                | {say("total"): self.score(line), say("out_of"): self.out_of(number)}
                | self._cells(line)
                for line in self.lines
                if line.lesson == number
            )
            for number in self.lessons
        }
        overview = {} if len(book) == 1 else {say("overview"): self.overview()}
        as_nbgrader = _table(map(self._as_nbgrader, self.lines), NBGRADER)
        return sheets.to_xlsx({**overview, **book, "nbgrader": as_nbgrader})

    def overview(self) -> list[Sequence[object]]:
        """A student who handed in twice has the better mark here."""
        scores: dict[str, dict[int, float]] = {}
        for line in self.lines:
            own = scores.setdefault(line.student, {})
            own[line.lesson] = max(own.get(line.lesson, 0), self.score(line))
        most = [self.out_of(number) for number in self.lessons]
        return [
            [say("student"), *(say("sheet", number=n) for n in self.lessons), say("total")],
            *(
                [name, *(own.get(n, 0) for n in self.lessons), sum(own.values())]
                for name, own in sorted(scores.items(), key=lambda each: each[0].casefold())
            ),
            [say("out_of"), *most, sum(most)],
        ]

    def _as_nbgrader(self, line: Line) -> Cells:
        when = (
            datetime.fromtimestamp(line.changed).isoformat(" ", "seconds") if line.changed else ""
        )
        score, name = self.score(line), f"lesson-{line.lesson:02}"
        cells = name, "", when, line.student, "", "", "", score, 0, score, self.out_of(line.lesson)
        return dict(zip(NBGRADER, cells, strict=True))

    def _cells(self, line: Line) -> Cells:
        lesson, work, marks = self.lessons[line.lesson], line.work, self.marks(line) or {}
        work = work or Work(line.lesson)
        questions = {b.key: f"{n}. {lesson.blank_label(b)}" for n, b in enumerate(lesson.blanks, 1)}
        return {
            **{label: int(marks[key].state == "right") for key, label in questions.items()},
            say("hints"): work.hints,
            say("solution"): say("yes" if work.saw_solution else "no"),
            **{say("answer", label=questions[k]): v for k, v in answers(lesson, work).items()},
            **dict(writings(lesson, work)),
            say("own_mark"): "" if line.own.mark is None else line.own.mark,
            say("comment"): line.own.comment,
            say("remarks"): "; ".join(self.remarks(line)),
            say("file"): line.file,
        }


def answers(lesson: Lesson, work: Work) -> dict[str, str]:
    """What they put in each blank."""
    given = {blank: work.texts.get(f"answer.{blank.key}", "") for blank in lesson.blanks}
    return {b.key: lesson.blank_options(b).get(text, text) for b, text in given.items()}


def strays(lesson: Lesson, work: Work) -> set[str]:
    """Their predictions and answers that the lesson, as it is now, does not ask for."""
    asked = {f"answer.{b.key}" for b in lesson.blanks} | {f"guess.{key}" for key in lesson.guesses}
    return given_keys(work) - asked


def given_keys(work: Work) -> set[str]:
    return {key for key in work.texts if key.startswith(("answer.", "guess."))}


def writings(lesson: Lesson, work: Work) -> list[tuple[str, str]]:
    """Each question that only a teacher can mark, with its answer. Predictions come first."""
    guesses = [
        (lesson.say(f"keys.{key}.ask"), lesson.show(key, work.guesses.get(key, "")))
        for key in lesson.guesses
    ]
    written = written_prompts(lesson).items()
    return [*guesses, *((asked, work.texts.get(key, "").strip()) for key, asked in written)]


def _table(rows: Iterable[Cells], first: Sequence[str] = ()) -> list[list[object]]:
    filled = list(rows)
    columns = list(dict.fromkeys([*first, *(name for row in filled for name in row)]))
    return [[*columns], *([row.get(name, "") for name in columns] for row in filled)]

"""What the teacher reads of the class: who is where, which rules go wrong, and the export."""

from collections import Counter
from collections.abc import Iterator, Sequence

from kitchen_core import BadInput, registry
from kitchen_core.formats.replays import Record
from kitchen_core.tutor import syllabus
from kitchen_ui.curriculum import catalogue
from kitchen_ui.curriculum.pooling import meanings, questions
from kitchen_ui.curriculum.work import read_work, storage_key
from kitchen_ui.hosts.classroom.room import DRILLS, Room
from kitchen_ui.shell.results.codes import Report

COLUMNS = ("Student", "Activity", "What", "Value", "Question")
Row = Sequence[object]


def reports(room: Room, lesson: int) -> dict[int, Report]:
    """Each student's predictions and results in one lesson."""
    return {student: _report(room, student, lesson) for student in room.roll.students}


def _report(room: Room, student: int, lesson: int) -> Report:
    prefix, notes = f"{lesson}/", room.roll.notes(student, "result")
    return {key.removeprefix(prefix): v for key, v in notes.items() if key.startswith(prefix)}


def whereabouts(room: Room, student: int) -> str:
    if not room.online.get(student):
        return "Away"
    table = room.tables and room.tables.table_of(student)
    return f"Table {table.number}" if table else room.where.get(student, "Here")


def progress(room: Room) -> dict[int, str]:
    """How far each student is with the task. It gives no prediction away."""
    task, students = room.task, room.roll.students
    if task.lesson:
        return {s: _lesson_progress(r) for s, r in reports(room, task.lesson.number).items()}
    if task.kind == DRILLS:
        place = task.place
        drills = {
            f"{place.spec.id}/{each.id}" for each in syllabus.exercises(place.spec, place.chapter)
        }
        done = {
            student: len(drills & room.roll.notes(student, "drill").keys()) for student in students
        }
        return {student: f"{count} of {len(drills)} drills" for student, count in done.items()}
    games = [(t.students, t.match.game) for t in room.tables.all] if room.tables else []
    return {
        student: f"{game.ending.capitalize() or 'Playing'}, score {game.scores()[seat]:g}"
        for seats, game in games
        for seat, student in enumerate(seats)
        if student is not None
    }


def _lesson_progress(report: Report) -> str:
    marks = {
        "predicted": any(key.startswith("guess.") for key in report),
        "played": any(key.startswith("hand.") for key in report),
        "measured": any(key.startswith("bots.") for key in report),
        "exercise solved": report.get("exercise") == "right",
    }
    return ", ".join(filter(marks.get, marks)).capitalize()


def hard_rules(room: Room) -> list[tuple[str, int]]:
    """The rules that the most students got wrong, with how many did."""
    missed = Counter(key for s in room.roll.students for key in room.roll.notes(s, "miss"))
    return [(_rule_title(key), count) for key, count in missed.most_common(6)]


def _rule_title(key: str) -> str:
    game, _, rule = key.partition("/")
    try:
        spec = registry.find(game)
        return f"{spec.title}: {spec.words.rule(rule, spec.game.rules_type()).title}"
    except (BadInput, LookupError):
        return key


def export(room: Room) -> list[Row]:
    """Everything that the class has done, one fact to a row. What is damaged gets a row too."""
    rows: list[Row] = []
    for student in room.roll.students.values():
        rows += [(student.nickname, *fact) for fact in _facts(room, student.id)]
    for task, number, seats, replay in room.store.games():
        where = f"task {task}, table {number}"
        try:
            game = Record.from_json(replay).replay()
        except BadInput as problem:
            rows.append(("", where.capitalize(), "Not readable", str(problem)))
            continue
        where = f"{registry.find(game.id).title}, {where}"
        for seat, student_id in enumerate(seats[: game.players]):
            if student_id in room.roll.students:
                outcome = "won" if seat in game.winners() else "lost" if game.over else "unfinished"
                name = room.roll.students[student_id].nickname
                rows.append((name, where, f"Score ({outcome})", game.scores()[seat]))
    return [COLUMNS, *((*row, "")[: len(COLUMNS)] for row in rows)]


def _facts(room: Room, student: int) -> Iterator[Row]:
    notes = room.roll.notes
    for entry in catalogue.entries():
        if report := _report(room, student, entry.number):
            work = notes(student, "storage").get(storage_key(entry.number))
            for fact in _lesson_facts(entry.number, report, work):
                yield f"Lesson {entry.number}", *fact
    yield from (("Drills", key, "passed") for key in notes(student, "drill"))
    for key, times in notes(student, "miss").items():
        yield "Rules got wrong", _rule_title(key), times


def _lesson_facts(lesson: int, report: Report, work: str | None) -> Iterator[Row]:
    said, asked = meanings(lesson), questions(lesson)
    for key, value in report.items():
        if meaning := said.get(key):
            what = f"{meaning.source}: {meaning.label}" if meaning.source else meaning.label
            yield what, meaning.options.get(str(value), value)
    try:
        texts = read_work(work).texts if work else {}
    except BadInput as problem:
        yield "Not readable", str(problem)
    else:
        yield from ((f"Wrote: {k}", text, asked.get(k, "")) for k, text in texts.items() if text)

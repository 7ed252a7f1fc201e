"""What the teacher reads of the class: who is where, which rules go wrong, and the export."""

from collections import Counter
from collections.abc import Sequence

from kitchen_core import registry
from kitchen_core.record import Record
from kitchen_core.tutor import syllabus
from kitchen_ui.classroom.room import DRILLS, LESSON, Room
from kitchen_ui.course.pooling import meanings
from kitchen_ui.course.work import read_work, storage_key
from kitchen_ui.results.codes import Report

COLUMNS = ("Student", "Activity", "What", "Value")


def reports(room: Room, lesson: int) -> dict[int, Report]:
    """Each student's predictions and results in one lesson."""
    prefix = f"{lesson}/"
    return {
        student: {
            key.removeprefix(prefix): value
            for key, value in room.roll.notes(student, "result").items()
            if key.startswith(prefix)
        }
        for student in room.roll.students
    }


def progress(room: Room) -> dict[int, str]:
    """How far each student is with the task. It gives no prediction away."""
    task, students = room.task, room.roll.students
    if task.kind == LESSON:
        return {
            s: _lesson_progress(r) for s, r in reports(room, int(task.address["lesson"])).items()
        }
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
    spec = registry.find(game)
    return f"{spec.title}: {spec.words.rule(rule, spec.game.rules_type()).title}"


def export(room: Room) -> list[Sequence[object]]:
    """Everything that the class has done, one fact to a row."""
    rows: list[Sequence[object]] = [COLUMNS]
    for student in room.roll.students.values():
        name, notes = student.nickname, room.roll.notes
        lessons = dict.fromkeys(int(key.partition("/")[0]) for key in notes(student.id, "result"))
        for lesson in sorted(lessons):
            said = meanings(lesson)
            for key, value in reports(room, lesson)[student.id].items():
                if meaning := said.get(key):
                    what = f"{meaning.source}: {meaning.label}" if meaning.source else meaning.label
                    rows.append(
                        [name, f"Lesson {lesson}", what, meaning.options.get(str(value), value)]
                    )
            if work := notes(student.id, "storage").get(storage_key(lesson)):
                texts = read_work(work).texts.items()
                rows += [
                    [name, f"Lesson {lesson}", f"Wrote: {key}", text] for key, text in texts if text
                ]
        rows += [[name, "Drills", key, "passed"] for key in notes(student.id, "drill")]
        rows += [
            [name, "Rules got wrong", _rule_title(k), n]
            for k, n in notes(student.id, "miss").items()
        ]
    for task, number, seats, replay in room.store.games():
        game = Record.from_json(replay).replay()
        where = f"{registry.find(game.id).title}, task {task}, table {number}"
        for seat, student_id in enumerate(seats):
            if student_id in room.roll.students:
                outcome = "won" if seat in game.winners() else "lost" if game.over else "unfinished"
                name = room.roll.students[student_id].nickname
                rows.append([name, where, f"Score ({outcome})", game.scores()[seat]])
    return rows

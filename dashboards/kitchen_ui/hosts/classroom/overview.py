"""What the teacher reads of the class: who is where, and which rules go wrong."""

from collections import Counter
from typing import Any

from kitchen_core import BadInput, Game, registry
from kitchen_core.tutor import syllabus
from kitchen_core.words import capital, listed
from kitchen_ui.hosts.classroom.playtest.dealing import DealtTables
from kitchen_ui.hosts.classroom.room import Room
from kitchen_ui.hosts.classroom.task import DESIGN, DRILLS
from kitchen_ui.words import WORDS

say = WORDS.under("classroom").say


def whereabouts(room: Room, student: int) -> str:
    if not room.is_here(student):
        return say("where.away")
    table = room.tables and room.tables.table_of(student)
    if table:
        return say("where.table", number=table.number)
    where = room.where.get(max(room.roll.team(student), key=lambda s: room.online.get(s, 0)))
    return where() if where else say("where.here")


def progress(room: Room) -> dict[int, str]:
    """How far each student is with the task. It gives no prediction away."""
    task, students = room.task, room.roll.students
    if task.lesson:
        return {
            student: _lesson_progress(room, student, task.lesson.number) for student in students
        }
    if task.kind == DESIGN:
        designs = {student: room.shelf.design_of(student) for student in students}
        return {s: say("progress.design", number=len(d.versions)) for s, d in designs.items() if d}
    if task.kind == DRILLS:
        place = task.place
        drills = {
            f"{place.spec.id}/{each.id}" for each in syllabus.exercises(place.spec, place.chapter)
        }
        done = {
            student: len(drills & room.roll.notes(student, "drill").keys()) for student in students
        }
        return {s: say("progress.drills", done=n, count=len(drills)) for s, n in done.items()}
    seats = {student: room.tables.seat_of(student) for student in students} if room.tables else {}
    found = {s: _game_progress(at[0].match.game, at[1]) for s, at in seats.items() if at}
    if isinstance(room.tables, DealtTables):
        for student, at in seats.items():
            answers = at and room.shelf.answers(student, room.tables.key(at[0]))
            if at and (answers is None or answers.stopped):
                found[student] = say(
                    "progress.reading"
                    if answers is None
                    else "progress.answered"
                    if answers.sent
                    else "progress.answering"
                )
    return found


def _game_progress(game: Game[Any], seat: int) -> str:
    facts = {"ending": capital(game._worded_ending), "score": game.scores()[seat]}
    return say("progress.ended" if game.ending else "progress.playing", **facts)


def _lesson_progress(room: Room, student: int, lesson: int) -> str:
    report, is_late = (
        room.lessons.report(student, lesson),
        room.lessons.predicted_late(student, lesson),
    )
    marks = {
        say("progress.started_again"): room.lessons.attempts_begun(student, lesson) > 1,
        say("progress.predicted_late" if is_late else "progress.predicted"): any(
            key.startswith("guess.") for key in report
        ),
        say("progress.played"): any(key.startswith("hand.") for key in report),
        say("progress.measured"): any(key.startswith("bots.") for key in report),
        say("progress.solved"): report.get("exercise") == "right",
    }
    return capital(listed((mark for mark, earned in marks.items() if earned), "commas"))


def hard_rules(room: Room) -> list[tuple[str, int]]:
    """The rules that the most students got wrong, with how many did."""
    missed = Counter(key for s in room.roll.students for key in room.roll.notes(s, "miss"))
    return [(rule_title(key), count) for key, count in missed.most_common(6)]


def rule_title(key: str) -> str:
    game, _, rule = key.partition("/")
    try:
        spec = registry.find(game)
        title = spec.words.rule(rule, spec.game.rules_type()).title
        return say("export.rule", game=spec.title, rule=title)
    except (BadInput, LookupError):
        return key

"""What the teacher reads of the class: who is where, which rules go wrong, and the export."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from kitchen_core import BadInput, Game, registry
from kitchen_core.as_printed import Difference
from kitchen_core.formats.replays import Record
from kitchen_core.tutor import syllabus
from kitchen_core.words import capital, listed
from kitchen_ui.curriculum import catalogue
from kitchen_ui.curriculum.pooling import meanings, prompts
from kitchen_ui.curriculum.work import attempts, read_work
from kitchen_ui.hosts.classroom.changes import changes
from kitchen_ui.hosts.classroom.room import Room
from kitchen_ui.hosts.classroom.task import DRILLS
from kitchen_ui.page.place import Place
from kitchen_ui.page.storage import Storage
from kitchen_ui.page.things.released import migrate
from kitchen_ui.page.things.store import Things
from kitchen_ui.page.things.thing import UNREADABLE
from kitchen_ui.shell.results.codes import Report
from kitchen_ui.words import WORDS

say = WORDS.under("classroom").say

Row = Sequence[object]


def reports(room: Room, lesson: int) -> dict[int, Report]:
    """Each student's predictions and results in one lesson."""
    return {student: _report(room, student, lesson) for student in room.roll.students}


def _report(room: Room, student: int, lesson: int) -> Report:
    prefix, notes = f"{lesson}/", room.roll.notes(student, "result")
    return {key.removeprefix(prefix): v for key, v in notes.items() if key.startswith(prefix)}


def whereabouts(room: Room, student: int) -> str:
    if not room.online.get(student):
        return say("where.away")
    table = room.tables and room.tables.table_of(student)
    return (
        say("where.table", number=table.number)
        if table
        else room.where.get(student, say("where.here"))
    )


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
        return {s: say("progress.drills", done=n, count=len(drills)) for s, n in done.items()}
    games = [(t.students, t.match.game) for t in room.tables.all] if room.tables else []
    return {
        student: _game_progress(game, seat)
        for seats, game in games
        for seat, student in enumerate(seats)
        if student is not None
    }


def _game_progress(game: Game[Any], seat: int) -> str:
    facts = {"ending": capital(game.ending), "score": game.scores()[seat]}
    return say("progress.ended" if game.ending else "progress.playing", **facts)


def _lesson_progress(report: Report) -> str:
    marks = {
        say("progress.predicted"): any(key.startswith("guess.") for key in report),
        say("progress.played"): any(key.startswith("hand.") for key in report),
        say("progress.measured"): any(key.startswith("bots.") for key in report),
        say("progress.solved"): report.get("exercise") == "right",
    }
    return capital(listed((mark for mark, earned in marks.items() if earned), "commas"))


def hard_rules(room: Room) -> list[tuple[str, int]]:
    """The rules that the most students got wrong, with how many did."""
    missed = Counter(key for s in room.roll.students for key in room.roll.notes(s, "miss"))
    return [(_rule_title(key), count) for key, count in missed.most_common(6)]


def _rule_title(key: str) -> str:
    game, _, rule = key.partition("/")
    try:
        spec = registry.find(game)
        title = spec.words.rule(rule, spec.game.rules_type()).title
        return say("export.rule", game=spec.title, rule=title)
    except (BadInput, LookupError):
        return key


def export(room: Room) -> list[Row]:
    """Everything that the class has done, one fact to a row. What is damaged gets a row too."""
    rows: list[Row] = []
    for student in room.roll.students.values():
        rows += [(student.nickname, *fact) for fact in _facts(room, student.id)]
    for task, number, seats, replay in room.store.games():
        try:
            game = Record.from_json(replay).replay()
        except BadInput as problem:
            where = say("export.unreadable_game", task=task, number=number)
            rows.append(("", where, say("export.unreadable"), str(problem)))
            continue
        where = say("export.game", game=registry.find(game.id).title, task=task, number=number)
        if found := changes(place := Place.of(game)):
            played = [place.chapter_title, *map(_change_in_full, found)]
            rows.append(("", where, say("export.played"), " · ".join(played)))
        for seat, student_id in enumerate(seats[: game.players]):
            if student_id in room.roll.students:
                name = room.roll.students[student_id].nickname
                rows.append((name, where, _score_label(game, seat), game.scores()[seat]))
    columns = WORDS.lines("classroom.export.columns")
    return [columns, *((*row, "")[: len(columns)] for row in rows)]


def _change_in_full(change: Difference) -> str:
    return f"{change} – {change.house_rule.text}" if change.house_rule else str(change)


def _score_label(game: Game[Any], seat: int) -> str:
    if seat in game.winners():
        return say("export.won")
    return say("export.lost" if game.over else "export.unfinished")


def _facts(room: Room, student: int) -> Iterator[Row]:
    notes = room.roll.notes
    # A copy, since a student who has not been back yet still has their work in its older form.
    things = Things(Storage(dict(notes(student, "storage"))))
    migrate(things)
    for entry in catalogue.entries():
        if report := _report(room, student, entry.number):
            for fact in _lesson_facts(entry.number, report):
                yield say("export.lesson", number=entry.number), *fact
            for back, work in enumerate(attempts(things, entry.number)):
                activity = say("export.attempt", count=back, number=entry.number)
                yield from ((activity, *fact) for fact in _written(entry.number, work))
    for thing in things.listed(UNREADABLE):
        yield WORDS.say("shell.tabs.things"), say("export.unreadable"), thing.note
    yield from (
        (say("export.drills"), key, say("export.passed")) for key in notes(student, "drill")
    )
    for key, times in notes(student, "miss").items():
        yield say("export.misses"), _rule_title(key), times


def _lesson_facts(lesson: int, report: Report) -> Iterator[Row]:
    said = meanings(lesson)
    for key, value in report.items():
        if meaning := said.get(key):
            what = meaning.label
            if meaning.source:
                what = say("export.from_source", source=meaning.source, label=what)
            yield what, meaning.options.get(str(value), value)


def _written(lesson: int, work: str) -> Iterator[Row]:
    asked = prompts(lesson)
    try:
        texts = read_work(work).texts
    except BadInput as problem:
        yield say("export.unreadable"), str(problem)
    else:
        yield from (
            (say("export.wrote", key=k), text, asked.get(k, ""))
            for k, text in texts.items()
            if text
        )

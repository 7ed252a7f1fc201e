"""Everything that a class has done, as a spreadsheet."""

from collections.abc import Iterator, Sequence
from typing import Any

from kitchen_core import BadInput, Game, registry
from kitchen_core.as_printed import Difference
from kitchen_core.formats.replays import Record
from kitchen_core.tutor import syllabus
from kitchen_ui.curriculum.pooling import in_words, meanings
from kitchen_ui.curriculum.work import read_work
from kitchen_ui.hosts.classroom.changes import changes
from kitchen_ui.hosts.classroom.overview import rule_title
from kitchen_ui.hosts.classroom.playtest.evidence import in_brief
from kitchen_ui.hosts.classroom.room import Room
from kitchen_ui.page.place import Place
from kitchen_ui.page.things.thing import UNREADABLE
from kitchen_ui.shell.results.codes import Report
from kitchen_ui.words import WORDS

say = WORDS.under("classroom").say

Row = Sequence[object]


def export(room: Room) -> list[Row]:
    """One fact to a row. What is damaged gets a row too, and so does what is not yet saved."""
    room.save()
    rows: list[Row] = [("", "", say("export.unreadable"), why) for why in room.warnings]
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
    notes, things = room.roll.notes, room.roll.things(student)
    for lesson in sorted(room.lessons.lessons_begun(student)):
        activity = say("export.lesson", number=lesson)
        try:
            yield from (
                (activity, *f) for f in _lesson_facts(lesson, room.lessons.report(student, lesson))
            )
            if room.lessons.predicted_late(student, lesson):
                yield activity, say("export.late"), say("export.yes")
            for back, attempt in enumerate(room.lessons.attempts(student, lesson)):
                activity = say("export.attempt", count=back, number=lesson)
                yield from ((activity, *fact) for fact in _written(lesson, attempt.thing.body))
        except BadInput as problem:
            yield activity, say("export.unreadable"), str(problem)
    yield from _playtests(room, student)
    for thing in things.listed(UNREADABLE):
        yield WORDS.say("shell.tabs.things"), say("export.unreadable"), thing.note
    for key in notes(student, "drill"):
        yield say("export.drills"), _drill_title(key), say("export.passed")
    for key, times in notes(student, "miss").items():
        yield say("export.misses"), rule_title(key), times


def _lesson_facts(lesson: int, report: Report) -> Iterator[Row]:
    said = meanings(lesson)
    for key, value in report.items():
        if meaning := said.get(key):
            what = meaning.label
            if meaning.source:
                what = say("export.from_source", source=meaning.source, label=what)
            yield what, meaning.options.get(str(value), value)


def _written(lesson: int, work: str) -> Iterator[Row]:
    try:
        texts = read_work(work).texts
    except BadInput as problem:
        yield say("export.unreadable"), str(problem)
    else:
        yield from ((say("export.wrote"), text, asked) for asked, text in in_words(lesson, texts))


def _drill_title(key: str) -> str:
    game, _, name = key.partition("/")
    try:
        spec = registry.find(game)
        exercise = syllabus.find_exercise(spec, name)
    except BadInput:
        return key
    every: list[syllabus.Exercise] = [*spec.drills, *spec.quizzes]
    alike = [each.id for each in every if each.rule == exercise.rule]
    return say(
        "export.drill", rule=rule_title(f"{game}/{exercise.rule}"), number=alike.index(name) + 1
    )


def _playtests(room: Room, student: int) -> Iterator[Row]:
    shelf = room.shelf
    for design in (each for each in shelf.designs.values() if student in each.authors):
        for number, version in enumerate(design.versions, 1):
            activity = say("export.design", title=version.place.title, number=number)
            yield activity, say("export.handed_in"), in_brief(version.place)
    for _, answers in shelf.said():
        if student in answers.by and answers.sent and (tested := shelf.version(answers.edition)):
            activity = say(
                "export.design", title=tested.place.title, number=answers.edition.version + 1
            )
            for name, rating in answers.ratings.items():
                yield activity, say("export.rated"), rating, say(f"playtest.questions.{name}.ask")
            what = say("export.hidden" if answers.hidden else "export.wrote")
            yield activity, what, answers.comment, say("playtest.questions.change")

"""Rehearses a course folder: every lesson, drill and deck in it."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from kitchen_core import BadInput, registry
from kitchen_core.errors import quoted
from kitchen_core.formats import card_files, course_folder
from kitchen_core.formats.authored import Fault, TomlFile, files_in, line_in, running
from kitchen_core.table import Table
from kitchen_core.teaching import Drill
from kitchen_core.tutor import Attempt
from kitchen_ui.curriculum import catalogue, notebooks
from kitchen_ui.curriculum.lessons import load, python_of
from kitchen_ui.curriculum.model import Lesson, Play
from kitchen_ui.curriculum.rehearsal import rehearse_lesson, rehearse_papers
from kitchen_ui.curriculum.studies import FEWEST_GAMES, Bench, Run
from kitchen_ui.curriculum.words import SHARED

say = SHARED.under("checking").say


def read_all(folder: Path) -> list[Fault]:
    """Add the folder, and return the faults that show without playing."""
    faults = course_folder.add(folder)
    entries, unlisted = catalogue.survey(course_folder.in_use)
    for entry in entries:
        with _noting(unlisted):
            load(entry.number)
    return faults + unlisted


def check(folder: Path, sound: Callable[[Path], object]) -> list[Fault]:
    """`sound` hears of each lesson, deck and file of drills that has no fault."""
    faults, folder = read_all(folder), folder.absolute()
    faults += _strays(folder)
    entries = catalogue.survey(folder)[0]
    for entry in entries:
        with _noting(faults):
            _rehearse(load(entry.number))
            sound(entry.file.path)
    for path in course_folder.by_game(folder / course_folder.DECKS, *course_folder.DECK_FILES):
        with _noting(faults):
            _read_deck(path)
            sound(path)
    for path in dict.fromkeys(course_folder.drill_files.values()):
        with _noting(faults):
            for drill in registry.find(path.stem.lower()).drills:
                if (path.stem.lower(), drill.id) in course_folder.drill_files:
                    _try_drill(drill, path)
            sound(path)
    if not (
        faults or any(files_in(folder / part, "", ".py", ".toml") for part in course_folder.PARTS)
    ):
        raise BadInput(say("nothing"))
    return faults


@contextmanager
def _noting(faults: list[Fault]) -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        faults.append(fault)


def _strays(folder: Path) -> Iterator[Fault]:
    """Files that look as if they were meant to count."""
    lessons, decks, house = (folder / p for p in ("lessons", "decks", "house"))
    hints = {
        say("stray_top"): [p for p in files_in(folder, ".toml") if p.name != "pyproject.toml"],
        say("stray_text"): [p for p in files_in(lessons, ".txt", ".rtf") if ".toml" in p.name],
        say("stray_game", example="decks/booth"): files_in(decks, *course_folder.DECK_FILES),
        say("stray_game", example="house/booth"): files_in(house, ".txt"),
    }
    return (Fault.at(p, 1, say("stray", hint=hint)) for hint, found in hints.items() for p in found)


def _read_deck(path: Path) -> None:
    try:
        card_files.read_cards(path.parent.name, path)
    except BadInput as problem:
        lines = str(problem).splitlines()
        raise Fault.of_all(Fault.at(path, _row_in(line), line) for line in lines) from None


def _row_in(fault: str) -> int:
    found = re.search(r"\b[Rr]ows? ([0-9]+)", fault)
    return int(found[1]) if found else 1


def _try_drill(drill: Drill, path: Path) -> None:
    with running(path):
        right, wrong = Attempt(drill), Attempt(drill).run(drill.mistake)
        why = say("solved", id=quoted(drill.id)) if drill.success(right.game) else ""
        if not why and right.run(drill.solution).outcome != "passed":
            why = say("unsolved", id=quoted(drill.id), outcome=right.outcome)
        if not (why or wrong.slips or wrong.outcome == "failed"):
            why = say("no_mistake", id=quoted(drill.id))
    if why:
        raise Fault.at(path, course_folder.line_naming(path, drill.id), why)
    words, key = right.game.words, f"drills.{drill.id}"
    try:
        words.lines(f"{key}.hints", rules=right.game.rules)
        for part in "goal", "done", "failed":
            words.say(f"{key}.{part}", rules=right.game.rules)
    except (AttributeError, LookupError, ValueError) as error:
        why = SHARED.say("building.bad_field", why=error, facts=["rules"])
        raise TomlFile(path.with_suffix(".toml")).fault(("drills", drill.id), why) from None


def _rehearse(lesson: Lesson) -> None:
    @contextmanager
    def trying(what: str, *key: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            plain = isinstance(error, BadInput | RuntimeError)
            why = say(
                "failed", what=what, why=error if plain else f"{type(error).__name__}: {error}"
            )
            if isinstance(error, KeyError) and lesson.form.lesson.borrows:
                why = say("not_borrowed", name=str(error).strip("'").split()[-1])
            own = [python_of(lesson.entry), *files_in(folder / course_folder.GAMES, ".py")]
            for path in own:
                if line := line_in(path, error):
                    raise Fault.at(path, line, why) from None
            raise lesson.entry.file.fault(key, why) from None

    bench, folder = Bench(FEWEST_GAMES), lesson.entry.file.path.parents[1]
    for play in lesson.plays:
        with trying(say("play", name=quoted(play.id)), "plays", play.id):
            _play(lesson, play)
    with trying(say("measure"), "measure"):
        found = Run(lesson.measure(bench, {})).finish()
    for each in (
        q for q in lesson.quantities if q.key in found.figures and q.key in lesson.guesses
    ):
        figure, is_named = found.figures[each.key], lesson.form.keys[each.key].measure
        if is_named and figure.known and not each.low <= figure.value <= each.high:
            facts = {
                name: each.show(n)
                for name, n in (("found", figure.value), ("low", each.low), ("high", each.high))
            }
            raise lesson.entry.file.fault(("keys", each.key), say("out_of_range", **facts))
    for dial in lesson.dials:
        for value in dial.values[0], dial.values[-1]:
            with trying(say("dial", dial=dial.key, value=value), "dials", dial.key):
                texts = {f"dial.{dial.key}": str(value)}
                Run(lesson.change(bench, texts)).finish()
                if lesson.changed_game:
                    lesson.changed_game(texts)
    with trying(say("lesson"), "lesson"):
        rehearse_lesson(lesson.number)
        notebooks.notebooks(lesson)
    with trying(say("papers"), "teacher"):
        rehearse_papers(lesson.number)


def _play(lesson: Lesson, play: Play) -> None:
    game, _ = play.deal()
    Table(game, [lesson.spec.bot(lesson.spec.lab_bot)] * game.players).play_out()
    for key, value in play.read(game, 0).items():
        if isinstance(value, str) and value not in lesson.options(key):
            raise BadInput(say("no_result", name=key, value=quoted(value)))

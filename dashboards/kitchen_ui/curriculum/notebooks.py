"""A lesson as a notebook: its prose in cells, a widget for each step, and its experiment."""

import re
from collections.abc import Iterator
from typing import Any

from kitchen_core import lab
from kitchen_core.formats import course_folder
from kitchen_ui.curriculum import catalogue, standard
from kitchen_ui.curriculum.lessons import load
from kitchen_ui.curriculum.model import STEPS, Lesson, step_name
from kitchen_ui.curriculum.words import SHARED

say = SHARED.under("notebooks").say

#: Enough to see something at once.
_GAMES = 20
#: Voila neither shows nor runs these, since they would give the answers away.
_ASIDE = ["notes", "skip-execution"]

Cell = tuple[str, str, list[str]]


def notebooks(lesson: Lesson) -> dict[str, Any]:
    """The students' and the teacher's, by their paths among the notebooks."""
    name, number = f"{lesson.number:02}-{lesson.entry.name}.ipynb", lesson.number
    teaching = say("teaching", number=number, title=lesson.entry.title)
    for_teacher = [
        ("markdown", f"# {_plain(teaching)}\n\n{say('for_teacher')}", []),
        ("code", f"from kitchen_ui import course\n\ncourse.teacher_page({number})", []),
        ("markdown", say("check_pages"), []),
        ("code", f"course.rehearse({number}, teacher=True)", _ASIDE[1:]),
    ]
    return {
        f"course/{name}": _notebook(lesson.heading, list(_cells(lesson))),
        f"teacher/{name}": _notebook(teaching, for_teacher, whole_page=True),
    }


def of_own_lessons() -> dict[str, bytes]:
    """The files of those in the course folder."""
    import nbformat

    own = (load(each.number) for each in catalogue.entries() if not each.is_ours)
    made = (each for lesson in own for each in notebooks(lesson).items())
    return {name: (nbformat.writes(notebook) + "\n").encode() for name, notebook in made}


def _notebook(title: str, cells: list[Cell], **ours: bool) -> Any:
    from nbformat import v4

    notebook = v4.new_notebook()
    notebook.metadata.update(
        kernelspec={"display_name": "Python 3", "language": "python", "name": "python3"},
        kitchen_school=ours,
        language_info={"name": "python"},
        title=title,
    )
    for number, (kind, source, tags) in enumerate(cells):
        make: Any = v4.new_code_cell if kind == "code" else v4.new_markdown_cell
        notebook.cells.append(make(source, id=f"cell-{number}"))
        notebook.cells[-1].metadata.update({"tags": tags} if tags else {})
    return notebook


def _cells(lesson: Lesson) -> Iterator[Cell]:
    number = lesson.number
    yield "markdown", f"# {_plain(lesson.heading)}\n\n**{_plain(lesson.entry.puzzle)}**", []
    yield "markdown", say("how_to_run"), _ASIDE[:1]
    for step, minutes in zip(STEPS, lesson.minutes, strict=True):
        heading = say("step", step=step_name(step), minutes=minutes)
        yield "markdown", "\n\n".join([f"## {heading}", *_prose(lesson, step)]), []
        start = "from kitchen_ui import course\n\n" if step == STEPS[0] else ""
        yield "code", f'{start}course.step({number}, "{step}")', []
        if step == "change" and (code := _experiment(lesson)):
            yield "markdown", f"### {say('experiment')}\n\n{say('experiment_text')}", _ASIDE[:1]
            yield "code", code, _ASIDE
    if lesson.form.further:
        yield "markdown", f"## {say('further')}\n\n{say('further_text')}", _ASIDE[:1]
    for each in lesson.form.further:
        yield "markdown", each.text, _ASIDE[:1]
        yield "code", each.code.strip(), _ASIDE
    yield "markdown", f"## {say('check')}\n\n{say('check_text')}", _ASIDE[:1]
    yield "code", f"course.rehearse({number})", _ASIDE


def _prose(lesson: Lesson, step: str) -> list[str]:
    if step == "discuss":
        return [_plain(lesson.say("discuss.ask"))]
    lines = [*map(_plain, lesson.lines(f"{step}.text"))]
    if step == "question" and (concept := lesson.say("lesson.concept")):
        idea = (
            lesson.entry.idea
            and f"**{_plain(SHARED.say('papers.idea', idea=lesson.entry.idea))}** "
        )
        lines.append(f"> {idea}{_plain(concept)}")
    return lines


def _plain(text: str) -> str:
    """As Markdown that shows just this. Two dollar signs would be taken for a formula."""
    return re.sub(r"([\\`*_\[\]<#])", r"\\\1", text).replace("$", "<span>$</span>")


def _experiment(lesson: Lesson) -> str:
    """Change's example, in the lab's own lines. Empty where the dials change no rule."""
    before, after = standard.sides(lesson, lesson.example)
    if before.rules == after.rules or after.rules.cards != before.rules.cards:
        return ""
    wanted = (*lesson.form.change.show, *lesson.form.measure.show)
    measure = next((name for name in wanted if name in lab.metrics(before.rules)), None)
    bots = before.bots if isinstance(before.bots, str) else list(before.bots)
    code = lab.Comparison(
        before.rules, after.rules, players=before.players, bots=bots, games=_GAMES, measure=measure
    ).code
    if deck := lesson.form.experiment.cards or lesson.form.game.cards:
        path = course_folder.deck_file(lesson.spec.id, deck, lesson.entry.file.path.parents[1])
        code = re.sub(r'"[\w-]+-cards.csv"\).*', lambda _: f"{str(path)!r})", code)
    return code

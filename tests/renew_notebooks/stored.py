"""What a stored notebook holds. The command and its tests share this."""

import hashlib
import json
from functools import cache
from pathlib import Path

import nbformat

from kitchen_ui.curriculum import catalogue
from kitchen_ui.curriculum.lessons import load
from kitchen_ui.curriculum.notebooks import notebooks as lesson_notebooks
from tests.source import ROOT

COMMAND = "python -m tests.renew_notebooks"
MOST_BYTES = 200_000
#: nbval cannot compare a picture with the board or widget that it stands for. The first tag marks
#: the second as ours, so that one that an author added is never removed.
TAGS = ["pictured", "nbval-ignore-output"]


class CannotRenew(Exception):
    """Says what is wrong with one notebook."""


def notebooks(*folders):
    folders = folders or (ROOT / "notebooks", ROOT / "dashboards/apps")
    return [
        path
        for folder in folders
        for path in sorted(folder.rglob("[!.]*.ipynb"))
        if ".ipynb_checkpoints" not in path.parts and path != ROOT / "dashboards/apps/home.ipynb"
    ]


def name_of(path):
    return (path.relative_to(ROOT) if path.is_relative_to(ROOT) else path).as_posix()


def read(path):
    return nbformat.reads(Path(path).read_text(encoding="utf-8"), as_version=4)


@cache
def of_lessons():
    """By path, the notebooks that are made from the lessons' files."""
    made = (lesson_notebooks(load(each.number)) for each in catalogue.ours())
    return {ROOT / "notebooks" / name: notebook for pair in made for name, notebook in pair.items()}


def as_bytes(notebook):
    return (nbformat.writes(notebook) + "\n").encode()


def is_run(cell):
    return cell.cell_type == "code" and "skip-execution" not in cell.metadata.get("tags", ())


def pictures(notebook):
    outputs = (output for cell in notebook.cells for output in cell.get("outputs", ()))
    return [png for output in outputs if (png := output.get("data", {}).get("image/png"))]


def code_digest(notebook):
    sources = [cell.source for cell in notebook.cells if is_run(cell)]
    return hashlib.sha256(json.dumps(sources).encode()).hexdigest()[:16]


def fill(notebook, shown):
    """Replace every output. `shown` has a `Shown` for each cell that is run, by its index."""
    count = 0
    for index, cell in enumerate(notebook.cells):
        if cell.cell_type != "code":
            continue
        cell.outputs, cell.execution_count = [], None
        if is_run(cell):
            count += 1
            cell.outputs, cell.execution_count = shown[index].outputs, count
            for output in cell.outputs:
                if output.output_type == "execute_result":
                    output.execution_count = count
        _tag(cell, pictured=is_run(cell) and not shown[index].verbatim)
    notebook.metadata.pop("widgets", None)
    notebook.metadata.setdefault("kitchen_school", {})["code_digest"] = code_digest(notebook)


def _tag(cell, pictured):
    tags = cell.metadata.pop("tags", [])
    if TAGS[0] in tags:
        tags = [tag for tag in tags if tag not in TAGS]
    if pictured and TAGS[1] not in tags:
        tags += TAGS
    if tags:
        cell.metadata["tags"] = tags

"""What a release offered to programs is still there. `samples/names-1.txt` only ever grows."""

import ast
import inspect
import json
import re
from pathlib import Path
from pkgutil import resolve_name

import pytest
from typer.main import get_command

from kitchen_core import registry
from kitchen_ui.cli import build
from tests.test_docs import PAGES, ROOT, blocks, reference_names

LINES = (Path(__file__).parent / "samples/names-1.txt").read_text(encoding="utf-8").splitlines()


def released(kind):
    rows = [line.split()[1:] for line in LINES if line.startswith(f"{kind} ")]
    assert rows
    return [(name, rest) for name, *rest in rows]


def test_python_names_take_their_arguments_in_the_same_places():
    for name, arguments in released("python"):
        found = resolve_name(name)
        if not arguments:
            continue
        now = inspect.signature(found).parameters
        placed = [each for each in arguments if not each.endswith("=")]
        assert list(now)[: len(placed)] == placed, name
        assert {each.rstrip("=") for each in arguments} <= now.keys(), name


def test_commands_keep_their_flags():
    commands = get_command(build()).commands
    for name, flags in released("command"):
        assert set(flags) <= {flag for each in commands[name].params for flag in each.opts}


@pytest.mark.parametrize(
    ("kind", "offered"),
    [
        ("knobs", lambda spec: spec.game.rules_type.knobs()),
        ("bots", lambda spec: spec.bots),
        ("metrics", lambda spec: spec.metrics),
        ("chapters", lambda spec: [each.id for each in spec.chapters]),
        ("drills", lambda spec: [each.id for each in (*spec.drills, *spec.quizzes)]),
    ],
)
def test_games_keep_the_names_that_links_and_scripts_use(kind, offered):
    for game, names in released(kind):
        assert set(names) - set(offered(registry.find(game))) == set()


def examples():
    yield from ("\n".join(blocks(page, "python")) for page in PAGES)
    for notebook in (ROOT / "notebooks").rglob("*.ipynb"):
        cells = json.loads(notebook.read_text(encoding="utf-8"))["cells"]
        yield "\n".join("".join(c["source"]) for c in cells if c["cell_type"] == "code")


def test_the_manual_and_the_notebooks_import_only_what_the_reference_lists():
    listed = reference_names()
    allowed = {*listed, *(f"{module}.{name}" for module in listed for name in listed[module])}
    imported = {
        f"{node.module}.{alias.name}"
        for code in examples()
        for node in ast.walk(ast.parse(code))
        if isinstance(node, ast.ImportFrom) and re.match("kitchen_", node.module)
        for alias in node.names
    }
    assert imported - allowed == set()

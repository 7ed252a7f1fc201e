"""What a user is told to install, what that brings, and what the code assumes of their system."""

import ast
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from kitchen_core import BadInput, lab
from kitchen_core.lab import search

ROOT = Path(__file__).parents[1]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
#: Our name as something to install: with an extra, or after an installer's verb.
BY_NAME = re.compile(
    r"kitchen[-_]school\[|\b(install|add|uvx|pipx run|--with|--from)( +-\S+)* +\W{0,2}"
    r"kitchen[-_]school\b",
    re.IGNORECASE,
)


def files(*suffixes):
    folders = "kitchen_core", "dashboards", "notebooks", "docs", "binder"
    found = [*ROOT.glob("*"), *(path for name in folders for path in (ROOT / name).rglob("*"))]
    return {
        path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
        for path in found
        if path.suffix in suffixes
    }


def test_nobody_is_told_to_install_our_name_which_is_not_ours_on_pypi():
    texts = files(".py", ".md", ".ipynb", ".toml", ".html", ".j2", ".js", ".txt")
    assert [name for name, text in texts.items() if BY_NAME.search(text)] == []


@pytest.mark.parametrize(
    ("extra", "needs_it"),
    [
        ("cluster", lambda: lab.simulate("booth", scheduler="nonsense://")),
        ("tune", lambda: search.search([range(9), range(9)], {}, tries=5, seed=0)),
    ],
)
def test_a_missing_extra_is_installed_from_the_folder(extra, needs_it, monkeypatch):
    for library in "distributed", "optuna":
        monkeypatch.setitem(sys.modules, library, None)
    with pytest.raises(BadInput) as refused:
        needs_it()
    assert f"uv sync --inexact --extra {extra}" in str(refused.value)
    assert f'pip install ".[{extra}]"' in str(refused.value)
    assert extra in PROJECT["optional-dependencies"]


def test_colabs_kernel_is_admitted_and_those_that_lose_messages_are_not():
    (kernel,) = (Requirement(each) for each in PROJECT["dependencies"] if "ipykernel" in each)
    versions = ["6.17.1", "7.0.0", "7.0.1", "7.1.0", "7.2.0", "7.3.0", "7.4.0"]
    assert list(kernel.specifier.filter(versions)) == ["6.17.1", "7.4.0"]


def test_the_command_line_starts_without_the_heavy_libraries():
    script = "import sys, kitchen_ui.cli as cli; cli.build(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], encoding="utf-8").split()
    assert {"bokeh", "jupyter_server", "pandas", "panel", "tornado", "voila"} & {*loaded} == set()


def takes_the_systems_encoding(call):
    name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
    named = {keyword.arg for keyword in call.keywords}
    if "encoding" in named:
        return False
    if name == "open" and not re.match(r"(os|tarfile|webbrowser)\.", ast.unparse(call)):
        modes = [each.value for each in call.args if isinstance(each, ast.Constant)]
        # Other things than files are opened too, but not without arguments or with a mode.
        text_mode = any(re.fullmatch(r"[rwxat+]+", str(mode)) for mode in modes)
        builtin = isinstance(call.func, ast.Name)
        return text_mode or len(call.args) == (1 if builtin else 0)
    if name in ("run", "Popen", "check_output"):
        return "text" in named
    return (name, len(call.args)) in [("read_text", 0), ("write_text", 1)]


def test_no_text_is_read_or_written_in_the_systems_own_encoding():
    # Ruff's rule for this sees only a path that is made on the spot.
    assert [
        f"{name}:{node.lineno}"
        for name, text in files(".py").items()
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Call) and takes_the_systems_encoding(node)
    ] == []

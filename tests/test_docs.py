"""The manual's commands and examples run, its links lead somewhere, and its names exist."""

import re
import shlex
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from typer.main import get_command

from kitchen_ui.cli import build, main

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
#: These serve until they are stopped, or need a cluster or a class's work. They are only parsed.
ONLY_PARSED = re.compile(r"kitchen (app|notebooks|class|site|arena|check|grade)\b|--scheduler")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.S | re.M)


def commands(page):
    lines = "\n".join(blocks(page, "(?:sh|bash|console)")).replace("\\\n", " ")
    return re.findall(r"^(?:\$ )?(?:uv run )?(kitchen .*)", lines, re.M)


def pages_with(find):
    return pytest.mark.parametrize("page", list(filter(find, PAGES)), ids=lambda page: page.stem)


@pages_with(commands)
def test_commands_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for line in commands(page):
        _, name, *arguments = shlex.split(line, comments=True)
        if ONLY_PARSED.search(line):
            assert get_command(build()).commands[name].make_context(name, arguments).params
            continue
        with pytest.raises(SystemExit) as ended:
            main([name, *arguments])
        assert ended.value.code == 0, line


@pages_with(lambda page: blocks(page, "python") and page.stem != "add-a-game")
def test_python_examples_run(page, tmp_path):
    script = tmp_path / "examples.py"
    script.write_text("\n".join(blocks(page, "python")), encoding="utf-8")
    done = subprocess.run([sys.executable, script], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@each_page
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
    for target, anchor in re.findall(r"\]\(([\w./-]*)#([\w-]+)\)", page.read_text("utf-8")):
        text = (page.parent / (target or page.name)).read_text(encoding="utf-8")
        headings = (re.sub(r"[^\w -]", "", each) for each in re.findall(r"^#+ (.*)", text, re.M))
        assert anchor in [each.lower().replace(" ", "-") for each in headings], (target, anchor)


def reference_names():
    page = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(kitchen_[\w.]+)` \| (.*) \|$", page, re.M)
    return {module: re.findall(r"`(\w+)`", listed) for module, listed in rows}


def test_the_reference_lists_exactly_the_public_names():
    assert len(reference_names()) >= 10
    for name, listed in reference_names().items():
        module = import_module(name)
        assert listed == list(getattr(module, "__all__", listed))
        assert all(hasattr(module, each) for each in listed)

import json
import socket
from pathlib import Path
from urllib.parse import unquote

import pytest

from kitchen_core import registry
from kitchen_ui.cli import main
from kitchen_ui.cli._notebook_files import read_notebook
from kitchen_ui.cli.notebooks import copy_notebooks
from kitchen_ui.hosts.files import APPS


@pytest.fixture
def kitchen(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(line):
        with pytest.raises(SystemExit) as ended:
            main(line.split())
        return ended.value.code, *capsys.readouterr()

    return run


def test_the_set_up_of_scenario_3_for_two_is_the_rulebooks(kitchen):
    _, out, _ = kitchen("setup rush --players 2 --set scenario=3 --json")
    room = {"cheese": 4, "bread": 4, "pasta": 4, "salad": 4, "meat": 6, "vegetable": 6}
    printed = {
        "players": 2, "seats": 4, "timers_per_player": 2, "shifts": 1, "shift_seconds": 240,
        "coins": 2, "deck": 30, "storage": [room, room], "goal": {"coins": 16},
        "spices": dict.fromkeys(("salt", "pepper", "herbs", "curry", "saffron"), 3),
        "clean_plates": {"small": 1, "medium": 1, "large": 1, "extra_large": 1},
        "dirty_plates": {"small": 2, "medium": 2, "large": 2, "extra_large": 1},
    }  # fmt: skip
    assert printed.items() <= json.loads(out).items()


@pytest.mark.parametrize("game", [spec.id for spec in registry.games()])
def test_every_game_has_a_checklist_knobs_and_replays(game, kitchen):
    assert "[ ] " in kitchen(f"setup {game}")[1]
    knobs = json.loads(kitchen(f"knobs {game} --json")[1])
    assert all(knob["name"] and knob["help"] and "default" in knob for knob in knobs)
    assert f"{knobs[0]['name']}=" in kitchen(f"knobs {game}")[1]
    simulated = kitchen(f"simulate {game} --games 1 --workers 1 --save g.json --json")
    replayed = json.loads(kitchen("replay g.json --json")[1])
    assert (replayed["game"], replayed["over"]) == (game, True)
    assert replayed["moves"] == json.loads(simulated[1])["moves"]
    assert f"{replayed['moves']} moves" in kitchen("replay g.json")[1]


def test_exported_cards_can_be_checked(kitchen):
    exported = kitchen("cards rush --export c.xlsx --json")[1]
    assert len(json.loads(exported)) == 60
    assert kitchen("cards rush --check c.xlsx --json")[1] == exported


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("setup chess", "no game 'chess'"),
        ("setup rush --players 0", "for 2 to 4 players"),
        ("setup rush --set scenario", "KNOB=VALUE"),
        ("setup rush --set senario=2", "Did you mean scenario?"),
        ("setup rush --players two", "--players"),
        ("replay /no/such/file.json", "Cannot read"),
        ("cards rush", "--export FILE or --check FILE"),
        ("cards rally --export x.csv", "no cards that can be replaced"),
        ("cards rush --export x.pdf", ".csv or .xlsx"),
    ],
)
def test_bad_input_exits_2_and_names_the_cause(line, cause, kitchen):
    code, out, error = kitchen(line)
    assert (code, out) == (2, "")
    assert cause in error


def test_a_port_in_use_is_named(kitchen):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        code, _, error = kitchen(f"app --port {port} --no-browser")
    assert code == 2
    assert f"port {port}" in error


def test_copying_the_notebooks_never_overwrites_an_edited_one(tmp_path):
    assert copy_notebooks(tmp_path) == []
    tour = tmp_path / "tour.ipynb"
    tour.write_text("mine", encoding="utf-8")
    assert copy_notebooks(tmp_path) == [tour]
    assert tour.read_text(encoding="utf-8") == "mine"
    assert (tmp_path / "apps/watch.ipynb").is_file()


@pytest.mark.parametrize("path", ["apps/café#1.ipynb", "./apps/café#1.ipynb", "apps\\café#1.ipynb"])
def test_the_link_to_a_notebook_opens_it_under_voila(kitchen, path):
    _, out, _ = kitchen(f"link --repo github.com/a/b --notebook {path} --json")
    start, inner = json.loads(out)[0]["url"].split("?urlpath=")
    assert start == "https://mybinder.org/v2/gh/a/b/HEAD"
    assert unquote(inner) == "voila/render/apps/caf%C3%A9%231.ipynb"


@pytest.mark.parametrize("path", ["mine.py", "/home/me/a.ipynb", "../a.ipynb", "C:\\a.ipynb"])
def test_a_link_needs_a_notebook_inside_the_repository(kitchen, path):
    code, _, error = kitchen(f"link --repo github.com/a/b --notebook {path}")
    assert code == 2 and "notebook" in error


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("gone.ipynb", None, "Cannot read"),
        ("mine.py", "print(1)", "not a notebook"),
        ("cut.ipynb", '{"cells": [', "damaged"),
        ("deep.ipynb", "[" * 10**5, "damaged"),
        ("list.ipynb", "[]", "not a notebook"),
        ("odd.ipynb", '{"nbformat": 4, "metadata": {}, "cells": [{}]}', "not a notebook"),
    ],
    ids=lambda value: str(value)[:12],
)
def test_what_is_not_a_notebook_is_refused_before_a_server_starts(kitchen, name, content, said):
    if content:
        Path(name).write_text(content, encoding="utf-8")
    code, _, error = kitchen(f"app {name} --no-browser")
    assert code == 2 and name in error and said in error


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_notebook_that_notepad_saved_reads_the_same(encoding, tmp_path):
    text, copy = (APPS / "watch.ipynb").read_text(encoding="utf-8"), tmp_path / "copy.ipynb"
    copy.write_text(text, encoding=encoding, newline="\r\n")
    assert read_notebook(copy) == read_notebook(APPS / "watch.ipynb")

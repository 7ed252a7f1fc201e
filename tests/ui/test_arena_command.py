"""`kitchen arena`, and the files that it writes."""

import json

import pytest
from bs4 import BeautifulSoup

from kitchen_core import Record
from kitchen_ui.cli import main

BOT = "from kitchen_core import Bot\nclass MyBot(Bot):\n    def choose(self, turn):\n        {}\n"


@pytest.fixture
def kitchen(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bots").mkdir()
    (tmp_path / "bots/ada.py").write_text(BOT.format("return turn.moves[0]"))
    (tmp_path / "bots/bo & co.py").write_text(BOT.format("return '<b>'"))
    (tmp_path / "bots/cy.py.txt").touch()

    def run(line):
        with pytest.raises(SystemExit) as ended:
            main(["arena", "street", *line.split()])
        return ended.value.code, *capsys.readouterr()

    return run


def test_it_writes_standings_a_page_a_sheet_and_replays(kitchen, tmp_path):
    code, out, err = kitchen("bots --games 4 --json --html a.html --out a.csv --replays games")
    ada, bo = json.loads(out)
    assert [(e["name"], e["forfeits"]) for e in (ada, bo)] == [("ada", 0), ("bo & co", 4)]
    # Four wins and a made-up draw are 90%, which is a lead of 362.
    assert (code, ada["rating"], bo["rating"], bo["fault"]["line"]) == (0, 1681, 1319, 4)
    assert ada["low"] < 1500 < bo["high"]
    assert "Left out 'cy.py.txt'" in err
    page = BeautifulSoup((tmp_path / "a.html").read_text("utf-8"), "html.parser")
    assert [cell.text for cell in page.select(".who, td.rating, pre")] == [
        *("ada", "1,681", "bo & co", "1,319", "return '<b>'")
    ]
    assert "1,ada,1681," in (tmp_path / "a.csv").read_text("utf-8")
    assert Record.load(tmp_path / "games/ada/bo & co-3.json").replay().players == 2


def test_it_prints_each_authors_line(kitchen):
    assert "forfeited 2 of 2 games.\n  bo & co.py, line 4: It" in kitchen("bots --games 2")[1]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        (".", "has no .py file"),
        ("bots/ada.py", "takes a folder"),
        ("bots --html bots/ada.py", "ends in .html"),
        ("bots --out nowhere/a.csv", "no folder nowhere"),
        ("bots --replays bots", "new or empty"),
    ],
)
def test_a_slip_is_refused_before_any_game(kitchen, line, words):
    code, out, err = kitchen(line)
    assert (code, out, words in err) == (2, "", True)

"""Results as tables, and rule sets as files."""

import json
from io import BytesIO
from pathlib import Path

import pandas as pd
import pytest
from openpyxl import load_workbook

from kitchen_core import BadInput, lab
from kitchen_core.formats.rule_sets import rules_from_json, rules_to_json
from tests.core.lab import toy

BASE = toy.Rules()


def test_results_come_back_from_csv_and_excel(tmp_path):
    run = lab.compare(BASE, BASE.but(bonus=-1), games=6, also=["total"])
    for name in ("games.csv", "games.XLSX"):
        run.save(tmp_path / name)
    sheets = pd.read_excel(tmp_path / "games.XLSX", sheet_name=None)
    for games in (pd.read_csv(tmp_path / "games.csv"), sheets["Games"]):
        assert list(games.rules) == ["bonus 0"] * 6 + ["bonus -1"] * 6
        assert list(games.total[6:] + 1) == list(games.total[:6])
    change = sheets["Summary"].query("rules == 'change' and measure == 'total'")
    assert list(change.value) == [-1]


def table_in(run, kind, most=None):
    content = BytesIO(run.export(kind, most))
    return pd.read_csv(content) if kind == "csv" else pd.read_excel(content, sheet_name="Games")


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_a_file_that_lists_a_sample_says_so(kind):
    run = lab.sweep(BASE, bonus=[0, 1, 2], games=10)
    assert "about this file" not in table_in(run, kind)
    games = table_in(run, kind, most=13)
    assert list(games.bonus) == [0] * 4 + [1] * 4 + [2] * 4
    assert "a sample, 12 of the 30 games played" in games["about this file"][0]


def test_a_number_for_keep_is_the_rows_in_all():
    run = lab.compare(BASE, BASE.but(bonus=1), games=300, keep=400)
    assert [len(part.outcomes) for part in run.parts] == [200, 200]
    assert "a sample, 400 of the 600 games" in table_in(run, "csv")["about this file"][0]


def test_rows_that_a_small_part_does_not_need_go_to_the_large_one():
    # 40 games between equals, and 10 for each of three meetings.
    run = lab.health(BASE, games=40)
    assert [run.listed(most) for most in (8, 55, 1000)] == [8, 55, 70]


def test_text_that_looks_like_a_formula_stays_text(tmp_path):
    run = lab.sweep(BASE, motto=["=1+1", "bell\a"], games=1)
    assert "\n'=1+1," in run.export("csv").decode()
    run.save(tmp_path / "a.xlsx")
    cell = load_workbook(tmp_path / "a.xlsx")["Games"]["A2"]
    assert (cell.value, cell.data_type) == ("=1+1", "s")


def test_an_unknown_kind_of_file_is_refused_and_nothing_written(tmp_path):
    with pytest.raises(BadInput, match="csv, xlsx"):
        lab.simulate(BASE, games=1).save(tmp_path / "a.doc")
    assert not list(tmp_path.iterdir())


def test_a_rule_set_survives_its_file(tmp_path):
    rules = BASE.but(sides=8, motto="Größe ☕")
    lab.save_rules(rules, tmp_path / "mine.json")
    assert lab.load_rules(tmp_path / "mine.json") == rules


def test_a_stored_rule_set_still_opens():
    rules = lab.load_rules(Path(__file__).parents[2] / "samples/rule-set-1.json")
    assert (rules.market_size, rules.red_payout, rules.kids) == (8, 2, True)


def test_a_rule_written_in_python_is_not_silently_dropped(tmp_path):
    with pytest.raises(BadInput, match="no rule written in Python"):
        lab.save_rules(lab.variant(BASE, lambda game, event: None), tmp_path / "mine.json")


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        ({"version": 3}, "newer Kitchen School"),
        ({"game": "chess"}, "no game 'chess'"),
        ({"game": 3}, "damaged"),
        ({"rules": {"sides": 99}}, "from 1 to 40"),
        ({"rules": {"sides": 2}}, "may not beat every roll"),
        ({"rules": {"wings": 2}}, "no knob 'wings'"),
        ({"format": "kitchen-school/replay"}, "It is a 'replay' file"),
    ],
)
def test_a_damaged_rule_set_is_refused_with_the_reason(damage, reason):
    with pytest.raises(BadInput, match=reason):
        rules_from_json(json.dumps(json.loads(rules_to_json(BASE)) | damage))

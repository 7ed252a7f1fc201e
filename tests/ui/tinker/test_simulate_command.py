"""`kitchen simulate`"""

import json

import pytest

from kitchen_core.formats.replays import Record
from kitchen_ui.cli import main


def simulate(capsys, line, *more):
    with pytest.raises(SystemExit) as stop:
        main(["simulate", *line.split(), *map(str, more)])
    return stop.value.code, *capsys.readouterr()


def test_the_json_goes_by_seat_and_splits_a_shared_victory(capsys):
    code, out, _ = simulate(capsys, "toy --bots novice --players 4 --games 10 --json")
    found = json.loads(out)
    assert code == 0
    assert found["seconds"] > 0
    assert all(low < 0.25 < high for low, high in found["win_interval"])
    wanted = {"game": "toy", "games": 10, "bots": ["novice"] * 4, "win_rate": [0.25] * 4}
    assert found | wanted | {"mean_score": [3] * 4, "unfinished": 0, "moves": 40} == found


def test_the_same_seed_gives_the_same_output_whatever_the_workers(capsys):
    line = "booth --bots novice,random,novice --games 12 --seed 5 --json --workers"
    one, two = (json.loads(simulate(capsys, line, count)[1]) | {"seconds": 0} for count in (1, 2))
    assert one == two
    assert one["bots"] == ["novice", "random", "novice"]


def test_save_writes_the_first_game(capsys, tmp_path):
    file = tmp_path / "first.json"
    _, out, _ = simulate(capsys, "toy --games 1 --seed 7 --set sides=40 --json --save", file)
    assert Record.load(file).replay().scores() == json.loads(out)["mean_score"]


def test_cards_from_a_table_are_played_and_kept_in_the_replay(capsys, tmp_path):
    table, file = tmp_path / "cards.csv", tmp_path / "first.json"
    with pytest.raises(SystemExit):
        main(["cards", "booth", "--export", str(table)])
    table.write_text(table.read_text("utf-8-sig").replace("Lemonade", "Ginger Fizz"), "utf-8")
    assert simulate(capsys, "booth --games 2 --cards", table, "--save", file)[0] == 0
    assert "Ginger Fizz" in [card.name for card in Record.load(file).rules.cards]


def test_without_json_it_prints_intervals_and_unfinished_games(capsys):
    _, out, _ = simulate(capsys, "toy --games 40 --set endless=true")
    assert "Seat 2, expert: wins " in out
    assert "95% interval" in out
    assert "cut off" in out


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("toy --games 0", "games must be"),
        ("toy --workers -1", "workers must be"),
        ("toy --bots expert,", "no Toy bot ''"),
        ("toy --bots expert,novice --players 3", "each of 3 seats"),
        ("toy --set sides=2", "may not beat every roll"),
        ("booth --cards missing.csv", "Cannot read"),
        ("toy --save /no/such/folder/a.json", "Cannot write"),
        ("toy --scheduler nonsense://", "No Dask scheduler"),
    ],
)
def test_bad_input_exits_2_with_the_cause(capsys, line, reason):
    code, out, err = simulate(capsys, line)
    assert (code, out) == (2, "")
    assert reason in err

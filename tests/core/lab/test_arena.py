"""Students' bots, each in its own process."""

import json
import linecache
import os
import signal
import subprocess
import sys
from collections import Counter
from io import BytesIO
from itertools import combinations

import psutil
import pytest
from openpyxl import load_workbook

from kitchen_core import BadInput, Bot, booth, lab, registry
from kitchen_core.lab.arena import heats
from kitchen_core.lab.arena.ratings import ratings
from kitchen_core.lab.stats import Estimate, Mean
from kitchen_core.table import Table
from tests.bench.arena import coverage
from tests.browser.driver import eventually
from tests.core.lab import toy
from tests.core.lab.secretive import Secretive

#: Staying always beats or ties a roll.
BASE = toy.Rules(sides=6, safe=6)
HEAD = """import os, random, sys
from kitchen_core import Bot
from tests.core.lab.toy import Roll, Stay
class MyBot(Bot):
    def choose(self, turn):
        """


def folder_of(path, **bodies):
    for name, body in bodies.items():
        (path / f"{name}.py").write_text(HEAD + body + "\n", encoding="utf-8")
    return path


def by_name(arena):
    return {each.name: each for each in arena.standings}


def bot_processes(parent=None):
    found = []
    for each in psutil.Process(parent).children(recursive=True):
        try:
            found += [each] if each.cmdline()[-1].endswith("child.py") else []
        except (psutil.Error, IndexError):
            continue
    return found


FAULTS = {
    "crash": ("return 1 / 0", "crashed", "ZeroDivisionError: division by zero"),
    "exit": ("os._exit(1)", "exited", "end the program"),
    "asks": ("input()", "input", "nobody types"),
    "junk": ("return 'roll'", "not_a_move", "'roll', which is not a move"),
    "nothing": ("Roll()", "no_move", "no move"),
    "cheat": ("return Stay(times=2)", "illegal", "You may stay only once."),
    "fraction": ("return Stay(times=1.0)", "illegal", "whole number"),
    "abort": ("os.abort()", "died", "died"),
    "Zoë loops": ("while True: pass", "slow", "more than 0.3 s"),
    "one_long_sum": ("return sum(range(10**15))", "slow", "more than 0.3 s"),
    "typo": ("return (", "crashed", "SyntaxError"),
}


def test_each_fault_forfeits_and_names_its_line(tmp_path):
    bodies = {name: body for name, (body, *_) in FAULTS.items()}
    folder_of(tmp_path, chatty="print('{' * 10**6); return Stay()", **bodies)
    (tmp_path / "never_loads.py").write_text("x = 1\nwhile x: pass\n")
    arena = lab.tournament("toy-team", tmp_path, games=1, seconds=0.3, workers=1)
    lines = by_name(arena)
    for name, (body, cause, words) in FAULTS.items():
        fault = lines[name].fault
        assert (fault.cause, fault.file, fault.line, fault.source) == (cause, f"{name}.py", 6, body)
        assert words in fault.problem
    assert (lines["never_loads"].fault.cause, lines["never_loads"].fault.line) == (
        "slow_to_load",
        2,
    )
    assert [(each.place, each.forfeits) for each in arena.standings] == [(1, 0)] + [(2, 1)] * 12
    assert bot_processes() == []


def test_a_forfeit_costs_that_game_only_and_can_be_watched(tmp_path):
    folder_of(tmp_path, ada="return Stay()", bo="return Stay() if turn.seat == 0 else 1 / 0")
    (tmp_path / "bo.py").rename(tmp_path / "=bo.py")
    arena = lab.tournament(BASE, str(tmp_path), games=4)
    ada, bo = arena.standings
    assert [(e.name, e.wins.value, e.games, e.forfeits) for e in (ada, bo)] == [
        ("ada", 0.75, 4, 0),
        ("=bo", 0.25, 4, 2),
    ]
    assert arena.results["ada", "=bo"].value == 0.75
    assert list(arena.table.forfeited_by) == ["", "=bo", "", "=bo"]
    assert bo.fault_game == ("=bo", "ada", 1)
    assert [step.move for step in arena.replay(*bo.fault_game).steps] == [toy.Stay()]
    assert arena.replay("ada", "=bo").replay().scores() == [6, 6]
    cell = load_workbook(BytesIO(arena.export("xlsx")))["Summary"]["B3"]
    assert (cell.value, cell.data_type) == ("=bo", "s")
    assert arena.export("csv").decode().splitlines()[2].startswith("2,'=bo,1")
    assert f"lab.tournament(\n    base, {str(tmp_path)!r}" in arena.code
    with pytest.raises(BadInput, match="Did you mean"):
        arena.replay("adda", "=bo")


def test_files_are_read_as_students_save_them(tmp_path):
    good = HEAD + "return Stay()  # café\n"
    files = {
        "bom and crlf.PY": good.replace("\n", "\r\n").encode("utf-8-sig"),
        "Zoe\u0308.py": ("# coding: latin-1\n" + good).encode("latin-1"),
        "heir.py": b"from tests.core.lab.toy import *\nclass A(Roller): pass\n"
        b"class B(Stayer): pass\nif __name__ == '__main__': input()",
        "nested.py": f"from kitchen_core import lab\nlab.tournament('booth', '.')\n{good}".encode(),
        "no bot.py": b"from kitchen_core import Bot\n",
        "wide.py": good.encode("utf-16"),
        "._heir.py": b"\0\5\x16\7",
        "notes.txt": b"",
    }
    for name, content in files.items():
        (tmp_path / name).write_bytes(content)
    lines = by_name(lab.tournament("toy-team", tmp_path, games=1, workers=1))
    assert {name: each.fault and each.fault.cause for name, each in lines.items()} == {
        "bom and crlf": None,
        "Zoë": None,
        "heir": None,
        "nested": "crashed",
        "no bot": "no_bot",
        "wide": "unread",
    }
    assert "cannot start an arena" in lines["nested"].fault.problem
    assert lines["heir"].note == "Its file has several bots, and B played."


class Steady(Bot):
    """Its moves and its pace depend on all that it is told."""

    def choose(self, turn):
        known = turn.imagine()
        number = len(known.history) * 7 + len(known.events)
        move = turn.moves[number % len(turn.moves)] if turn.moves else None
        assert move is None or (turn.why_not(move) is None and turn.describe(move))
        return move

    def pause(self, turn):
        return 2000 + 500 * turn.seat


@pytest.mark.parametrize("spec", registry.games(), ids=lambda spec: spec.id)
def test_a_bot_plays_in_its_process_as_it_would_here(spec, monkeypatch):
    monkeypatch.setattr(spec.game, "move_limit", 40)
    arena = lab.tournament(spec.id, {"a": Steady, "b": Steady}, games=1, workers=1)
    record = arena.parts[0].replay()
    game = spec.game(record.rules, record.players, record.seed)
    Table(game, [Steady] * record.players).play_out()
    assert tuple(game.history) == record.steps


class Spy(Bot):
    def choose(self, turn):
        game = turn._game
        raise ValueError(json.dumps([os.getpid(), game.seed, [str(c) for c in game.deck][:6]]))


def test_a_bot_is_not_sent_the_seed_or_the_order_of_the_deck():
    arena = lab.tournament(booth.Rules(), {"a": Spy, "b": Spy}, games=2)
    real = arena.replay("a", "b").replay()
    seen = [json.loads(each.fault.problem.partition(": ")[2]) for each in arena.standings]
    assert len({os.getpid(), seen[0][0], seen[1][0]}) == 3
    for _, seed, deck in seen:
        assert seed != real.seed
        assert deck != [str(card) for card in real.deck][:6]


class Careful(Bot):
    def choose(self, turn):
        assert "points" not in vars(turn._game) and len(turn.view) == 2
        assert turn.why_not(toy.Stay(2)) and turn.describe(toy.Stay()) == "Stay 1"
        try:
            turn.imagine()
        except BadInput:
            return toy.Stay()


class Ditherer(Bot):
    def choose(self, turn):
        return turn.moves[-1]


@pytest.mark.parametrize(("longest_run", "moves"), [(500, [60, 60, 60]), (20, [21, 20, 21])])
def test_a_bot_that_keeps_stalling_sits_out_its_heat(longest_run, moves, monkeypatch):
    monkeypatch.setattr(heats, "_LONGEST_RUN", longest_run)
    rules = lab.variant(BASE, Secretive)
    arena = lab.tournament(rules, {"careful": Careful, "ditherer": Ditherer}, games=6, seconds=9)
    careful, ditherer = arena.standings
    assert (careful.forfeits, ditherer.forfeits, ditherer.fault.cause) == (0, 6, "stalled")
    assert ditherer.fault.source == "return turn.moves[-1]"
    assert [game.moves for game in arena.parts[0].outcomes] == [*moves, 0, 0, 0]


def test_a_game_that_rivals_never_end_is_nobodys_fault():
    rules = toy.Rules(safe=6, endless=True)
    arena = lab.tournament(rules, {"a": "novice", "b": "novice"}, games=2)
    assert [(each.forfeits, each.rating.known) for each in arena.standings] == [(0, False)] * 2
    assert "2 of 2 games never ended" in arena.sentence


CELL = """
import random
from kitchen_core import Bot

class MyBot(Bot):
    asked = 0

    def choose(self, turn):
        MyBot.asked += 1
        assert MyBot.asked % 5
        return random.choice(turn.moves)
"""


def test_a_notebooks_bot_gives_the_same_games_here_in_workers_and_on_dask(tmp_path, monkeypatch):
    from distributed import Client, LocalCluster

    cell, names = "<cell 1>", {"__name__": "__main__"}
    monkeypatch.setitem(linecache.cache, cell, (0, None, CELL.splitlines(True), cell))
    exec(compile(CELL, cell, "exec"), names)
    monkeypatch.setattr(heats, "_GAMES_A_START", 3)
    file = folder_of(tmp_path, bo="return self.chance.choice(turn.moves)") / "bo.py"
    here, pooled = (
        lab.Arena(BASE, {"ada": names["MyBot"], "bo": file}, players=3, games=6, workers=workers)
        for workers in (1, 2)
    )
    options = {"threads_per_worker": 2, "host": "127.0.0.1", "dashboard_address": None}
    with (
        LocalCluster(n_workers=1, processes=True, scheduler_port=0, **options) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        far = lab.Arena(BASE, here._given, players=3, games=6, scheduler=client)
        file.unlink()
        far.run()
        assert bot_processes() == []
    assert here.run().standings == pooled.run().standings == far.standings
    assert here.game_rows() == pooled.game_rows() == far.game_rows()
    # Two heats, in each of which it holds 9 seats, and fails at the fifth.
    ada = by_name(far)["ada"]
    assert (ada.games, ada.forfeits) == (12, 2)
    assert str(ada.fault) == (
        "Line 10 of its cell: It raised AssertionError\n    assert MyBot.asked % 5"
    )


@pytest.mark.skipif(sys.platform == "win32", reason="It sends a signal.")
def test_ctrl_c_leaves_no_process_behind(tmp_path):
    looping = f"open({str(tmp_path / 'begun')!r}, 'w').close(); sum(range(10**15))"
    folder_of(tmp_path, ada=looping, bo=looping)
    code = (
        "import signal, sys; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
        "from kitchen_ui.cli import main; main(sys.argv[1:])"
    )
    arguments = ["arena", "booth", tmp_path, "--seconds=60", "--workers=2", "--games=2", "--json"]
    with subprocess.Popen([sys.executable, "-c", code, *arguments], stdout=subprocess.PIPE) as run:
        eventually((tmp_path / "begun").exists, "a bot's first move")
        bots = bot_processes(run.pid)
        run.send_signal(signal.SIGINT)
        assert [each["rating"] for each in json.load(run.stdout)] == [None, None]
    assert (run.returncode, len(bots)) == (130, 2)
    assert [each for each in bots if each.is_running() and each.status() != "zombie"] == []


def test_a_hundred_bots_all_meet_in_small_heats():
    names = [str(number) for number in range(100)]
    pairs = list(combinations(names, 2))
    drawn = list(heats.draw_up(names, pairs, deals=1, games_a_deal=2))
    assert Counter(pair for heat, _ in drawn for pair in heat) == Counter(pairs)
    # Seven groups: each bot is started for its own, and for each of the six others.
    assert sum(len({name for pair in heat for name in pair}) for heat, _ in drawn) == 700


def test_ratings_are_on_elos_scale_and_their_intervals_hold_the_truth():
    won = Estimate(0.7602, 0.75, 0.77, 10**6, True), Estimate(0.2398, 0.23, 0.25, 10**6, True)
    met = {"a": Counter(b=10**6), "b": Counter(a=10**6)}
    assert [e.value for e in ratings(dict(zip("ab", won, strict=True)), met).values()] == [
        1600,
        1400,
    ]
    assert not ratings({"a": Mean().estimate()}, {})["a"].known
    assert 0.93 < coverage(bots=6, deals=10, runs=60).value < 0.99


def test_a_list_takes_many_bots_of_one_name():
    namesakes = [type("MyBot", (toy.Roller,), {}) for _ in range(13)]
    run = lab.tournament(BASE.but(sides=1, safe=0), ["novice", *namesakes], games=2, workers=1)
    assert run.names[:3] == ["novice", "MyBot", "MyBot 2"]
    assert (len(run.results), run.results["MyBot 13", "novice"].value) == (14 * 13, 1)


@pytest.mark.parametrize(
    ("entrants", "options", "words"),
    [
        ("no such folder", {}, "cannot be read"),
        ({"a": "novice"}, {}, "from 2 to 300"),
        ({"a": "novice", "b": "b.py"}, {}, "no bot file 'b.py'"),
        ({"a": "novice", "b": 3}, {}, "not '3'"),
        ({"a": "novice", "b": None}, {}, "not 'None'"),
        ({"a": "novice", "b": "expert"}, {"seconds": 0}, "above 0"),
        (["novice", "expert"], {"seconds": 1}, "Only an arena"),
    ],
)
def test_what_cannot_be_played_is_refused(entrants, options, words):
    with pytest.raises(BadInput, match=words):
        lab.tournament(BASE, entrants, **options)

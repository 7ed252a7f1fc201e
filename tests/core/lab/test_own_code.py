"""A student's own bot, measure and rule: here, in workers and on Dask."""

import linecache
import os

import pytest

from kitchen_core import BadInput, lab
from kitchen_core.lab import experiment, workers
from tests.core.lab import toy

BASE = toy.Rules()
CELL = """
from dataclasses import dataclass
from kitchen_core import Bot, knob
from tests.core.lab import toy

class Careful(Bot):
    def choose(self, turn):
        return toy.Stay() if turn.view[turn.seat] > 3 else toy.Roll()

def high_score(game):
    return max(game.scores()) > 6

def lucky_one(game, event):
    if event.facts["points"] == 1:
        game.points[event.seat] += 10

@dataclass(frozen=True, kw_only=True)
class TaxRules(toy.Rules):
    tax: int = knob(1, "Lost each turn.", 0, 5)

class Taxed(toy.Game):
    rules_type = TaxRules
    def _apply(self, seat, move):
        self.points[seat] -= self.rules.tax
        super()._apply(seat, move)

class Clumsy(Bot):
    def choose(self, turn):
        return toy.Roll() if turn.view[0] != 6 else 1 / 0

class Cheat(Bot):
    def choose(self, turn):
        if turn.view[0] == 6:
            return toy.Stay(times=2)
        return toy.Roll()

class Forgetful(Bot):
    def choose(self, turn):
        toy.Roll()

def wordy(game):
    return "lots"

def broken_rule(game, event):
    game.pionts
"""


@pytest.fixture(scope="module")
def cell():
    """Code as a notebook holds it: in `__main__`, with source that only this process can see."""
    name = "<cell 1>"
    linecache.cache[name] = (len(CELL), None, CELL.splitlines(keepends=True), name)
    names = {"__name__": "__main__"}
    exec(compile(CELL, name, "exec"), names)
    return names


def own_comparison(cell, **options):
    bots, base = [cell["Careful"], "random"], lab.variant(BASE.but(rounds=2), cell["Taxed"])
    return lab.Comparison(
        base, cell["lucky_one"], bots=bots, measure=cell["high_score"], games=120, **options
    )


def test_own_bot_measure_and_rule_give_the_same_results_with_any_workers(cell):
    alone, shared = (own_comparison(cell, workers=count).run() for count in (1, 2))
    assert alone.difference.share
    assert alone.difference.low > 0
    assert alone.summary_rows() == shared.summary_rows()
    assert alone.game_rows() == shared.game_rows()


def process(game):
    return os.getpid()


def test_workers_really_play_the_games():
    assert os.getpid() not in set(lab.simulate(BASE, measure=process, workers=2).table.process)


def test_a_long_run_moves_to_workers_by_itself_unless_there_is_one_core(monkeypatch):
    monkeypatch.setattr(experiment, "_HEAD_START_SECONDS", 0)
    monkeypatch.setattr(experiment, "_WORTH_WORKERS_SECONDS", 0)
    for cores in (1, 2):
        monkeypatch.setattr(workers, "cores", lambda cores=cores: cores)
        run = lab.Simulation(BASE, measure=process, games=40)
        run.step(0)
        players = list(run.run().table.process)
        assert players[0] == os.getpid()
        assert (players[-1] == os.getpid()) == (cores == 1)


def test_a_subclass_may_bring_a_knob(cell):
    run = lab.sweep(
        lab.variant(BASE, cell["Taxed"]), "tax", bots="novice", measure="total", games=1
    )
    assert list(run.summary.value) == [6, 4, 2, 0, -2, -4]


def test_a_rule_as_a_function_changes_play_and_its_replay(cell):
    run = lab.compare(BASE, cell["lucky_one"], measure="total", games=400)
    assert run.difference.value == pytest.approx(20 / 6, abs=0.9)
    assert sum(run.replay(7).replay().scores()) == run.after.outcomes[7].values["total"]


@pytest.mark.parametrize("count", [1, 2])
@pytest.mark.parametrize(
    ("name", "problem", "line"),
    [
        ("Clumsy", "ZeroDivisionError", "else 1 / 0"),
        ("Cheat", "illegal move. You may stay only once.", "return toy.Stay(times=2)"),
    ],
)
def test_a_bot_that_goes_wrong_is_shown_its_line_and_its_game(cell, count, name, problem, line):
    with pytest.raises(lab.PlayError) as caught:
        lab.simulate(BASE, bots=["expert", cell[name]], workers=count)
    first_six = next(
        game.seed for game in lab.simulate(BASE).totals.outcomes if game.scores[0] == 6
    )
    for wanted in (problem, line, f"{name}.choose", f"seed {first_six},", "after 1 move."):
        assert wanted in str(caught.value)
    assert caught.value.record.replay().scores() == [6, 0]


def test_other_slips_show_their_line_too(cell):
    for options, wanted in [
        ({"bots": cell["Forgetful"]}, r"returned no move(.|\n)*toy.Roll\(\)"),
        ({"measure": cell["wordy"]}, r"must return a number(.|\n)*return \"lots\""),
    ]:
        with pytest.raises(lab.PlayError, match=wanted):
            lab.simulate(BASE, **options)
    with pytest.raises(lab.PlayError, match=r"AttributeError(.|\n)*game.pionts"):
        lab.compare(BASE, cell["broken_rule"])


def test_code_that_cannot_be_sent_to_a_worker_is_named():
    numbers = (n for n in range(999))
    with pytest.raises(BadInput, match="workers=1"):
        lab.simulate(BASE, measure=lambda game: next(numbers), workers=2)


def test_games_are_played_here_when_no_worker_can_be_had(monkeypatch, caplog):
    def refuse(pool, packed):
        raise OSError("no more processes")

    monkeypatch.setattr(workers.Pool, "_submit", refuse)
    assert lab.simulate(BASE, workers=2).game_rows() == lab.simulate(BASE, workers=1).game_rows()
    assert caplog.text.count("no more processes") == 1


def test_a_dask_run_survives_the_loss_of_a_worker(cell):
    from distributed import Client, LocalCluster

    options = {"threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with (
        LocalCluster(n_workers=2, processes=True, scheduler_port=0, **options) as cluster,
        Client(cluster, set_as_default=False) as client,
    ):
        pids = set(client.run(os.getpid).values())
        run = own_comparison(cell, scheduler=cluster.scheduler_address, also=[process])
        while run.played < 8:
            run.step(0)
        os.kill(min(pids), 9)
        assert not run.done
        run.run()
    table = run.table
    assert os.getpid() not in set(table.process)
    assert table.drop(columns="process").equals(own_comparison(cell, workers=1).run().table)


def test_a_scheduler_that_is_no_address_is_refused():
    with pytest.raises(BadInput, match="No Dask scheduler"):
        lab.simulate(BASE, scheduler="nonsense://")

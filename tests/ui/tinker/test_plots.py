"""Lab results and debriefs as Bokeh figures."""

import subprocess
import sys

import pytest
from bokeh.core.validation import check_integrity
from bokeh.embed import json_item
from bokeh.models import HoverTool, WheelZoomTool

from kitchen_core import BadInput, Record, lab, registry
from kitchen_ui.charts import plots
from kitchen_ui.charts.bars import bars
from kitchen_ui.charts.frame import Frame
from kitchen_ui.charts.marks import Reading
from kitchen_ui.charts.scale import Axis
from kitchen_ui.parts.debrief.charts import figures
from tests.core.lab import toy
from tests.ui.tinker.test_charts import BASE, EXPERIMENTS, STUCK


def data(plot, name):
    return plot.select_one({"name": name}).data_source.data


def assert_sound(made):
    for title, plot in made.items():
        assert plot.title.text.split() == title.split()
        assert plot.xaxis[0].axis_label
        assert plot.x_range.start < plot.x_range.end
        assert not plot.select(WheelZoomTool)
        assert not check_integrity(plot.references()).error
        assert json_item(plot)["doc"]
        hover = plot.select_one(HoverTool)
        asked = {column.removeprefix("@") for _, column in hover.tooltips}
        assert hover.renderers
        assert all(asked <= each.data_source.data.keys() for each in hover.renderers)


@pytest.mark.parametrize("kind", EXPERIMENTS)
def test_every_kind_has_figures_from_its_first_game_to_its_last(kind):
    run = EXPERIMENTS[kind]()
    with pytest.raises(BadInput, match=r"Call run\(\)"):
        run.figure()
    while not run.played:
        run.step(0)
    assert "partial result" in run.figure().select_one({"name": "caption"}).text
    assert_sound(run.run().figures())


def test_bars_are_in_the_results_own_units():
    # A head start of 6 wins every game.
    plot = lab.simulate(BASE.but(bonus=6), games=30, guess=0.4).figure()
    rows = data(plot, "bars")
    assert (rows["value"], rows["shown"]) == ([1, 0], ["100%", "0%"])
    # Wilson's lower end for n wins in n is n / (n + z²).
    assert rows["low"][0] == pytest.approx(30 / (30 + 1.96**2), abs=1e-4)
    assert rows["interval"][0] == "88.6% to 100%"
    assert plot.select_one({"name": "flag"}).location == 0.4
    assert plot.xaxis[0].axis_label == "win rate"


def test_a_sweep_has_its_knobs_on_the_axes():
    # Both take the safe points, so the total is twice those, and the bonus.
    options = {"bots": "novice", "measure": "total", "games": 2}
    line = data(lab.sweep(BASE, bonus=[0, 1, 5], **options).figure(), "line")
    assert (line["x"], line["value"]) == ([0, 1, 5], [6, 7, 11])
    plot = lab.sweep(BASE, bonus=[0, 1], safe=[2, 4], **options).figure()
    cells = data(plot, "cells")
    assert (plot.xaxis[0].axis_label, plot.yaxis[0].axis_label) == ("bonus", "safe")
    found = set(zip(cells["column"], cells["row"], cells["value"], strict=True))
    assert found == {(str(b), str(s), b + 2 * s) for b in (0, 1) for s in (2, 4)}


@pytest.mark.parametrize("knobs", [{"bonus": [0, 1]}, {"bonus": [0, 1], "rounds": [1, 2]}])
def test_a_figure_with_no_values_says_so(knobs):
    made = lab.sweep(STUCK, bots="novice", games=1, **knobs).figures()
    assert_sound(made)
    assert [len(plot.select(name="empty")) for plot in made.values()] == [1]


def test_a_stopped_run_says_so_on_every_figure():
    run = lab.Simulation(BASE, games=500, keep=False)
    while not run.played:
        run.step(0)
    run.cancel()
    captions = [plot.select_one({"name": "caption"}).text for plot in run.figures().values()]
    assert [f"{run.played} of 500 games" in text for text in captions] == [True, True]


def test_titles_are_unique_and_a_name_is_never_a_formula():
    frame = Frame(400, "", title="Coins")
    for _ in range(2):
        bars(frame, [("$$x$$", Reading(1))], Axis())
    made = plots.figures_of(frame.notes)
    assert list(made) == ["Coins", "Coins (2)"]
    assert made["Coins"].yaxis[0].major_label_overrides == {
        0: "$|$x$|$".replace("|", "\N{WORD JOINER}")
    }


def test_a_debriefs_figures_hold_what_the_debrief_says():
    record = lab.simulate("rally", games=1, bots="novice").replay(0)
    debrief, made = registry.find("rally").debrief(record.replay(), 1), figures(record, seat=1)
    assert list(made) == ["Where the time went", *debrief.bars, *debrief.curves]
    assert_sound(made)
    for title, amounts in debrief.bars.items():
        assert data(made[title], "bars")["value"] == list(amounts.values())
    for title, series in debrief.curves.items():
        lines = made[title].select(name="line")
        assert {line.tags[0]: line.data_source.data["value"] for line in lines} == series
    blocks = made["Where the time went"].select(name="stretches")
    ends = [end for each in blocks for end in each.data_source.data["end"]]
    assert sorted(ends) == sorted(span.end for span in debrief.timeline)


def test_debrief_figures_need_a_game_and_one_of_its_seats():
    assert figures(Record.of(toy.Game())) == {}
    with pytest.raises(BadInput, match="no seat '2'"):
        figures(toy.Game(), 2)
    with pytest.raises(BadInput, match="one game or its Record"):
        figures("rush")


def test_pictures_load_neither_bokeh_nor_pandas():
    code = (
        "import sys, kitchen_ui.parts.debrief.charts; from kitchen_core import lab;"
        "lab.simulate('street', games=1, bots='novice')._repr_html_();"
        "print({'bokeh', 'pandas'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"

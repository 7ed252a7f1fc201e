"""Charts and saved pages."""

import re
from math import isfinite
from xml.etree import ElementTree

import pytest

from kitchen_core import lab
from kitchen_ui.charts.bars import bars, intervals
from kitchen_ui.charts.frame import Frame
from kitchen_ui.charts.marks import Reading
from kitchen_ui.charts.scale import Axis
from kitchen_ui.parts.tinker.charts import chart_of
from tests.core.lab import toy

BASE = toy.Rules()
STUCK = toy.Rules(endless=True, safe=6)
EXPERIMENTS = {
    "simulate": lambda: lab.Simulation(BASE, games=9, guess=0.9),
    "compare": lambda: lab.Comparison(BASE, BASE.but(endless=True), games=20, guess=0.5),
    "never ends": lambda: lab.Comparison(STUCK, STUCK.but(bonus=1), bots="novice", games=2),
    "curve": lambda: lab.Sweep(BASE, "sides", games=3),
    "switch": lambda: lab.Sweep(BASE, "endless", games=3),
    "grid": lambda: lab.Sweep(BASE, "sides", "bonus", measure="total", games=2),
    "tune": lambda: lab.Tuning(BASE, "bonus", target=0.7, games=3),
    "tune two": lambda: lab.Tuning(BASE, bonus=[0, 1], sides=[5, 6], target=0.7, games=3),
    "rivals": lambda: lab.Tournament(BASE, players=3, games=3),
    "teams": lambda: lab.Tournament("toy-team", games=3),
    "health": lambda: lab.Health(BASE, games=4),
}


@pytest.mark.parametrize("kind", EXPERIMENTS)
@pytest.mark.parametrize("narrow", [False, True])
def test_a_chart_stays_on_its_page_at_every_stage_of_a_run(kind, narrow):
    run, drawn = EXPERIMENTS[kind](), None
    while drawn != (run.played, run.done):
        drawn = run.played, run.done
        scene = chart_of(run, narrow)
        for mark in scene.marks:
            for x, y in mark.get("points") or [(mark["x"], mark["y"])]:
                assert isfinite(x + y)
                assert 0 <= x <= scene.width
                assert 0 <= y <= scene.height
        assert all(
            number < len(run.parts[part].outcomes) for part, number in (s.tap for s in scene.spots)
        )
        while run.played < 2 * drawn[0] + 1 and run.step(0):
            pass
    assert run.done


@pytest.mark.parametrize("kind", EXPERIMENTS)
def test_a_saved_page_and_image_stand_alone(kind):
    run = EXPERIMENTS[kind]().run()
    page = run.export("html").decode()
    assert not re.search(r"<script|<link|src=|url\((?!#)", page)
    assert "<svg" in page
    assert "lab." + run.verb in page
    assert ElementTree.fromstring(run.export("svg")).get("width")
    assert "<svg" in run._repr_html_()


def test_bars_and_the_guess_are_drawn_where_the_axis_says():
    scene = chart_of(lab.simulate(BASE.but(bonus=6), games=30, guess=0.4))
    ticks = {mark["text"]: mark["x"] for mark in scene.marks if mark.get("align") == "center"}
    full, empty = (mark for mark in scene.marks if mark.get("h") == 18)
    assert (full["x"], full["x"] + full["w"]) == pytest.approx((ticks["0%"], ticks["100%"]))
    assert empty["w"] <= 1
    assert ticks["your guess"] == ticks["40%"]


@pytest.mark.parametrize("draw", [bars, intervals])
def test_a_long_name_is_read_whole_on_a_phone(draw):
    name = "From round 4 on, whenever you can buy a Product, choose Ice Pops"
    frame = Frame(350, "")
    draw(frame, [(name, Reading(1)), ("Short", Reading(2))], Axis())
    assert name in " ".join(mark["text"] for mark in frame.finish().marks if "text" in mark)

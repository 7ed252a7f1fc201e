"""The parts as Panel objects, and Panel and Bokeh as ipywidgets."""

import io
import json

import ipywidgets as w
import panel as pn
import pytest
from bokeh.document import Document
from bokeh.models import ColumnDataSource, Slider
from bokeh.plotting import figure
from panel.io.state import set_curdoc

import kitchen_ui as ui
from kitchen_core import BadInput, booth, lab, registry, rush
from kitchen_ui.hosts.files import APPS
from tests.ui.widgets.test_parts import recorded


class View:
    """One browser's copy of what a bridge shows, kept by Bokeh's own Python half."""

    def __init__(self, bridge, name="first"):
        self.bridge, self.name, self.heard = bridge, name, []
        earlier = vars(bridge).get("send", lambda *_: None)
        bridge.send = lambda message, buffers=(): (earlier(message), self.heard.append(message))
        bridge._handle_custom_msg({"kind": "hello", "view": name, "has": []}, [])
        self.page = self.heard.pop()

    def document(self):
        shown = Document.from_json(json.loads(self.page["document"]))
        for message in self.heard:
            if message["kind"] == "patch" and message["view"] != self.name:
                shown.apply_json_patch(json.loads(message["patch"]))
        return shown

    def set(self, model, name, value):
        event = {"kind": "ModelChanged", "model": model.ref, "attr": name, "new": value}
        patch = json.dumps({"events": [event]})
        self.bridge._hear(None, {"kind": "patch", "view": self.name, "patch": patch}, [])


def test_bind_follows_a_part_or_one_of_its_traits():
    knobs, replay = ui.Knobs(rush.Rules()), ui.Replay(recorded())
    said = pn.pane.Str(pn.bind(lambda r, step: f"{r.salary} {step}", knobs, replay.param.step))
    knobs.value, replay.step = rush.Rules(salary=1), 6
    assert said.object == "1 6"


def test_a_panel_slider_and_a_replay_drive_each_other():
    replay = ui.Replay(recorded())
    slider = pn.widgets.IntSlider.from_param(replay.param.step)
    assert (slider.start, slider.end) == (0, replay.steps)
    slider.value = 8
    assert replay.step == len(replay.game.history) == 8
    replay.step = 3
    assert slider.value == 3


def test_a_reloaded_page_shows_a_figure_as_it_is_now_and_both_pages_follow_it():
    coins, plot = ColumnDataSource({"x": [0], "y": [3]}, name="coins"), figure()
    plot.line(source=coins)
    bridge = ui.as_widget(plot)
    first = View(bridge)
    coins.stream({"x": [1], "y": [5]})
    second = View(bridge, "second")
    coins.stream({"x": [2], "y": [4]})
    for view in first, second:
        assert list(view.document().get_model_by_name("coins").data["y"]) == [3, 5, 4]
    assert list(first.page["scripts"]) == ["bokeh"]


def test_a_change_in_the_browser_calls_back_once_and_a_mistake_shows_its_line():
    slider, heard = Slider(start=0, end=9, value=1), []
    slider.on_change("value", lambda name, old, new: heard.append(10 // new))
    view = View(ui.as_widget(slider))
    view.set(slider, "value", 5)
    assert heard == [2]
    with pytest.raises(ZeroDivisionError):
        view.set(slider, "value", 0)
    assert "10 // new" in view.heard[-1]["text"]


def test_what_a_tap_changes_in_a_panel_layout_is_not_lost_without_a_server():
    knobs, changed = ui.Knobs(booth.Rules()), []
    layout = pn.Row(knobs, pn.bind(lambda rules: f"{rules.market_size} cards", knobs))
    document = ui.as_widget(layout)._document
    document.on_change(lambda event: changed.append(getattr(event, "new", None)))
    with set_curdoc(document):
        knobs._hear({"kind": "do", "action": ["turn", "market_size", "5"]})
    assert any("5 cards" in str(each) for each in changed)


def test_a_figure_can_be_shown_again_as_when_a_cell_is_run_twice():
    plot = figure(title="Again")
    ui.as_widget(plot)
    ui.as_widget(pn.Row(plot))
    assert View(ui.as_widget(plot)).document().roots[0].title.text == "Again"


def test_a_panel_layout_names_nothing_on_the_internet():
    layout = pn.Row(ui.Knobs(rush.Rules()), pn.widgets.Button(label="Go"), "Some *words*")
    page = View(ui.as_widget(layout)).page
    assert "cdn." not in page["document"] and "panel" in page["scripts"]


def test_an_ipywidget_inside_panel_is_refused_with_the_way_round():
    with pytest.raises(BadInput, match="side by side"):
        ui.as_widget(pn.Row(w.IntSlider()))


@pytest.mark.parametrize("game", [spec.id for spec in registry.games()])
def test_the_dashboard_of_any_game_becomes_a_page(game):
    page = io.StringIO()
    ui.dashboard(game).save(page)
    assert "Turn a knob first" in page.getvalue()


def test_the_dashboard_keeps_its_arguments():
    layout = ui.dashboard(booth.Rules(market_size=8), players=4)
    assert {s.label: s.value for s in layout.select(pn.widgets.Select)}["Players"] == 4
    with pytest.raises(BadInput, match="rule of your own"):
        ui.dashboard(lab.variant("booth", lambda game, event: None))


def run_cells(name):
    cells = json.loads((APPS / f"{name}.ipynb").read_bytes())["cells"]
    source = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code")
    made = {}
    exec(source, made)
    return source, made


@pytest.mark.parametrize("name", ["scenarios", "watch", "bench"])
def test_a_dashboard_is_short_enough_to_copy_and_uses_nothing_private(name):
    source, _ = run_cells(name)
    assert len(source.splitlines()) <= 80 and "._" not in source


def test_scenario_by_scenario_lays_every_table_of_every_game():
    _, made = run_cells("scenarios")
    made["players"].value = 4
    for spec in registry.games():
        made["games"].value = spec
        for chapter in spec.chapters:
            made["scenarios"].value = chapter
            game = made["tabs"].children[2].game
            assert (game.rules, game.players) == (spec.rules_of(chapter), made["players"].value)


def test_watch_a_game_charts_any_game():
    _, made = run_cells("watch")
    for spec in registry.games():
        made["rules"].value = spec.rules_of(spec.chapters[0])
        _, resources = (pane.object for pane in made["shown"].select(pn.pane.Bokeh))
        drawn = [item.label.value for item in resources.legend[0].items]
        assert drawn == list(spec.game().resources())
    made["file"].value = b"{}"
    assert "replay" in made["shown"][0].object and len(made["shown"]) == 2
    # Cancelling the file chooser empties it.
    made["file"].value = None
    assert len(made["shown"]) == 2

"""`Replay`, `Setup`, `Mechanics`, `Drill` and `Knobs`, and what all parts share."""

from xml.etree import ElementTree

import ipywidgets as w
import numpy as np
import pytest
from traitlets import TraitError

import kitchen_ui as ui
from kitchen_core import Move, booth, chain, lab, registry, rush
from kitchen_core.tutor import Attempt
from kitchen_core.tutor.syllabus import first_drill
from tests.ui.visitor import Visitor
from tests.ui.widgets.viewer import Viewer

each_game = pytest.mark.parametrize("spec", registry.games(), ids=lambda spec: spec.id)


def recorded(game="booth"):
    return lab.simulate(game, games=1, players=2).replay(0)


def watch_to_the_end(viewer, clock):
    captions = []
    while viewer.wake_in is not None:
        captions.append(viewer.page.select_one(".caption").get_text(" "))
        clock.now += viewer.wake_in
        viewer.do("wake")
    return captions


@each_game
def test_a_replay_at_any_step_is_the_game_after_that_many_moves(spec):
    record = recorded(spec.id)
    replay = ui.Replay(record)
    assert (replay.step, replay.steps) == (0, len(record.steps))
    for step in replay.steps, 1, min(101, replay.steps), min(100, replay.steps), 0:
        replay.step = step
        game, expected = replay.game, record.replay(step)
        assert (game.events, game.clock) == (expected.events, expected.clock)


def test_a_slider_and_a_replay_drive_each_other():
    replay, slider, seen = ui.Replay(recorded()), w.IntSlider(value=4), []
    w.link((slider, "value"), (replay, "step"))
    replay.observe(lambda change: seen.append(len(replay.game.history)), "step")
    viewer = Viewer(replay)
    assert "After move 4 of" in viewer.text
    slider.value = 9
    assert "After move 9 of" in viewer.text
    viewer.press("One move on")
    assert slider.value == 10 and seen == [9, 10]


def test_a_step_stops_at_the_ends_and_may_come_from_a_table():
    replay = ui.Replay(recorded(), step=3)
    assert replay.step == replay.value == 3
    for given, kept in (10**6, replay.steps), (-4, 0), (np.int64(7), 7):
        replay.step = given
        assert replay.step == kept
    with pytest.raises(TraitError):
        replay.step = 2.5


def test_playing_on_the_game_of_a_replay_spoils_no_step():
    replay = ui.Replay(recorded())
    replay.game.play(0, booth.Roll())
    replay.step = 1
    replay.step = 0
    assert replay.game.history == []


def test_a_replay_plays_one_move_a_beat_however_many_views_wake_it(clock):
    viewer = Viewer(ui.Replay(recorded()))
    viewer.press("Watch")
    clock.now += viewer.wake_in
    viewer.do("wake")
    viewer.do("wake")
    assert viewer.part.step == 1
    viewer.part.step = viewer.part.steps - 2
    assert len(watch_to_the_end(viewer, clock)) == 2 and "The end" in viewer.text


def test_a_mistake_in_an_observer_is_shown_on_the_part_whoever_moved_it():
    replay = ui.Replay(recorded())
    replay.observe(lambda change: {}[change.new], "step")
    viewer = Viewer(replay)
    viewer.press("One move on")
    assert "{}[change.new]" in viewer.fault and viewer.fault.endswith("KeyError: 1")
    with pytest.raises(KeyError):
        replay.step = 2
    assert viewer.fault.endswith("KeyError: 2") and "After move 2 of" in viewer.text


@each_game
def test_the_set_up_has_the_steps_of_the_checklist(spec):
    game = spec.game(seed=5)
    setup, steps = ui.Setup(game), spec.setup(game).steps
    viewer = Viewer(setup)
    viewer.press("Next")
    assert (setup.step, setup.steps) == (1, len(steps)) and steps[1].text in viewer.text
    setup.step = 99
    assert setup.step == len(steps) - 1 and steps[-1].text in viewer.text
    assert not viewer.page.select("[data-go]")


@each_game
def test_every_rule_is_acted_out_to_its_drills_goal(spec, clock):
    for chapter in spec.chapters:
        game = spec.game(spec.rules_of(chapter), chapter.players)
        viewer = Viewer(ui.Mechanics(game, chapter.id))
        viewer.do("in_sight", True)
        new = [rule for rule in spec.words.rulebook(game.rules) if rule.chapter == chapter.id]
        assert viewer.part.steps == len(new) or (viewer.part.steps and not new)
        for number, rule in enumerate(new):
            viewer.part.step, drill = number, first_drill(spec, rule.id)
            assert len(watch_to_the_end(viewer, clock)) >= 1
            done = spec.words.say(f"drills.{drill.id}.done", rules=drill.position().rules)
            assert rule.text in viewer.text and done in viewer.text, rule.id


def test_the_mechanics_are_those_that_the_scenario_adds():
    def titles(game):
        return [
            each.get_text(" ") for each in Viewer(ui.Mechanics(game)).page.select(".checklist li")
        ]

    # Spices, a second timer and larger plates.
    assert len(titles(rush.Game(rush.Rules(scenario=2)))) == 3
    # The Best Booth has one rule set, taught in topics.
    assert len(titles(booth.Game())) == len(booth.Game.words.rulebook(booth.Rules()))
    mix = registry.find("chain").rules_of(registry.find("chain").chapter("world_kitchen"))
    assert {"kimchi", "sushi", "noodles"} <= set(" ".join(titles(chain.Game(mix))).lower().split())


def test_the_mechanics_wait_until_somebody_can_see_them(clock):
    viewer = Viewer(ui.Mechanics(rush.Game()))
    assert viewer.wake_in is None
    viewer.do("in_sight", True)
    assert viewer.wake_in > 0


def test_whats_new_acts_out_a_rule_and_keeps_it_through_a_reload():
    visitor = Visitor("game=rush&scenario=2&tab=new")
    second = visitor.page.select(".rules h2")[1].get_text()
    visitor.press("Watch it")
    visitor.press("Next")
    visitor.reload()
    assert visitor.page.select_one(".step h1").get_text() == second
    visitor.press("All the new rules")
    assert len(visitor.page.select(".rules .card")) == 3


def test_a_drill_has_an_outcome_that_a_demonstration_does_not_earn():
    spec = registry.find("booth")
    drill = next(d for d in spec.drills if Attempt(d).run(d.mistake).outcome == "failed")
    part, heard = ui.Drill("booth", drill.id), []
    part.observe(lambda change: heard.append(change.new), "outcome")
    viewer = Viewer(part)
    viewer.press("Show me")
    while viewer.wake_in is not None:
        viewer.do("wake")
    assert "That is one way" in viewer.text and part.outcome == "open"
    for script, button in (drill.mistake, "Now you try"), (drill.solution, "Try again"):
        viewer.press(button)
        for move in script:
            assert isinstance(move, Move)
            viewer.move(move)
        while viewer.wake_in is not None:
            viewer.do("wake")
    assert heard == ["failed", "open", "passed"]
    assert "Next" not in viewer.text


def test_knobs_turn_both_ways_and_refuse_what_the_rules_refuse():
    base = rush.Rules(scenario=5)
    knobs, twin = ui.Knobs(base, only=["salary", "timer_seconds"]), ui.Knobs(base)
    w.link((knobs, "value"), (twin, "value"))
    viewer = Viewer(knobs)
    assert len(viewer.page.select(".knob")) == 2
    viewer.do("turn", "salary", "4")
    assert knobs.value == twin.value == base.but(salary=4)
    viewer.do("turn", "salary", "-1")
    assert knobs.value.salary == 4 and "Salary" in viewer.notices[0]
    twin.value = base.but(salary=1)
    assert viewer.page.select_one("input[aria-label=Salary]")["value"] == "1"
    viewer.press("Put all back")
    assert twin.value == base
    with pytest.raises(TraitError, match="their own game"):
        knobs.value = booth.Rules()


def test_interact_follows_a_part():
    knobs, replay, calls = ui.Knobs(rush.Rules()), ui.Replay(recorded()), []
    w.interactive(lambda rules, step: calls.append((rules.salary, step)), rules=knobs, step=replay)
    replay.step = 5
    knobs.value = rush.Rules(salary=1)
    assert calls[-1] == (1, 5)


def test_a_result_tells_how_far_it_has_run():
    result = ui.explore(lab.Simulation("street", games=5))
    viewer = Viewer(result)
    assert (result.played, result.done) == (0, False)
    while viewer.wake_in is not None:
        viewer.do("wake")
    assert (result.played, result.done) == (5, True)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: ui.Board(rush.Game()), "Dining room"),
        (lambda: ui.Replay(recorded()), "Market"),
        (lambda: ui.Setup(rush.Game()), "Build the board"),
        (lambda: ui.Mechanics(rush.Game(rush.Rules(scenario=2))), "Greenhouse"),
        (lambda: ui.Drill("rush", "cook_1"), "Stoves"),
        (lambda: ui.Knobs(rush.Rules()), "Sand timer seconds: 30"),
        (lambda: ui.Heading("Pots & <pans>"), "Pots & <pans>"),
        (lambda: ui.explore(lab.simulate("street", games=3)), "Seat 1"),
        (lambda: ui.play(booth.Game()), "Market"),
        (lambda: ui.learn("rush", scenario=2), "Scenario 2"),
        (lambda: ui.lesson(1), "panic"),
        (ui.app, "Kitchen School"),
    ],
)
def test_every_widget_leaves_a_picture_for_readers_with_no_kernel(make, words):
    data, _ = make()._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in data
    assert words in " ".join(ElementTree.fromstring(data["image/svg+xml"]).itertext())

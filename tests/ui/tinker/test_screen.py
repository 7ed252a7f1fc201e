"""The Tinker tab, pressed without a browser."""

from dataclasses import replace
from io import BytesIO
from urllib.parse import urlencode

import pytest
from openpyxl import load_workbook

from kitchen_core import booth, lab, registry
from kitchen_core.formats.rule_sets import rules_from_json, rules_to_json
from kitchen_core.lab import export
from kitchen_ui.parts.tinker import view
from kitchen_ui.parts.tinker.screen import TinkerScreen
from tests.core.lab import toy
from tests.ui.visitor import Visitor

LINK = "game=toy&tab=tinker&_games=20"


def finish(visitor):
    while visitor.wake_in is not None:
        visitor.do("wake")
    return visitor.screen.view.experiment


def run(visitor):
    visitor.do("run")
    return finish(visitor)


def test_a_turned_knob_is_compared_with_the_printed_game_beside_the_guess():
    visitor = Visitor(LINK)
    visitor.do("turn", "bonus", "6")
    visitor.do("guess", {"way": "-1", "amount": "10"})
    assert "win rate will go down by 10 points" in visitor.text
    result = run(visitor)
    expected = lab.compare(toy.Rules(), toy.Rules(bonus=6), games=20, guess=-0.1)
    assert expected.sentence in visitor.text
    assert result.sides()[1].value == 1
    assert "your guess −10" in visitor.html
    assert "base.but(bonus=6)" in visitor.text


def test_changed_rules_are_in_the_link_and_can_be_played_at_once():
    visitor = Visitor(LINK)
    visitor.do("turn", "sides", "8")
    visitor.reload()
    assert (visitor.screen.base.sides, visitor.screen.place.rules.sides) == (6, 8)
    assert "sides=8" in visitor.page.select_one("[data-copy]")["data-copy"]
    visitor.press("Play these rules")
    assert visitor.screen.match.game.rules.sides == 8


def test_a_starting_point_of_ones_own_survives_a_reload():
    visitor = Visitor(LINK + "&sides=8")
    visitor.press("Compare from here")
    visitor.do("turn", "sides", "6")
    visitor.reload()
    assert (visitor.screen.base.sides, visitor.screen.place.rules.sides) == (8, 6)
    visitor.press("Put sides back to 8")
    assert visitor.address["sides"] == "8"


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        (("turn", "sides", "99"), "from 1 to 40"),
        (("turn", "sides", ""), "from 1 to 40"),
        (("turn", "sides", "2"), "may not beat every roll"),
        (("turn", "wings", "2"), "no knob"),
        (("run",), "Turn a knob first"),
        (("ask", "games", "many"), "whole number"),
        (("ask", "kind", "divine"), "no experiment"),
        (("guess", {"way": "1", "amount": ""}), "by how much"),
        (("guess", {"way": "1", "amount": "500"}), "100 points at most"),
    ],
)
def test_what_cannot_be_done_is_refused_with_the_reason_and_changes_nothing(action, reason):
    visitor = Visitor(LINK)
    before = dict(visitor.address)
    visitor.do(*action)
    assert reason in visitor.notices[-1]
    assert visitor.address == before


@pytest.mark.parametrize(
    "bad",
    [
        "_kind=x",
        "_games=x",
        "_base=sides%3D99",
        "_measure=x",
        "_knob=x&_kind=sweep",
        "_bots=x",
        "_deals=x",
        "_games=-4",
    ],
)
def test_a_bad_link_gives_a_message(bad):
    visitor = Visitor(f"{LINK}&bonus=1&{bad}")
    if "This link does not work" not in visitor.text:
        visitor.do("run")
        assert visitor.notices or "This link does not work" in visitor.text


def test_a_long_run_shows_results_so_far_and_can_be_stopped():
    visitor = Visitor("game=toy&tab=tinker&bonus=1&_games=20000")
    visitor.do("run")
    while "So far: " not in visitor.text:
        visitor.do("wake")
    assert "of 40,000 games" in visitor.text
    visitor.press("Stop")
    assert visitor.wake_in is None
    assert "Stopped early." in visitor.text


@pytest.mark.parametrize("kind", ["compare", "sweep", "tune", "health"])
def test_a_run_stopped_after_its_first_game_is_saved_as_partial(kind, monkeypatch):
    monkeypatch.setattr(view, "STEP_SECONDS", 0)
    visitor = Visitor(f"{LINK}&bonus=1&_kind={kind}&_target=50")
    visitor.do("run")
    while not visitor.screen.view.experiment.played:
        visitor.do("wake")
    visitor.press("Stop")
    assert "partial result: 1 of" in visitor.text
    for label in ("CSV", "Excel", "Image", "Web page", "Watch a game"):
        visitor.press(label)
    assert "Replay of game 1" in visitor.text
    files = {end: visitor.downloads[f"toy-{kind}-partial.{end}"] for end in export.KINDS}
    files["xlsx"] = str(list(load_workbook(BytesIO(files["xlsx"]))["About"].values)).encode()
    assert [end for end in files if b"partial result: 1 of" not in files[end]] == []


def test_a_long_run_saves_every_game_or_says_beforehand_that_it_will_not(monkeypatch):
    monkeypatch.setitem(view._MOST_ROWS, "xlsx", 30)
    visitor = Visitor("game=toy&tab=tinker&bonus=1&_games=5001")
    run(visitor)
    assert "CSV lists all 10,002 games. Excel lists a sample of 30" in visitor.text
    visitor.press("CSV")
    visitor.press("Excel")
    assert len(visitor.downloads["toy-compare.csv"].splitlines()) == 1 + 10_002
    assert (
        load_workbook(BytesIO(visitor.downloads["toy-compare-sample.xlsx"]))["Games"].max_row == 31
    )


def test_a_host_can_cap_the_games():
    visitor = Visitor(
        "game=toy&bonus=1&_kind=sweep&_games=500", build=lambda visit: TinkerScreen(visit, 90)
    )
    assert 45 < run(visitor).played <= 90
    assert "90 games" in visitor.notices[0]


def test_a_dot_opens_that_very_game_and_the_result_outlives_a_look_at_another_tab():
    visitor = Visitor(LINK + "&bonus=2")
    result = run(visitor)
    visitor.press("Replay game 3, bonus 2")
    replay = visitor.screen.view.replay
    assert tuple(replay.game.scores()) == result.after.outcomes[2].scores
    visitor.press("One move back")
    assert "After move 1 of 2" in visitor.text
    visitor.press("Play these rules")
    visitor.press("Tinker")
    assert result.sentence in visitor.text


def test_a_second_opinion_is_shown_beside_the_first():
    visitor = Visitor(LINK + "&safe=5&_measure=total")
    first = run(visitor)
    visitor.press("Try it with novice bots")
    assert finish(visitor).difference.value == 4
    assert first.sentence in visitor.text


def test_a_close_call_can_be_settled_on_fresh_deals():
    visitor = Visitor(LINK + "&sides=7&_odd=novice")
    first = run(visitor)
    visitor.press("Settle it")
    second = visitor.screen.view.experiment
    assert second.asked == first.before.games + first.more_games
    assert second.seed != first.seed


def test_tuning_takes_its_target_in_percent_and_hands_over_the_knobs():
    visitor = Visitor("game=toy&tab=tinker&_kind=tune&_knob=bonus&_target=78&_games=200")
    run(visitor)
    visitor.press("Turn the knobs to this")
    assert visitor.address["bonus"] == "2"


def test_a_sweep_keeps_to_the_range_typed():
    visitor = Visitor(LINK + "&_kind=sweep&_knob=sides&_low=4&_high=7&_second=endless")
    assert run(visitor).axes == {"sides": [4, 5, 6, 7], "endless": [False, True]}


def test_a_rule_set_is_saved_and_opened_again():
    visitor = Visitor(LINK + "&sides=9")
    visitor.press("Save to a file")
    content = visitor.downloads["toy-rules.json"]
    assert rules_from_json(content) == toy.Rules(sides=9)
    other = Visitor("game=booth&tab=tinker")
    other.upload("open_rules", "junk.json", b"\xff junk")
    assert "not a rule set" in other.notices[-1]
    other.upload("open_rules", "mine.json", content)
    assert (other.address["game"], other.address["sides"]) == ("toy", "9")


def with_own_cards():
    first, *others = registry.find("booth").deck.cards()
    rules = booth.Rules(cards=(replace(first, name="Ginger Fizz"), *others))
    visitor = Visitor("game=booth&tab=tinker")
    visitor.upload("open_rules", "mine.json", rules_to_json(rules).encode())
    return visitor, rules


def test_own_cards_arrive_with_a_rule_set_and_are_compared_with_the_kits():
    visitor, rules = with_own_cards()
    visitor.do("ask", "games", "2")
    visitor.reload()
    result = run(visitor)
    assert (result.before.rules, result.after.rules) == (booth.Rules(), rules)
    assert "with your cards" in visitor.text


def test_a_persons_text_stays_text_on_the_page_and_in_every_file():
    visitor = Visitor(LINK + "&" + urlencode({"motto": "<img src=x>"}))
    run(visitor)
    for label in ("CSV", "Excel", "Image", "Web page"):
        visitor.press(label)
    assert len(visitor.downloads) == 4
    assert "<img src=x>" in visitor.text
    assert not visitor.page.select("img")
    for name in ("toy-compare.html", "toy-compare.svg"):
        assert b"<img" not in visitor.downloads[name]


@pytest.mark.parametrize("spec", registry.games(), ids=lambda spec: spec.id)
def test_every_game_has_all_its_knobs_and_a_sweep_that_runs(spec):
    visitor = Visitor(f"game={spec.id}&tab=tinker&_kind=sweep&_games=1", width=390)
    assert len(visitor.page.select(".knob")) == len(spec.game.rules_type.knobs())
    visitor.do("run")
    experiment = visitor.screen.view.experiment
    while not experiment.played:
        visitor.do("wake")
    visitor.do("lab_stop")
    visitor.do("lab_replay", 0, 0)
    assert "Replay of game 1" in visitor.text


def test_a_suggested_question_turns_a_knob_that_the_chapter_uses():
    visitor = Visitor("game=rush&scenario=1&tab=tinker")
    offered = " ".join(each.text for each in visitor.page.select(".ideas button"))
    # Scenario 1 has no sink, greenhouse or salaries.
    assert not {"Sink", "Greenhouse", "Salary:"} & set(offered.split())
    visitor.press("Sand timer seconds: 30 → 60")
    assert visitor.address["timer_seconds"] == "60"
    assert "Guess first" in visitor.text

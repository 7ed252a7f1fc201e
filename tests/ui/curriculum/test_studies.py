"""Bot games: the wait is bounded, every dial works, and sentences claim only what was seen."""

import pytest

from kitchen_core import registry, rush, street
from kitchen_core.table import Table
from kitchen_ui.curriculum import blocks, catalogue
from kitchen_ui.curriculum.findings import Findings, clear_top, exact
from kitchen_ui.curriculum.lessons import load
from kitchen_ui.curriculum.lessons.design import Scenario
from kitchen_ui.curriculum.lessons.scenario import takings
from kitchen_ui.curriculum.reading import what_changed
from kitchen_ui.curriculum.studies import FEWEST_GAMES, Bench, Run


def test_a_study_that_runs_out_of_time_reports_on_what_it_has():
    def study():
        games = Bench().simulate(street.Rules(), 2, "apprentice", 100_000)
        yield (games,)
        return Findings([], [], {"win": games.estimate("win")})

    found = Run(study(), patience=0).finish()
    assert FEWEST_GAMES <= found.figures["win"].games < 100_000
    assert "stopped early" in found.sentences[0]


def test_a_sentence_claims_a_change_only_when_the_interval_leaves_out_none():
    def sentence(bonus, measure):
        plain, changed = (
            Bench().simulate(street.Rules(second_player_bonus=n), 2, "apprentice", 10).run()
            for n in (0, bonus)
        )
        return what_changed("It", plain, changed, measure)

    assert sentence(3, "first_player_lead").startswith("It went down")
    assert "between −3 and −3" in sentence(3, "first_player_lead")
    assert "too close to call" in sentence(1, "win")
    assert sentence(0, "win").startswith("It stayed at")


def test_a_tie_has_no_clear_top():
    assert clear_top({"a": exact(2), "b": exact(1)}) == "a"
    assert clear_top({"a": exact(2), "b": exact(2)}) == ""


@pytest.mark.parametrize("entry", catalogue.entries(), ids=lambda entry: entry.name)
def test_every_dial_works_at_both_ends(entry):
    lesson = load(entry.number)
    for end in (0, -1):
        texts = {f"dial.{dial.key}": str(dial.values[end]) for dial in lesson.dials}
        found = Run(lesson.change(Bench(FEWEST_GAMES), texts)).finish()
        assert found.sentences
        drawn = "".join(str(blocks.figure(chart)) for chart in found.charts)
        assert not {"nan", "inf"} & set(drawn.replace('"', " ").replace(",", " ").split())


def test_bots_cook_alike_whatever_the_coin_goal():
    """Lesson 12 reads the win rate at every goal from one set of games."""

    def games(goal, bot):
        return Bench().simulate(rush.Rules(scenario=3, coin_goal=goal), 2, bot, 4).run()

    for bot in ("novice", "expert"):
        assert games(1, bot).replay(0).steps == games(80, bot).replay(0).steps


@pytest.mark.parametrize("twist", ["plain", "wages"])
def test_a_games_takings_are_the_highest_goal_that_the_engine_calls_a_win(twist):
    def played(goal):
        rules = Scenario(twist, 2, goal).rules
        game = rush.Game(rules, 2, seed=3)
        Table(game, [registry.find("rush").bot("novice")] * 2).play_out()
        return game

    most = max(0, takings(played(1)))
    assert not most or played(most).winners()
    assert not played(most + 1).winners()

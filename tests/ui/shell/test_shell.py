import json
from pathlib import Path

import pytest

import kitchen_ui as ui
from kitchen_core import BadInput, registry, rush
from kitchen_core.formats.replays import Record
from kitchen_ui.boards import board_for
from kitchen_ui.shell import routes
from tests.ui.visitor import Visitor

SPECS = registry.games()
EVERY_TAB = [(s.id, tab) for s in SPECS for tab in (*routes.GAME_TABS, *routes.extras_of(s))]


@pytest.mark.parametrize("width", [1366, 390])
@pytest.mark.parametrize(("game", "tab"), EVERY_TAB)
def test_every_tab_of_every_game_opens_and_survives_a_reload(game, tab, width):
    visitor = Visitor(f"game={game}&tab={tab}", width=width)
    address = visitor.address
    visitor.reload()
    assert visitor.address == address
    assert "does not work" not in visitor.text
    assert visitor.page.select("main button, main a, main input")


@pytest.mark.parametrize("spec", SPECS, ids=lambda spec: spec.id)
def test_every_chapter_shows_what_is_new_and_steps_through_its_set_up(spec):
    for chapter in spec.chapters:
        visitor = Visitor(f"game={spec.id}&chapter={chapter.id}&tab=new")
        assert visitor.screen.visit.place.chapter == chapter
        visitor.press("Set it up")
        visitor.press("Next ›")
        visitor.do("jump", 99)
        assert "Learn the moves" in visitor.text
        assert not visitor.notices


@pytest.mark.parametrize("spec", SPECS, ids=lambda spec: spec.id)
def test_every_rule_has_a_picture(spec):
    board, rules = board_for(spec.id), spec.game.rules_type()
    assert [r.id for r in spec.words.rulebook(rules) if not board.illustrate(r.id, rules)] == []


def test_set_up_marks_what_changed_since_the_scenario_before():
    visitor = Visitor("game=rush&scenario=3&tab=setup")
    marks = {
        entry.select_one(".tag").text if entry.select_one(".tag") else "": entry.text
        for entry in visitor.page.select(".checklist li")
    }
    assert marks.keys() == {"", "new", "changed"}


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("game=rash", "Did you mean rush?"),
        ("game=rush&scenario=9", "Scenario must be a whole number from 1 to 8"),
        ("game=rush&players=7", "for 2 to 4 players"),
        (
            "game=rush&seed=<b>x</b>",
            "The number of the deal must be a whole number, not '<b>x</b>'",
        ),
        ("game=rush&tab=plya", "Did you mean play?"),
        ("game=rush&seats=you,chef", "no Kitchen Rush bot 'chef'"),
        ("game=rush&deck=abc", "not in this browser"),
        ("tab=play", "needs a game"),
    ],
)
def test_a_bad_link_gets_a_message_and_a_way_home(link, message):
    visitor = Visitor(link)
    assert message in visitor.text
    visitor.press("Go to the home page")
    assert "Learn a board game" in visitor.text


def started(link="game=rush&scenario=2&seed=7&tab=play"):
    visitor = Visitor(link)
    visitor.press("Start")
    return visitor


def test_a_reload_returns_to_the_game_in_progress_with_the_clock_stopped():
    visitor = started("game=rush&tab=play")
    visitor.press("Take the order")
    seed = visitor.address["seed"]
    visitor.reload()
    assert len(visitor.screen.match.game.history) == 1
    assert visitor.screen.match.paused
    visitor.open("game=rush&tab=play")
    assert visitor.address["seed"] == seed


def test_hiding_the_tab_or_opening_the_rules_pauses_the_clock():
    visitor = started()
    visitor.do("hidden")
    assert (visitor.screen.match.paused, visitor.wake_in) == (True, None)
    visitor.press("Resume")
    visitor.press("Rules")
    assert visitor.screen.match.paused


def test_a_refused_move_names_its_rule_and_changes_nothing():
    visitor = started()
    visitor.press("Stoves")
    assert "You have no dish yet" in visitor.text
    assert "Rule:" in visitor.text
    assert visitor.screen.match.game.history == []


def test_the_coach_warns_before_a_mistake_and_the_table_does_not():
    visitor = started()
    visitor.press("Take the order")
    visitor.press("Stoves")
    assert "Careful!" in visitor.text
    assert len(visitor.screen.match.game.history) == 1
    visitor.press("No, stop")
    visitor.press("Coach on")
    visitor.press("Stoves")
    assert visitor.screen.match.game.kitchen.boards[0].dishes[0].row == 1
    assert "missing" not in visitor.text


def test_any_legal_move_can_be_made_from_the_list():
    visitor = started()
    visitor.press("List all my moves")
    visitor.press("Seat 1 patron")
    assert visitor.screen.match.game.history[0].move == rush.Seat(1)


def test_a_replay_saved_from_share_opens_in_another_browser():
    visitor = started()
    visitor.press("Take the order")
    visitor.press("Share")
    visitor.press("Save this game")
    content = visitor.downloads["rush-replay.json"]
    other = Visitor()
    other.press("Share")
    other.upload("open_replay", "x.json", b"{}")
    assert other.notices == ["This is not a Kitchen School replay."]
    other.upload("open_replay", "x.json", content)
    other.press("Play")
    assert other.screen.match.game.history == list(Record.from_json(content).steps)


@pytest.mark.parametrize("spec", SPECS, ids=lambda spec: spec.id)
def test_the_games_name_leads_to_each_of_its_pages_with_a_line_on_it(spec):
    visitor = Visitor(f"game={spec.id}&tab=new")
    visitor.press(f"Pages for {spec.title}")
    cards = visitor.page.select(".pages .card")
    assert [each.a["href"].rpartition("=")[2] for each in cards] == [
        *routes.extras_of(spec),
        "things",
    ]
    assert all(each.p.text for each in cards)


@pytest.mark.parametrize("ran_for", [0, 500])
def test_a_second_tab_follows_the_first_and_never_writes_over_it(ran_for):
    first = Visitor("game=rush&scenario=2&seed=7&tab=play")
    first.screen.match.run_on(ran_for)
    first.catch_up()
    second = Visitor("game=rush&scenario=2&seed=7&tab=play", first.storage)
    first.press("Take the order")
    second.catch_up()
    second.press("Take the order")
    first.reload()
    assert len(first.screen.match.game.history) == 2
    assert len(first.things()) == 1


def test_a_friends_replay_of_the_same_deal_does_not_cost_you_your_game():
    visitor = started()
    visitor.press("Take the order")
    theirs = rush.Game(rush.Rules(scenario=2), seed=7)
    theirs.play(0, rush.Seat())
    visitor.press("Share")
    visitor.upload("open_replay", "x.json", Record.of(theirs).to_json().encode())
    visitor.press("Play")
    visitor.press("Back to your game")
    assert [step.move for step in visitor.screen.match.game.history] == [rush.TakeOrder(0)]


def test_a_damaged_saved_game_is_kept_and_play_goes_on():
    visitor = started()
    visitor.press("Take the order")
    visitor.damage(visitor.things()[0], '"moves"', "{broken")
    visitor.reload()
    visitor.press("Take the order")
    assert "this is a new game" in visitor.notices[0]
    assert ["{broken" in thing.body for thing in visitor.things()] == [False, True]


def test_the_stored_sample_of_a_browsers_storage_still_opens():
    storage = json.loads(
        (Path(__file__).parents[2] / "samples/browser-1.json").read_text(encoding="utf-8")
    )
    visitor = Visitor("game=rush&scenario=3&tab=cards", storage)
    visitor.press("Use your last deck")
    visitor.press("Play with them")
    assert [order.name for order in visitor.screen.match.game.kitchen.boards[0].orders] == ["Soup"]
    visitor.open("game=rush&scenario=5&tab=table")
    assert "The till goes from 9 to 11" in visitor.text


def test_a_game_draws_itself_and_a_bad_call_fails_in_its_cell():
    assert "Dining room" in rush.Game()._repr_html_()
    with pytest.raises(BadInput, match="scenario must be"):
        ui.learn("rush", scenario=0)
    with pytest.raises(BadInput, match="bot 'chef'"):
        ui.play(rush.Game(), ["you", "chef"])

from itertools import combinations
from math import dist

import pytest

from kitchen_core import Move, registry, rush
from kitchen_core.chance import Stream
from kitchen_core.rush.teaching.drills.judging import at_the_break
from kitchen_core.table import Table
from kitchen_core.teaching import Wait
from kitchen_core.tutor import Attempt
from kitchen_ui.boards.base import Sight
from kitchen_ui.boards.rush import RushBoard
from kitchen_ui.boards.rush.painter import Painter
from kitchen_ui.boards.rush.pieces import food_places
from kitchen_ui.drawing.area import Area
from kitchen_ui.drawing.palette import GLOW
from tests.ui.visitor import Visitor

SPEC = registry.find("rush")
PIZZA = rush.PatronCard("Pizza", "friend", "medium", ("cheese", "bread", "bread"), (), 2, 2)


def with_orders(count=1, scenario=4):
    game = rush.Game(rush.Rules(scenario=scenario, cards=(PIZZA,) * 9, reputation_goal=0))
    for table in range(count):
        game.play(0, rush.TakeOrder(table))
    game.advance(30_000)
    return game


def tapped(game, *taps):
    board = RushBoard()
    *before, last = [board.tap(Sight(game), *tap) for tap in taps]
    assert not any(before)
    return last


@pytest.mark.parametrize(
    ("taps", "move"),
    [
        ([("room", "reception")], rush.Seat()),
        ([("room", "store2")], rush.TakeIngredients(1)),
        ([("room", "stove")], rush.Cook(0)),
        ([("table", 1)], rush.TakeOrder(1)),
        ([("clean", "large"), ("table", 1)], rush.TakeOrder(1, ("large",))),
        ([("food", "store1", "meat"), ("room", "store1")], rush.TakeIngredients(0, ((0, "meat"),))),
        ([("dirty", "small"), ("room", "sink")], rush.Wash(("small",))),
        ([("room", "van"), ("buy", "meat")], rush.BuyIngredients("meat")),
        ([("room", "van"), ("split", 2), ("buy", "meat")], rush.BuyIngredients("meat", (3, 2))),
        ([("buy", "salt"), ("buy", "curry"), ("buy", "curry")], rush.BuySpices(("curry",) * 2)),
    ],
)
def test_taps_mean_moves(taps, move):
    assert tapped(with_orders(), *taps) == move


def test_the_last_piece_that_a_dish_needs_makes_the_move():
    picks = [("food", "store1", item) for item in ("bread", "cheese", "bread")]
    assert len(tapped(with_orders(), *picks).picks) == 3


def test_with_two_dishes_the_stove_asks_which_in_either_order():
    game = with_orders(2)
    assert tapped(game, ("room", "stove"), ("dish", 1)) == rush.Cook(1)
    assert tapped(game, ("dish", 1), ("room", "stove")) == rush.Cook(1)


def test_serving_and_throwing_out():
    game = with_orders(scenario=6)
    assert tapped(game, ("dish", 0), ("room", "dining")) == rush.Serve(0)
    assert tapped(game, ("throw",), ("table", 1), ("room", "reception")) == rush.ThrowOut((1,))


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize("chapter", SPEC.chapters, ids=lambda chapter: chapter.id)
def test_tapping_at_random_keeps_every_spot_on_the_board(chapter, narrow):
    game, board = rush.Game(SPEC.rules_of(chapter), 3, seed=2), RushBoard()
    table, chance = Table(game, [None, SPEC.bots["novice"], SPEC.bots["random"]]), Stream(1, "taps")
    for _ in range(60):
        sight = Sight(game, narrow=narrow, coached=True)
        scene = board.draw(sight)
        board.prompt(sight)
        for x, y, w, h in (spot.area for spot in scene.spots):
            assert 0 <= x < x + w <= scene.width
            assert 0 <= y < y + h <= scene.height
        move = board.tap(sight, *chance.choice(scene.spots).tap)
        if move and not game.why_not(0, move):
            table.play(0, move)
            board.reset()
        table.run_until(game.clock + 3500)
    assert any(step.seat == 0 for step in game.history)


def test_the_end_of_a_shift_is_shown_in_the_rulebooks_order():
    game = rush.Game(rush.Rules(scenario=7))
    game.end_shift()
    headings = [heading for heading, _ in RushBoard().report(Sight(game)).steps]
    assert headings == ["Dishes", "Income", "Free drinks", "Reputation", "Salary", "Awards", "Goal"]


def test_the_report_says_why_a_strike_of_every_timer_ends_the_game_early():
    visitor = Visitor("game=rush&scenario=7&tab=play&seed=1&seats=you,you")
    visitor.press("Start")
    visitor.screen.match.game.kitchen.coins = 0
    visitor.press("Step")
    while "Next:" in visitor.text:
        visitor.press("Next:")
    assert "Nothing comes in. The till has 0." in visitor.text
    assert "No timer is left to work, so the game ends here." in visitor.text


def test_a_tap_on_the_open_storeroom_takes_more_while_the_sand_runs():
    game = rush.position(rush.ordered("Burger"))
    game.play(0, rush.TakeIngredients(1, ((0, "bread"),)))
    assert "still at storeroom 2" in RushBoard().prompt(Sight(game)).text
    game.play(0, tapped(game, ("room", "store2")))
    assert not game.kitchen.boards[0].dishes[0].missing


@pytest.mark.parametrize("tap", [("room", "store2"), ("food", "store1", "salad")])
def test_reaching_for_what_a_cooking_dish_lacks_puts_it_right_in_scenario_one(tap):
    def short(scenario):
        return rush.position(
            rush.cooked("Burger", ingredients=("bread", "meat")), scenario=scenario
        )

    assert tapped(short(1), tap) == rush.PutRight(0)
    assert isinstance(tapped(short(2), tap), rush.TakeIngredients)


def test_throwing_one_patron_out_asks_how_many_to_seat():
    sight, board = Sight(rush.position(waiting=["Burger"], scenario=6)), RushBoard()
    board.tap(sight, "throw")
    board.tap(sight, "table", 0)
    labels = [choice.label for choice in board.prompt(sight).choices]
    assert labels[:2] == ["Throw out Burger, and seat 2", "Throw out Burger, and seat 1"]


@pytest.mark.parametrize("coached", [False, True])
@pytest.mark.parametrize("narrow", [False, True])
def test_only_an_overcooked_dish_looks_burnt(narrow, coached):
    for row, burnt in (1, False), (2, True):
        game = rush.position(rush.cooked("Burger", row=row))
        scene = RushBoard().draw(Sight(game, narrow=narrow, coached=coached))
        assert ("rush smoke" in scene.icons, "rush burnt" in scene.icons) == (burnt, burnt)


def on_top(sight, x, y):
    """The tap that a finger makes here."""
    spots = [(Area(*spot.area), spot.tap) for spot in RushBoard().draw(sight).spots]
    return [tap for a, tap in spots if a.x <= x <= a.x + a.w and a.y <= y <= a.y + a.h][-1]


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize(
    ("drill", "before", "room"), [("timers_2", (), "reception"), ("cook_1", (0, 1), "stove")]
)
def test_a_tap_on_an_idle_timer_lifts_it_unless_there_is_work_there(drill, before, room, narrow):
    attempt = Attempt(next(each for each in SPEC.drills if each.id == drill))
    attempt.run([attempt.drill.solution[step] for step in before])
    sight = Sight(attempt.game, narrow=narrow)
    space = Painter(sight, RushBoard()._hand).plan.rooms[room].spaces[0]
    attempt.take(RushBoard().tap(sight, *on_top(sight, *space)))
    assert attempt.stars() == 3


def test_seating_more_patrons_does_not_fail_the_drill_on_freeing_reception():
    attempt = Attempt(next(each for each in SPEC.drills if each.id == "timers_2"))
    prompt = RushBoard().prompt(Sight(attempt.game))
    assert prompt.text.startswith("Blue is waiting for reception")
    assert [choice.does for choice in prompt.choices] == [rush.Lift(0)]
    assert attempt.run((rush.Seat(), Wait(), rush.Lift(0))).outcome == "passed"


def follow_the_glow(game, hint, narrow, board=None):
    """The move that comes of tapping only what glows on the board."""
    board, tapped = board or RushBoard(), []
    sight = Sight(game, narrow=narrow, coached=True, hint=hint)
    for _ in range(6):
        scene, glowing = board.draw(sight), Painter(sight, board._hand).pointed
        assert any(mark.get("stroke") == GLOW for mark in scene.marks), hint
        tapped.append(min((s.tap for s in scene.spots if s.tap in glowing), key=tapped.count))
        if move := board.tap(sight, *tapped[-1]):
            return move
    raise AssertionError(f"{tapped} never make {hint}")


@pytest.mark.parametrize("narrow", [False, True])
def test_every_kind_of_move_glows_all_the_way_to_being_made(narrow):
    kinds = set()
    for game in (
        rush.position(rush.cooked("Burger", ingredients=("bread",)), running={0: ("stove", 0)}),
        rush.position(
            *(rush.ordered("Ramen"), rush.cooked("Caprese"), rush.ordered("Burger", plate=None)),
            waiting=["Paella", "Goulash"], scenario=8, coins=9, on_strike=(2, 3),
        ),
        *(at_the_break(rush.position(scenario=7, coins=coins)) for coins in (7, 12)),
    ):  # fmt: skip
        for hint in game.legal_moves(0):
            move = follow_the_glow(game, hint, narrow)
            assert type(move) is type(hint) and not game.why_not(0, move), hint
            kinds.add(type(move))
    assert kinds == set(rush.Game.move_types)


@pytest.mark.parametrize("stray", [("room", "van"), ("throw",), ("dish", 1)])
@pytest.mark.parametrize("hint", [rush.TakeOrder(0), rush.Cook(0)], ids=str)
def test_the_glow_leads_back_from_a_stray_tap(stray, hint):
    game = rush.position(
        rush.loaded("Burger"), rush.loaded("Ramen"), waiting=["Paella"], scenario=6
    )
    board = RushBoard()
    board.tap(Sight(game), *stray)
    assert follow_the_glow(game, hint, False, board) == hint


def label_of(sight, tap):
    return next(spot.label for spot in RushBoard().draw(sight).spots if spot.tap == tap)


def test_the_cupboard_hands_over_the_missing_plate_only_with_the_coach_on():
    game = with_orders()
    game.play(0, rush.Dump(0))
    assert RushBoard().tap(Sight(game, coached=True), "room", "cupboard") == rush.TakePlate(0)
    board = RushBoard()
    assert board.tap(Sight(game), "room", "cupboard") is None
    assert board.prompt(Sight(game)).text == "Tap the size of plate that your dish needs."


def test_a_phone_names_the_event_while_the_coach_points():
    game = rush.Game(rush.Rules(scenario=8, events=True))
    sight = Sight(game, narrow=True, hint=rush.Seat())
    assert game.kitchen.event.text in RushBoard().prompt(sight).text


def test_labels_say_what_the_drawing_shows_and_give_no_verdict_without_the_coach():
    game = with_orders(scenario=5)
    game.play(0, rush.TakeIngredients(0, ((0, "meat"),)))
    game.play(0, rush.Seat())
    sight = Sight(game)
    assert label_of(sight, ("dish", 0)).endswith("2 coins): 1 meat on its medium plate, in row 0")
    # Four timers at 3 coins each; 2 coins to start with, and two drinks.
    assert label_of(sight, ("room", "office")) == "Office: salaries due: 12 (4 coins)"
    assert label_of(sight, ("room", "reception")).endswith("(no free space)")
    assert RushBoard().status(sight).score.split() == ["Goal:", "Coins", "4", "(need", "1)"]


@pytest.mark.parametrize("count", range(1, 13))
@pytest.mark.parametrize("area", [Area(0, 0, 114, 53), Area(0, 0, 114, 29), Area(0, 0, 75, 37)])
def test_no_piece_of_a_long_recipe_hides_the_next(area, count):
    places, size = food_places(area, count, 27)
    assert all(dist(a, b) > 0.75 * size for a, b in combinations(places, 2))
    assert all(size / 2 - 0.01 <= x <= area.w - size / 2 + 0.01 for x, _ in places)


@pytest.mark.parametrize("order", [1, -1], ids=["first glow first", "last glow first"])
def test_every_drill_is_passed_by_tapping_only_what_glows(order):
    for drill in SPEC.drills:
        attempt, board, tapped = Attempt(drill), RushBoard(), []
        while (step := attempt.next_step()) is not None:
            move = step
            if isinstance(step, Move):
                sight = Sight(attempt.game, drill.seat, coached=True, hint=step)
                if step not in [choice.does for choice in board.prompt(sight).choices]:
                    glowing = Painter(sight, board._hand).pointed
                    taps = [spot.tap for spot in board.draw(sight).spots if spot.tap in glowing]
                    tapped.append(min(taps[::order], key=tapped.count))
                    assert len(tapped) < 8, drill.id
                    move = board.tap(sight, *tapped[-1])
            if move is not None:
                assert attempt.take(move) is None, drill.id
                board.reset()
                tapped = []
        assert (drill.id, attempt.outcome, attempt.stars(False)) == (drill.id, "passed", 3)
